//! Benchmarks of the exact count and the estimate of net wins.

mod baselines;
#[path = "../../tests/common/coverage.rs"]
mod coverage;
#[path = "../shared/mod.rs"]
mod shared;
mod sparse;

use baselines::{Bitboard, Board};
use common::unfinished_game;
use connect_four::count::{Counts, Method, Options, Report, Status, Tally, net_wins};
use connect_four::rules::{Game, Rules};
use shared::{common, random_and_middle_games, run_sections, timed};
use std::ops::Range;
use std::time::{Duration, Instant};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    run_sections(
        &[
            ("exact", compare_exact_with_recursion),
            ("checkers", measure_exact_by_checkers),
            ("estimate", compare_estimates_with_knuth),
            ("margins", check_margins),
            ("sparse", sparse::check_margins),
            ("reach", measure_default_limits),
        ],
        &[("6x5", count_empty_6x5)],
    );
}

fn empty_game(width: usize, height: usize) -> Game {
    Game::new(Rules::new(width, height, 4).unwrap())
}

fn random_games(checkers: usize, count: u64) -> Vec<Game> {
    (0..count)
        .map(|seed| unfinished_game(Rules::STANDARD, checkers, seed))
        .collect()
}

/// Returns the result of `work`, the seconds that it took, and the most megabytes that it added to
/// the heap.
fn with_time_and_memory<R>(work: impl FnOnce() -> R) -> (R, f64, f64) {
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
    options.memory_mb = 16_000;
    options.threads = threads;
    options.use_stored = false;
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

fn compare_exact_with_recursion() {
    for (name, games) in [
        ("empty 4x6", vec![empty_game(4, 6)]),
        ("empty 5x5", vec![empty_game(5, 5)]),
        ("ten 7x6 positions of 18 checkers", random_games(18, 10)),
    ] {
        // The indices are 0 for the baseline, and otherwise our number of threads.
        let mut seconds = [0.0; 3];
        let mut megabytes = [0.0_f64; 2];
        for game in &games {
            let (expected, time, memory) = with_time_and_memory(|| {
                let (board, mut seen) = (Board::<u64>::new(game), Default::default());
                let columns = game.position().open_columns();
                columns
                    .map(|column| board.play(column).count(&mut seen))
                    .collect::<Vec<_>>()
            });
            seconds[0] += time;
            megabytes[0] = megabytes[0].max(memory);
            for threads in [1, 2] {
                // Take the median of seven runs, because such short runs are noisy.
                let mut runs =
                    [(); 7].map(|()| with_time_and_memory(|| count_exactly(game, threads)));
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

/// Counts all columns of 60 positions on 7x6, with one thread and ample memory.
fn measure_exact_by_checkers() {
    const CHECKERS: Range<usize> = 12..17;
    let games = Vec::from_iter(random_and_middle_games(Rules::STANDARD, CHECKERS).take(60));
    for checkers in CHECKERS {
        let (mut positions, mut total_seconds, mut total_megabytes) = (0.0, 0.0, 0.0);
        for game in games.iter().filter(|game| game.moves().len() == checkers) {
            let (_, seconds, megabytes) = with_time_and_memory(|| count_exactly(game, 1));
            positions += 1.0;
            total_seconds += seconds;
            total_megabytes += megabytes;
        }
        println!(
            "7x6, {checkers} checkers, mean of {positions} positions: {:.1} s, {:.0} MB",
            total_seconds / positions,
            total_megabytes / positions
        );
    }
}

fn compare_estimates_with_knuth() {
    compare_with_knuth::<u64>(&empty_game(7, 6));
    compare_with_knuth::<u128>(&empty_game(8, 8));
}

/// Compares our estimate's margin with that of Knuth's random probes. Both methods get the same
/// time, and spend it on the left half of the board, since the right half is its mirror image.
fn compare_with_knuth<W: Bitboard>(game: &Game) {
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
        let start = Instant::now();
        let (mut probes, mut sum, mut squares) = (0.0, 0.0, 0.0);
        while start.elapsed().as_secs_f64() < seconds / columns as f64 {
            for value in (0..1000).map(|_| board.knuth_probe(&mut rng)) {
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

/// Measures how often an estimate's 95% interval contains the exact value.
fn check_margins() {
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

/// Measures how many counts are exact with the default method and limits, which the page uses.
fn measure_default_limits() {
    let count_by_default =
        |game: &Game| with_time_and_memory(|| net_wins(game.position(), Options::default()));
    // benches/browser.mjs counts these positions in the page's worker.
    let lines: String = random_games(14, 20)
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
        (
            "empty 5x5 and 6x4",
            vec![empty_game(5, 5), empty_game(6, 4)],
        ),
        ("7x6, 18 checkers", random_games(18, 100)),
        ("7x6, 16 checkers", random_games(16, 20)),
    ] {
        let runs: Vec<_> = games.iter().map(count_by_default).collect();
        for (game, run) in games
            .iter()
            .zip(&runs)
            .take(5)
            .filter(|(_, run)| is_exact(&run.0))
        {
            // A count that is short of memory puts some columns off until later, which must not
            // change the result. The count with ample memory does all columns together.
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

fn count_empty_6x5() {
    let (counts, seconds, megabytes) = with_time_and_memory(|| count_exactly(&empty_game(6, 5), 2));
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
