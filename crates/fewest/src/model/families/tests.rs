//! What is said of the rules, against what their operators do.

use crate::model::{Features, Rule};
use crate::testing::{grounded, lock, small_locks};
use crate::{Direction, LockFile, Solver, Verdict, verify, verify_text};

#[test]
fn a_rule_with_no_variant_is_read_solved_written_and_replayed() {
    let toml = "rules = ['lead']\nblank = '.'\nstart = 'ax/bx/.x'\ngoal = 'bx/ax/.x'\n";
    let free = lock(toml);
    for engine in ["plain", "search", "sweep"] {
        let best = Solver::new().engine(engine).report(&free).unwrap().best.unwrap();
        let valid = Ok(Verdict::Valid(best.totals()));
        assert_eq!((best.cost(), verify(&free, best.plan())), (3, valid.clone()));
        let (mut text, mut json) = (String::new(), Vec::new());
        for step in best.plan() {
            free.write_step(step, &mut text);
            text.push('\n');
            json.push(if json.is_empty() { b'[' } else { b',' });
            free.write_json(step, &mut json).unwrap();
        }
        json.push(b']');
        assert!(text.contains("lead 1 onto 3\n") || text.contains("lead 2 onto 3\n"), "{text}");
        assert!(json.starts_with(br#"[{"move": "lead", "rows": ["#));
        assert_eq!(verify_text(&free, "text", text.as_bytes()), valid);
        assert_eq!(verify_text(&free, "json", &*json), valid);
        let packed = Vec::from_iter(best.plan().flat_map(|step| step.packed()));
        assert!(free.unpack_plan(&packed).unwrap().plan().eq(best.plan()));
        assert_eq!(free.view_plan(&best)["frames"][2]["changes"].as_array().unwrap().len(), 2);
    }
    assert_eq!(Solver::new().analyze(&free, Direction::Forward).unwrap().reachable(), 6);
    let misfit = Solver::new().engine("flow").report(&free).unwrap_err();
    assert!(misfit.message().contains("the rule lead"), "{misfit}");

    let down = lock(&format!("{toml}leads = 'down'"));
    assert_eq!(down.rules_in_words(), ["lead a symbol onto a blank (.)", "leads go down"]);
    assert!(crate::solve(&down).solution().is_none());
    let unknown = LockFile::parse(format!("{toml}leads = 'up'")).unwrap_err();
    assert_eq!(unknown.message(), "unknown leads 'up'");
}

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
