//! `fewest setter`, as other tools run it.

mod callers;
mod protocols;
mod shipped_checker;
#[expect(dead_code, reason = "the other test target uses the rest")]
#[path = "../cli/support.rs"]
mod support;
mod test_sets;
