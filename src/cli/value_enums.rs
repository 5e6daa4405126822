//! Lets the library's enums be values of command-line options. `ValueEnum` is implemented by hand,
//! because deriving it would copy their API docs into the help text.

use crate::computer::Level;
use crate::count::Method;
use crate::explain::Tactic;
use crate::notation::Layout;
use crate::rules::Player;
use clap::ValueEnum;
use clap::builder::PossibleValue;

macro_rules! value_enum {
    ($type:ty, $all:expr, $name:expr) => {
        #[doc(hidden)]
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &$all
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new($name(*self)))
            }
        }
    };
}

value_enum!(Player, Player::BOTH, Player::lowercase_name);
value_enum!(Tactic, Tactic::ALL, Tactic::key);
value_enum!(Layout, Layout::ALL, |layout| match layout {
    Layout::RowsFromTop => "rows-from-top",
    Layout::RowsFromBottom => "rows-from-bottom",
    Layout::ColumnsFromBottom => "columns-from-bottom",
    Layout::ColumnsFromTop => "columns-from-top",
});
value_enum!(
    Method,
    [
        Method::Auto,
        Method::Recursive,
        Method::Exact,
        Method::Estimate
    ],
    |method| match method {
        Method::Auto => "auto",
        Method::Recursive => "recursive",
        Method::Exact => "exact",
        Method::Estimate => "estimate",
    }
);

#[doc(hidden)]
impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        const NUMBERS: [&str; 12] = [
            "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12",
        ];
        Some(PossibleValue::new(self.key()).alias(NUMBERS[self.number() - 1]))
    }
}
