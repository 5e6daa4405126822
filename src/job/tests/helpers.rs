//! Tests of a worker with its helpers. They use fake clocks, which advance only when they are read.

use crate::count::{Method, Options, Tally, net_wins};
use crate::job::helper::{HelperTask, TaskKind};
use crate::job::{Answer, Helper, JobRunner, JobSpec, WorkerRequest};
use crate::rules::Game;
use crate::solve::{Goal, Solver};
use std::cell::Cell;
use std::time::Duration;

/// Runs a job to its end, and returns its last answer and the number of slices that the worker
/// took. A helper's task lasts as long as eight slices. The helpers fail after
/// `tasks_before_failure` tasks.
fn run_job(
    game: &Game,
    spec: JobSpec,
    helper_count: u8,
    mut tasks_before_failure: usize,
) -> (Answer, usize) {
    let (mut runner, time) = (JobRunner::default(), Cell::new(Duration::ZERO));
    let clock = || time.replace(time.get() + Duration::from_millis(5));
    let (game, text) = (game.clone(), String::new());
    runner.submit(WorkerRequest::Helpers(spec.kind(), helper_count));
    runner.submit(WorkerRequest::Start {
        ticket: 1,
        game,
        task: spec,
        text,
    });
    let mut helpers_and_results =
        Vec::from_iter((0..helper_count).map(|_| (Helper::default(), None)));
    for slices in 1.. {
        if let Some(reply) = runner.step(&clock).filter(|reply| reply.last) {
            assert_eq!(runner.wanted_helper_count(), 0);
            return (reply.answer, slices);
        }
        let active_helper_count = runner.wanted_helper_count() * usize::from(slices % 8 == 0);
        for (helper_index, (helper, task_result)) in helpers_and_results
            .iter_mut()
            .enumerate()
            .take(active_helper_count)
        {
            if let Some(task_result) = task_result.take() {
                runner.merge_task_result(task_result);
            }
            let now = time.get();
            *task_result = runner
                .next_helper_task(helper_index)
                .map(|helper_task| helper.run(helper_task, &clock));
            time.set(now);
            tasks_before_failure = tasks_before_failure.saturating_sub(1);
        }
        if tasks_before_failure == 0 {
            runner.set_max_helpers(0);
        }
    }
    unreachable!()
}

#[test]
fn helpers_prove_the_same_verdicts_in_fewer_slices_and_a_job_survives_their_failure() {
    // The second position is symmetric.
    for moves in ["4453322115", "444444"] {
        let game: Game = moves.parse().unwrap();
        let expected = Solver::with_book().solve_columns(game.position(), Goal::Score, || false);
        let spec = JobSpec::Verdicts {
            time: Duration::MAX,
        };
        let [alone, helped, _] =
            [(0, 0), (2, usize::MAX), (1, 2)].map(|(helper_count, tasks_before_failure)| {
                let (answer, slices) = run_job(&game, spec, helper_count, tasks_before_failure);
                assert!(matches!(answer, Answer::Verdicts(columns, _) if columns == expected));
                slices
            });
        assert!(5 * helped < 4 * alone, "{moves}: {helped} of {alone}");
    }
}

#[test]
fn helpers_add_sampling_runs_without_biasing_the_estimate() {
    let game: Game = "?size=5x4&pos=2".parse().unwrap();
    let exact = Options {
        take_wins: true,
        time: Duration::MAX,
        ..Options::default()
    };
    let options = Options {
        method: Method::Estimate,
        time: Duration::from_secs(1),
        ..exact
    };
    let expected = net_wins(game.position(), exact);
    let [alone, helped] = [0, 1].map(|helper_count| {
        let (Answer::Count(report), _) =
            run_job(&game, JobSpec::Count(options), helper_count, usize::MAX)
        else {
            panic!("a count answers with a report");
        };
        let runs = |((_, found), (_, expected))| match (found, expected) {
            (Tally::Estimate(found), Tally::Exact(expected)) => {
                assert!(
                    (found.net_wins.value - expected.net_wins() as f64).abs()
                        < 2.0 * found.net_wins.margin
                );
                found.runs
            }
            other => panic!("{other:?}"),
        };
        report
            .tallies()
            .zip(expected.tallies())
            .map(runs)
            .sum::<u64>()
    });
    assert!(2 * helped > 3 * alone, "{helped} against {alone}");
}

#[test]
fn a_task_result_for_another_position_is_dropped() {
    let (mut runner, time) = (JobRunner::default(), Cell::new(Duration::ZERO));
    let clock = || time.replace(time.get() + Duration::from_millis(50));
    // Every column but the fourth loses at once.
    let helper_task = HelperTask {
        ticket: 1,
        game: "41414".parse().unwrap(),
        kind: TaskKind::SolveColumns(Vec::new()),
    };
    let task_result = Helper::default().run(helper_task, &clock);
    assert_eq!(task_result.column_bounds[0].bounds.sign(), Some(-1));
    runner.submit(WorkerRequest::Start {
        ticket: 2,
        game: "-".parse().unwrap(),
        task: JobSpec::Verdicts {
            time: Duration::MAX,
        },
        text: String::new(),
    });
    runner.merge_task_result(task_result);
    let Answer::Verdicts(columns, _) = runner.step(&clock).unwrap().answer else {
        panic!("verdicts were asked for");
    };
    assert!(columns.iter().all(|open| open.bounds.sign().is_none()));
}
