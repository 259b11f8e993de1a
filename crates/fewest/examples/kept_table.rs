//! Sweeps a puzzle once, and then looks up distances, hints and whole plans.

use fewest::{Puzzle, Query, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let lights = Puzzle::grid(3, 3, 2).press(1).build()?;
    let to_dark = Query::new([1; 9], [0; 9]);
    let table = Solver::new().table(&lights.ask(to_dark.clone())?)?;
    println!(
        "all lit: {:?} presses, first {:?}",
        table.distance(&[1; 9]),
        table.best_move(&[1; 9])
    );

    let solver = Solver::new().keep(&table);
    for lit in 0..9 {
        let start: [_; 9] = std::array::from_fn(|cell| u32::from(cell == lit));
        let report = solver.report(&lights.ask(to_dark.clone().with_start(start))?)?;
        println!("cell {lit} alone: {} presses", report.lower_bound);
    }
    Ok(())
}
