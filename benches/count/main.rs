//! Net wins beside its baselines. Every section checks its answers.

mod baselines;
#[path = "../../tests/common/mod.rs"]
mod common;
#[path = "../../tests/common/coverage.rs"]
mod coverage;
#[path = "../shared/mod.rs"]
mod shared;

use baselines::{Board, Word};
use common::unfinished_game;
use connect_four::count::{Counts, Method, Options, Report, Status, Tally, net_wins};
use connect_four::rules::{Game, Rules};
use shared::{run_sections, timed};
use std::time::Duration;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    run_sections(&[
        ("exact", true, exact),
        ("estimate", true, estimate),
        ("margins", true, margins),
        ("reach", true, reach),
        ("6x5", false, six_by_five),
    ]);
}

fn empty(width: usize, height: usize) -> Game {
    Game::new(Rules::new(width, height, 4).unwrap())
}

fn middle_games(checkers: usize, count: u64) -> Vec<Game> {
    (0..count)
        .map(|seed| unfinished_game(Rules::STANDARD, checkers, seed))
        .collect()
}

/// The result of `work`, its seconds, and the megabytes it added to the heap at its peak.
fn measured<R>(work: impl FnOnce() -> R) -> (R, f64, f64) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let (result, seconds) = timed(work);
    (
        result,
        seconds,
        (HEAP.peak_usage() - before) as f64 / f64::from(1 << 20),
    )
}

fn count_exactly(game: &Game, threads: usize) -> Vec<Counts> {
    let mut options = Options::default();
    options.method = Method::Exact;
    options.time = Duration::from_secs(3600);
    options.memory_mb = 4096;
    options.threads = threads;
    let report = net_wins(game.position(), options);
    let counts = |tally| match tally {
        Some(Tally::Exact(counts)) => counts,
        _ => panic!("no exact count: {:?}", report.status),
    };
    report
        .columns
        .iter()
        .map(|column| counts(column.tally))
        .collect()
}

fn exact() {
    for (name, games) in [
        ("empty 4x6", vec![empty(4, 6)]),
        ("empty 5x5", vec![empty(5, 5)]),
        ("ten 7x6 positions of 18 checkers", middle_games(18, 10)),
    ] {
        let mut seconds = [0.0; 3];
        let mut megabytes = [0.0_f64; 2];
        for game in &games {
            let (expected, time, memory) = measured(|| {
                let (board, mut seen) = (Board::<u64>::new(game), Default::default());
                let columns = game.position().open_columns();
                columns
                    .map(|column| board.play(column).count(&mut seen))
                    .collect::<Vec<_>>()
            });
            seconds[0] += time;
            megabytes[0] = megabytes[0].max(memory);
            for threads in [1, 2] {
                // The middle of seven, as these runs are short enough to be noisy.
                let mut runs = [(); 7].map(|()| measured(|| count_exactly(game, threads)));
                runs.sort_by(|a, b| a.1.total_cmp(&b.1));
                let (counts, time, memory) = &runs[3];
                let fields = |c: &Counts| [c.red_wins, c.black_wins, c.draws, c.calls];
                let expected = expected.iter().map(|row| row.map(u128::from));
                assert!(counts.iter().map(fields).eq(expected));
                seconds[threads] += time;
                if threads == 1 {
                    megabytes[1] = megabytes[1].max(*memory);
                }
            }
        }
        let ([baseline, one, two], [theirs, ours]) = (seconds, megabytes);
        println!(
            "{name}: {baseline:.2} s, {theirs:.0} MB -> {one:.3} s, {ours:.1} MB  {:.0}x; two threads {:.2}x more",
            baseline / one,
            one / two
        );
    }
}

fn estimate() {
    compare_with_knuth::<u64>(&empty(7, 6));
    compare_with_knuth::<u128>(&empty(8, 8));
}

