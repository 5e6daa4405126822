//! Tests `connect4 analyze`.

use super::{assert_contains_in_order, run};

#[test]
fn analyze_prints_each_format() {
    let analyze = |format: &str| run(&format!("analyze --size 3x3 {format}"), "").out;
    assert_contains_in_order(
        &analyze(""),
        &[
            "1 2 3\n. . .",
            "Net wins",
            "112",
            "1,087",
            "6",
            "1,103",
            "exact",
        ],
    );
    let block = |column, net, calls, red, blue| {
        format!(
            "NetWins for column {column}: {net}\nNumber of recursion calls: {calls}\n\
             Red Wins:{red} Blue Wins: {blue}\n******************\n"
        )
    };
    let classic = [
        block(0, 112, 1087, 224, 112),
        block(1, 6, 1103, 168, 162),
        block(2, 112, 1087, 224, 112),
    ];
    assert_eq!(analyze("--format classic"), classic.concat());
    assert!(analyze("--format json").starts_with(
        r#"{"size":"3x3","connect":3,"moves":"","columns":[{"column":1,"exact":true,"net_wins":"112","red_wins":"224","black_wins":"112","draws":"96","calls":"1087"},"#
    ));
    assert_contains_in_order(
        &analyze("--format csv --take-wins"),
        &[
            "size,connect,",
            "\n3x3,3,true,,1,true,48,98,50,50,586,,,,,,false\n",
        ],
    );
}

#[test]
fn an_estimate_is_marked_in_every_format_and_repeats_with_its_seed() {
    let analyze = |format: &str| {
        run(
            &format!("analyze 111111 --time 0 --seed 3 --format {format}"),
            "",
        )
    };
    let json: serde_json::Value = serde_json::from_str(&analyze("json").out).unwrap();
    let first = &json["columns"][0];
    assert_eq!(
        (&first["column"], &first["exact"]),
        (&2.into(), &false.into())
    );
    assert!(first["margin"].as_str().unwrap().parse::<f64>().unwrap() > 0.0);
    assert_contains_in_order(&analyze("table").out, &["±", "estimates"]);
    assert_contains_in_order(&analyze("classic").out, &["column 1:", "±", "(estimate)"]);
    assert_eq!(analyze("csv").out, analyze("csv").out);
    assert_eq!(
        (analyze("csv").status, analyze("csv").err),
        (0, String::new())
    );
}

#[test]
fn stored_counts_are_exact_and_say_so_unless_they_are_turned_off() {
    let first_column = |args: &str| {
        let out = run(&format!("analyze --format json --time 0 {args}"), "").out;
        let column = &serde_json::from_str::<serde_json::Value>(&out).unwrap()["columns"][0];
        (column["exact"] == true, column["stored"] == true)
    };
    for args in ["", "4", "--size 6x5 --method exact", "--depth 2"] {
        assert_eq!(first_column(args), (true, true), "{args}");
    }
    for args in ["--no-book", "--take-wins", "--method estimate", "44"] {
        assert_eq!(first_column(args), (false, false), "{args}");
    }
    assert_eq!(first_column("--size 3x3"), (true, false));
    assert_contains_in_order(
        &run("analyze", "").out,
        &["-388,846,322,193,770,112,911,718,628", "exact, and stored"],
    );
}

#[test]
fn a_csv_never_hides_that_black_moved_first() {
    let mixed = "?pos=11122&size=3x3\n?pos=11122&size=3x3&first=black\n";
    let refused = run("analyze --format csv --file -", mixed);
    assert_eq!((refused.status, refused.out.lines().count()), (2, 3));
    assert!(refused.err.contains("line 2: Black moved first"));
    let named = run("analyze --format csv --file - --first red", mixed).out;
    assert_contains_in_order(
        &named,
        &[",rough,first\n", ",red\n", ",red\n", ",black\n", ",black\n"],
    );
}
