//! Gives every PGN game of a file the same fields for CSV output, whatever tags it has. The header
//! is printed with the first game, so no later game can add a column.

use crate::notation::file::RecordField;

/// The tags that always have a column.
const USUAL_TAGS: [&str; 10] = [
    "Event",
    "Date",
    "Round",
    "Red",
    "Black",
    "Result",
    "Termination",
    "RedLevel",
    "BlackLevel",
    "GameId",
];
/// The last column, which holds the tags that have no column of their own.
const OTHER_TAGS_COLUMN: &str = "other_tags";

pub struct TagColumns(Vec<RecordField>);

impl TagColumns {
    /// Makes a column for each usual tag, and for each further tag of the file's first game.
    pub fn new(first_game_tags: &[&RecordField]) -> Self {
        let mut columns = Self(USUAL_TAGS.map(|name| RecordField::new(name, "")).into());
        for tag in first_game_tags {
            if columns.index_of(tag).is_none() {
                columns.0.push(RecordField::new(&tag.name, ""));
            }
        }
        columns
    }

    /// Returns a field for each column.
    pub fn fields(&self, tags: &[&RecordField]) -> Vec<RecordField> {
        let (mut fields, mut others) = (self.0.clone(), Vec::new());
        for tag in tags {
            match self.index_of(tag).map(|index| &mut fields[index].value) {
                Some(cell) if cell.is_empty() => cell.clone_from(&tag.value),
                _ => others.push(format!("{}: {}", tag.name, tag.value)),
            }
        }
        fields.push(RecordField::new(OTHER_TAGS_COLUMN, &others.join("; ")));
        fields
    }

    fn index_of(&self, tag: &RecordField) -> Option<usize> {
        self.0
            .iter()
            .position(|column| column.normalised_name == tag.normalised_name)
    }
}
