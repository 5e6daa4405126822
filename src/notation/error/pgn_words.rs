//! Puts a fault of a game in PGN into words.

use super::cause::PgnFault;
use crate::catalogue::tr;
use crate::notation::limits::{MAX_PGN_BYTES, MAX_PGN_MOVES, MAX_PGN_TAGS};
use crate::notation::pgn::result_symbol;
use crate::wording::Wording;

impl PgnFault {
    pub(super) fn describe(&self, wording: Wording) -> String {
        match self {
            Self::GameTooLong => tr!(
                wording,
                "reader-pgn-too-long",
                megabytes = MAX_PGN_BYTES >> 20
            ),
            Self::TooManyMoves => tr!(
                wording,
                "reader-pgn-too-many-moves",
                limit = MAX_PGN_MOVES.to_string()
            ),
            Self::TooManyTags => tr!(
                wording,
                "reader-pgn-too-many-tags",
                limit = MAX_PGN_TAGS.to_string()
            ),
            Self::UnclosedTag => tr!(wording, "reader-pgn-unclosed-tag"),
            Self::UnclosedComment => tr!(wording, "reader-pgn-unclosed-comment"),
            Self::UnclosedVariation => tr!(wording, "reader-pgn-unclosed-variation"),
            Self::UnopenedBracket(text) => tr!(
                wording,
                "reader-pgn-unopened-bracket",
                text = text.to_string()
            ),
            Self::ConflictingTags(name) => tr!(wording, "reader-pgn-conflicting-tags", tag = name),
            Self::InvalidResult(text) => tr!(
                wording,
                "reader-pgn-invalid-result",
                text = text.to_string()
            ),
            Self::ConflictingResults(result, other) => tr!(
                wording,
                "reader-pgn-conflicting-results",
                result = result_symbol(Some(*result)),
                other_result = result_symbol(Some(*other))
            ),
            Self::ResultContradictsBoard { stated, on_board } => tr!(
                wording,
                "reader-pgn-wrong-result",
                stated = result_symbol(Some(*stated)),
                on_board = result_symbol(Some(*on_board))
            ),
            Self::InvalidSetupMoveCount => tr!(wording, "reader-pgn-invalid-setup"),
            Self::StartsFromFen => tr!(wording, "reader-pgn-fen"),
            Self::ChessGame => tr!(wording, "reader-pgn-chess"),
        }
    }
}
