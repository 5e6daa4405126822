//! The QR code of a link, which a worker draws.

use crate::job::{Answer, JobSpec};
use crate::page::jobs::{Jobs, WantedJob};
use crate::page::storage::checksum;
use crate::rules::{Game, Rules};

/// Returns the job that draws the QR code of `link`.
pub fn qr_code_job(link: String) -> WantedJob {
    WantedJob {
        game: Game::new(Rules::STANDARD),
        spec: JobSpec::QrCode(checksum(&link)),
        text: link,
    }
}

/// Returns the QR code of `link` as SVG, once the worker has finished [`qr_code_job`].
pub fn qr_code<'a>(link: &str, jobs: &'a Jobs) -> Option<&'a str> {
    let WantedJob { game, spec, .. } = qr_code_job(link.to_owned());
    match jobs.answer(&game, spec)? {
        Answer::QrCode(svg) => svg.as_deref(),
        _ => None,
    }
}
