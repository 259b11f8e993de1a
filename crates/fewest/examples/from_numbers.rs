//! Builds a puzzle with no text, asks it two queries, and reads the typed reason for the second.

use fewest::{ANY, Language, Obstacle, Puzzle, Query, Reason, Solver};

fn main() -> Result<(), fewest::Error> {
    let star = Puzzle::grid(1, 4, 3).swap(1).edges([[0, 1], [0, 2], [0, 3]]).build()?;
    for goal in [[ANY, 0, 2, 1], [2, 2, ANY, ANY]] {
        let report = Solver::new().report(&star.ask(Query::new([0, 1, 1, 2], goal))?)?;
        match (&report.best, &report.reason) {
            (Some(best), None) => println!("{:?}", best.plan().collect::<Vec<_>>()),
            (_, Some(Reason::Impossible(Obstacle::Count { symbol, .. }))) => {
                println!("too few of {symbol}")
            }
            (_, reason) => {
                println!("{:?}", reason.as_ref().map(|why| star.explain(why, Language::English)))
            }
        }
    }
    Ok(())
}
