//! Measures how often the report checker names a mistake that a program did not make. Each program
//! here has a bug that the checker does not know, so any mistake that it names is false. Each
//! program also answers every follow-up report that the checker asks for.

use crate::check::{run_check, unlimited_report_checker};
use connect_four::internals::check::{FeedbackPart, Frontend};
use connect_four::rules::{Game, Rules};
use connect_four::wording::Wording;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// A set of cells as bits, row by row from the bottom left.
type Cells = u32;
/// `[Red wins, Blue wins, calls]`.
type Counts = [i64; 3];

/// A bug that a student's program could have.
#[derive(Clone, Copy, Debug)]
enum Bug {
    /// The program misses the lines that run in the direction `step` (across, up) and begin in one
    /// of `starts`. `sides` says whether it does so for Red and for Blue.
    MissesLines {
        step: (i32, i32),
        starts: Cells,
        sides: [bool; 2],
    },
    /// The program misses every line through this cell.
    IgnoresCell(u32),
    /// The program takes these cells for a line, as happens when an index runs over the edge of the
    /// board.
    SeesFalseLine(Cells),
    /// The program accepts lines in this direction (across, up) that are one checker too short.
    AcceptsShortLine((i32, i32)),
    /// The program never fills this cell of the top row.
    NeverFillsCell(u32),
    /// The program calls the game a draw once this cell is filled.
    DrawsOnceCellIsFilled(u32),
    /// The program looks for lines only when the board has at least this many checkers.
    IgnoresWinsBeforePly(u32),
    /// The program calls the game a draw once the board has this many checkers.
    DrawsAtPly(u32),
    /// The program looks only for lines of the side that is about to move, so it sees each win one
    /// move late.
    SeesWinsLate,
    /// The program counts a draw as a win for this side: 0 for Red, or 1 for Blue.
    DrawIsWinFor(usize),
    /// The program counts only the calls that end a game if `of_ends` is true, and otherwise only
    /// the other calls.
    CountsOnlySomeCalls { of_ends: bool },
    /// The program tries no more columns after a column that wins.
    StopsAfterWin,
}

struct BuggyProgram {
    rules: Rules,
    bug: Bug,
    /// The sets of cells that the program takes for a winning line, for Red and for Blue.
    lines: [Vec<Cells>; 2],
    counts_cache: FxHashMap<[Cells; 2], Counts>,
}

const LINE_DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn line_cells(rules: Rules, start: u32, (across, up): (i32, i32), length: usize) -> Option<Cells> {
    let (width, height) = (rules.width() as i32, rules.height() as i32);
    let cell = |step: i32| {
        let (x, y) = (
            start as i32 % width + across * step,
            start as i32 / width + up * step,
        );
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| 1 << (y * width + x))
    };
    (0..length as i32).map(cell).sum()
}

impl BuggyProgram {
    fn new(rules: Rules, bug: Bug) -> Self {
        let lines = [0, 1].map(|side| {
            let shapes = LINE_DIRECTIONS
                .iter()
                .flat_map(|&step| (0..rules.cells() as u32).map(move |start| (start, step)));
            let seen = shapes.filter_map(|(start, shape)| match bug {
                Bug::MissesLines {
                    step,
                    starts,
                    sides,
                } if step == shape && starts >> start & 1 == 1 && sides[side] => None,
                Bug::AcceptsShortLine(step) if step == shape => {
                    line_cells(rules, start, shape, rules.connect() - 1)
                }
                _ => line_cells(rules, start, shape, rules.connect()),
            });
            let mut lines = Vec::from_iter(seen);
            match bug {
                Bug::IgnoresCell(cell) => lines.retain(|line| line >> cell & 1 == 0),
                Bug::SeesFalseLine(cells) => lines.push(cells),
                _ => {}
            }
            lines
        });
        Self {
            rules,
            bug,
            lines,
            counts_cache: FxHashMap::default(),
        }
    }

    fn after(&self, mut board: [Cells; 2], column: usize) -> Option<[Cells; 2]> {
        let filled = board[0] | board[1];
        let mut cells = (column..self.rules.cells()).step_by(self.rules.width());
        let cell = cells.find(|cell| filled >> cell & 1 == 0)? as u32;
        board[filled.count_ones() as usize % 2] |= 1 << cell;
        (!matches!(self.bug, Bug::NeverFillsCell(last) if last == cell)).then_some(board)
    }

