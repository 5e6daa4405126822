//! The QR code of a link, which a worker draws.

use crate::job::{Answer, Task};
use crate::page::jobs::{Jobs, Question};
use crate::page::storage::checksum;
use crate::rules::{Game, Rules};

/// Returns the job that draws the QR code of `link`.
pub fn qr_code_job(link: String) -> Question {
    Question {
        game: Game::new(Rules::STANDARD),
        task: Task::QrCode(checksum(&link)),
        text: link,
    }
}

/// Returns the QR code of `link` as SVG, once the worker has finished [`qr_code_job`].
pub fn qr_code<'a>(link: &str, jobs: &'a Jobs) -> Option<&'a str> {
    let Question { game, task, .. } = qr_code_job(link.to_owned());
    match jobs.answer(&game, task)? {
        Answer::QrCode(svg) => svg.as_deref(),
        _ => None,
    }
}
