//! Writing a file loses nothing.

use crate::support::{Folder, fewest};

const LOCK: &str = "rules = ['swap']\nstart = '10'\ngoal = '01'\n";

#[test]
fn no_output_overwrites_an_input() {
    let folder = Folder::new()
        .with("x.toml", LOCK)
        .with("state", "10")
        .with("in", "1\n1234\n2144\n")
        .with("out", "2\n");
    folder.shell("ln -s x.toml soft; ln x.toml hard; ln -s . here").ends(0);
    for arguments in [
        "solve x.toml --html x.toml",
        "solve x.toml --certificate ./here/x.toml",
        "solve x.toml --html soft",
        "solve soft --html hard",
        "solve - --html x.toml < hard",
        "solve x.toml --html /dev/stdout >> x.toml",
        "solve x.toml --html page --certificate x.toml",
        "solve board @state 01 --html state",
        "solve board 01 01 --forbid @state --html state",
        "analyze x.toml --html x.toml",
    ] {
        folder.shell(&format!("fewest {arguments}")).is_refused("which is an input");
    }
    let ran = folder.shell("fewest setter check hdu1195 in out out out");
    assert!(ran.code == 3 && ran.err.contains("which is an input"), "{ran:?}");
    assert_eq!(
        [folder.read("x.toml"), folder.read("state"), folder.read("out")],
        [LOCK, "10", "2\n"]
    );
    for outputs in ["--html a --certificate here/a", "--html - --certificate -", "--json --html -"]
    {
        folder.shell(&format!("fewest solve x.toml {outputs}")).is_refused("cannot both go there");
    }
}

#[test]
fn an_open_file_is_added_to() {
    for (path, redirection) in
        [("/dev/stdout", ">>"), ("log", ">>"), ("/dev/stderr", "2>>"), ("/dev/fd/7", "7>>")]
    {
        let folder = Folder::new().with("log", "kept\n");
        let solve = "fewest solve board 10 01 --no-plan --certificate";
        let printed = folder.shell(&format!("{solve} {path} {redirection} log")).ends(0);
        let all = folder.read("log") + &printed;
        assert_eq!(
            all, "kept\nfewest certificate 1\ntoken \"1\"\ncost 1\nheights\n2 1\n1\n",
            "{path}"
        );
    }
}

#[test]
fn a_dash_is_standard_output() {
    let piped = "fewest solve board 10 01 --no-plan --certificate - | fewest verify board 10 01 --certificate -; ls";
    let ran = Folder::new().shell(piped);
    assert_eq!((&*ran.out, &*ran.err), ("Valid certificate: no plan costs less than 1.\n", "1\n"));
    for command in ["solve board 10 01", "analyze board 10"] {
        let page = fewest(&format!("{command} --html -")).out;
        assert!(page.starts_with("<!doctype html>") && page.ends_with("</script>\n"));
    }
}

#[test]
fn permissions_and_links_stay() {
    for (name, write) in [
        ("file", "solve board 10 01 --html file"),
        ("1.in", "setter tests cf540a --layout hydro --out . --force"),
    ] {
        let folder = Folder::new().with(name, "old");
        let script = format!("chmod 604 {name}; fewest {write} >/dev/null; ls -l {name}");
        assert!(folder.shell(&script).ends(0).starts_with("-rw----r--"));
        let written = folder.read(name);
        let script =
            format!("rm {name}; mkdir deep; ln -s target deep/link; ln -s deep/link {name}");
        folder
            .shell(&format!("{script}; fewest {write} && test -L {name} && test -L deep/link"))
            .ends(0);
        assert!(written != "old" && folder.read("deep/target") == written);
    }
    Folder::new().shell("ln -s a a; fewest solve board 10 01 --html a").is_refused("circle");
}
