//! A rectangle of cells.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place in a [`Grid`], counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the left.
    pub column: usize,
    /// From the top.
    pub row: usize,
}

impl Cell {
    /// The cell in `column` and `row`.
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }
}

/// The most columns, and the most rows, that a level can have.
pub const MAX_SIDE: usize = 64;

/// One `T` for each cell, with 1 to [`MAX_SIDE`] columns and rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    columns: usize,
    cells: Vec<T>,
}

const SIDES: [(isize, isize); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
const CORNERS: [(isize, isize); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

impl<T> Grid<T> {
    /// A grid filled by `fill`. Sizes outside the limits are brought inside them.
    pub(crate) fn from_fn(columns: usize, rows: usize, mut fill: impl FnMut(Cell) -> T) -> Self {
        let (columns, rows) = (columns.clamp(1, MAX_SIDE), rows.clamp(1, MAX_SIDE));
        let cells = (0..columns * rows).map(|i| fill(Cell::new(i % columns, i / columns)));
        Self { columns, cells: cells.collect() }
    }

    /// Its width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// What is in `cell`, unless that is outside.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        let index = cell.row.checked_mul(self.columns)?.checked_add(cell.column)?;
        self.cells.get(index).filter(|_| cell.column < self.columns)
    }

    /// Every cell with its content, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells.chunks(self.columns).enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, item)| (Cell::new(column, row), item))
        })
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.cells.iter_mut()
    }

    pub(crate) fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { columns: self.columns, cells: self.cells.iter().map(&mut convert).collect() }
    }

    /// The cells that share a side with `cell`.
    pub(crate) fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        self.offsets(cell, SIDES)
    }

    /// The cells that share a side or a corner with `cell`.
    pub(crate) fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        self.offsets(cell, SIDES).chain(self.offsets(cell, CORNERS))
    }

    fn offsets(&self, cell: Cell, by: [(isize, isize); 4]) -> impl Iterator<Item = Cell> + use<T> {
        let (columns, rows) = (self.columns, self.rows());
        by.into_iter().filter_map(move |(right, down)| {
            let column = cell.column.checked_add_signed(right).filter(|&c| c < columns)?;
            let row = cell.row.checked_add_signed(down).filter(|&r| r < rows)?;
            Some(Cell::new(column, row))
        })
    }

    /// A flood fill: marks every cell joined side to side with one of `starts` through cells that
    /// are `open`.
    pub(crate) fn flood(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        open: impl Fn(&T) -> bool,
    ) -> Grid<bool> {
        let mut reached = self.map(|_| false);
        let mut frontier: Vec<Cell> = starts.into_iter().collect();
        while let Some(cell) = frontier.pop() {
            if !reached[cell] && open(&self[cell]) {
                reached[cell] = true;
                frontier.extend(self.beside(cell));
            }
        }
        reached
    }

    /// Whether this has the shape of `other`; a grid read from a damaged save may have none.
    pub(crate) fn is_shaped_like<U>(&self, other: &Grid<U>) -> bool {
        (self.columns, self.cells.len()) == (other.columns, other.cells.len())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.cells[cell.row * self.columns + cell.column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.cells[cell.row * self.columns + cell.column]
    }
}
