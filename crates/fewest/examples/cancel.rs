//! Stops a hard search from another thread, and keeps what it had proved.

use std::time::Duration;

use fewest::{Cancel, Puzzle, Query, Solver};

fn main() -> Result<(), fewest::Error> {
    let (start, goal): (Vec<_>, Vec<_>) = (0..64).map(|cell| (cell * 37 % 64, cell)).unzip();
    let lock = Puzzle::grid(8, 8, 64).swap(1).build()?.ask(Query::new(start, goal))?;
    let cancel = Cancel::default();
    let solver = Solver::new().cancel_by(&cancel);
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(200));
        cancel.cancel();
    });
    let report = solver.report(&lock)?;
    println!("{:?}: no plan costs under {}", report.reason, report.lower_bound);
    Ok(())
}
