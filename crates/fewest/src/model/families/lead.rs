//! `lead`, a rule that only tests have, to show that a family and a meaning are all that one needs: the
//! first symbol of a row goes to the first cell of another, which is blank.

use super::{Argument, Cases, Family, Setting, USUAL, cell_states};

pub(super) const FAMILY: Family =
    Family {
        name: "lead",
        signature: &[("", Argument::Row), ("onto", Argument::Row)],
        moves: |puzzle| {
            let rows = 0..puzzle.layout.rows;
            Box::new(
                rows.clone()
                    .flat_map(move |a| rows.clone().filter(move |&b| a != b).map(move |b| [a, b])),
            )
        },
        operators: |puzzle, action, rows| {
            let ([from, to], blank) =
                (rows.map(|row| row * puzzle.columns()), puzzle.rules.blank.unwrap());
            let may_go = puzzle.rules.setting("leads") != Some("down") || from < to;
            let symbols = (0..puzzle.alphabet.len()).filter(move |_| may_go);
            Cases::many(symbols.filter_map(move |it| {
                puzzle.rewriting(action, &[(from, it, blank), (to, blank, it)])
            }))
        },
        most_operators: |puzzle| cell_states(puzzle) * puzzle.layout.rows as u64,
        footprint: Some(|puzzle, rows, _| rows.map(|row| row * puzzle.columns()).into()),
        needs_blank: true,
        settings: &[Setting {
            key: "leads",
            values: &[("any", [""; 2]), ("down", ["leads go down", "只向下"])],
        }],
        in_words: |_| ["lead a symbol onto a blank ({blank})", "引到空格（{blank}）"],
        instruction: Some(["Lead {0} onto {1}", "从 {0} 引到 {1}"]),
        ..USUAL
    };
