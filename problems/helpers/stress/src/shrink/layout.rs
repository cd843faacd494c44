//! Works out which draws a size governs, so that a row, a column or an item can be cut out.
//!
//! The generator declares nothing. It is run once with the size lowered by one: a site that
//! then draws less often heads a loop over the size, and the number of turns that it loses
//! tells a list from a grid. So plain `for` loops shrink as well as `Draw::grid` does.

use crate::tape::{Choice, PerSite, Site};
use std::ops::Range;

/// A size that only bounds other draws counts as one of places, such as the width of a map,
/// up to here. Beyond, it is just a large value.
const MOST_PLACES: usize = 64;

/// Lowers a size by `count`, taking out that many rows and columns.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub count: usize,
    /// Where the cut starts.
    pub row: usize,
    /// Where it starts in the other direction, if the size is both sides of a square.
    pub column: usize,
    /// The turns from one index to the next: a row's length to cut rows, 1 to cut columns.
    pub stride: usize,
    /// Whether values that the size bounds are indices, which must follow what they point to.
    pub renumber: bool,
}

pub struct Layout {
    tape: Vec<Choice>,
    /// Where the size is on the tape.
    at: usize,
    /// The part of the tape that the size can govern.
    scope: Range<usize>,
    loops: Vec<Loop>,
    /// The sites whose range the size bounds.
    bounded: Vec<Site>,
}

struct Loop {
    /// The draws of each turn.
    turns: Vec<Range<usize>>,
    shape: Shape,
    /// 1 if the first turn seems to draw nothing, as a tree's root or a fixed corner.
    skipped: usize,
}

#[derive(Clone, Copy)]
enum Shape {
    /// `len` slices of `slice` turns each: a list, or one side of a grid.
    Line {
        len: usize,
        slice: usize,
    },
    Square {
        side: usize,
    },
}

/// How one site's draws change when the size goes down by one.
#[derive(Default)]
struct Change {
    lost_draws: isize,
    lost_range: i128,
}

impl Layout {
    /// Compares `tape` with `lowered`, the tape that results from lowering the draw `at` by one.
    /// `None` if that draw governs nothing.
    pub fn infer(tape: &[Choice], at: usize, lowered: &[Choice]) -> Option<Self> {
        let mut changes = PerSite::<Change>::default();
        for (choices, sign) in [(tape, 1), (lowered, -1)] {
            for choice in choices {
                let change = changes.at(choice.site);
                change.lost_draws += sign;
                change.lost_range += sign as i128 * choice.high;
            }
        }

        // The scope ends where the size is drawn anew, as for the next test case of the input.
        let is_size = |&index: &usize| tape[index].site == tape[at].site;
        let start = (at..tape.len()).find(|index| !is_size(index))?;
        let scope = start..(start..tape.len()).find(is_size).unwrap_or(tape.len());

        let size = usize::try_from(tape[at].value).ok()?;
        let mut loops = Vec::new();
        let mut next = scope.start;
        while next < scope.end {
            match changes.at(tape[next].site).lost_draws {
                ..=0 => next += 1,
                lost => {
                    let turns = turns(tape, next..scope.end, lowered);
                    next = turns[turns.len() - 1].end;
                    loops.push(Loop::new(turns, size, lost as usize));
                }
            }
        }

        let mut bounded = Vec::new();
        for choice in &tape[scope.clone()] {
            let change = changes.at(choice.site);
            // Draws that are gone take their ranges with them; that much says nothing.
            let is_bounded = change.lost_range > change.lost_draws as i128 * choice.high;
            if is_bounded && !bounded.contains(&choice.site) {
                bounded.push(choice.site);
            }
        }

        let governs = !loops.is_empty() || !bounded.is_empty() && size <= MOST_PLACES;
        governs.then(|| Self { tape: tape.to_vec(), at, scope, loops, bounded })
    }

    /// The cuts worth trying, largest first.
    pub fn cuts(&self) -> Vec<Cut> {
        let size = self.tape[self.at];
        let len = self.loops.iter().map(Loop::len).max().unwrap_or(size.value as usize);
        let is_square = self.loops.iter().any(|l| matches!(l.shape, Shape::Square { .. }));
        let renumberings: &[bool] = if self.bounded.is_empty() { &[false] } else { &[true, false] };
        let strides = self.strides();

        let mut cuts = Vec::new();
        let mut count = len.min(size.excess() as usize);
        while count > 0 {
            let starts = starts(len, count, if is_square { 32 } else { 128 });
            for &row in &starts {
                for &column in if is_square { &starts[..] } else { &[0] } {
                    for &stride in &strides {
                        let cut = |&renumber| Cut { count, row, column, stride, renumber };
                        cuts.extend(renumberings.iter().map(cut));
                    }
                }
            }
            count /= 2;
        }
        cuts
    }

