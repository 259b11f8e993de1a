//! What is said of the rules, against what their operators do.

use crate::model::{Features, Rule};
use crate::testing::{grounded, small_locks};

#[test]
fn every_rule_knows_its_own_moves() {
    for rule in Rule::all() {
        assert_eq!(Rule::named(rule.family().name), Some(rule));
        let arguments = [1, 2 * (rule.family().signature.len() - 1)];
        assert_eq!(rule.action(arguments).label(), Ok((rule, arguments)));
    }
    assert_eq!(
        [Rule::TURN, Rule::SWAP, Rule::PRESS].map(|it| it.family().name),
        ["turn", "swap", "press"]
    );
}

#[test]
fn the_groups_of_features_are_true_of_the_operators() {
    for (toml, lock) in small_locks(91).take(1500) {
        let lock = grounded(&lock);
        let within = |features| lock.features.within(features);
        assert!(lock.operators().count() as u64 <= lock.operator_count(), "{toml}");
        for operator in lock.operators() {
            let (changes, guards) = (&operator.changes, operator.guards());
            let only_turns = guards.is_empty() && changes.iter().all(|it| it.to == it.from);
            assert!(only_turns || !within(Features::TURNING), "{toml}");
            assert!(changes.iter().all(|it| it.by == 0) || !within(Features::CARRYING), "{toml}");
            assert!(operator.condition.is_none() || lock.features.has_conditions(), "{toml}");
            if within(Features::LOCAL) {
                let footprint = lock.footprint(operator.step.action, &[]);
                let mut cells = operator.cells().chain(guards.iter().map(|it| it.cell));
                assert!(cells.all(|cell| footprint.contains(&cell)), "{toml}");
            }
        }
    }
}
