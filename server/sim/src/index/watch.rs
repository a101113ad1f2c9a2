//! Which parts of the zone have a player near. Calm monsters sleep everywhere else.

use glam::{Vec2, Vec3};

#[derive(Debug)]
pub(crate) struct Watch {
    origin: Vec3,
    columns: usize,
    rows: usize,
    /// How many cells a player keeps awake to each side.
    span: usize,
    players: Vec<u32>,
}

impl Watch {
    pub const CELL_METRES: f32 = 16.0;

    pub fn new((low, high): (Vec2, Vec2), range: f32) -> Watch {
        let (origin, size) = (Vec3::new(low.x, 0.0, low.y), high - low);
        let (columns, rows) = ((size.x / Self::CELL_METRES) as usize + 1, (size.y / Self::CELL_METRES) as usize + 1);
        Watch {
            origin,
            columns,
            rows,
            span: (range / Self::CELL_METRES) as usize + 1,
            players: vec![0; columns * rows],
        }
    }

    pub fn cell(&self, point: Vec3) -> (usize, usize) {
        let cell = (point - self.origin) * (1.0 / Self::CELL_METRES);
        ((cell.x as u32 as usize).min(self.columns - 1), (cell.z as u32 as usize).min(self.rows - 1))
    }

    pub fn covers(&self, point: Vec3) -> bool {
        let (column, row) = self.cell(point);
        self.players[row * self.columns + column] > 0
    }

    /// Calls `woken` with the centre of each cell that had no player near before.
    pub fn add(&mut self, player: Vec3, mut woken: impl FnMut(Vec3)) {
        for (column, row) in self.around(player) {
            let players = &mut self.players[row * self.columns + column];
            *players += 1;
            if *players == 1 {
                woken(self.origin + Vec3::new(column as f32 + 0.5, 0.0, row as f32 + 0.5) * Self::CELL_METRES);
            }
        }
    }

    pub fn remove(&mut self, player: Vec3) {
        for (column, row) in self.around(player) {
            self.players[row * self.columns + column] -= 1;
        }
    }

    fn around(&self, point: Vec3) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (column, row) = self.cell(point);
        let columns = column.saturating_sub(self.span)..(column + self.span + 1).min(self.columns);
        let rows = row.saturating_sub(self.span)..(row + self.span + 1).min(self.rows);
        rows.flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }
}
