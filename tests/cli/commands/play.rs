//! Tests `connect4 play`.

use super::{assert_contains_in_order, run};

#[test]
fn two_people_play_the_sample_game() {
    let game = run(
        "play --style plain",
        "Bob Jen -1 0 8 eight 5 1 5 2 5 3 5\n".replace(' ', "\n"),
    );
    assert_contains_in_order(
        &game.out,
        &[
            "Player 1 enter your name:",
            "Player 2 enter your name:",
            "Current Board\n1 2 3 4 5 6 7 column numbers\n. . . . . . .\n",
            "Bob it is your turn.\nYour pieces are the r's.\nBob, enter the column to drop your checker:",
            "-1 is not a valid column.",
            "0 is not a valid column.",
            "8 is not a valid column.",
            "eight is not an integer.",
            "Jen it is your turn.\nYour pieces are the b's.",
            "Bob wins!!",
            "Final Board",
        ],
    );
    assert!(
        game.out
            .ends_with(". . . . r . .\n. . . . r . .\nb b b . r . .\n")
    );
    assert_eq!(
        (game.status, game.out.matches("Current Board").count()),
        (0, 7)
    );
}

#[test]
fn a_full_column_is_asked_for_again_and_names_lose_their_control_characters() {
    let game = run(
        "play 111111 --style pretty",
        "\x1b[31mA\x07nn\u{9b}\n\n1\n\x1b[2J\n2\n",
    );
    assert_contains_in_order(
        &game.out,
        &[
            "[31mAnn it is",
            "column is full",
            "[31mAnn, enter",
            "Black it is",
            "play 1111112",
        ],
    );
    assert!(!game.out.contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!(game.status, 0);
}

#[test]
fn the_computer_plays_one_side_or_both() {
    let game = run("play --size 8x8 --black random --style xo --seed 1", "1\n");
    assert_contains_in_order(
        &game.out,
        &[
            "1 2 3 4 5 6 7 8\n",
            "piece (X):",
            "X . . . . . . .",
            "drops a checker in column",
            "O",
        ],
    );
    let watch = || run("play --red easy --black medium --seed 5", "").out;
    assert_contains_in_order(
        &watch(),
        &[
            "Computer (Red, Easy) drops",
            "Computer (Black, Medium) drops",
            "Final Board",
        ],
    );
    assert_eq!(watch(), watch());
}
