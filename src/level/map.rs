use std::fmt::{self, Write};

use glam::{IVec2, ivec2};

use super::Cell;
use crate::text::FileError;

/// The most columns, and the most rows, in a map.
pub const MAX_SIDE: i32 = 512;

/// A grid of cells, addressed by column and row from 0 at the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    size: IVec2,
    cells: Vec<Cell>,
}

impl Map {
    pub fn from_fn(size: IVec2, cell_at: impl FnMut(IVec2) -> Cell) -> Self {
        Self { size, cells: Self::positions(size).map(cell_at).collect() }
    }

    /// Reads rows of cell symbols, the first of which is on `first_line` of its file. Indentation,
    /// trailing spaces and blank lines mean nothing; a space inside a row is an empty cell.
    pub fn parse(text: &str, first_line: usize) -> Result<Self, FileError> {
        let mut map = Self { size: IVec2::ZERO, cells: Vec::new() };
        let (mut has_start, mut has_spaces, mut is_spaced_out) = (false, false, true);
        let mut errors = Vec::new();
        let rows = (first_line..).zip(text.lines().map(str::trim));
        for (line, row) in rows.filter(|(_, row)| !row.is_empty()) {
            let error = |cause: String| FileError::on_line(line, cause);
            let width = row.chars().count();
            if width > MAX_SIDE as usize || map.size.y == MAX_SIDE {
                errors.push(error(format!("a map is at most {MAX_SIDE} x {MAX_SIDE} cells")));
                break;
            }
            // One is enough for a row, since the others are likely to be the same again.
            let mut mistake = None;
            for (column, symbol) in (1..).zip(row.chars()) {
                let is_space = symbol.is_whitespace() && !symbol.is_control();
                (has_spaces, is_spaced_out) =
                    (has_spaces || is_space, is_spaced_out && (is_space || column % 2 == 1));
                let cell = if is_space { Some(Cell::EMPTY) } else { Cell::from_symbol(symbol) };
                if cell.is_none() && mistake.is_none() {
                    let advice = if symbol.is_whitespace() { "; an empty cell is `.`" } else { "" };
                    let unknown =
                        error(format!("unknown cell {symbol:?} in column {column}{advice}"));
                    mistake = Some(unknown.naming_lookalikes(&symbol.to_string()));
                }
                if cell == Some(Cell::START) && std::mem::replace(&mut has_start, true) {
                    mistake.get_or_insert_with(|| {
                        error(format!("a second start `@` in column {column}"))
                    });
                }
                map.cells.push(cell.unwrap_or(Cell::EMPTY));
            }
            let first = if map.size.y == 0 { width as i32 } else { map.size.x };
            if width != first as usize {
                let advice =
                    if has_spaces { "; at either end, an empty cell must be `.`" } else { "" };
                let cause =
                    format!("this row has {width} cells, but the first has {first}{advice}");
                mistake.get_or_insert(error(cause));
            }
            errors.extend(mistake);
            map.size = ivec2(first, map.size.y + 1);
        }
        FileError::if_any(errors)?;
        if map.cells.is_empty() {
            return Err(FileError::on_line(first_line, "the map is empty"));
        }
        if is_spaced_out && map.size.min_element() > 2 {
            let cause = "every second column is a space; write the cells with nothing between them";
            return Err(FileError::on_line(first_line, cause));
        }
        Ok(map)
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn contains(&self, at: IVec2) -> bool {
        at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all()
    }

    /// Outside the map is solid.
    pub fn get(&self, at: IVec2) -> Cell {
        if self.contains(at) { self.cells[self.index(at)] } else { Cell::SOLID }
    }

    /// Does nothing outside the map.
    pub fn set(&mut self, at: IVec2, cell: Cell) {
        if self.contains(at) {
            let index = self.index(at);
            self.cells[index] = cell;
        }
    }

    /// Every cell with its position, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, Cell)> + '_ {
        Self::positions(self.size).zip(self.cells.iter().copied())
    }

    /// The same for those that are not empty, which in a large map is far quicker.
    pub fn filled(&self) -> impl Iterator<Item = (IVec2, Cell)> + '_ {
        let rows = (0..).zip(self.cells.chunks(self.size.x.max(1) as usize));
        rows.flat_map(|(y, row)| {
            let filled = (0..).zip(row).filter(|&(_, &cell)| cell != Cell::EMPTY);
            filled.map(move |(x, &cell)| (ivec2(x, y), cell))
        })
    }

    fn positions(size: IVec2) -> impl Iterator<Item = IVec2> {
        (0..size.y).flat_map(move |row| (0..size.x).map(move |column| ivec2(column, row)))
    }

    fn index(&self, at: IVec2) -> usize {
        (at.y * self.size.x + at.x) as usize
    }
}

impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for row in self.cells.chunks(self.size.x as usize) {
            row.iter().try_for_each(|cell| out.write_char(cell.symbol()))?;
            out.write_char('\n')?;
        }
        Ok(())
    }
}
