//! Matrix products and powers, over integers, floats or `modular::Mod`.
//!
//! ```
//! let step = matrix::Matrix::from_rows([[1u64, 1], [1, 0]]);
//! let fibonacci = |n| step.pow(n)[0][1];
//! assert_eq!(fibonacci(50), 12_586_269_025);
//! ```

use std::ops::{Add, Index, IndexMut, Mul};

/// A matrix, indexed as `matrix[row][col]`, which panics outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix<T> {
    rows: Vec<Vec<T>>,
    width: usize,
}

impl<T> Matrix<T> {
    /// Calls `entry(row, col)` in reading order, so it may read the input. O(entries).
    pub fn from_fn(height: usize, width: usize, mut entry: impl FnMut(usize, usize) -> T) -> Self {
        let rows = (0..height).map(|row| (0..width).map(|col| entry(row, col)).collect());
        Self { rows: rows.collect(), width }
    }

    /// Takes a `Vec<Vec<T>>`, or any other rows. O(entries). Panics if they differ in length.
    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let rows: Vec<_> = rows.into_iter().map(Vec::from_iter).collect();
        let width = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        Self { rows, width }
    }

    /// The rows from the top. O(1) each.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.rows.iter().map(Vec::as_slice)
    }
}

impl<T: Copy + From<u8> + Add<Output = T> + Mul<Output = T>> Matrix<T> {
    /// The n x n matrix that changes nothing in a product. O(n^2).
    pub fn identity(n: usize) -> Self {
        Self::from_fn(n, n, |row, col| u8::from(row == col).into())
    }

    /// This to the power `exponent`; no higher power is computed on the way.
    /// O(n^3 log exponent). Panics unless the matrix is square.
    #[track_caller]
    pub fn pow(&self, exponent: u64) -> Self {
        assert!(self.rows.len() == self.width, "only a square matrix has powers");
        let mut power = Self::identity(self.width);
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = &power * &power;
            if exponent >> bit & 1 == 1 {
                power = &power * self;
            }
        }
        power
    }
}

/// `&a * &b`. O(n^3). Panics unless `a` has as many columns as `b` has rows.
impl<T: Copy + From<u8> + Add<Output = T> + Mul<Output = T>> Mul for &Matrix<T> {
    type Output = Matrix<T>;
    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        let (columns, rows) = (self.width, other.rows.len());
        assert!(columns == rows, "cannot multiply {columns} columns by {rows} rows");
        let mut product = Matrix::from_fn(self.rows.len(), other.width, |_, _| T::from(0));
        for (sums, row) in product.rows.iter_mut().zip(&self.rows) {
            for (&factor, other_row) in row.iter().zip(&other.rows) {
                for (sum, &entry) in sums.iter_mut().zip(other_row) {
                    *sum = *sum + factor * entry;
                }
            }
        }
        product
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];
    fn index(&self, row: usize) -> &[T] {
        &self.rows[row]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.rows[row]
    }
}
