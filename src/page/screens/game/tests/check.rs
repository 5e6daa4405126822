//! Check my output.

use crate::check::Part;
use crate::page::storage::Reports;
use crate::page::testing::*;

fn reports(tab: &Tab) -> Reports {
    match tab.shared().notices.sheet() {
        Some(Sheet::CheckOutput(reports)) => reports.clone(),
        other => panic!("{other:?}"),
    }
}

fn paste(tab: &mut Tab, net_wins: &[(usize, i32)]) -> Vec<Part> {
    let line = |(column, net): &(usize, i32)| format!("NetWins for column {column}: {net}\n");
    tab.run(Play::OpenCheck);
    tab.run(Play::SetReports(
        reports(tab).with_text(net_wins.iter().map(line).collect()),
    ));
    tab.game()
        .checked(tab.shared().for_game())
        .unwrap()
        .to_vec()
}

#[test]
fn a_right_report_is_called_right_whatever_is_on_the_board() {
    let right = [(0, 112), (1, 6), (2, 112)];
    for address in ["", "?pos=44", "?size=4x4", "?size=3x3&take-wins=1"] {
        for net_wins in [&right[..], &[(1, 112), (2, 6), (3, 112)]] {
            let parts = paste(&mut Tab::fresh(address), net_wins);
            let is_right = |words: &str| words.starts_with("Your figures are right for 3x3");
            assert!(
                matches!(&parts[0], Part::Heading(words) if is_right(words)),
                "{address}: {parts:?}"
            );
            assert!(!format!("{parts:?}").contains('-'), "{parts:?}");
        }
    }
    let parts = paste(&mut Tab::fresh("?size=4x4"), &[(1, -605_565)]);
    assert!(format!("{parts:?}").contains("right for 4x4, 4 in a row.\"), Words(\"The one figure matches.\\nYour report has only the column 1."), "{parts:?}");
}

#[test]
fn one_button_goes_deeper_and_a_reload_keeps_every_level() {
    let mut tab = Tab::fresh("?pos=44");
    let Some(Part::Deeper(game)) = paste(&mut tab, &[(0, 113), (1, 6), (2, 112)]).pop() else {
        panic!("no way deeper");
    };
    let (first, deeper) = (reports(&tab), reports(&tab).down_to(&game));
    for _double_tap in 0..2 {
        tab.run(Play::SetReports(deeper.clone()));
    }
    tab = tab.reload();
    let Some(Part::Deeper(next)) = paste(&mut tab, &[(0, 29), (1, 72), (2, 12)]).pop() else {
        panic!("no way deeper");
    };
    assert_eq!(
        (next.moves(), tab.board().moves()),
        (&[0, 1][..], &[3, 3][..])
    );
    assert_eq!((reports(&tab).depth(), reports(&tab).up_to(0)), (1, first));
}
