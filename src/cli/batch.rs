//! Processes many positions on several threads, with bounded memory, and prints the results in the
//! order of the input.

use super::answer::Answer;
use super::exit::{Exit, complain};
use super::input::{Entry, Input};
use super::progress::Progress;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(100);

/// Counts the bytes that are queued between two threads, so that the producer can wait when the
/// queue is full.
#[derive(Default)]
struct Backlog(Mutex<usize>, Condvar);

impl Backlog {
    const MOST: usize = 1 << 20;

    /// If the queue is full, waits until it is half empty, so that the threads seldom have to wake
    /// each other.
    fn wait_for_room(&self) {
        let bytes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if *bytes > Self::MOST {
            drop(self.1.wait_while(bytes, |bytes| *bytes > Self::MOST / 2));
        }
    }

    fn change(&self, by: impl FnOnce(usize) -> usize) {
        let mut bytes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let was_high = *bytes > Self::MOST / 2;
        *bytes = by(*bytes);
        if was_high && *bytes <= Self::MOST / 2 {
            self.1.notify_all();
        }
    }
}

fn entry_bytes(entry: &Entry) -> usize {
    let fields = entry.record.fields.iter();
    fields
        .map(|field| 200 + 2 * field.name.len() + field.value.len())
        .sum::<usize>()
        + entry.record.text.len()
        + 1000
}

fn answer_bytes(answer: &Answer) -> usize {
    answer.out.len() + 200 * (1 + answer.problems.len())
}

/// An entry's index in the input, its output, and the fraction of the file that had been read by
/// then.
type Numbered = (usize, Answer, Option<f32>);

/// Handles every entry of `input` and prints the outputs. Each thread calls `make_handler` to get a
/// handler of its own. Returns the most severe exit status.
pub fn run<A: FnMut(&Entry) -> Answer>(
    input: Input,
    threads: usize,
    answerer: impl Fn() -> A + Copy + Send + 'static,
) -> io::Result<Exit> {
    // The threads are never joined, because one of them may be blocked on input or deep in a search
    // when standard output closes.
    let ((to_workers, entries), (to_printer, answers)) =
        (channel::<(Entry, Option<f32>)>(), channel());
    let (entries, unanswered, unprinted) = &*Box::leak(Box::new((
        Mutex::new(entries),
        Backlog::default(),
        Backlog::default(),
    )));
    for to_printer in vec![to_printer.clone(); threads] {
        spawn(move || {
            let mut answer = answerer();
            let next = || {
                unprinted.wait_for_room();
                entries.lock().ok()?.recv().ok()
            };
            while let Some((entry, share)) = next() {
                unanswered.change(|bytes| bytes - entry_bytes(&entry));
                let answer = labelled(answer(&entry), &entry);
                unprinted.change(|bytes| bytes + answer_bytes(&answer));
                to_printer.send((entry.index, answer, share)).ok();
            }
        })?;
    }
    spawn(move || {
        let mut count = 0;
        let read = input.read(&mut |entry, share| {
            unanswered.wait_for_room();
            unanswered.change(|bytes| bytes + entry_bytes(&entry));
            to_workers.send((entry, share)).ok();
            count += 1;
        });
        if let Err(problem) = read {
            let answer = Answer::default().complaining(Exit::BadInput, problem);
            unprinted.change(|bytes| bytes + answer_bytes(&answer));
            to_printer.send((count, answer, None)).ok();
        }
    })?;
    print(&answers, unprinted)
}

/// Spawns a thread that ends the whole program if it panics, because the other threads would
/// otherwise wait for it for ever.
fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let guarded =
        || catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| std::process::exit(101));
    thread::Builder::new().spawn(guarded).map(drop)
}

/// Adds the entry's own note to the problems, and prefixes each problem with the entry's line
/// number.
fn labelled(mut answer: Answer, entry: &Entry) -> Answer {
    answer.problems.splice(..0, entry.record.note.clone());
    if let Some(line) = entry.record.line {
        for problem in &mut answer.problems {
            *problem = format!("line {line}: {problem}");
        }
    }
    answer
}

fn print(answers: &Receiver<Numbered>, unprinted: &Backlog) -> io::Result<Exit> {
    let mut out = BufWriter::new(io::stdout());
    let mut progress = Progress::new("{msg} {wide_bar} {elapsed}", true);
    let (mut early, mut worst, mut done, mut share) = (BTreeMap::new(), Exit::Done, 0, 0.0);
    loop {
        let next = match answers.try_recv() {
            Ok(next) => Ok(next),
            // Flush the output before waiting, so that another program can send one position and
            // read its result before sending the next.
            Err(_) => progress
                .around(|| out.flush())
                .map(|()| answers.recv_timeout(TICK))?,
        };
        match next {
            Ok((index, answer, read)) => _ = early.insert(index, (answer, read)),
            Err(RecvTimeoutError::Disconnected) => return Ok(worst),
            Err(RecvTimeoutError::Timeout) => {}
        }
        while let Some((answer, read)) = early.remove(&done) {
            (worst, done, share) = (worst.max(answer.exit), done + 1, read.unwrap_or(share));
            progress.around(|| {
                out.write_all(answer.out.as_bytes())?;
                for problem in &answer.problems {
                    out.flush()?;
                    complain(Exit::Done, problem);
                }
                io::Result::Ok(())
            })?;
            unprinted.change(|bytes| bytes - answer_bytes(&answer));
        }
        if done > 1 {
            progress.show(format_args!("{done} positions"), share);
        }
    }
}
