//! What `--html` writes. The solver page's tests open such files in a browser.

#[expect(dead_code, reason = "the other test target uses the rest")]
#[path = "../cli/support.rs"]
mod support;

use serde_json::{Value, json};
use support::{Folder, SAMPLE_BOARDS};

const DATA_BEGINS: &str = r#"<script type="application/json" id="saved">"#;

fn page(arguments: &str, input: &str, code: i32) -> String {
    let folder = Folder::new();
    let printed = folder.run(&format!("{arguments} --html page.html"), input).ends(code);
    assert_eq!(printed, folder.run(arguments, input).out, "--html leaves the output as it is");
    folder.read("page.html")
}

/// Cut where a browser would cut it.
fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once(DATA_BEGINS).unwrap();
    serde_json::from_str(rest.split_once("</script").unwrap().0).unwrap()
}

fn data(arguments: &str) -> Value {
    data_of(&page(arguments, "", 0))
}

#[test]
fn the_frames_lead_from_the_start_to_the_goal() {
    let pancakes =
        r#"--set 'move = [{ name = "flip", from = [3, 2, 1, 4], turn = [1, 0, 0, 0] }]'"#;
    for arguments in [
        "dial 1534 5114".into(),
        format!("board {SAMPLE_BOARDS}"),
        "board 1#0/000 0#1/000".into(),
        "plates 151726 --links 'A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-'".into(),
        "lights 111/111/111".into(),
        "blocks A../B#./... B../.#./..A".into(),
        "wheels '5 -3' '1000000 0' --symbols=-5..1999999990".into(),
        format!("wheels 1290 0213 {pancakes}"),
    ] {
        let data = data(&format!("solve {arguments}"));
        let (picture, outcome) = (&data["lock"]["picture"], &data["outcome"]);
        let frames = outcome["frames"].as_array().unwrap();
        assert_eq!(outcome["steps"], frames.len().to_string(), "{arguments}");
        let mut state = picture["start"].clone();
        for change in frames.iter().flat_map(|frame| frame["changes"].as_array().unwrap()) {
            let cell = &mut state[change[0].as_u64().unwrap() as usize];
            assert_eq!(std::mem::replace(cell, change[2].clone()), change[1], "{arguments}");
        }
        assert_eq!(state, picture["goals"][0], "{arguments}");
    }
}

#[test]
fn a_name_cannot_end_the_script_that_holds_it() {
    let name = "</script><b><!--<script>";
    let lock = format!("name = '{name}'\nrules = 'swap'\nstart = '10'\ngoal = '01'");
    for command in ["solve -", "analyze -"] {
        let page = page(command, &lock, 0);
        assert_eq!(data_of(&page)["lock"]["name"], name);
        assert_eq!((page.matches("</script").count(), page.matches("<!--").count()), (2, 0));
    }
}

#[test]
fn costs_past_the_reach_of_javascript_stay_exact() {
    let data = data("solve wheels 0 5 --set 'costs = { turn = 999999999999999999 }'");
    assert_eq!(data["outcome"]["cost"], "4999999999999999995");
}

#[test]
fn a_lock_with_no_plan_gets_a_page_that_says_why() {
    let impossible = data_of(&page("solve board 11/10 10/01", "", 1));
    assert_eq!(impossible["outcome"]["reason"], "the start has 3 of '1' and the goal has 2");
    assert_eq!(impossible["outcome"]["reasonZh"], "起始状态有 3 个“1”，目标却有 2 个");
    let gave_up = data_of(&page("solve board 1100 0011 --memory 1", "", 3));
    assert_eq!(
        gave_up["outcome"],
        json!({
            "status": "gave_up",
            "reason": "out of memory budget",
            "reasonZh": "内存用完了",
            "bound": "2",
        })
    );
}

#[test]
fn the_chart_keeps_costs_to_scale_and_every_state() {
    let gaps = data("analyze wheels 0 --symbols 0123 --set 'costs = { turn = 2 }'");
    assert_eq!(gaps["distances"]["bars"], json!([1, 0, 2, 0, 1]));
    let long = data("analyze wheels 0 --backward --symbols 0..1000");
    assert_eq!((&long["backward"], &long["distances"]["width"]), (&json!(true), &json!("5")));
    let bars = long["distances"]["bars"].as_array().unwrap();
    assert_eq!((bars.len(), bars.iter().flat_map(Value::as_u64).sum()), (101, 1001_u64));
}

#[test]
fn a_page_that_cannot_be_written_is_an_error() {
    for command in ["solve dial 1 2", "analyze dial 1"] {
        let ran = Folder::new().run(&format!("{command} --html missing/page.html"), "");
        ran.is_refused("missing/page.html: cannot write it");
    }
}
