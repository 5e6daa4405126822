//! Reads the text of one game.

use super::PgnGame;
use super::header::{Fault, Header, Stated};
use super::movetext::{self, Style};
use super::recognise::is_chess;
use super::split::count_games;
use crate::notation::Hints;
use crate::notation::error::{ErrorCause, PgnFault};
use crate::rules::{Outcome, Player, Rules};

/// Reads a line or a field that should hold one game. Its errors name no line.
pub fn read_single_game(text: &str, hints: Hints) -> Result<PgnGame, ErrorCause> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    match count_games(text) {
        1 => read(text, 1, hints).map_err(|cause| match cause {
            ErrorCause::AtLine(_, cause) => *cause,
            cause => cause,
        }),
        count => Err(ErrorCause::SeveralPositions(count)),
    }
}

/// Reads one game, whose `text` begins on the line `first_line_number` of its file.
pub fn read(text: &str, first_line_number: usize, hints: Hints) -> Result<PgnGame, ErrorCause> {
    read_tags_and_moves(text, hints).map_err(|Fault(cause, offset)| {
        if is_chess(text) {
            return PgnFault::ChessGame.into();
        }
        // The game's first line is reported with its record.
        match text[..offset].matches('\n').count() {
            0 => cause,
            lines_before => ErrorCause::AtLine(first_line_number + lines_before, cause.into()),
        }
    })
}

/// Reads a list of moves with its marks, comments and result, if it is written as in PGN. A result
/// on the board overrides the written one.
pub fn read_annotated_moves(text: &str, rules: Rules, zero_based: bool) -> Option<PgnGame> {
    let (mut game, result) = movetext::read(text, rules, Style::of(text), zero_based).ok()?;
    game.result = game.result.or(result.map(|(result, _)| result));
    Some(game)
}

fn read_tags_and_moves(text: &str, mut hints: Hints) -> Result<PgnGame, Fault> {
    let (header, style) = (Header::read(text)?, Style::of(text));
    if style.opens_with_black {
        hints.first = Some(Player::Black);
    }
    let rules = header.rules(hints)?;
    let (mut game, closing_result) = movetext::read(text, rules, style, hints.zero_based)?;
    let tagged_result = header
        .result
        .and_then(|(result, offset)| Some((result?, offset)));
    game.result = agreed_result(game.result, tagged_result, closing_result)?;
    if let Some((count, offset)) = header.setup_move_count {
        if count > game.game.moves().len() {
            return Err(Fault(PgnFault::InvalidSetupMoveCount.into(), offset));
        }
        game.setup_move_count = count;
    }
    game.tags = header.other_tags;
    Ok(game)
}

/// Returns the result that the board, the tag and the end of the moves give. Those that give one
/// must agree.
fn agreed_result(
    on_board: Option<Outcome>,
    tagged: Stated<Outcome>,
    closing: Stated<Outcome>,
) -> Result<Option<Outcome>, Fault> {
    let mut agreed = on_board;
    for (stated, offset) in tagged.into_iter().chain(closing) {
        match agreed.replace(stated) {
            Some(other) if other != stated => {
                let cause = match on_board {
                    Some(on_board) => PgnFault::ResultContradictsBoard { stated, on_board }.into(),
                    None => PgnFault::ConflictingResults(other, stated).into(),
                };
                return Err(Fault(cause, offset));
            }
            _ => {}
        }
    }
    Ok(agreed)
}
