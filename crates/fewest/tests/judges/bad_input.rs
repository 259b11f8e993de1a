//! The lenient reader: what it takes, and what it refuses.

use std::time::Duration;

use fewest::Solver;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{answer, formats, judge, tests};

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for format in formats() {
        let (clean, wanted) = (&tests(format)[0].input, &tests(format)[0].answer);
        let wide = |c: char| {
            if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }
        };
        let in_gbk =
            |byte: u8| if byte.is_ascii_digit() { vec![0xa3, 0x80 + byte] } else { vec![byte] };
        let texts = [
            format!("\u{feff}\n\n{clean}"),
            clean.replace('\n', "\r\n") + "\x1a",
            clean.replace('\n', "\r"),
            clean.replace('\n', " \t\u{a0}\n\n"),
            clean.replace(' ', ", "),
            clean.replace(' ', "\t"),
            clean.trim_end().into(),
            clean.chars().map(wide).collect(),
        ];
        let encoded = [
            format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            clean.bytes().flat_map(in_gbk).collect(),
        ];
        for file in texts.map(String::into_bytes).into_iter().chain(encoded) {
            assert_eq!(&answer(format, file), wanted, "{format}");
        }
    }
}

#[test]
fn other_spacings_and_sizes_past_the_statements() {
    for (format, input, wanted) in [
        ("cf540a", "5\n8 2 1 9 5\n6 4 7 2 3\n", "13\n"),
        ("cf540a", &format!("2000\n{}\n{}\n", "0".repeat(2000), "9".repeat(2000)), "2000\n"),
        ("uva10067", "1\n8056\n6508\n0\n", "14\n"),
        ("cses1670", "213 759 846", "4\n"),
        ("leetcode752", "[\n  \"0 0 0 1\"\n] \"0002\"", "4\n"),
        ("abc232f", "1 1000000000000000000 1\n0\n1999999999\n", "1999999999000000000000000000\n"),
        ("hdu4433", "111111\n222222\n00 11 0 9\n", "2\n1\n1\n"),
        ("luggage-lock", "0\n", ""),
    ] {
        assert_eq!(answer(format, input), wanted, "{format}");
    }
}

#[test]
fn faults_are_named_with_their_line() {
    let huge = u64::MAX;
    for (format, input, message) in [
        (
            "leetcode752",
            "\n[\"0001\",\r\"12x4\"]\n\"0002\"",
            "line 3: in the dead ends: expected four digits, found '12x4'",
        ),
        ("leetcode752", "[\"0001\"]\n2\n", "line 2: in the target: invalid type"),
        ("leetcode752", "[\"0001\"]\n", "line 1: the input ends here: expected the target"),
        ("leetcode752", "[]\n\"0001\"\n[]", "line 3: after the target"),
        ("leetcode752", &"[".repeat(1 << 21), "line 1: the input is over the limit"),
        ("uva10067", &format!("{huge}\n0 0 0 0\n0 0 0 1\n{huge}\n"), "line 4: the input ends here"),
        (
            "uva10067",
            "1\n0 0 0 0\n0 0 0 1\n0\n0 0 0 1\n",
            "line 5: unexpected '0' after the 1 case",
        ),
        ("uva10067", "1\n0 0 0 0\n0 0 1\n0\n", "line 3: the target has 3 digits, but needs 4"),
        ("cf540a", "16000000\n12\n34\n", "line 2: the start has 2 digits, but needs 16000000"),
        ("cf540a", &format!("{huge}\n"), "line 1: expected the number of wheels, from 1 to"),
        ("abc232f", "16000000 1 1\n1 2\n", "line 2: the input ends here: expected a value of A"),
        ("abc232f", "2 0 1\n", "line 1: expected the price X, from 1 to"),
        ("abc232f", "2 1 1\n1 2\n1 2.5\n", "line 3: expected a value of B"),
        ("hdu4433", "12 34\n123 45\n", "line 2: the goal has 2 digits, but the start has 3"),
        (
            "hdu4433",
            "1 1 1 2 2 2\n",
            "line 1: digits that stand apart could be one case or several",
        ),
        ("hdu4433", "12 34\n56\n", "line 2: the input ends here: expected the goal"),
        ("luggage-lock", &format!("{huge}\n1234 2345\n"), "line 2: the input ends after 1 of"),
        ("cses1670", "1 2 3\n4 5 2\n7 8 9\n", "line 2: 2 occurs twice"),
        (
            "poj1753",
            "bwwb\nbxwb\n",
            "line 2: row 2 of the board has 'x', but only the letters b and w",
        ),
        ("usaco-clocks", "3 6 9\n12 0 3\n", "line 2: expected a clock at 3, 6, 9 or 12, found '0'"),
        ("usaco-msquare", "1 2 3 4 5 6 7 7\n", "line 1: 7 occurs twice"),
    ] {
        let error = judge(format).run("in", input.as_bytes(), Vec::new()).unwrap_err();
        assert!(
            error.to_string().starts_with(&format!("in: {message}")) && !error.gave_up(),
            "{error}"
        );
    }
}

#[test]
fn a_spoiled_sample_is_answered_or_refused_with_a_line() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    for format in formats() {
        assert!(judge(format).run("in", &b" \n"[..], Vec::new()).is_err(), "{format}");
        let mut refused = 0;
        for _ in 0..200 {
            let mut input = tests(format)[0].input.clone().into_bytes();
            let at = rng.random_range(0..input.len());
            let stray = b"019 \n-\"b\xff".choose(rng).filter(|_| rng.random());
            input.splice(at..at + rng.random_range(0..2), stray.copied());
            if let Err(error) = judge(format).run("in", &*input, Vec::new()) {
                assert!(error.line().is_some(), "{format}: {error}");
                assert!(judge(format).validate("in", &*input).is_err(), "{format}: {error}");
                refused += 1;
            }
        }
        assert!((20..190).contains(&refused), "{format}: {refused} of 200 were refused");
    }
}

#[test]
fn out_of_budget_is_never_an_answer() {
    for format in formats().filter(|&format| format != "hdu1195") {
        let (input, mut output) = (tests(format)[0].input.as_bytes(), Vec::new());
        for solver in [Solver::new().time(Duration::ZERO), Solver::new().memory(1)] {
            let error = judge(format).run_within(&solver, "in", input, &mut output).unwrap_err();
            assert!(error.gave_up() && output.is_empty(), "{format}: {error}");
        }
    }
    let starved = Solver::new().memory(1);
    let walled = &tests("leetcode752")[2].input;
    assert!(
        judge("leetcode752")
            .run_within(&starved, "in", walled.as_bytes(), Vec::new())
            .unwrap_err()
            .gave_up()
    );
}
