//! Trains the evaluation network, and writes its weights. `scripts/build-weights` runs this
//! program.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, seed, path] = &args[..] else {
        return Err("usage: build-weights ROUNDS SEED OUTPUT".into());
    };
    let weights = connect_four::train::train(rounds.parse()?, seed.parse()?, |round, error| {
        if round % 100 == 99 {
            eprintln!(
                "round {} of {rounds}: mean squared error {error:.4}",
                round + 1
            );
        }
    });
    Ok(std::fs::write(path, weights)?)
}
