//! The match score, once there is one.

use super::Scene;
use crate::page::components::prelude::*;
use crate::rules::Player;

pub fn view(scene: &Scene) -> Html {
    let (record, wording) = (&scene.shared.record, scene.shared.wording());
    let score @ [red, black, draws] = record.score();
    let [first, second] = Player::BOTH.map(|side| match record.players().on(side).name() {
        "" => record.players().title(side, wording),
        name => name.to_owned(),
    });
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
