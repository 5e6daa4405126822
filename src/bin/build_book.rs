//! Writes the opening book. `scripts/build-book` fetches the source table and runs this.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [table, book] = &paths[..] else {
        return Err("usage: build-book book_12ply_distances.dat OUTPUT".into());
    };
    let (bytes, solved) = connect_four::solve::build_book(&std::fs::read(table)?)?;
    std::fs::write(book, &bytes)?;
    println!(
        "{} bytes; {solved} positions were not in the table and were solved",
        bytes.len()
    );
    Ok(())
}
