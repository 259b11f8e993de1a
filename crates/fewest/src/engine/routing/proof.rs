//! Raises a part's bound toward its plan, a slice of work at a time.

use super::bound::{Ascent, Transport};
use super::cycles::Packing;
use super::part::{Found, Part, Swap};
use super::search::Search;
use crate::run::{Meter, Stop};

/// So small a part is searched for a moment before the ascent, which would often take longer.
const FEW_CELLS: usize = 20;
const MOMENT: u64 = 1 << 19;

pub(super) struct Proof<'a> {
    part: &'a Part,
    /// In multiples of the part's price, like every cost here.
    pub(super) bound: u128,
    /// 2 if every plan's cost has the same parity, and otherwise 1.
    grain: u128,
    method: Method<'a>,
}

enum Method<'a> {
    Packing(Packing),
    Ascent { ascent: Box<Ascent<'a>>, is_first: bool },
    Deepening(Box<Deepening<'a>>),
    Spent,
}

/// Searches within rising limits.
struct Deepening<'a> {
    search: Search<'a>,
    /// That of the search under way.
    limit: Option<u128>,
    /// How far the next limit lies above the bound. Where costs are fine, it must grow.
    stride: u128,
    /// The work of this search, and of the one before.
    work: [u64; 2],
}

impl<'a> Proof<'a> {
    pub(super) fn done(part: &'a Part, bound: u128) -> Self {
        Self { part, bound, grain: 1, method: Method::Spent }
    }

    pub(super) fn by_packing(part: &'a Part, packing: Packing) -> Self {
        let bound = packing.bound() as u128;
        let method = if packing.can_search() { Method::Packing(packing) } else { Method::Spent };
        Self { method, ..Self::done(part, bound) }
    }

    /// Begins with the swaps that would do if any two cells could swap, and with the even split.
    pub(super) fn by_flows(
        part: &'a Part,
        cost: u128,
        until: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let mut proof = Self::done(part, Packing::new(part, meter)?.bound() as u128);
        proof.grain += u128::from(part.kinds == part.cells() && part.has_unit_costs());
        meter.take(120 * part.heads().len())?;
        let mut ascent = Box::new(Ascent::new(Transport::new(part, cost)));
        ascent.step(cost, until, meter)?;
        proof.raise(ascent.bound(), cost);
        Ok(Self { method: Method::Ascent { ascent, is_first: true }, ..proof })
    }

    pub(super) fn is_spent(&self) -> bool {
        matches!(self.method, Method::Spent)
    }

    fn raise(&mut self, bound: u128, cost: u128) {
        self.bound = self.bound.max(bound + (cost - bound) % self.grain);
    }

    /// Works until the meter has counted `until`, the bound is `cost`, or it finds a cheaper plan.
    pub(super) fn advance(
        &mut self,
        cost: u128,
        until: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Swap>>, Stop> {
        let (mut method, mut found) = (std::mem::replace(&mut self.method, Method::Spent), None);
        while self.bound < cost && meter.worked < until && found.is_none() {
            match &mut method {
                Method::Packing(packing) => {
                    match packing.search(cost as usize - 1, until, meter)? {
                        Found::Plan(swaps) => found = Some(swaps),
                        Found::Nothing => self.bound = cost,
                        Found::NotYet => {}
                    }
                }
                Method::Ascent { ascent, is_first } => {
                    if std::mem::take(is_first) && self.part.cells() <= FEW_CELLS {
                        let brief = &mut Deepening::new(Search::new(self.part, ascent, meter)?);
                        let until = meter.worked + MOMENT;
                        while self.bound < cost && meter.worked < until && found.is_none() {
                            let Some(ended) = self.deepen(brief, cost, until, meter)? else {
                                break;
                            };
                            found = ended;
                        }
                    } else if !ascent.is_done() {
                        // A step may overrun, or it would never end on a large part.
                        ascent.step(cost, until + 2 * (until - meter.worked), meter)?;
                        self.raise(ascent.bound(), cost);
                    } else {
                        let bytes = Search::bytes(self.part).filter(|&it| meter.could_take(it));
                        let Some(bytes) = bytes else { return Ok(None) };
                        meter.take(bytes)?;
                        let search = Search::new(self.part, ascent, meter)?;
                        method = Method::Deepening(Box::new(Deepening::new(search)));
                    }
                }
                Method::Deepening(deepening) => match self.deepen(deepening, cost, until, meter)? {
                    Some(ended) => found = ended,
                    None => return Ok(None),
                },
                Method::Spent => break,
            }
        }
        self.method = method;
        Ok(found)
    }

    /// Goes on with one limit, and gives any plan that it finds. `None` if it cannot search.
    fn deepen(
        &mut self,
        deepening: &mut Deepening<'_>,
        cost: u128,
        until: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Option<Vec<Swap>>>, Stop> {
        let Deepening { search, limit: under_way, stride, work } = deepening;
        let kept = under_way.take().filter(|&limit| limit < cost);
        let limit =
            kept.unwrap_or((self.bound + (*stride - 1) * self.grain).min(cost - self.grain));
        if kept.is_none() && !search.begin(limit) {
            return Ok(None);
        }
        let begun = meter.worked;
        let found = search.resume(until, meter)?;
        work[0] += meter.worked - begun;
        match found {
            Found::Plan(swaps) => return Ok(Some(Some(swaps))),
            Found::NotYet => *under_way = Some(limit),
            Found::Nothing => {
                self.raise(limit + 1, cost);
                let is_slow = !self.part.has_unit_costs() && work[0] <= 2 * work[1];
                let longer = (2 * *stride).max((cost - self.bound) / 16);
                *stride = if is_slow { longer } else { stride.div_ceil(2) };
                *work = [0, work[0]];
            }
        }
        Ok(Some(None))
    }
}

impl<'a> Deepening<'a> {
    fn new(search: Search<'a>) -> Self {
        Self { search, limit: None, stride: 1, work: [0, 0] }
    }
}
