//! Makes the stored counts of net wins. `scripts/build-counts` runs this program.

fn main() -> anyhow::Result<()> {
    connect_four::recount::main()
}
