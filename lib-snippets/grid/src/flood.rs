use super::{Grid, Pos};

impl<T> Grid<T> {
    /// The fewest `moves` from any of `sources` to each cell, entering only `passable` ones;
    /// `None` where there is no way. A source need not be passable.
    ///
    /// O(cells x moves). Panics if a source is outside. For extra state or the path, give
    /// [`Grid::shape`] to `search::bfs`.
    #[track_caller]
    pub fn bfs<M: Into<Pos> + Copy, const N: usize>(
        &self,
        sources: impl IntoIterator<Item = Pos>,
        moves: [M; N],
        passable: impl Fn(&T) -> bool,
    ) -> Grid<Option<u32>> {
        let steps = search::bfs(self.shape(), sources, |pos, next| {
            for step in moves {
                if self.get(pos + step).is_some_and(&passable) {
                    next.push(pos + step);
                }
            }
        });
        Grid::from_fn(self.height(), self.width(), |pos| steps.to(pos))
    }

    /// Splits the grid into regions: cells one of `moves` apart share a region if they are
    /// `joined`. Both must be symmetric. Regions come in reading order of their first cells, and a
    /// cell joined to none is a region of its own. O(cells x moves).
    ///
    /// ```
    /// use grid::{Dir, Grid};
    ///
    /// let map = Grid::from_rows([*b"##.", *b"..#"]);
    /// let mut islands = map.regions(Dir::FOUR, |a, b| a == b);
    /// islands.retain(|region| map[region[0]] == b'#');
    /// assert!(islands.iter().map(Vec::len).eq([2, 1]));
    /// ```
    pub fn regions<M: Into<Pos> + Copy, const N: usize>(
        &self,
        moves: [M; N],
        joined: impl Fn(&T, &T) -> bool,
    ) -> Vec<Vec<Pos>> {
        let mut seen = self.map(|_| false);
        let mut claim = |pos| !std::mem::replace(&mut seen[pos], true);
        let flood = |first| {
            let mut region = claim(first).then(|| vec![first])?;
            let mut done = 0;
            while let Some(&pos) = region.get(done) {
                let around = self.neighbors(pos, moves);
                region.extend(around.filter(|&to| joined(&self[pos], &self[to]) && claim(to)));
                done += 1;
            }
            Some(region)
        };
        self.positions().filter_map(flood).collect()
    }
}
