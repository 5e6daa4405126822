//! Tests that figures for people follow the language, and that files for programs do not.

use super::csv::SpreadsheetExport;
use super::figure::{Figure, Quantity};
use super::sums;
use crate::analysis::scale::{Amount, RoundedAmount, RowScale};
use crate::catalogue::NumberFormat;
use crate::computer::{Guess, Lean};
use crate::count::{Approximate, Counts, Options, Tally, net_wins};
use crate::rules::{Game, Player, Rules};
use crate::wording::{Language, Wording};

const MESSAGES: &str = "
colour-red = Rot
figure-percent = { $figure } %
unit-amount = { $count ->
    [one] { $figure } Million
   *[other] { $figure } Millionen
}
";

/// Writes German numbers, but with a minus sign that is not ASCII, as Swedish has.
struct ForeignNumbers;

impl NumberFormat for ForeignNumbers {
    fn format_decimal(_locale: &str, decimal: &str) -> String {
        let (whole, fraction) = decimal.split_at(decimal.find('.').unwrap_or(decimal.len()));
        let sign = if whole.starts_with('-') { "−" } else { "" };
        let grouped = Language::ENGLISH.number(whole.parse::<i128>().unwrap().abs());
        format!(
            "{sign}{}{}",
            grouped.replace(',', "."),
            fraction.replace('.', ",")
        )
    }
}

fn foreign_wording() -> Wording {
    Wording {
        language: Language::load::<ForeignNumbers>("de", MESSAGES),
        ..Wording::default()
    }
}

fn rounded(value: f64, margin: Option<f64>, board_width: usize) -> RoundedAmount {
    let amount = Amount { value, margin };
    RowScale::for_counts(&[amount], board_width).round(amount)
}

#[test]
fn a_large_numbers_name_agrees_with_the_figure_as_it_is_shown() {
    let wording = foreign_wording();
    for (value, margin, text) in [
        (1e6, None, "+1,00 Millionen"),
        (-1.5e6, None, "−1,50 Millionen"),
        (1e6, Some(9e5), "+1 ± 1 Million"),
        (1e6, Some(2e6), "+1 ± 2 Millionen"),
        (5e6, Some(9e5), "+5 ± 1 Millionen"),
    ] {
        assert_eq!(rounded(value, margin, 7).text(wording), text);
    }
    let margin = rounded(5e6, Some(9e5), 7).margin_text(wording);
    assert_eq!(margin.unwrap(), "1 Million");
}

#[test]
fn an_amount_far_larger_than_its_unit_still_has_a_plural() {
    let amount = |value, margin| Amount {
        value,
        margin: Some(margin),
    };
    let scale = RowScale::for_counts(&[amount(1e6, 1e5)], 7);
    let text = scale.round(amount(1e30, 1e29)).text(foreign_wording());
    assert!(text.ends_with(" Millionen"), "{text}");
}

#[test]
fn figures_use_the_languages_separators_and_percent_sign() {
    let wording = foreign_wording();
    assert_eq!(rounded(718_003.0, None, 4).text(wording), "+718.003");
    let share = Amount {
        value: -5.04,
        margin: None,
    };
    let share = RowScale::for_percentages(&[share], 4).round(share);
    assert_eq!(share.text(wording), "−5,0 %");
    let estimate = |value, margin| Figure::Estimate(Approximate { value, margin });
    assert_eq!(estimate(1234.5, 333.0).typeset_text(wording), "1.230 ± 340");
    assert_eq!(
        estimate(-3.9137e26, 2.13e25).typeset_text(wording),
        "(−3,91 ± 0,22) × 10²⁶"
    );
}

#[test]
fn a_sum_finds_its_negative_terms_whatever_the_minus_sign() {
    let tally = |red_wins, black_wins| {
        Tally::Exact(Counts {
            red_wins,
            black_wins,
            ..Counts::default()
        })
    };
    let parts = [tally(1000, 0), tally(0, 3000)];
    assert_eq!(
        sums::sum_equation_text(
            tally(1000, 3000),
            &parts,
            Quantity::NetWins,
            foreign_wording()
        ),
        "Net wins: −2.000 = 1.000 + (−3.000)"
    );
}

#[test]
fn the_csv_is_the_same_in_every_language() {
    let game = Game::from_moves(Rules::new(3, 3, 3).unwrap(), Vec::new()).unwrap();
    let export = SpreadsheetExport {
        game: &game,
        take_wins: false,
        count_report: Some(&net_wins(game.position(), Options::default())),
        column_bounds: &[],
        guess: Some(&Guess {
            leans: vec![Lean::Towards(Player::Red); 3],
            choice: 1,
        }),
    };
    let file = export.to_csv(foreign_wording());
    assert!(
        file.contains(",1087,") && file.contains(",leans Red,"),
        "{file}"
    );
    assert_eq!(file, export.to_csv(Wording::default()));
}
