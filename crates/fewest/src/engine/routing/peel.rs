//! A first plan, on any graph.
//!
//! **Idea.** From the rim inward, each cell fetches the nearest token that suits it, and is then left
//! alone. The cells that remain are always connected, so there is always such a token to be had.
//!
//! **Cost.** A search for each cell, as wide as its token is far. The plan is about twice as long as
//! it need be, which annealing soon mends.

use super::dijkstra::Dijkstra;
use super::part::{Part, Swap, Token};
use crate::model::ANY;
use crate::run::{Meter, Stop};

pub(super) fn peel(
    part: &Part,
    tokens: &mut [Token],
    swaps: &mut Vec<Swap>,
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let mut search = Dijkstra::new(part);
    let rim = search.spread(0, meter)?;
    let far_rim = search.spread(rim, meter)?;
    let across: Vec<_> = search.way_back(far_rim).collect();
    search.spread(across[across.len() / 2].0, meter)?;
    let outward = search.settled.clone();

    let (mut is_booked, mut is_done) = (vec![false; part.cells()], vec![false; part.cells()]);
    for token in tokens.iter().filter(|token| token.home != ANY) {
        is_booked[token.home as usize] = true;
    }
    let mut surplus = part.surplus();
    for &home in outward.iter().rev() {
        let wanted = part.goal[home as usize];
        let suits = |cell: u32| match tokens[cell as usize] {
            token if is_booked[home as usize] || token.home != ANY => token.home == home,
            Token { kind, .. } => kind == wanted || (wanted == ANY && surplus[kind as usize] > 0),
        };
        let length = |_, arc, next: u32| (!is_done[next as usize]).then(|| part.cost(arc));
        let found = search.run([(home, 0)], length, suits, meter)?;
        for (next, arc) in search.way_back(found.expect("the counts were checked")) {
            Token::exchange(tokens, [part.heads()[arc], next], swaps, meter)?;
        }
        surplus[tokens[home as usize].kind as usize] -= i32::from(wanted == ANY);
        is_done[home as usize] = true;
    }
    Ok(())
}
