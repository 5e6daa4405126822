//! How often a review names the reason for the deciding mistake, and how long it takes.

mod shared;

use connect_four::clock::stopwatch;
use connect_four::computer::Level::{Hard, Medium};
use connect_four::explain::{Idea, of_move};
use connect_four::notation::write_moves;
use connect_four::puzzle::game_between;
use connect_four::review::Reviewer;
use connect_four::rules::Rules;
use connect_four::solve::{Book, Solver};
use shared::{run_sections, timed};

const GAMES: u64 = 200;
/// The table's size in the browser.
const MEMORY_MB: u32 = 52;

fn main() {
    run_sections(&[("reasons", true, reasons)]);
}

fn reasons() {
    let (mut times, mut decided) = (Vec::new(), 0);
    // For each reason named: its idea, and how far into the best line it is, unless it shows at once.
    let mut named = Vec::new();
    for seed in 0..GAMES {
        let levels = [[Medium, Hard], [Hard, Medium]][seed as usize % 2];
        let game = game_between(Rules::STANDARD, levels, seed);
        let mut solver = Solver::new(MEMORY_MB);
        solver.set_book(Book::embedded());
        let (mut reviewer, clock) = (Reviewer::new(&game, Reviewer::USUAL_TIME), stopwatch());
        let ((), seconds) = timed(|| while reviewer.step(&mut solver, &clock).is_unfinished() {});
        times.push((seconds, write_moves(&game)));
        let review = reviewer.review();
        assert!(
            review
                .judged()
                .all(|(_, judgement)| judgement.grade.is_some())
        );
        let Some(index) = review.deciding else {
            continue;
        };
        decided += 1;
        if let Some(judgement) = &review.moves[index]
            && let Some(idea) = judgement.explanation.idea()
        {
            let explanation = &judgement.explanation;
            let at_once = of_move(game.prefix(index).position(), explanation.column)
                .is_some_and(|reason| reason.idea == idea);
            named.push((idea, (!at_once).then_some(explanation.lead_up().len())));
        }
    }
    println!("{decided} of {GAMES} games have a deciding mistake");
    let share = |count: usize| {
        format!(
            "{count:>3} ({:4.1}%)",
            100.0 * count as f64 / f64::from(decided)
        )
    };
    for wanted in Idea::ALL.map(Some).into_iter().chain([None]) {
        let those = named
            .iter()
            .filter(|(idea, _)| wanted.is_none_or(|wanted| wanted == *idea));
        let (later, at_once): (Vec<&_>, Vec<&_>) = those.partition(|(_, depth)| depth.is_some());
        println!(
            "{:16} at once {}  later {}  in all {}",
            wanted.map_or("any reason", Idea::key),
            share(at_once.len()),
            share(later.len()),
            share(at_once.len() + later.len())
        );
    }
    let mut depths: Vec<usize> = named.iter().filter_map(|(_, depth)| *depth).collect();
    depths.sort_unstable();
    println!(
        "A later reason is a median of {} moves into the line",
        depths[depths.len() / 2]
    );
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [median, high, (most, slowest)] =
        [50, 95, 100].map(|rank| &times[(times.len() - 1) * rank / 100]);
    println!(
        "A review takes {:.3} s at the median, {:.3} s at the 95th percentile, and {most:.3} s at most ({slowest})",
        median.0, high.0
    );
    assert!(
        named.len() * 5 >= decided as usize * 4,
        "under 80% have a named reason"
    );
}
