//! Imports run one way. `docs/architecture.md` says what each layer is for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the bottom. A module may import only those that come in an earlier row.
const SIMULATOR: [&[&str]; 17] = [
    &["messages"],
    &["v1"],
    &["format"],
    &["store"],
    &["index"],
    &["world"],
    &["port"],
    &["senses"],
    &["body"],
    &["population"],
    &["tactics"],
    &["words"],
    &["brain"],
    &["facts"],
    &["referee", "hosted"],
    &["phase"],
    &["zone"],
];

type Imports = BTreeMap<String, BTreeSet<String>>;

fn files_in(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The first name of each path that follows `root`, as in `root::a::b` or `root::{a::b, c}`.
fn names_after(root: &str, code: &str) -> BTreeSet<String> {
    let first_name = |text: &str| text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let mut names = BTreeSet::new();
    for rest in code.split(&format!("{root}::")).skip(1) {
        let mut depth = 0;
        names.insert(first_name(rest));
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (c, depth) {
                (_, 0) => break,
                ('{' | ',', 1) => _ = names.insert(first_name(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name: &String| !name.is_empty() && name != "super");
    names
}

/// What each module in a folder takes from the others there. `own_path` leads to that folder from the crate's root.
fn imports_in(folder: &str, own_path: &str) -> Imports {
    let mut imports = Imports::new();
    for file in files_in(Path::new(folder)) {
        let inner = file.strip_prefix(folder).unwrap();
        let module = inner.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main", "mod"].contains(&module) || file.to_str().unwrap().ends_with("tests.rs") {
            continue;
        }
        let text = std::fs::read_to_string(&file).unwrap();
        let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let steps_up = inner.iter().count() - usize::from(inner.ends_with("mod.rs"));
        let names = [own_path, &vec!["super"; steps_up].join("::")].map(|root| names_after(root, &code));
        imports.entry(module.to_owned()).or_default().extend(names.into_iter().flatten().filter(|name| name != module));
    }
    imports
}

/// Those that are left when whatever imports nothing more is taken away, again and again.
fn tangled(mut imports: Imports) -> Imports {
    loop {
        let left: BTreeSet<_> = imports.keys().cloned().collect();
        imports.retain(|_, names| !names.is_disjoint(&left));
        if imports.len() == left.len() {
            return imports;
        }
    }
}

/// A name that is no module has come by way of the parent, which could hide a cycle.
fn assert_only_modules(imports: &Imports) {
    for (module, names) in imports {
        let strays: Vec<_> = names.iter().filter(|&name| !imports.contains_key(name)).collect();
        assert!(strays.is_empty(), "{module} takes {strays:?} from its parent; name the module that has it");
    }
}

#[test]
fn no_import_in_the_simulator_runs_up() {
    let level = |module: &str| {
        SIMULATOR.iter().position(|row| row.contains(&module)).unwrap_or_else(|| panic!("{module} has no layer"))
    };
    let imports = imports_in("server/sim/src", "crate");
    assert_only_modules(&imports);
    assert!(imports["brain"].contains("words"), "the imports were not found");
    for (module, names) in &imports {
        let above: Vec<_> = names.iter().filter(|name| level(name) >= level(module)).collect();
        assert!(above.is_empty(), "{module} imports {above:?}, which is not below it");
    }
}

#[test]
fn the_program_and_its_runtime_have_no_cycle() {
    for (folder, own_path) in [("server/aggrod", "crate"), ("server/aggrod/runtime", "crate::runtime")] {
        let imports = imports_in(folder, own_path);
        assert_only_modules(&imports);
        assert!(imports.values().any(|names| names.len() > 3), "the imports were not found");
        assert_eq!(tangled(imports), Imports::new(), "in {folder}");
    }
}

#[test]
fn the_runtime_does_not_know_the_transport() {
    for file in files_in(Path::new("server/aggrod/runtime")) {
        assert!(!std::fs::read_to_string(&file).unwrap().contains("tonic"), "{}", file.display());
    }
}