/// Both methods get the same time, and spend it on the columns that are not mirror images.
fn compare_with_knuth<W: Word>(game: &Game) {
    let mut options = Options::default();
    options.method = Method::Estimate;
    let columns = game.rules().width().div_ceil(2);
    let (report, seconds) = timed(|| net_wins(game.position(), options));
    let mut rng = fastrand::Rng::with_seed(1);
    let mut variances = [0.0; 2];
    for answer in &report.columns[..columns] {
        let Some(Tally::Estimate(ours)) = answer.tally else {
            panic!("no estimate");
        };
        let board = Board::<W>::new(game).play(answer.column);
        let clock = connect_four::internals::clock::stopwatch();
        let (mut probes, mut sum, mut squares) = (0.0, 0.0, 0.0);
        while clock().as_secs_f64() < seconds / columns as f64 {
            for value in (0..1000).map(|_| board.probe(&mut rng)) {
                (probes, sum, squares) = (probes + 1.0, sum + value, squares + value * value);
            }
        }
        let mean: f64 = sum / probes;
        let margin = 1.96 * ((squares / probes - mean * mean) / probes).sqrt();
        let net = ours.net_wins;
        println!(
            "  column {}: Knuth {mean:.2e} ± {margin:.1e}, ours {:.3e} ± {:.1e}",
            answer.column + 1,
            net.value,
            net.margin
        );
        assert!((mean - net.value).abs() < 3.0 * (margin + net.margin));
        variances[0] += margin * margin;
        variances[1] += net.margin * net.margin;
    }
    let narrower = (variances[0] / variances[1]).sqrt();
    println!(
        "empty {}, {seconds:.0} s each: {narrower:.1}x narrower",
        game.rules().size_label()
    );
}

fn margins() {
    let mut shares = Vec::new();
    for case in coverage::cases() {
        let (held, runs) = case.coverage(100);
        let share = 100.0 * f64::from(held) / f64::from(runs);
        println!("  {share:.1}% of {runs}  {case}");
        shares.push(share);
    }
    let outside = shares
        .iter()
        .filter(|share| !(92.0..=98.0).contains(*share))
        .count();
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    println!(
        "{} positions, mean {mean:.1}%, {outside} outside 92% to 98%",
        shares.len()
    );
    assert!((92.0..=98.0).contains(&mean));
}

/// What the page does: the default method and budget.
fn reach() {
    let default = |game: &Game| measured(|| net_wins(game.position(), Options::default()));
    // For benches/browser.mjs.
    let lines: String = middle_games(14, 20)
        .iter()
        .map(|game| format!("{game}\n"))
        .collect();
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/fourteen-checkers.txt"),
        lines,
    )
    .unwrap();
    let is_exact = |report: &Report| report.status == Status::Complete;
    for (name, games) in [
        ("empty 5x5 and 6x4", vec![empty(5, 5), empty(6, 4)]),
        ("7x6, 18 checkers", middle_games(18, 100)),
        ("7x6, 16 checkers", middle_games(16, 20)),
    ] {
        let runs: Vec<_> = games.iter().map(default).collect();
        for (game, run) in games
            .iter()
            .zip(&runs)
            .take(5)
            .filter(|(_, run)| is_exact(&run.0))
        {
            // With all the memory it wants, the sweep sheds no columns.
            assert!(
                run.0
                    .tallies()
                    .map(|(_, tally)| tally)
                    .eq(count_exactly(game, 2).into_iter().map(Tally::Exact))
            );
        }
        let exact = runs.iter().filter(|run| is_exact(&run.0)).count();
        let slowest = runs.iter().map(|run| run.1).fold(0.0, f64::max);
        let peak = runs.iter().map(|run| run.2).fold(0.0, f64::max);
        println!(
            "{name}: {exact} of {} exact, slowest {slowest:.1} s, peak {peak:.0} MB",
            runs.len()
        );
        assert!(peak <= f64::from(Options::default().memory_mb));
    }
}

fn six_by_five() {
    let (counts, seconds, megabytes) = measured(|| count_exactly(&empty(6, 5), 2));
    let games: u128 = counts
        .iter()
        .map(|c| c.red_wins + c.black_wins + c.draws)
        .sum();
    assert_eq!(games, 6_961_765_466_482_521_226, "OEIS A342329");
    let net_wins: Vec<i128> = counts[..3].iter().map(Counts::net_wins).collect();
    let expected = [
        -69_261_753_419_547_203,
        -57_097_372_790_629_926,
        -13_598_938_586_454_574,
    ];
    assert_eq!(net_wins, expected);
    println!("empty 6x5, two threads: {seconds:.1} s, {megabytes:.0} MB, counts as published");
}
