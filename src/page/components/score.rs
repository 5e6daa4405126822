//! Draws the match score, which is hidden until a game has finished.

use super::widgets::{chip, text};
use crate::page::record::Score;
use crate::rules::Player;
use yew::prelude::*;

pub fn score(score: Score, [first, second]: [String; 2]) -> Html {
    let [red, black, draws] = score;
    let spoken = format!("Match score: {red} for {first}, {black} for {second}, {draws} drawn");
    html! {
        if score != [0; 3] {
            <div class="score" role="img" aria-label={spoken.clone()} title={spoken}>
                { chip(Player::Red) }{ text("strong", "", &format!("{red} – {black}")) }{ chip(Player::Black) }
                if draws > 0 { { text("small", "", &format!("{draws} drawn")) } }
            </div>
        }
    }
}
