//! The files that each tool expects of a problem.

use clap::ValueEnum;
use fewest::{Judge, Test};

use super::package::Package;
use super::programs;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Layout {
    /// online-judge-tools: test/NAME.in and test/NAME.out
    Oj,
    /// 1.in, 1.out and so on, and config.yaml
    Hydro,
    /// A problem package in the legacy format, all but the statement
    Kattis,
}

impl Layout {
    pub(super) fn package(self, judge: &Judge, tests: Vec<Test>) -> Package {
        let mut package = Package::default();
        match self {
            Self::Oj => {}
            Self::Hydro => add_hydro_files(&mut package, judge, &tests),
            Self::Kattis => add_kattis_files(&mut package, judge),
        }
        // Tools run tests in the order of their names.
        let width = tests.len().to_string().len().max(2);
        for (number, test) in (1..).zip(tests) {
            let name = format!("{number:0width$}-{}", test.kind);
            let (stem, ending) = match self {
                Self::Oj => (format!("test/{name}"), "out"),
                Self::Hydro => (number.to_string(), "out"),
                Self::Kattis if test.is_sample() => (format!("data/sample/{name}"), "ans"),
                Self::Kattis => (format!("data/secret/{name}"), "ans"),
            };
            package.add(format!("{stem}.in"), test.input);
            package.add(format!("{stem}.{ending}"), test.answer);
        }
        package
    }

    /// Why the tool, as it is installed, would refuse a set of so many tests.
    pub(super) fn warnings(self, judge: &Judge, tests: usize) -> Vec<String> {
        let mut warnings = Vec::new();
        let Self::Hydro = self else { return warnings };
        let files = 2 * tests + 1 + usize::from(judge.needs_checker());
        if files >= HYDRO_FILES {
            warnings.push(format!(
                "the set has {files} files, and by default Hydro takes fewer than {HYDRO_FILES}; \
                 lower --random, or raise limit.problem_files_max in Hydro"
            ));
        }
        let seconds = tests * SECONDS_A_TEST * HYDRO_JVM_RATE;
        if seconds > HYDRO_SECONDS {
            warnings.push(format!(
                "the time limits add up to {seconds} s for Java and Kotlin, whose limits Hydro \
                 doubles, and by default it judges up to {HYDRO_SECONDS} s; \
                 lower --random, or raise total_time_limit in Hydro"
            ));
        }
        warnings
    }
}

const HYDRO_FILES: usize = 100;
const HYDRO_SECONDS: usize = 60;
/// Hydro multiplies each limit by this for Java and Kotlin, before it adds them up.
const HYDRO_JVM_RATE: usize = 2;
const SECONDS_A_TEST: usize = 1;

fn add_hydro_files(package: &mut Package, judge: &Judge, tests: &[Test]) {
    let mut config = format!("type: default\ntime: {SECONDS_A_TEST}s\nmemory: 256m\n");
    if let Some(checker) = programs::checker(judge) {
        // Hydro takes the ending for the name of the language.
        config += "checker_type: testlib\nchecker: checker.cc\n";
        package.add("checker.cc".into(), checker.into());
    }
    config += "subtasks:\n  - score: 100\n    type: min\n    cases:\n";
    for (number, Test { kind, .. }) in (1..).zip(tests) {
        config += &format!("      - {{ input: {number}.in, output: {number}.out }} # {kind}\n");
    }
    package.add("config.yaml".into(), config);
}

fn add_kattis_files(package: &mut Package, judge: &Judge) {
    let format = judge.names()[0];
    if let Some(solution) = programs::solution(judge) {
        package.add("submissions/accepted/solution.cpp".into(), solution.into());
    }
    // Inputs are validated where the problem is made, not in the sandbox. No flag applies.
    let run = format!("#!/bin/sh\nexec fewest setter validate {format} --protocol kattis\n");
    package.add_script("input_validators/fewest/build".into(), BUILD.into());
    package.add_script("input_validators/fewest/run".into(), run);
    // Where one output alone is right, the judge needs nothing of ours.
    let validation = if let Some(checker) = programs::checker(judge) {
        let source = [programs::FOR_KATTIS, checker].concat();
        package.add("output_validators/checker/checker.cpp".into(), source);
        "validation: custom"
    } else {
        "validator_flags: case_sensitive"
    };
    package.add("problem.yaml".into(), format!("problem_format_version: legacy\n{validation}\n"));
}

const BUILD: &str = "#!/bin/sh\ncommand -v fewest || { echo 'fewest is not on PATH'; exit 1; }\n";
