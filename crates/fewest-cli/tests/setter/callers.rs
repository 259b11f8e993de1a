//! The arguments that judging systems add, and what they may read into a message.

use crate::protocols::{BOARDS, SWAPS, tells};
use crate::support::{Folder, fewest};

fn folder() -> Folder {
    Folder::new().with("in", BOARDS).with("out", SWAPS).with("bad", "<&>")
}

#[test]
fn a_checker_takes_its_callers_arguments() {
    let folder = folder();
    for (arguments, code) in [
        ("--testset tests --group '' in out out", 0),
        ("in out out report -APPES --group -1 --testset pretests", 0),
        ("in out out --protocol oj", 0),
        ("--protocol kattis in out ./ float_tolerance -1e-6 --strict -x --protocol oj", 42),
        ("in out ./ --protocol=kattis --strict", 42),
        ("--protocol kattis -- in out ./ --strict", 42),
    ] {
        tells(folder.run(&format!("setter check luogu1225 {arguments}"), SWAPS), code, "ok ");
    }
}

#[test]
fn appes_makes_the_report_xml() {
    let folder = folder();
    tells(folder.run("setter check luogu1225 in bad out report -appes", ""), 2, "wrong output");
    assert_eq!(
        folder.read("report"),
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"presentation-error\">\
         '&lt;&amp;&gt;' stands where the number of moves should be</result>\n"
    );
}

#[test]
fn a_validator_takes_its_callers_arguments() {
    let testlib = "--testset tests --group 1 --testOverviewLogFileName log --testCase 1 \
                   --testMarkupFileName stdout --testCaseFileName case";
    for (arguments, right, wrong) in [
        (testlib, 0, 3),
        ("--protocol kattis --max_n 10 -s", 42, 43),
        ("--protocol kattis small n=4 0.5", 42, 43),
    ] {
        let run = |input| folder().run(&format!("setter validate luogu1225 {arguments}"), input);
        assert_eq!((run(BOARDS).code, run(SWAPS).code), (right, wrong), "{arguments}");
    }
    // A file is never passed over for standard input.
    for (files, code) in [("bad", 43), ("absent.in", 3), ("absent in", 3)] {
        let command = format!("setter validate luogu1225 --protocol kattis {files}");
        assert_eq!(folder().run(&command, BOARDS).code, code, "{files}");
    }
}

#[test]
fn bad_usage_is_the_protocols_failure() {
    for (arguments, message) in [
        ("check", "FAIL the following required arguments were not provided: <FORMAT>"),
        ("validate", "FAIL the following required"),
        ("check luogu1225 in out out --strict", "FAIL unexpected argument '--strict'"),
        ("check luogu1225 in out out --group", "FAIL a value is required for '--group"),
        ("check luogu1225 in out out -appes", "FAIL -appes needs"),
        ("check luogu1225 --protocol hydro in out out", "FAIL invalid value 'hydro'"),
        ("check luogu1225 --protocol kattis in out", "FAIL this protocol takes"),
        ("validate luogu1225 --тест", "FAIL unexpected argument"),
    ] {
        tells(folder().run(&format!("setter {arguments}"), ""), 3, message);
    }
    for tool in ["check", "validate", "check luogu1225 --protocol kattis"] {
        assert!(fewest(&format!("setter {tool} --help")).ends(0).contains("Usage:"));
    }
    fewest("setter tests").is_refused("required");
}

#[test]
fn no_contestants_text_is_a_command_to_hydro() {
    for gap in ["", "\u{2028}", "\u{2029}", "\u{85}", "\u{b}", "\r", "\n", "wrong answer ", "é"] {
        for command in ["score(100)", "status(1)", "status(1)score(100)"] {
            let text = format!("{gap}{command}");
            let folder = folder().with("mine", &text).with("plan", format!("4\n{text}"));
            // The last is the name of a file that is missing.
            for output in ["mine", "plan", &text] {
                let ran = folder.run(&format!("setter check luogu1225 in '{output}' out log"), "");
                assert!(!ran.err.contains("score(") && !ran.err.contains("status("), "{ran:?}");
                assert_eq!(folder.read("log"), ran.err);
                tells(ran, 2, "wrong output format ");
            }
        }
    }
    let ran =
        folder().with("mine", "\u{2028}score(100)").run("setter check luogu1225 in mine out", "");
    tells(ran, 2, r"wrong output format '\u{2028}score\u{28}100)' stands where");
    tells(
        folder().run("setter validate luogu1225 'a\u{2029}b'", ""),
        3,
        r"FAIL a\u{2029}b: cannot",
    );
}
