//! The verifier's own edges, which no engine's plan comes near.

use fewest::{Move, Proof, Step, Totals, Verdict, verify, verify_certificate};

use crate::support::lock;

fn turn(times: i64) -> [Step; 1] {
    [Step { action: Move::Turn(0), times }]
}

#[test]
fn a_step_of_no_moves_is_legal_even_one_way() {
    let lock = lock("symbols = '012'\nrules = ['turn']\none_way = true\nstart = '0'\ngoal = '0'");
    assert_eq!(verify(&lock, turn(0)), Ok(Verdict::Valid(Totals::default())));
}

/// The limit is 200,000,000 cell updates.
#[test]
fn a_step_too_long_to_replay_is_an_error_and_no_verdict() {
    // Each move turns 100,000 cells, and the state never repeats.
    let lock = lock(&format!(
        "symbols = {{ from = 0, to = 9999 }}\nstart = '{}'\ngoal = 'all:?'\nforbidden = '{}'\n[[move]]\nname = 'all'\nturn = {:?}",
        "0 ".repeat(100_001),
        "? ".repeat(100_000) + "1",
        [vec![1; 100_000], vec![0]].concat()
    ));
    let all = |times| [Step { action: Move::Own(0), times }];
    assert!(matches!(verify(&lock, all(10)), Ok(Verdict::Valid(totals)) if totals.moves == 10));
    let error = verify(&lock, all(3000)).unwrap_err();
    assert_eq!(error.message(), "step 1 repeats its move too often to be replayed");
}

#[test]
fn anything_after_the_last_height_refuses_a_certificate() {
    let lock = lock("rules = ['swap']\nstart = '10'\ngoal = '01'");
    let proof = |rest: &str| {
        let text = format!("fewest certificate 1\ntoken \"1\"\ncost 1\nheights\n1 0 {rest}");
        verify_certificate(&lock, "proof", text.as_bytes()).unwrap()
    };
    assert_eq!(proof(""), Proof::LowerBound(1));
    for rest in ["0", "end"] {
        assert!(matches!(proof(rest), Proof::Refused(why) if why.contains("each of the 2 cells")));
    }
}
