//! Draws the match score, which is hidden until a game has finished.

use super::widgets::{checker_icon, text};
use crate::catalogue::tr;
use crate::page::record::MatchScore;
use crate::rules::Player;
use crate::wording::Wording;
use yew::prelude::*;

pub fn match_score(
    score: MatchScore,
    [red_name, black_name]: [String; 2],
    wording: Wording,
) -> Html {
    let [red, black, draws] = score;
    let description = tr!(
        wording,
        "match-score-label",
        red = red,
        red_name = red_name,
        black = black,
        black_name = black_name,
        draws = draws
    );
    html! {
        if score != [0; 3] {
            <div class="score" role="img" aria-label={description.clone()} title={description}>
                { checker_icon(Player::Red) }{ text("strong", "", &format!("{red} – {black}")) }{ checker_icon(Player::Black) }
                if draws > 0 { { text("small", "", &tr!(wording, "match-score-draws", draws = draws)) } }
            </div>
        }
    }
}
