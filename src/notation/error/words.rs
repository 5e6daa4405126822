//! Puts the cause of a [`ReadError`](super::ReadError) into words.

use super::cause::{ErrorCause, JsonFault};
use crate::catalogue::tr;
use crate::notation::limits::{
    MAX_BRACKET_DEPTH, MAX_BYTES, MAX_RECORD_BYTES, POSITION_FIELD_NAMES,
};
use crate::printable::QuotedExcerpt;
use crate::rules::Player;
use crate::wording::Wording;

impl ErrorCause {
    pub(super) fn describe(&self, wording: Wording) -> String {
        match self {
            Self::PositionTextTooLong => {
                tr!(wording, "reader-too-long", kilobytes = MAX_BYTES >> 10)
            }
            Self::RecordTooLong => tr!(
                wording,
                "reader-record-too-long",
                megabytes = MAX_RECORD_BYTES >> 20
            ),
            Self::BracketsTooDeep => tr!(
                wording,
                "reader-brackets-too-deep",
                depth = MAX_BRACKET_DEPTH
            ),
            Self::UnclosedBracket => tr!(wording, "reader-unclosed-bracket"),
            Self::LinesAreNotOneGrid(count) => tr!(wording, "reader-not-one-grid", count = count),
            Self::SeveralPositions(count) => {
                tr!(wording, "reader-several-positions", count = count)
            }
            Self::NoMoves(text) => tr!(wording, "reader-not-a-position", text = text.to_string()),
            Self::EmptyFile => tr!(wording, "reader-no-position"),
            Self::NotUtf8(line) => tr!(wording, "reader-not-utf8", line = line.to_string()),
            Self::StoppedAtLine(line, cause) => tr!(
                wording,
                "reader-stopped-at-line",
                line = line.to_string(),
                reason = cause.describe(wording)
            ),
            Self::ConflictingCaption(caption) => {
                tr!(
                    wording,
                    "reader-conflicting-caption",
                    caption = caption.to_string()
                )
            }

            Self::Rules(error) => error.message(wording.language),
            Self::InvalidSize(text) => tr!(wording, "reader-invalid-size", text = text.to_string()),
            Self::InvalidLineLength(text) => tr!(
                wording,
                "reader-invalid-line-length",
                text = text.to_string()
            ),
            Self::InvalidSide(text) => tr!(wording, "reader-invalid-side", text = text.to_string()),
            Self::SizeMismatch { found, asked } => tr!(
                wording,
                "reader-size-mismatch",
                found = size_text(*found),
                asked = size_text(*asked)
            ),
            Self::LineLengthMismatch { found, asked } => tr!(
                wording,
                "reader-line-length-mismatch",
                found = found.to_string(),
                asked = asked.to_string()
            ),

            Self::NoPositionInLink => tr!(wording, "reader-link-without-position"),
            Self::ConflictingLinkParameter(name) => {
                tr!(wording, "reader-link-conflict", parameter = name)
            }

            Self::IllegalMove(number, error) => tr!(
                wording,
                "reader-illegal-move",
                number = number,
                reason = error.describe(wording)
            ),
            Self::NotAColumn(number, text) => tr!(
                wording,
                "reader-not-a-column",
                number = number,
                text = text.to_string()
            ),
            Self::MissingMove(number) => tr!(wording, "reader-missing-move", number = number),
            Self::ColumnZero(number) => tr!(wording, "reader-column-zero", number = number),
            Self::AmbiguousColumnZeroOrTen(number) => {
                tr!(wording, "reader-column-zero-or-ten", number = number)
            }
            Self::PartlySeparatedMoves(number, text) => tr!(
                wording,
                "reader-partly-separated",
                number = number,
                text = text.to_string()
            ),
            Self::MixedSeparators => tr!(wording, "reader-mixed-separators"),
            Self::WrongRow {
                number,
                row,
                written,
            } => tr!(
                wording,
                "reader-wrong-row",
                number = number,
                row = row,
                cell = written.to_string()
            ),
            Self::WrongTurnNumber { number, written } => tr!(
                wording,
                "reader-wrong-turn-number",
                number = number,
                text = written.to_string()
            ),
            Self::ColourOutOfTurn(number) => {
                tr!(wording, "reader-colour-out-of-turn", number = number)
            }
            Self::RoundedBySpreadsheet(text) => {
                tr!(wording, "reader-rounded", text = text.to_string())
            }

            Self::AtLine(line, cause) => tr!(
                wording,
                "reader-at-line",
                line = line.to_string(),
                reason = cause.describe(wording)
            ),
            Self::InVariation(cause) => tr!(
                wording,
                "reader-in-variation",
                reason = cause.describe(wording)
            ),
            Self::Pgn(fault) => fault.describe(wording),

            Self::UnclosedQuote => tr!(wording, "reader-unclosed-quote"),
            Self::WrongFieldCount(count, expected) => tr!(
                wording,
                "reader-wrong-field-count",
                count = count,
                expected = expected
            ),
            Self::NoPositionField { asked: None, found } => tr!(
                wording,
                "reader-no-position-field",
                found = excerpt_list(found),
                known = POSITION_FIELD_NAMES.join(", ")
            ),
            Self::AmbiguousPositionField(field, Some(rival)) => tr!(
                wording,
                "reader-two-position-fields",
                field = field.to_string(),
                other_field = rival.to_string()
            ),
            Self::AmbiguousPositionField(field, None) => tr!(
                wording,
                "reader-position-or-game-number",
                field = field.to_string()
            ),
            Self::EmptyPositionField => tr!(wording, "reader-empty-position-field"),
            Self::RejectedByEarlierRun(error) => {
                tr!(wording, "reader-refused-earlier", error = error.to_string())
            }
            Self::InvalidReplayStep(step) => {
                tr!(wording, "reader-invalid-replay-step", step = step)
            }
            Self::UnsupportedJsonShape => tr!(wording, "reader-json-shape"),
            Self::InvalidJson(fault) => tr!(
                wording,
                "reader-invalid-json",
                reason = fault.describe(wording)
            ),

            Self::AmbiguousGridOrList => tr!(wording, "reader-grid-or-list"),
            Self::NoGrid => tr!(wording, "reader-no-grid"),
            Self::GridsSideBySide(row) => tr!(wording, "reader-grids-side-by-side", row = row),
            Self::InvalidCellInFlatList { number, found } => tr!(
                wording,
                "reader-invalid-cell-in-list",
                number = number,
                text = found.to_string()
            ),
            Self::InvalidCellInRow { row, found } => tr!(
                wording,
                "reader-invalid-cell-in-row",
                row = row,
                text = found.to_string()
            ),
            Self::MixedCellSymbols { row, found } => tr!(
                wording,
                "reader-mixed-cell-symbols",
                row = row,
                text = found.to_string()
            ),
            Self::WrongCellCount {
                count,
                width,
                height,
            } => tr!(
                wording,
                "reader-wrong-cell-count",
                count = count,
                size = size_text((*width, *height)),
                expected = width * height
            ),
            Self::WrongRowLength { row, cells, width } => tr!(
                wording,
                "reader-wrong-row-length",
                row = row,
                count = cells,
                expected = width
            ),
            Self::AmbiguousBorderOrEmptyRow => tr!(wording, "reader-border-or-empty-row"),
            Self::EmptyGridMayHideCheckers => tr!(wording, "reader-hidden-checkers"),
            Self::WrongSideToMove(symbol) => tr!(
                wording,
                "reader-wrong-side-to-move",
                symbol = symbol.to_string()
            ),
            Self::AmbiguousTurnCaption { caption, side } => tr!(
                wording,
                "reader-ambiguous-turn-caption",
                caption = caption.to_string(),
                symbol = side
            ),

            Self::FloatingChecker(cell) => tr!(
                wording,
                "reader-floating-in-grid",
                column = wording.column_number(cell.column),
                row = cell.row + 1
            ),
            Self::UnbalancedCheckerCounts(first, second) => tr!(
                wording,
                "reader-unbalanced-grid",
                first_count = first,
                second_count = second
            ),
            Self::BlackCannotHaveMovedFirst => tr!(
                wording,
                "reader-black-cannot-be-first",
                red = wording.colour(Player::Red),
                black = wording.colour(Player::Black)
            ),
            Self::TwoWinners => tr!(wording, "reader-two-winners"),
            Self::PlayAfterWin(winner, cell) => tr!(
                wording,
                "reader-play-after-win",
                colour = wording.colour(*winner),
                column = wording.column_number(cell.column),
                row = cell.row + 1
            ),
            Self::NoLegalMoveOrder(cell) => tr!(
                wording,
                "reader-no-move-order",
                column = wording.column_number(cell.column),
                row = cell.row + 1
            ),
            Self::MoveOrderSearchTooLong => tr!(wording, "reader-move-order-too-hard"),

            // The page reads one position from memory, and takes no options. It never shows the
            // remaining messages, so they are not in the catalogue.
            Self::Io(kind) => kind.to_string(),
            Self::UnknownFormat(cause) => format!(
                "this format is not read (in its first line, {}); those that are: a position on each line, \
                 grids with blank lines between, CSV or TSV with a header, JSON records, PGN, and Kaggle replays",
                cause.describe(wording)
            ),
            Self::NoPositionField {
                asked: Some(asked),
                found,
            } => format!("no field is called {asked}; found {}", excerpt_list(found)),
            Self::MayBeOneMovePerLine => {
                "each line has one move or turn, so they may be one game; \
                 put a game on one line, or number its turns"
                    .to_owned()
            }
            Self::AmbiguousMoveOrScore => {
                "some lines are moves and a score, so two numbers may be that, or two moves"
                    .to_owned()
            }
            Self::SpaceSeparatedTable => "the fields are separated by spaces; \
                 save the table with commas or tabs (in R, with write.csv)"
                .to_owned(),
            Self::ColourCodesNeedFeature => {
                "the text has terminal colour codes; remove them, or turn on the feature `files`"
                    .to_owned()
            }
        }
    }

