//! Answers many positions on all cores, in input order and bounded memory.

use super::exit::{Exit, complain};
use super::input::{Entries, Entry};
use super::progress::Progress;
use crate::clock::stopwatch;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How many positions may be read while an earlier one is still unanswered.
const MOST_AHEAD: usize = 4096;
const TICK: Duration = Duration::from_millis(100);

/// What is printed for one position.
#[derive(Default)]
pub struct Answer {
    pub out: String,
    /// For standard error.
    problems: Vec<String>,
    exit: Exit,
    /// For `--check`: whether it was checked, differs, and is not proven.
    pub tally: [bool; 3],
    share: Option<f32>,
    is_alone: bool,
}

impl Answer {
    pub fn new(out: String) -> Self {
        Self {
            out,
            ..Self::default()
        }
    }

    #[must_use]
    pub fn ending(self, exit: Exit) -> Self {
        Self {
            exit: self.exit.max(exit),
            ..self
        }
    }

    #[must_use]
    pub fn complaining(mut self, exit: Exit, problem: impl Display) -> Self {
        self.problems.push(problem.to_string());
        self.ending(exit)
    }
}

/// Each thread makes its own answerer. Returns the worst ending, and the sums of the tallies.
pub fn run<A: FnMut(&Entry) -> Answer>(
    entries: Result<Entries, String>,
    threads: usize,
    answerer: impl Fn() -> A + Send + Sync + 'static,
) -> io::Result<(Exit, [u64; 3])> {
    let entries = match entries {
        Ok(entries) => entries,
        Err(problem) => return Ok((complain(Exit::BadInput, problem), [0; 3])),
    };
    // Each position's place in the queue is taken as it is read, and filled when it is answered.
    let (places, queue) = sync_channel::<Receiver<Answer>>(MOST_AHEAD);
    let (source, answerer) = (
        Arc::new(Mutex::new(Some((entries, places)))),
        Arc::new(answerer),
    );
    for _ in 0..threads {
        let (source, answerer) = (source.clone(), answerer.clone());
        // They are not joined: one may be waiting for input when the output closes.
        thread::Builder::new().spawn(move || {
            let mut answer = answerer();
            let take = || {
                let mut source = source.lock().ok()?;
                let (entries, places) = source.as_mut()?;
                let (next, (sender, place)) = (entries.next(), sync_channel(1));
                places.send(place).ok()?;
                let last = match next {
                    Ok(Some(entry)) => return Some((entry, sender)),
                    Ok(None) => entries
                        .warning()
                        .into_iter()
                        .fold(Answer::default(), |last, warning| {
                            last.complaining(Exit::Done, warning)
                        }),
                    Err(problem) => Answer::default().complaining(Exit::BadInput, problem),
                };
                *source = None;
                sender.send(last).ok().and(None)
            };
            while let Some((entry, sender)) = take() {
                sender.send(labelled(answer(&entry), entry)).ok();
            }
        })?;
    }
    print(&queue)
}

fn labelled(mut answer: Answer, entry: Entry) -> Answer {
    answer.problems.splice(..0, entry.note);
    if let Some(line) = entry.line {
        answer
            .problems
            .iter_mut()
            .for_each(|problem| *problem = format!("line {line}: {problem}"));
    }
    Answer {
        share: entry.share,
        is_alone: entry.is_alone,
        ..answer
    }
}

fn print(queue: &Receiver<Receiver<Answer>>) -> io::Result<(Exit, [u64; 3])> {
    let mut out = BufWriter::new(io::stdout());
    let (clock, mut progress) = (stopwatch(), Progress::new("{msg} {wide_bar} {elapsed}"));
    let (mut worst, mut tally, mut done, mut share) = (Exit::Done, [0; 3], 0_u64, None);
    loop {
        // Whatever is written is flushed before any wait, so that a program can take turns with this one.
        let Some(place) = queue.try_recv().ok().map_or_else(
            || progress.around(|| out.flush()).map(|()| queue.recv().ok()),
            |place| Ok(Some(place)),
        )?
        else {
            return Ok((worst, tally));
        };
        let answer = loop {
            match place.try_recv().or_else(|_| {
                progress.around(|| out.flush()).ok();
                place.recv_timeout(TICK)
            }) {
                Ok(answer) => break answer,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::Error::other("a position could not be answered"));
                }
                Err(RecvTimeoutError::Timeout) if done == 0 => {}
                Err(RecvTimeoutError::Timeout) => {
                    progress.show(clock(), format!("{done} positions"), share.unwrap_or(0.0))
                }
            }
        };
        (worst, done, share) = (worst.max(answer.exit), done + 1, answer.share.or(share));
        tally
            .iter_mut()
            .zip(answer.tally)
            .for_each(|(sum, counts)| *sum += u64::from(counts));
        progress.around(|| {
            out.write_all(answer.out.as_bytes())?;
            if !answer.problems.is_empty() {
                out.flush()?;
                answer
                    .problems
                    .iter()
                    .for_each(|problem| _ = complain(Exit::Done, problem));
            }
            io::Result::Ok(())
        })?;
        if done > 1 && !answer.is_alone {
            progress.show(clock(), format!("{done} positions"), share.unwrap_or(0.0));
        }
    }
}
