//! Processes many positions on several threads, with bounded memory, and prints the results in the
//! order of the input.

use super::exit::{ExitStatus, report_problem};
use super::input::{InputEntry, PositionInput};
use super::output::PositionOutput;
use super::progress::Progress;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

const PROGRESS_REFRESH_INTERVAL: Duration = Duration::from_millis(100);

/// Counts the bytes that are queued between two threads, so that the producer can wait when the
/// queue is full.
#[derive(Default)]
struct QueuedBytes {
    total: Mutex<usize>,
    half_emptied: Condvar,
}

impl QueuedBytes {
    const MAX_BYTES: usize = 1 << 20;

    /// If the queue is full, waits until it is half empty, so that the threads seldom have to wake
    /// each other.
    fn wait_for_room(&self) {
        let bytes = self.total.lock().unwrap_or_else(PoisonError::into_inner);
        if *bytes > Self::MAX_BYTES {
            drop(
                self.half_emptied
                    .wait_while(bytes, |bytes| *bytes > Self::MAX_BYTES / 2),
            );
        }
    }

    fn update(&self, new_total: impl FnOnce(usize) -> usize) {
        let mut bytes = self.total.lock().unwrap_or_else(PoisonError::into_inner);
        let was_high = *bytes > Self::MAX_BYTES / 2;
        *bytes = new_total(*bytes);
        if was_high && *bytes <= Self::MAX_BYTES / 2 {
            self.half_emptied.notify_all();
        }
    }
}

fn estimated_entry_bytes(entry: &InputEntry) -> usize {
    let fields = entry.record.fields.iter();
    fields
        .map(|field| 200 + 2 * field.name.len() + field.value.len())
        .sum::<usize>()
        + entry.record.position_text.len()
        + 1000
}

fn estimated_output_bytes(output: &PositionOutput) -> usize {
    output.stdout_text.len() + 200 * (1 + output.problems.len())
}

/// An entry's index in the input, its output, and the fraction of the file that had been read by
/// then.
type IndexedOutput = (usize, PositionOutput, Option<f32>);

/// Handles every entry of `input` and prints the outputs. Each thread calls `make_handler` to get a
/// handler of its own. Returns the most severe exit status.
pub fn run<Handler: FnMut(&InputEntry) -> PositionOutput>(
    input: PositionInput,
    threads: usize,
    make_handler: impl Fn() -> Handler + Copy + Send + 'static,
) -> io::Result<ExitStatus> {
    let (to_workers, entries) = channel::<(InputEntry, Option<f32>)>();
    let (to_printer, outputs) = channel();
    // The threads are never joined, because one of them may be blocked on input or deep in a search
    // when standard output closes. So what they share is leaked.
    let entries = &*Box::leak(Box::new(Mutex::new(entries)));
    let unhandled_bytes = &*Box::leak(Box::new(QueuedBytes::default()));
    let unprinted_bytes = &*Box::leak(Box::new(QueuedBytes::default()));
    for to_printer in vec![to_printer.clone(); threads] {
        spawn_exiting_on_panic(move || {
            let mut handler = make_handler();
            let next = || {
                unprinted_bytes.wait_for_room();
                entries.lock().ok()?.recv().ok()
            };
            while let Some((entry, fraction_read)) = next() {
                unhandled_bytes.update(|bytes| bytes - estimated_entry_bytes(&entry));
                let output = with_note_and_line_number(handler(&entry), &entry);
                unprinted_bytes.update(|bytes| bytes + estimated_output_bytes(&output));
                to_printer.send((entry.index, output, fraction_read)).ok();
            }
        })?;
    }
    spawn_exiting_on_panic(move || {
        let mut count = 0;
        let read = input.for_each_entry(&mut |entry, fraction_read| {
            unhandled_bytes.wait_for_room();
            unhandled_bytes.update(|bytes| bytes + estimated_entry_bytes(&entry));
            to_workers.send((entry, fraction_read)).ok();
            count += 1;
        });
        if let Err(problem) = read {
            let output = PositionOutput::default().with_problem(ExitStatus::BadInput, problem);
            unprinted_bytes.update(|bytes| bytes + estimated_output_bytes(&output));
            to_printer.send((count, output, None)).ok();
        }
    })?;
    print_in_order(&outputs, unprinted_bytes)
}

/// Spawns a thread that ends the whole program if it panics, because the other threads would
/// otherwise wait for it for ever.
fn spawn_exiting_on_panic(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let guarded =
        || catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| std::process::exit(101));
    thread::Builder::new().spawn(guarded).map(drop)
}

/// Adds the entry's own note to the problems, and prefixes each problem with the entry's line
/// number.
fn with_note_and_line_number(mut output: PositionOutput, entry: &InputEntry) -> PositionOutput {
    output
        .problems
        .splice(..0, entry.record.note_for_user.clone());
    if let Some(line) = entry.record.line_number {
        for problem in &mut output.problems {
            *problem = format!("line {line}: {problem}");
        }
    }
    output
}

fn print_in_order(
    outputs: &Receiver<IndexedOutput>,
    unprinted_bytes: &QueuedBytes,
) -> io::Result<ExitStatus> {
    let mut out = BufWriter::new(io::stdout());
    let mut progress = Progress::new("{msg} {wide_bar} {elapsed}", true);
    let mut out_of_order = BTreeMap::new();
    let mut worst_status = ExitStatus::Success;
    let mut printed_count = 0;
    let mut fraction_read = 0.0;
    loop {
        let next = match outputs.try_recv() {
            Ok(next) => Ok(next),
            // Flush the output before waiting, so that another program can send one position and
            // read its result before sending the next.
            Err(_) => progress
                .suspend_while(|| out.flush())
                .map(|()| outputs.recv_timeout(PROGRESS_REFRESH_INTERVAL))?,
        };
        match next {
            Ok((index, output, read)) => _ = out_of_order.insert(index, (output, read)),
            Err(RecvTimeoutError::Disconnected) => return Ok(worst_status),
            Err(RecvTimeoutError::Timeout) => {}
        }
        while let Some((output, read)) = out_of_order.remove(&printed_count) {
            worst_status = worst_status.max(output.exit_status);
            printed_count += 1;
            fraction_read = read.unwrap_or(fraction_read);
            progress.suspend_while(|| {
                out.write_all(output.stdout_text.as_bytes())?;
                for problem in &output.problems {
                    out.flush()?;
                    report_problem(ExitStatus::Success, problem);
                }
                io::Result::Ok(())
            })?;
            unprinted_bytes.update(|bytes| bytes - estimated_output_bytes(&output));
        }
        if printed_count > 1 {
            progress.show(format_args!("{printed_count} positions"), fraction_read);
        }
    }
}
