//! Every format gives the answers of plain search.

use fewest::Ruling;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::plain::{self, array, digits, fewest, turns};
use crate::support::{answer, check, formats, judge, tests};

#[track_caller]
fn agrees(format: &str, input: &str, ours: &str) {
    let wanted = plain::solve(format, input);
    let shown = &input[..input.len().min(300)];
    if format == "luogu1225" {
        let mut lines = ours.split_inclusive('\n');
        assert_eq!(lines.next(), Some(&*wanted), "{shown}");
        let mut cells = digits(input);
        for swap in lines.map(|line| array::<4>(&digits(line))) {
            assert_eq!(swap[0].abs_diff(swap[2]) + swap[1].abs_diff(swap[3]), 1);
            cells.swap(
                usize::from(4 * swap[0] + swap[1] - 5),
                usize::from(4 * swap[2] + swap[3] - 5),
            );
        }
        assert_eq!(
            (&cells[..16], ours.lines().count() - 1),
            (&cells[16..], wanted.trim().parse().unwrap())
        );
    } else {
        assert_eq!(ours, wanted, "{format}: {shown}");
    }
    assert!(
        matches!(check(format, input, ours, &wanted), Ruling::Accepted(_)),
        "{format}: {shown}"
    );
}

#[test]
fn on_seeded_random_inputs() {
    for format in formats() {
        let set = judge(format).tests(2, 40).unwrap();
        let random: Vec<_> = set.iter().filter(|test| test.kind == "random").collect();
        assert_eq!(random.len(), 40, "{format}");
        random.iter().for_each(|test| agrees(format, &test.input, &test.answer));
    }
}

#[test]
fn on_every_chosen_test_that_plain_search_can_do_quickly() {
    for format in formats() {
        let chosen: Vec<_> = tests(format).iter().filter(|test| test.kind != "random").collect();
        assert!(chosen.len() >= 3, "{format}");
        for test in chosen {
            match format {
                "abc232f" if test.input.starts_with("18 ") => {}
                "hdu4433" if test.input.len() > 2000 => {
                    let [input, ours] = [&test.input, &test.answer]
                        .map(|text| text.split_inclusive('\n').next_back().unwrap());
                    agrees(format, input, ours);
                }
                _ => agrees(format, &test.input, &test.answer),
            }
        }
    }
}

fn word(rng: &mut ChaCha8Rng, len: usize) -> String {
    (0..len).map(|_| rng.random_range('0'..='9')).collect()
}

/// The plain solutions of these two lean on an argument. This search does not.
#[test]
fn runs_of_wheels_by_a_search_of_whole_states() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4433);
    for (format, count, longest) in [("hdu4433", "", 3), ("luggage-lock", "1\n", 4)] {
        for _ in 0..40 {
            let (start, goal) = (word(rng, 4), word(rng, 4));
            let wanted = fewest(array::<4>(&digits(&start)), array(&digits(&goal)), |state| {
                turns(state, longest)
            });
            assert_eq!(answer(format, format!("{count}{start} {goal}\n")), format!("{wanted}\n"));
        }
    }
}

#[test]
fn short_sequences_by_a_search_of_single_moves() {
    let rng = &mut ChaCha8Rng::seed_from_u64(232);
    for len in [2, 3, 4].repeat(20) {
        let numbers = (0..2 + 2 * len).map(|_| format!(" {}", rng.random_range(1..=9)));
        let input = format!("{len}{}", numbers.collect::<String>());
        agrees("abc232f", &input, &answer("abc232f", &input));
    }
}

#[test]
fn lockers_of_every_length_on_both_sides_of_each_method() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let input: String =
        (1..=50).map(|len| format!("{} {}\n", word(rng, len), word(rng, len))).collect();
    agrees("hdu4433", &input, &answer("hdu4433", &input));
}

#[test]
fn forbidden_starts_and_targets() {
    for (format, input, wanted) in [
        ("uva10067", "1\n0 0 0 0\n0 0 0 1\n1\n0 0 0 0\n", "1\n"),
        ("uva10067", "1\n0 0 0 0\n0 0 0 0\n1\n0 0 0 0\n", "0\n"),
        ("uva10067", "1\n0 0 0 0\n0 0 0 1\n1\n0 0 0 1\n", "-1\n"),
        ("leetcode752", "[\"0000\"]\n\"0000\"\n", "-1\n"),
        ("leetcode752", "[\"0001\"]\n\"0001\"\n", "-1\n"),
        ("leetcode752", "[]\n\"0019\"\n", "2\n"),
    ] {
        assert_eq!(answer(format, input), wanted, "{input}");
    }
}

/// From the statements at HDU, Luogu, LeetCode, UVa, Codeforces, AtCoder, ICPC, CSES, POJ and USACO.
#[test]
fn the_samples_have_their_published_answers() {
    for (format, wanted) in [
        ("hdu1195", "2\n4\n"),
        ("board4x4", "4\n"),
        ("luogu4289", "4\n"),
        ("leetcode752", "6\n1\n-1\n"),
        ("uva10067", "14\n-1\n"),
        ("cf540a", "13\n"),
        ("abc232f", "16\n0\n"),
        ("hdu4433", "2\n12\n"),
        ("luggage-lock", "1\n1\n4\n5\n1\n4\n"),
        ("cses1670", "4\n"),
        ("poj1753", "4\n"),
        ("usaco-clocks", "4 5 8 9\n"),
        ("usaco-msquare", "7\nBCABCCB\n"),
    ] {
        let samples = tests(format).iter().filter(|test| test.is_sample());
        assert_eq!(samples.map(|test| &*test.answer).collect::<String>(), wanted);
    }
}
