//! Runs the examples in the README and in `docs/`.
//!
//! In a `console` block, each `$ fewest ...` must print the lines that follow it; a line of `...`
//! stands for any lines. A block whose info string ends in `file=NAME` is first saved as that file.

use std::path::Path;

use crate::support::Folder;

#[test]
fn every_example_prints_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in pages
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain(["README.md", "README.zh-CN.md"].map(|name| root.join(name)))
    {
        let (text, mut folder) = (std::fs::read_to_string(&page).unwrap(), Folder::new());
        for block in text.split("```").skip(1).step_by(2) {
            let (info, body) = block.split_once('\n').unwrap();
            if let Some((_, name)) = info.split_once("file=") {
                folder = folder.with(name, body);
            }
            for example in body.split("$ fewest ").skip(1).filter(|_| info == "console") {
                let (arguments, wanted) = example.split_once('\n').unwrap();
                let ran = folder.run(
                    &arguments.replace(" examples/", &format!(" {}/examples/", root.display())),
                    "",
                );
                let printed = ran.out + &ran.err;
                assert!(
                    fits(&printed, wanted),
                    "{}: fewest {arguments}\n{printed}",
                    page.display()
                );
                examples += 1;
            }
        }
    }
    assert!(examples >= 8, "only {examples} examples were found");
}

#[test]
fn every_game_of_the_gallery_is_short_and_has_the_cost_that_it_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let gallery = std::fs::read_to_string(root.join("docs/gallery.md")).unwrap();
    let games =
        Vec::from_iter(root.join("examples/games").read_dir().unwrap().map(|it| it.unwrap()));
    for game in &games {
        let (name, file) = (
            game.file_name().into_string().unwrap(),
            std::fs::read_to_string(game.path()).unwrap(),
        );
        let row = gallery.lines().find(|it| it.contains(&format!("games/{name})"))).expect(&name);
        let folder = Folder::new().with("game.toml", &file);
        let cost = folder.run("solve game.toml --no-plan", "").ends(0);
        assert!(
            file.lines().count() < 15 && row.ends_with(&format!("| {} |", cost.trim())),
            "{name}: {cost}"
        );
        for form in ["", "--json"] {
            let plan = folder.run(&format!("solve game.toml {form}"), "").ends(0);
            assert_eq!(
                folder.run("verify game.toml --plan - --json", plan).json(0)["optimal"],
                true,
                "{name}"
            );
        }
    }
    assert!(games.len() >= 15);
}

fn fits(printed: &str, wanted: &str) -> bool {
    match wanted.split_once("...\n") {
        None => printed == wanted,
        Some((head, tail)) => printed.strip_prefix(head).is_some_and(|rest| {
            (0..=rest.len()).filter_map(|skip| rest.get(skip..)).any(|rest| fits(rest, tail))
        }),
    }
}