    pub(super) fn describe_for_board(&self, wording: Wording) -> String {
        match self {
            Self::FloatingChecker(cell) => tr!(
                wording,
                "reader-floating-on-board",
                column = wording.column_number(cell.column),
                row = cell.row + 1
            ),
            Self::UnbalancedCheckerCounts(red, black) => tr!(
                wording,
                "reader-unbalanced-board",
                red = wording.colour(Player::Red),
                red_count = red,
                black = wording.colour(Player::Black),
                black_count = black
            ),
            _ => self.describe(wording),
        }
    }
}

impl JsonFault {
    fn describe(self, wording: Wording) -> String {
        match self {
            Self::EndsEarly => tr!(wording, "reader-json-ends-early"),
            Self::MissingColon => tr!(wording, "reader-json-missing-colon"),
            Self::MissingCommaInList => tr!(wording, "reader-json-missing-comma-in-list"),
            Self::MissingCommaInObject => tr!(wording, "reader-json-missing-comma-in-object"),
            Self::MisspeltKeyword => tr!(wording, "reader-json-misspelt-keyword"),
            Self::MissingValue => tr!(wording, "reader-json-missing-value"),
            Self::InvalidNumber => tr!(wording, "reader-json-invalid-number"),
            Self::InvalidString => tr!(wording, "reader-json-invalid-string"),
            Self::UnquotedKey => tr!(wording, "reader-json-unquoted-key"),
            Self::TrailingComma => tr!(wording, "reader-json-trailing-comma"),
            Self::TrailingCharacters => tr!(wording, "reader-json-trailing-characters"),
            Self::TooDeep => tr!(wording, "reader-json-too-deep"),
        }
    }
}

fn size_text((width, height): (usize, usize)) -> String {
    format!("{width}x{height}")
}

fn excerpt_list(excerpts: &[QuotedExcerpt]) -> String {
    Vec::from_iter(excerpts.iter().map(QuotedExcerpt::to_string)).join(", ")
}
