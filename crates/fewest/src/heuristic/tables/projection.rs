//! A task as a pattern sees it, with its actions undone.
//!
//! A token that is not kept looks like the background. One of a class that is kept in part may be
//! either, so an action has a form for each choice among those that it touches.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::guards::Guards;
use super::pattern::{MOST_TOKENS, Numbering, Pattern};
use crate::math::{Lists, Sort};
use crate::run::{Meter, Stop};
use crate::space::task::{Fact, Place, Task, Triggers};

/// About the nanoseconds that a placement takes to go through, and each form that is tried on it.
pub(super) const LEAST_WORK: usize = 32;
const FORM_WORK: usize = 1;

/// One that is undone.
#[derive(Clone, Copy, Default)]
pub(super) struct Action {
    pub(super) cost: u32,
    /// Its list of moves, unless it moves only lone tokens.
    pub(super) moves: Option<u32>,
    /// What it then does to a placement's number, and to its word.
    pub(super) adds: u32,
    pub(super) flips: u64,
}

pub(super) enum Filed {
    Bits(Guards<Action>),
    Cells(Triggers<Action>),
}

pub(super) struct Projection {
    /// The slots that actions are filed under, each with what is added to a place to give its list.
    pub(super) offsets: Vec<(usize, usize)>,
    /// The same for every slot.
    pub(super) all_offsets: Vec<usize>,
    pub(super) filed: Filed,
    /// About the work of going through a placement.
    pub(super) work: usize,
    pub(super) moves: Lists<[Place; 2]>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Form {
    moves: SmallVec<[[Place; 2]; 2]>,
    cost: u32,
    /// How many guards it has, so that the freest comes first.
    strictness: usize,
    guards: SmallVec<[Fact; 4]>,
}

impl Projection {
    /// `actions` are those that move a kept class, each with what it costs here.
    pub(super) fn new(
        task: &Task,
        (pattern, numbering): (&Pattern, &Numbering),
        actions: impl Iterator<Item = (usize, u32)>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let mut forms = Vec::new();
        for (action, cost) in actions {
            meter.work(200)?;
            add_forms(task, pattern, (action, cost), &mut forms);
        }
        meter.could_take(4 * size_of_val(&forms[..])).then_some(()).ok_or(Stop::Memory)?;
        forms.order();
        // A form is of no use beside one that does the same for no more, and asks no more.
        let mut kept = Vec::<Form>::new();
        for form in forms {
            let mut alike = kept.iter().rev().take_while(|it| it.moves == form.moves);
            if !alike.any(|it| it.guards.iter().all(|guard| form.guards.contains(guard))) {
                kept.push(form);
            }
        }
        let (mut offsets, mut lists) = (Vec::new(), 0_usize);
        for &(class, tokens) in &pattern.kept {
            let places = &task.classes[class].places;
            offsets.extend(std::iter::repeat_n(lists.wrapping_sub(places.start as usize), tokens));
            lists += places.len();
        }
        let slot = |place: Place| {
            let first = task.classes[task.class(place)].places.start;
            numbering.slots.partition_point(|slot| slot.first < first)
        };
        let (mut moves, mut is_used) = (Lists::new(), FxHashSet::default());
        let filed = kept.iter().map(|form| {
            let mut action = Action { cost: form.cost, ..Action::default() };
            if form.moves.iter().all(|it| pattern.tokens_of(task.class(it[0])) == 1) {
                for &[from, to] in &form.moves {
                    let slot = &numbering.slots[slot(from)];
                    let gain =
                        numbering.weight(slot, to).wrapping_sub(numbering.weight(slot, from));
                    action.adds = action.adds.wrapping_add(gain);
                    action.flips ^= slot.field(from) ^ slot.field(to);
                }
            } else {
                action.moves = Some(moves.len() as u32);
                moves.push(form.moves.iter().copied());
            }
            let moved = form.moves.iter().map(|it| it[0]);
            let trigger = moved.min_by_key(|&it| pattern.tokens_of(task.class(it))).unwrap_or(0);
            is_used.insert(offsets[slot(trigger)]);
            let list = offsets[slot(trigger)].wrapping_add(trigger as usize);
            (list, trigger, form.guards.iter().copied(), action)
        });
        let all = Vec::from_iter(filed);
        let places =
            Vec::from_iter(pattern.kept.iter().flat_map(|it| task.classes[it.0].places.clone()));
        let filed = match Guards::new(task, &places, all.iter().cloned()) {
            Some(guards) => Filed::Bits(guards),
            None => Filed::Cells(Triggers::new(task, lists, all.into_iter())),
        };
        let used =
            offsets.iter().copied().enumerate().filter(|it| is_used.contains(&it.1)).collect();
        let work = LEAST_WORK + FORM_WORK * kept.len() * offsets.len() / lists.max(1);
        Ok(Self { offsets: used, all_offsets: offsets, filed, work, moves })
    }
}

fn add_forms(task: &Task, pattern: &Pattern, (action, cost): (usize, u32), forms: &mut Vec<Form>) {
    let is_kept = |place: Place| pattern.tokens_of(task.class(place)) > 0;
    let (partial, most) = pattern.partial(task).unwrap_or((usize::MAX, 0));
    let left = task.rewrites.of(action).iter().map(|rewrite| rewrite.leaves());
    let held = left.clone().filter_map(|fact| task.holder(fact));
    let optional = SmallVec::<[Place; 8]>::from_iter(held.filter(|&it| task.class(it) == partial));
    for chosen in (0..1_u32 << optional.len()).filter(|it| it.count_ones() as usize <= most) {
        let is_seen = |place: Place| match optional.iter().position(|&it| it == place) {
            Some(at) => chosen >> at & 1 == 1,
            None => is_kept(place),
        };
        let undone = task.moves.of(action).iter().map(|&[from, to]| [to, from]);
        let moves = SmallVec::from_iter(undone.filter(|it| is_seen(it[0])));
        let seen = |fact: Fact| match task.holder(fact).is_some_and(is_seen) {
            true => fact,
            false => Fact { symbol: task.background, ..fact },
        };
        if !moves.is_empty() {
            let mut guards = SmallVec::<[Fact; 4]>::from_iter(left.clone().map(seen));
            // The cells of a piece go together, and what is in its way does not.
            guards.order_stably_by_key(|fact| fact.symbol != task.background);
            forms.push(Form { moves, cost, strictness: guards.len(), guards });
        }
    }
}

/// Calls `each` with every placement that some state of a goal has, and perhaps with others.
pub(super) fn goal_placements(
    task: &Task,
    pattern: &Pattern,
    goal: &[Fact],
    each: &mut dyn FnMut(&[Place]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut choices = Vec::new();
    for &(class, tokens) in &pattern.kept {
        let [filled, open] = task.homes(class, goal);
        let Some(spare) = task.classes[class].slots.len().checked_sub(filled.len()) else {
            return Ok(());
        };
        let open = open.into_iter().filter(|_| spare > 0).map(|place| (place, 1));
        let mut places = Vec::from_iter(filled.into_iter().map(|place| (place, 0)).chain(open));
        places.order();
        choices.push(Choice { places, tokens, spare });
    }
    let spare = choices.first().map_or(0, |it| it.spare);
    place(task, &choices, [0, 0, spare], &mut SmallVec::new(), each)
}

struct Choice {
    /// Each with 1 if the goal does not need it filled.
    places: Vec<(Place, usize)>,
    tokens: usize,
    /// How many tokens of the class stand on such places.
    spare: usize,
}

fn place(
    task: &Task,
    choices: &[Choice],
    [placed, from, spare]: [usize; 3],
    tokens: &mut SmallVec<[Place; MOST_TOKENS]>,
    each: &mut dyn FnMut(&[Place]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let Some((choice, rest)) = choices.split_first() else { return each(tokens) };
    if placed == choice.tokens {
        return place(task, rest, [0, 0, rest.first().map_or(0, |it| it.spare)], tokens, each);
    }
    let shown =
        |place: Place| Some(task.facts[place as usize]).filter(|it| it.symbol != task.background);
    let end = (choice.places.len() + placed + 1).saturating_sub(choice.tokens);
    for (at, &(next, uses)) in choice.places[..end].iter().enumerate().skip(from) {
        let cell = shown(next).map(|it| it.cell);
        let is_taken =
            cell.is_some() && tokens.iter().any(|&it| shown(it).map(|it| it.cell) == cell);
        if uses <= spare && !is_taken {
            tokens.push(next);
            place(task, choices, [placed + 1, at + 1, spare - uses], tokens, each)?;
            tokens.pop();
        }
    }
    Ok(())
}
