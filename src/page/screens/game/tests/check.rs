//! Tests of the "Check my output" dialog.

use crate::check::FeedbackPart;
use crate::page::storage::PastedReports;
use crate::page::testing::*;

fn pasted_reports(tab: &Tab) -> PastedReports {
    match tab.shared().notices.dialog() {
        Some(DialogKind::CheckOutput(reports)) => reports.clone(),
        other => panic!("{other:?}"),
    }
}

fn paste_net_wins(tab: &mut Tab, net_wins: &[(usize, i32)]) -> Vec<FeedbackPart> {
    let line = |(column, net): &(usize, i32)| format!("NetWins for column {column}: {net}\n");
    tab.act_and_wait(Play::OpenOutputCheck);
    tab.act_and_wait(Play::SetPastedReports(
        pasted_reports(tab).with_deepest_text(net_wins.iter().map(line).collect()),
    ));
    tab.game()
        .output_check_result(tab.shared().for_game())
        .unwrap()
}

#[test]
fn a_right_report_is_called_right_whatever_is_on_the_board() {
    let right = [(0, 112), (1, 6), (2, 112)];
    for address in ["", "?pos=44", "?size=4x4", "?size=3x3&take-wins=1"] {
        for net_wins in [&right[..], &[(1, 112), (2, 6), (3, 112)]] {
            let parts = paste_net_wins(&mut Tab::fresh(address), net_wins);
            let is_right = |heading: &str| heading.starts_with("Your figures are right for 3x3");
            assert!(
                matches!(&parts[0], FeedbackPart::Heading(heading) if is_right(heading)),
                "{address}: {parts:?}"
            );
            assert!(!format!("{parts:?}").contains('-'), "{parts:?}");
        }
    }
    let parts = paste_net_wins(&mut Tab::fresh("?size=4x4"), &[(1, -605_565)]);
    assert!(format!("{parts:?}").contains("right for 4x4, 4 in a row.\"), Paragraph(\"The one figure matches.\\nYour report has only the column 1."), "{parts:?}");
}

#[test]
fn one_button_adds_a_follow_up_report_and_a_reload_keeps_every_report() {
    let mut tab = Tab::fresh("?pos=44");
    let Some(FeedbackPart::FollowUpPosition(game)) =
        paste_net_wins(&mut tab, &[(0, 113), (1, 6), (2, 112)]).pop()
    else {
        panic!("no way deeper");
    };
    let (first, deeper) = (
        pasted_reports(&tab),
        pasted_reports(&tab).with_deeper_level(&game),
    );
    for _double_tap in 0..2 {
        tab.act_and_wait(Play::SetPastedReports(deeper.clone()));
    }
    tab = tab.reload();
    let Some(FeedbackPart::FollowUpPosition(next)) =
        paste_net_wins(&mut tab, &[(0, 29), (1, 72), (2, 12)]).pop()
    else {
        panic!("no way deeper");
    };
    assert_eq!(
        (next.moves(), tab.board().moves()),
        (&[0, 1][..], &[3, 3][..])
    );
    assert_eq!(
        (
            pasted_reports(&tab).depth(),
            pasted_reports(&tab).truncated_to(0)
        ),
        (1, first)
    );
}

#[test]
fn a_mistake_in_reporting_is_named_with_its_hint() {
    let reversed = [(0, -112), (1, -6), (2, -112)];
    let parts = paste_net_wins(&mut Tab::fresh("?size=3x3"), &reversed);
    let expected = "The whole report matches, apart from this mistake:\n\
        Sign reversed: net wins is Red's wins minus Blue's.";
    let paragraph = FeedbackPart::Paragraph(expected.to_owned());
    assert!(parts.contains(&paragraph), "{parts:?}");
}
