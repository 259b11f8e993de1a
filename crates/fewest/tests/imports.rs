//! Imports point down the layers, and the files and folders of one folder form no circle.
//!
//! A `mod.rs` is its folder's header: it may use the files beside it, and they it. A name that it
//! only passes on counts as coming from where it is defined. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the bottom up.
const LAYERS: &str = "limits math model run words text space verify engine heuristic solver analysis input output judge";

type Name = Vec<String>;
/// Each module's source.
type Tree = BTreeMap<Name, String>;

fn read(folder: &Path, module: &[String], tree: &mut Tree) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let name = if matches!(stem, "mod" | "lib") {
            module.into()
        } else {
            [module, &[stem.into()]].concat()
        };
        if path.is_dir() && stem != "testing" {
            read(&path, &name, tree);
        } else if path.is_file() && stem != "tests" {
            tree.insert(name, std::fs::read_to_string(path).unwrap());
        }
    }
}

/// Every path in a module that could name another, from the root. `a::{b, c}` is two.
fn paths(tree: &Tree, module: &[String]) -> Vec<Name> {
    let source = tree[module].split("mod tests {").next().unwrap();
    let code: String =
        source.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]).collect();
    let (mut all, mut groups, mut path) = (Vec::new(), vec![Name::new()], Name::new());
    for piece in
        code.replace("::", "\0").split_inclusive(|c: char| !c.is_alphanumeric() && c != '_')
    {
        let (word, mark) = piece.split_at(piece.char_indices().last().unwrap().0);
        path.extend((!word.is_empty()).then(|| word.into()));
        match mark {
            "\0" => continue,
            "{" => groups.push(if word.is_empty() { path.clone() } else { Name::new() }),
            _ => all.extend((path.len() > 1 && path != groups[groups.len() - 1]).then_some(path)),
        }
        groups.pop_if(|_| mark == "}");
        path = groups.last().cloned().unwrap_or_default();
        groups.extend(groups.is_empty().then(Name::new));
    }
    let rooted = |path: Name| {
        let ups = path.iter().take_while(|word| *word == "super").count();
        let full = [&module[..module.len() - ups], &path[ups..]].concat();
        let is_ours = ups > 0 || tree.contains_key(&full[..=module.len()]);
        if path[0] == "crate" { Some(path[1..].to_vec()) } else { is_ours.then_some(full) }
    };
    all.into_iter().filter_map(rooted).collect()
}

/// The module that defines what a path names.
fn home(tree: &Tree, path: &[String]) -> Name {
    let known = (0..=path.len()).rfind(|&words| tree.contains_key(&path[..words])).unwrap();
    let is_header =
        tree.keys().any(|other| other.len() > known && other.starts_with(&path[..known]));
    let passed_on =
        |other: &Name| is_header && other.last() == path.get(known) && other[..] != path[..=known];
    let source = paths(tree, &path[..known]).into_iter().find(passed_on);
    source.map_or_else(|| path[..known].into(), |source| home(tree, &source))
}

fn faults(tree: &Tree) -> BTreeSet<String> {
    let (mut faults, mut edges) = (BTreeSet::new(), BTreeSet::new());
    for from in tree.keys() {
        for to in paths(tree, from).iter().map(|path| home(tree, path)) {
            let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) else { continue };
            let layer = |name: &Name| LAYERS.split(' ').position(|layer| layer == name[0]).unwrap();
            let are_engines = fork == 1 && from[0] == "engine" && to[1] != "goals";
            if layer(from) < layer(&to) || are_engines {
                faults.insert(format!("{} may not use {}", from.join("::"), to.join("::")));
            }
            edges.insert([&from[..=fork], &to[..=fork]].map(|name| name.join("::")));
        }
    }
    // What is left once no edge has a loose end lies on a circle.
    while let Some(loose) = edges.iter().find(|[from, to]| {
        !edges.iter().any(|next| next[0] == *to) || !edges.iter().any(|before| before[1] == *from)
    }) {
        edges.remove(&loose.clone());
    }
    faults
        .into_iter()
        .chain(edges.iter().map(|[from, to]| format!("circle: {from} uses {to}")))
        .collect()
}

fn library() -> Tree {
    let mut tree = Tree::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut tree);
    tree
}

#[test]
fn imports_point_down_and_form_no_circle() {
    assert_eq!(faults(&library()), BTreeSet::new());
}

#[test]
fn each_kind_of_fault_is_seen() {
    for (module, line, fault) in [
        ("model step", "use crate::{limits, solver::{Solver}};", "model::step may not use solver"),
        ("math rng", "fn f() { crate::Lock::built_in() }", "math::rng may not use model::lock"),
        (
            "engine flow grid",
            "use super::super::dial::four;",
            "engine::flow::grid may not use engine::dial::four",
        ),
        ("model alphabet", "use super::Puzzle;", "circle: model::alphabet uses model::puzzle"),
    ] {
        let mut tree = library();
        tree.get_mut(&module.split(' ').map(String::from).collect::<Name>())
            .unwrap()
            .insert_str(0, line);
        assert!(faults(&tree).contains(fault), "{:?}", faults(&tree));
    }
}
