//! Draws the match score, which is hidden until a game has finished.

use super::widgets::{checker_icon, text};
use crate::page::record::MatchScore;
use crate::rules::Player;
use yew::prelude::*;

pub fn match_score(score: MatchScore, [red_name, black_name]: [String; 2]) -> Html {
    let [red, black, draws] = score;
    let description =
        format!("Match score: {red} for {red_name}, {black} for {black_name}, {draws} drawn");
    html! {
        if score != [0; 3] {
            <div class="score" role="img" aria-label={description.clone()} title={description}>
                { checker_icon(Player::Red) }{ text("strong", "", &format!("{red} – {black}")) }{ checker_icon(Player::Black) }
                if draws > 0 { { text("small", "", &format!("{draws} drawn")) } }
            </div>
        }
    }
}
