//! The architecture, held by reading the source: imports point down, and the log has one owner.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each library's layers, from the bottom. A layer is a module of the crate's root, and may import only those before it.
/// The modules within a layer may import each other, but not in a circle.
const LAYERS: &[(&str, &[&str])] = &[
    ("turnstore", &["db", "kernel", "data", "reading", "work", "chat", "admin", "api"]),
    (
        "turnstore-context",
        &["base", "model", "formats", "redact", "repair", "providers", "tokens", "window", "request"],
    ),
    ("turnstore-server", &["base", "state", "api", "inspector", "serve"]),
    ("turnstore-import", &["base", "input", "run", "merge", "sources", "driver"]),
];

/// A module or an item, from the crate's root.
type ItemPath = Vec<String>;

/// The code of each module, without its comments and its tests.
fn modules(library: &str) -> BTreeMap<ItemPath, String> {
    fn visit(folder: &Path, module: &[String], found: &mut BTreeMap<ItemPath, String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let child = if name == "mod" || name == "lib" { module.to_vec() } else { [module, &[name]].concat() };
            if path.is_dir() {
                visit(&path, &child, found);
            } else if path.extension().is_some_and(|kind| kind == "rs") && !path.ends_with("tests.rs") {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
                found.insert(child, code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"));
            }
        }
    }
    let mut found = BTreeMap::new();
    visit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(library).join("src"), &[], &mut found);
    found
}

/// Reads a path, with its groups in braces, from the start of `text`.
fn read_tree(text: &mut &str, mut path: ItemPath, found: &mut Vec<ItemPath>) {
    *text = text.trim_start();
    if let Some(rest) = text.strip_prefix('{') {
        *text = rest;
        while !text.trim_start().starts_with('}') {
            read_tree(text, path.clone(), found);
            *text = text[text.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        *text = &text.trim_start()[1..];
        return;
    }
    let (name, rest) = text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(0));
    *text = rest;
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" | "" => {}
        name => path.push(name.to_owned()),
    }
    match text.strip_prefix("::") {
        Some(rest) => {
            *text = rest;
            read_tree(text, path, found);
        }
        None => found.push(path),
    }
}

/// Every path within the crate that a module names.
fn paths_in(module: &ItemPath, code: &str) -> Vec<ItemPath> {
    let mut found = Vec::new();
    for (at, _) in ["crate::", "super::", "self::"].iter().flat_map(|start| code.match_indices(start)) {
        // A macro's `$crate` is an import of the module that uses the macro.
        if !code[..at].ends_with(['$', ':']) {
            read_tree(&mut &code[at..], module.clone(), &mut found);
        }
    }
    found
}

/// For each module, the modules that define what it names.
fn imports(library: &str) -> BTreeMap<ItemPath, BTreeSet<ItemPath>> {
    let named: BTreeMap<_, _> = modules(library).iter().map(|(at, code)| (at.clone(), paths_in(at, code))).collect();
    let home = |path: &ItemPath| {
        let mut path = path.clone();
        loop {
            let depth = (0..=path.len()).rfind(|depth| named.contains_key(&path[..*depth])).unwrap();
            let module = &path[..depth];
            // Follow what a module hands on from one below it.
            let is_source = |source: &&ItemPath| {
                source.len() > depth + 1 && source.starts_with(module) && source.last() == path.get(depth)
            };
            match named[module].iter().find(is_source) {
                Some(source) if *source != path => path = source.clone(),
                _ => return module.to_vec(),
            }
        }
    };
    named.iter().map(|(module, paths)| (module.clone(), paths.iter().map(home).collect())).collect()
}

#[test]
fn imports_point_down() {
    let mut wrong = Vec::new();
    for (library, layers) in LAYERS {
        let height = |module: &ItemPath| {
            let layer = layers.iter().position(|layer| *layer == module[0]);
            layer.unwrap_or_else(|| panic!("{library}: add {} to LAYERS", module[0]))
        };
        for (module, imported) in imports(library).iter().filter(|(module, _)| !module.is_empty()) {
            let above = imported.iter().filter(|other| !other.is_empty() && height(other) > height(module));
            wrong.extend(above.map(|other| format!("{library}: {} imports {}", module.join("::"), other.join("::"))));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_modules_of_a_layer_form_no_circle() {
    for (library, _) in LAYERS {
        let mut edges = BTreeSet::new();
        for (module, imported) in imports(library).iter().filter(|(module, _)| module.len() > 1) {
            let neighbours = imported.iter().filter(|other| other.len() > 1 && other[0] == module[0]);
            let others = neighbours.filter(|other| other[1] != module[1]);
            edges.extend(others.map(|other| (module[..2].join("::"), other[..2].join("::"))));
        }
        // An edge of a circle has one before it and one after it. Peel off the others until none is left.
        loop {
            let before = edges.clone();
            edges.retain(|(from, to)| before.iter().any(|it| it.0 == *to) && before.iter().any(|it| it.1 == *from));
            if edges == before {
                break;
            }
        }
        assert!(edges.is_empty(), "{library} has a circle: {edges:?}");
    }
}

#[test]
fn only_the_log_has_sql_on_messages() {
    for (module, code) in modules("turnstore") {
        let name = module.join("::");
        let has_sql = ["main.message", "main.branches", "select_messages!"].iter().any(|sign| code.contains(sign));
        assert!(!has_sql || name.starts_with("data::messages"), "{name} must ask data::messages");
        assert_eq!(code.contains("INSERT INTO main.messages "), name == "data::messages::rows", "{name}");
    }
}