    /// The tape after `cut`.
    pub fn apply(&self, cut: Cut) -> Vec<Choice> {
        let mut tape = self.tape.clone();
        tape[self.at].value -= cut.count as i128;

        if cut.renumber {
            let mut firsts = PerSite::<Option<i128>>::default();
            for choice in &mut tape[self.scope.clone()] {
                let first = *firsts.at(choice.site).get_or_insert(choice.low);
                let gap = first + cut.row as i128;
                if self.bounded.contains(&choice.site) && choice.value > gap {
                    choice.value = gap.max(choice.value - cut.count as i128);
                }
            }
        }

        let mut is_kept = vec![true; tape.len()];
        for each in &self.loops {
            for (turn, draws) in each.turns.iter().enumerate() {
                is_kept[draws.clone()].fill(!each.loses(turn, cut));
            }
        }
        tape.into_iter().zip(is_kept).filter_map(|(choice, kept)| kept.then_some(choice)).collect()
    }

    /// Which side of a grid the size is cannot be seen, so every stride that fits is tried.
    fn strides(&self) -> Vec<usize> {
        let slices = self.loops.iter().map(|each| match each.shape {
            Shape::Line { slice, .. } => slice,
            Shape::Square { .. } => 1,
        });
        let widest = slices.max().unwrap_or(1);
        (1..=widest).rev().filter(|stride| widest % stride == 0).collect()
    }
}

impl Loop {
    fn new(turns: Vec<Range<usize>>, size: usize, lost: usize) -> Self {
        // A start and a goal are often fixed rather than drawn.
        let missing = |full: usize| full.checked_sub(turns.len()).filter(|&missing| missing <= 2);
        let side = lost.div_ceil(2);
        let (shape, missing) = match (missing(side * side), missing(size.saturating_mul(lost))) {
            (Some(missing), _) if side > 1 && lost % 2 == 1 => (Shape::Square { side }, missing),
            (_, Some(missing)) => (Shape::Line { len: size, slice: lost }, missing),
            _ => (Shape::Line { len: turns.len().div_ceil(lost), slice: lost }, 0),
        };
        Self { turns, shape, skipped: missing.min(1) }
    }

    fn len(&self) -> usize {
        match self.shape {
            Shape::Line { len, .. } | Shape::Square { side: len } => len,
        }
    }

    fn loses(&self, turn: usize, cut: Cut) -> bool {
        let place = turn + self.skipped;
        let is_cut = |index: usize, start: usize| (start..start + cut.count).contains(&index);
        match self.shape {
            Shape::Line { len, slice } => is_cut(place / cut.stride.min(slice) % len, cut.row),
            Shape::Square { side } => {
                is_cut(place / side, cut.row) || is_cut(place % side, cut.column)
            }
        }
    }
}

/// Splits the loop that opens `within` at each draw of its first site.
fn turns(tape: &[Choice], within: Range<usize>, lowered: &[Choice]) -> Vec<Range<usize>> {
    let head = tape[within.start].site;
    let mut edges: Vec<usize> = within.clone().filter(|&at| tape[at].site == head).collect();
    let last = edges[edges.len() - 1];

    // The last turn ends at a site that the loop has not used, and that outlives that turn.
    let mut is_after = PerSite::<bool>::default();
    lowered.iter().for_each(|choice| *is_after.at(choice.site) = true);
    tape[within.start..=last].iter().for_each(|choice| *is_after.at(choice.site) = false);
    edges.push((last..within.end).find(|&at| *is_after.at(tape[at].site)).unwrap_or(within.end));
    edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// About `most` places at which `count` of `len` indices can be cut, the last place first.
fn starts(len: usize, count: usize, most: usize) -> Vec<usize> {
    let step = count.div_ceil(2).max(len / most);
    let mut starts: Vec<usize> = (1..=len - count).rev().step_by(step).collect();
    starts.push(0);
    starts
}
