//! Draws the help dialog that explains how to read the analysis, and gives the page's version.

use crate::page::components::prelude::*;
use crate::rules::Player;
use crate::wording::Wording;

pub fn help(wording: Wording) -> Html {
    let [red, black] = Player::BOTH.map(|side| wording.colour(side));
    let sections = [
        (
            tr!(wording, "quantity-net-wins"),
            tr!(
                wording,
                "analysis-help-net-wins",
                red = &red,
                black = &black
            ),
        ),
        (
            tr!(wording, "analysis-help-bar-title"),
            tr!(wording, "analysis-help-bar", red = &red, black = &black),
        ),
        (
            tr!(wording, "analysis-help-estimates-title"),
            tr!(wording, "analysis-help-estimates"),
        ),
        (
            tr!(wording, "analysis-perfect-play"),
            tr!(wording, "analysis-help-perfect-play"),
        ),
        (
            tr!(wording, "threats-toggle"),
            tr!(wording, "analysis-help-threats"),
        ),
    ];
    let draw_section =
        |(title, body): &(String, String)| [text("h3", "", title), text("p", "", body)];
    let version = tr!(
        wording,
        "analysis-help-version",
        version = env!("CARGO_PKG_VERSION")
    );
    let sections = sections.iter().flat_map(draw_section);
    sections.chain([text("p", "fine", &version)]).collect()
}