    fn winner(&self, board: [Cells; 2]) -> Option<usize> {
        let checkers = (board[0] | board[1]).count_ones();
        (0..2).find(|&side| match self.bug {
            Bug::IgnoresWinsBeforePly(from) if checkers < from => false,
            Bug::SeesWinsLate if checkers as usize % 2 != side => false,
            _ => self.lines[side].iter().any(|line| line & !board[side] == 0),
        })
    }

    fn play(&mut self, board: [Cells; 2]) -> Counts {
        if let Some(&counts) = self.counts_cache.get(&board) {
            return counts;
        }
        let filled = board[0] | board[1];
        let mut next =
            Vec::from_iter((0..self.rules.width()).filter_map(|column| self.after(board, column)));
        let mut winner = self.winner(board);
        match self.bug {
            _ if winner.is_some() => next.clear(),
            Bug::DrawsOnceCellIsFilled(cell) if filled >> cell & 1 == 1 => next.clear(),
            Bug::DrawsAtPly(checkers) if filled.count_ones() >= checkers => next.clear(),
            Bug::DrawIsWinFor(side) if next.is_empty() => winner = Some(side),
            Bug::StopsAfterWin => {
                let first_win = next.iter().position(|&board| self.winner(board).is_some());
                next.truncate(first_win.map_or(usize::MAX, |at| at + 1));
            }
            _ => {}
        }
        let is_counted =
            !matches!(self.bug, Bug::CountsOnlySomeCalls { of_ends } if of_ends != next.is_empty());
        let mut counts = [winner == Some(0), winner == Some(1), is_counted].map(i64::from);
        for board in next {
            let below = self.play(board);
            counts = [0, 1, 2].map(|field| counts[field] + below[field]);
        }
        self.counts_cache.insert(board, counts);
        counts
    }

    fn report(&mut self, game: &Game) -> Option<String> {
        let board = game
            .moves()
            .iter()
            .try_fold([0; 2], |board, &column| self.after(board, column))?;
        let block = |column| {
            let [red, blue, calls] = self.play(self.after(board, column)?);
            let net = red - blue;
            Some(format!(
                "NetWins for column {column}: {net}\nNumber of recursion calls: {calls}\nRed Wins:{red} Blue Wins: {blue}\n"
            ))
        };
        Some(String::from_iter(
            (0..game.rules().width()).filter_map(block),
        ))
        .filter(|report| !report.is_empty())
    }
}

fn all_bugs(rules: Rules) -> Vec<Bug> {
    let (cells, width) = (rules.cells() as u32, rules.width() as u32);
    let mut bugs = vec![Bug::SeesWinsLate, Bug::StopsAfterWin];
    bugs.extend([0, 1].map(Bug::DrawIsWinFor));
    bugs.extend([false, true].map(|of_ends| Bug::CountsOnlySomeCalls { of_ends }));
    for step in LINE_DIRECTIONS {
        bugs.push(Bug::AcceptsShortLine(step));
        let starts = Vec::from_iter(
            (0..cells).filter(|&start| line_cells(rules, start, step, rules.connect()).is_some()),
        );
        let all: Cells = starts.iter().map(|start| 1 << start).sum();
        // A program misses one line in this direction, all but one, or all of them. It does so for
        // one side or for both.
        let mut sets = Vec::from_iter(
            starts
                .iter()
                .flat_map(|start| [1 << start, all ^ 1 << start]),
        );
        sets.push(all);
        sets.sort_unstable();
        sets.dedup();
        for sides in [[true, false], [false, true], [true, true]] {
            bugs.extend(sets.iter().map(|&starts| Bug::MissesLines {
                step,
                starts,
                sides,
            }));
        }
    }
    for cell in 0..cells {
        bugs.extend([Bug::IgnoresCell(cell), Bug::DrawsOnceCellIsFilled(cell)]);
        bugs.extend((cell >= cells - width).then_some(Bug::NeverFillsCell(cell)));
        bugs.extend(
            (cell > cells / 2)
                .then_some([Bug::IgnoresWinsBeforePly(cell), Bug::DrawsAtPly(cell)])
                .into_iter()
                .flatten(),
        );
        // In a flat array, a step to the next cell or along a diagonal can wrap round the edge of
        // the board.
        for stride in [1, width - 1, width + 1] {
            let run = (0..rules.connect() as u32).map(|step| cell + step * stride);
            bugs.extend(
                run.clone()
                    .all(|cell| cell < cells)
                    .then(|| Bug::SeesFalseLine(run.map(|cell| 1 << cell).sum())),
            );
        }
    }
    bugs
}

