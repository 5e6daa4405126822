//! A link for someone else, and its QR code.

use super::Shared;
use crate::job::{Answer, Task};
use crate::page::jobs::Question;
use crate::page::route::{Destination, LinkSettings};
use crate::page::storage::checksum;
use crate::rules::{Game, Rules};

impl Shared {
    /// The whole address, to give to someone else.
    pub fn link_to(&self, to: Destination) -> String {
        format!(
            "{}{}",
            self.device.site_url,
            to.with(LinkSettings::default())
        )
    }

    /// As SVG, once the worker has answered [`qr_question`].
    pub fn qr_code(&self, link: &str) -> Option<&str> {
        let Question { game, task, .. } = qr_question(link.to_owned());
        match self.jobs.answer(&game, task)? {
            Answer::QrCode(picture) => picture.as_deref(),
            _ => None,
        }
    }
}

pub fn qr_question(link: String) -> Question {
    Question {
        game: Game::new(Rules::STANDARD),
        task: Task::QrCode(checksum(&link)),
        text: link,
    }
}
