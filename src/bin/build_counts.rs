//! Writes the stored counts. `scripts/build-counts` runs this.

fn main() -> anyhow::Result<()> {
    connect_four::recount::main()
}
