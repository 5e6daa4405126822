//! Writes a count in the output format of the class exercise, which numbers columns from 0 and uses
//! the name Blue for Black.

use super::figure::Quantity;
use crate::count::Tally;

pub fn exercise_output_text(tallies: impl Iterator<Item = (usize, Tally)>) -> String {
    let block = |(column, tally): (usize, Tally)| {
        let [net, red, black, _, calls] = Quantity::ALL.map(|quantity| {
            let figure = tally.figure(quantity);
            match figure.margin_machine_text() {
                Some(margin) => format!("{} ± {margin} (estimate)", figure.machine_text()),
                None => figure.machine_text(),
            }
        });
        format!(
            "NetWins for column {column}: {net}\nNumber of recursion calls: {calls}\n\
             Red Wins:{red} Blue Wins: {black}\n******************\n"
        )
    };
    tallies.map(block).collect()
}
