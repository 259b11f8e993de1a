//! The kernels against each other and against the lenient reader.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::model::Lock;
use crate::text::Scanner;

const KERNELS: [fn() -> Kernel; 2] = [|| Kernel::Portable, Kernel::fastest];
const LAYOUTS: [[&str; 2]; 7] = [
    ["\n", "\n\n"],
    ["\n", "\n"],
    [" ", "\n"],
    ["\r\n", "\r\n\r\n"],
    ["\r", "\r"],
    [" ", " "],
    [",", " \n\n\n\n\n\n\n\n"],
];

fn run(text: &[u8], kernel: Kernel) -> (String, Result<()>) {
    let (mut reader, mut output) = (text, Vec::new());
    let result = answer(
        &mut Input::new(Scanner::new("test", &mut reader), &crate::Solver::new()),
        &mut output,
        kernel,
    );
    (String::from_utf8(output).unwrap(), result)
}

fn random_cases(count: usize) -> Vec<[String; 2]> {
    let mut rng = ChaCha8Rng::seed_from_u64(1195);
    let mut code = || (0..4).map(|_| rng.random_range('1'..='9')).collect();
    (0..count).map(|_| [code(), code()]).collect()
}

fn file(cases: &[[String; 2]], [between, after]: [&str; 2]) -> String {
    let body: String =
        cases.iter().map(|[start, goal]| format!("{start}{between}{goal}{after}")).collect();
    format!("{}\n{body}", cases.len())
}

#[test]
fn kernels_agree_with_the_engine_at_every_ragged_end() {
    let cases = random_cases(140);
    let solve =
        |[start, goal]: &[String; 2]| crate::solve(&Lock::built_in("dial", start, goal).unwrap());
    let lines: Vec<_> =
        cases.iter().map(|case| format!("{}\n", solve(case).solution().unwrap().cost())).collect();
    assert!(lines.iter().any(|line| line.len() == 3), "some answers must have two digits");
    for count in 0..=cases.len() {
        for (layout, kernel) in
            LAYOUTS.into_iter().flat_map(|layout| KERNELS.map(|kernel| (layout, kernel())))
        {
            let text = file(&cases[..count], layout);
            for text in [&*text, text.trim_end()] {
                assert_eq!(
                    run(text.as_bytes(), kernel),
                    (lines[..count].concat(), Ok(())),
                    "{kernel:?} {layout:?}"
                );
            }
        }
    }
}

#[test]
fn both_kernels_take_whole_batches_and_print_every_mix_of_lengths() {
    let (short, long) = ("1111 1112\n", "1111 5555\n");
    let is_long = |case: usize| (case / 4) >> (case % 4) & 1 == 1;
    let text: String = (0..70).map(|case| if is_long(case) { long } else { short }).collect();
    let wanted: String = (0..64).map(|case| if is_long(case) { "16\n" } else { "1\n" }).collect();
    let template = Template::of(text.as_bytes()).unwrap();
    for kernel in KERNELS {
        let mut lines = Vec::new();
        assert_eq!(kernel().answer(&template, text.as_bytes(), 70, &mut lines), 64);
        assert_eq!(lines, wanted.as_bytes());
    }
}

#[test]
fn a_bad_byte_anywhere_in_a_batch_is_reported_on_its_line() {
    for layout in [LAYOUTS[0], LAYOUTS[3]] {
        let clean = file(&random_cases(80), layout).into_bytes();
        for at in (3..clean.len()).filter(|&at| clean[at] != b'\r') {
            let line = 1 + clean[..at].iter().filter(|&&byte| byte == b'\n').count() as u64;
            let after_return = u64::from(clean[at - 1] == b'\r');
            for (bad, kernel) in
                [(b'0', KERNELS[0]), (b':', KERNELS[0]), (b'0', KERNELS[1]), (b':', KERNELS[1])]
            {
                let mut text = clean.clone();
                text[at] = bad;
                assert_eq!(
                    run(&text, kernel()).1.unwrap_err().line(),
                    Some(line + after_return),
                    "byte {at}"
                );
            }
        }
    }
}

#[test]
fn layouts_may_change_and_cross_buffer_ends() {
    let cases = random_cases(40_000);
    let (wanted, _) = run(file(&cases, LAYOUTS[6]).as_bytes(), Kernel::Portable);
    assert_eq!(wanted.lines().count(), cases.len());
    let mut text = format!("{}\n", cases.len());
    for (part, layout) in cases.chunks(777).zip(LAYOUTS.into_iter().cycle()) {
        text += file(part, layout).split_once('\n').unwrap().1;
    }
    for kernel in KERNELS {
        assert_eq!(run(text.as_bytes(), kernel()), (wanted.clone(), Ok(())));
    }
}
