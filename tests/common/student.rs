//! The class exercise as a student would write it, with each mistake as a switch. It shares no code
//! with the library.

use std::collections::HashMap;

/// The cells as rows, from the bottom: 1 for Red, -1 for Blue and 0 for an empty cell.
type Board = Vec<Vec<i8>>;
/// `[Red wins, Blue wins, calls]`.
type Counts = [i64; 3];

/// A student's program. `mistakes` holds the identifiers of the mistakes that it makes, such as
/// `"no-gravity"`.
pub struct Student<'a> {
    pub width: usize,
    pub height: usize,
    pub connect: usize,
    pub mistakes: &'a [&'a str],
}

impl Student<'_> {
    fn makes_mistake(&self, mistake: &str) -> bool {
        self.mistakes.contains(&mistake)
    }

    pub fn has_won(&self, board: &Board, colour: i8) -> bool {
        let (width, height) = (self.width as i32, self.height as i32);
        let length = if self.makes_mistake("line-of-three") {
            3
        } else {
            self.connect as i32
        };
        let holds = |x: i32, y: i32| {
            (0..width).contains(&x)
                && (0..height).contains(&y)
                && board[y as usize][x as usize] == colour
        };
        (0..width * height)
            .map(|cell| (cell % width, cell / width))
            .any(|(x, y)| {
                let has_line = |dx, dy| (0..length).all(|step| holds(x + dx * step, y + dy * step));
                let skips_row = || {
                    y == 0 && self.makes_mistake("skips-bottom-row")
                        || y == height - 1 && self.makes_mistake("skips-top-row")
                };
                let skips_column = || {
                    x == 0 && self.makes_mistake("skips-first-column")
                        || x == width - 1 && self.makes_mistake("skips-last-column")
                };
                has_line(1, 0) && !self.makes_mistake("no-rows") && !skips_row()
                    || has_line(0, 1) && !self.makes_mistake("no-columns") && !skips_column()
                    || has_line(1, 1) && !self.makes_mistake("no-rising-diagonal")
                    || has_line(1, -1) && !self.makes_mistake("no-falling-diagonal")
            })
    }

    fn play(&self, board: &Board, colour: i8, seen: &mut HashMap<Board, Counts>) -> Counts {
        if let Some(&counts) = seen.get(board) {
            return counts;
        }
        let is_full = board.iter().flatten().all(|&cell| cell != 0);
        if is_full && self.makes_mistake("draw-before-win") {
            return [0, 0, 1];
        } else if self.has_won(board, 1) {
            return [1, 0, 1];
        } else if self.has_won(board, -1) {
            return [0, 1, 1];
        }
        let mut boards = Vec::new();
        for (x, y) in
            (0..self.width * self.height).map(|cell| (cell % self.width, cell / self.width))
        {
            if board[y][x] == 0
                && (y == 0 || board[y - 1][x] != 0 || self.makes_mistake("no-gravity"))
            {
                let mut next = board.clone();
                next[y][x] = colour;
                boards.push(next);
            }
        }
        if let Some(win) = boards
            .iter()
            .find(|next| self.makes_mistake("takes-wins") && self.has_won(next, colour))
        {
            boards = vec![win.clone()];
        }
        let next_colour = if self.makes_mistake("turn-never-passes") {
            colour
        } else {
            -colour
        };
        let mut counts = [0, 0, 1];
        for next in boards {
            let below = self.play(&next, next_colour, seen);
            counts = [0, 1, 2].map(|field| counts[field] + below[field]);
        }
        seen.insert(board.clone(), counts);
        counts
    }

    /// Returns the board after `moves`, whose columns count from 0, or `None` if a move is into a
    /// full column.
    pub fn board_after(&self, moves: &[usize]) -> Option<Board> {
        let mut board = vec![vec![0; self.width]; self.height];
        for (&x, colour) in moves.iter().zip([1, -1].into_iter().cycle()) {
            board.iter_mut().find(|row| row[x] == 0)?[x] = colour;
        }
        Some(board)
    }

    pub fn report(&self, moves: &[usize]) -> String {
        let mover = if moves.len().is_multiple_of(2) { 1 } else { -1 };
        let next =
            if self.makes_mistake("red-moves-twice") || self.makes_mistake("turn-never-passes") {
                mover
            } else {
                -mover
            };
        let mut seen = HashMap::new();
        let block = |x| {
            let [red, blue, calls] =
                self.play(&self.board_after(&[moves, &[x]].concat())?, next, &mut seen);
            let net = red - blue;
            Some(format!(
                "NetWins for column {x}: {net}\nNumber of recursion calls: {calls}\nRed Wins:{red} Blue Wins: {blue}\n******************\n"
            ))
        };
        (0..self.width).filter_map(block).collect()
    }
}
