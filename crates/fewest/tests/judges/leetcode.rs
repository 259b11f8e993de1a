//! LeetCode's input, as its statement and its solutions spell it.

use crate::support::{answer, judge};

#[test]
fn the_statements_own_form() {
    for form in [
        "deadends = LIST, target = \"0202\"",
        "Input: deadends = LIST, target = \"0202\"\n",
        "deadends = LIST\r\ntarget = \"0202\"\r\n",
        "deadends =\nLIST\ntarget =\n\"0202\"\n",
        "deadends=LIST;target=\"0202\";",
        "target = \"0202\", deadends = LIST",
        "LIST, \"0202\"",
        "{\"deadends\": LIST, \"target\": \"0202\"}",
        "**Input:** `deadends = LIST, target = \"0202\"`",
        "Example 1:\n\nInput: deadends = LIST, target = \"0202\"\nOutput: 99\nExplanation: \"0000\"",
        "示例 1:\n输入：deadends\u{a0}= LIST，target = \"0202\"\n输出：6",
    ] {
        let input = form.replace("LIST", r#"["0201","0101", "0102","1212","2002"]"#);
        for quote in ["\"", "'", "”"] {
            assert_eq!(answer("leetcode752", input.replace('"', quote)), "6\n", "{input}");
        }
    }
}

#[test]
fn faults_in_that_form_name_the_line() {
    for (input, message) in [
        (
            "Input:\ndeadends = ['0001',\n'12'], target = '0002'",
            "line 3: in the dead ends: expected",
        ),
        ("deadends = []\n\ntarget = 202", "line 3: in the target: invalid type"),
        ("deadends = [],\ntarget =", "line 2: the input ends here: expected the target"),
        ("target = '0002'", "line 1: the input ends here: expected the dead ends"),
        ("deadends = [], start = '0002'", "line 1: in the target: expected"),
        ("deadends = [], target = '0002'\ntarget = '0003'", "line 2: after the target"),
    ] {
        let error = judge("leetcode752").run("in", input.as_bytes(), Vec::new()).unwrap_err();
        assert!(error.to_string().contains(message), "{input}: {error}");
    }
}