#[derive(Debug, Default)]
struct DiagnosisCounts {
    programs: usize,
    checked_reports: usize,
    false_diagnoses: usize,
}

/// Checks the report of each buggy program, then each follow-up report that the checker asks for,
/// and counts the false diagnoses. If `marks_follow_ups` is true, the checker is told which reports
/// are follow-ups, as it is when a student runs the command that it suggests.
fn diagnose_all_programs(rules: Rules, marks_follow_ups: bool) -> DiagnosisCounts {
    let (mut tally, mut checker) = (DiagnosisCounts::default(), unlimited_report_checker());
    for bug in all_bugs(rules) {
        let (mut program, mut game) = (BuggyProgram::new(rules, bug), Some(Game::new(rules)));
        if is_harmless_or_known(rules, &program) {
            continue;
        }
        tally.programs += 1;
        while let Some(start) = game.take()
            && let Some(report) = program.report(&start)
        {
            let found = run_check(
                &mut checker,
                &start,
                &report,
                marks_follow_ups && !start.moves().is_empty(),
            );
            tally.checked_reports += 1;
            if !found.explanations.is_empty() {
                tally.false_diagnoses += 1;
                println!("{bug:?} in {start}: {:?}", found.explanations);
            }
            if let Some(FeedbackPart::FollowUpPosition(deeper)) = found
                .feedback_parts(Frontend::Page(Wording::default()))
                .pop()
            {
                game = Some(deeper);
            }
        }
    }
    tally
}

/// Returns whether the program's bug has no effect, or has the same effect as one or two of the
/// mistakes that the checker knows.
fn is_harmless_or_known(rules: Rules, program: &BuggyProgram) -> bool {
    // Any bug that leaves the lines alone would do here.
    let correct_lines = &BuggyProgram::new(rules, Bug::SeesWinsLate).lines[0];
    let (width, height) = (rules.width() as u32, rules.height() as u32);
    let row = |y: u32| (((1 << width) - 1) << (y * width)) as Cells;
    let column = |x: u32| (0..height).map(|y| 1 << (y * width + x)).sum::<Cells>();
    let within = |cells: Cells| {
        Vec::from_iter(
            correct_lines
                .iter()
                .copied()
                .filter(|line| line & !cells == 0),
        )
    };
    let of_shape = |step| {
        Vec::from_iter(
            (0..width * height).filter_map(|start| line_cells(rules, start, step, rules.connect())),
        )
    };
    let mut known_missed_lines = vec![Vec::new()];
    known_missed_lines.extend([row(0), row(height - 1), column(0), column(width - 1)].map(within));
    known_missed_lines.extend(LINE_DIRECTIONS.map(of_shape));
    let is_pair = |(one, other): (&Vec<Cells>, &Vec<Cells>)| {
        let seen = correct_lines
            .iter()
            .filter(|line| !one.contains(line) && !other.contains(line));
        program
            .lines
            .iter()
            .all(|lines| BTreeSet::from_iter(lines) == seen.clone().collect())
    };
    let is_about_lines = matches!(
        program.bug,
        Bug::MissesLines { .. } | Bug::IgnoresCell(_) | Bug::SeesFalseLine(_)
    );
    is_about_lines
        && known_missed_lines
            .iter()
            .flat_map(|one| known_missed_lines.iter().map(move |other| (one, other)))
            .any(is_pair)
}

#[test]
fn a_false_mistake_is_named_for_under_one_report_in_a_hundred() {
    for marks_follow_ups in [true, false] {
        let boards = [(3, 3, 3), (4, 3, 3), (4, 4, 4)];
        let diagnose = |(width, height, connect)| {
            diagnose_all_programs(
                Rules::new(width, height, connect).unwrap(),
                marks_follow_ups,
            )
        };
        let tallies = boards.map(diagnose);
        println!("told: {marks_follow_ups}, {tallies:?}");
        let sum = |count: fn(&DiagnosisCounts) -> usize| tallies.iter().map(count).sum::<usize>();
        assert!(sum(|tally| tally.programs) >= 200);
        assert!(100 * sum(|tally| tally.false_diagnoses) < sum(|tally| tally.checked_reports));
    }
}
