//! Each fast engine against plain search, on seeded random locks. Every plan is replayed.

mod any_lock;
mod budgets;
mod cliffs;
mod dial;
mod dial_long;
mod drawn;
mod flow;
mod flow_large;
mod founding;
mod games;
mod groups;
mod guards;
mod hard;
mod heaps;
mod known_faults;
mod large_locks;
mod linear_plans;
mod puzzles;
#[path = "../random/mod.rs"]
mod random;
mod rounds;
mod routing;
mod support;
mod unproved;
mod verifier;
mod wording;
