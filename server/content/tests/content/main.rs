#![allow(clippy::unwrap_used, reason = "a failed step of a test should stop it")]

mod cells;
mod edits;
mod encodings;
mod exports;
mod files;
mod graphs;
mod habits;
mod lints;
mod living;
mod maps;
mod plans;
mod reference;
mod sample;
mod validation;
mod words;
mod workbooks;

use aggrod_content::{Content, Report};

const BASE: [(&str, &str); 7] = [
    ("zones.csv", "id,entry_x,entry_z\nyard,1,1\n"),
    ("maps/yard.txt", "....#..\n....#..\n"),
    ("classes.csv", "id,hp\nhero,100\n"),
    ("monsters.csv", "id,name,hp,reach\nrat,Big Rat,50,1.5\nbat,,20,\n"),
    ("skills.csv", "id,aim,damage,heal,cooldown\nbite,enemy,5,,2\nlick,self,,5,2\n"),
    ("rules.csv", "monster,action,hp_below\nrat,flee,30%\n"),
    ("spawns.csv", "id,zone,monster,x,z\nnest,yard,rat,2,1\n"),
];

/// The base content, with these files added or in place of its own. Its spare rows bring no warning.
fn check(files: &[(&str, &[u8])]) -> Report {
    let mut report = check_all(files);
    report.warnings.retain(|warning| !warning.message.starts_with("unused"));
    report
}

fn check_all(files: &[(&str, &[u8])]) -> Report {
    let base = BASE.iter().filter(|(name, _)| files.iter().all(|(other, _)| other != name));
    let all = base.map(|&(name, text)| (name, text.as_bytes())).chain(files.iter().copied());
    aggrod_content::check(aggrod_content::read_files(all))
}

#[track_caller]
fn content(file: &str, text: &str) -> Content {
    let report = check(&[(file, text.as_bytes())]);
    report.content.unwrap_or_else(|| panic!("{text:?}: {:?}", report.errors))
}

fn errors(file: &str, text: impl AsRef<[u8]>) -> Vec<String> {
    check(&[(file, text.as_ref())]).errors.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_one_error(file: &str, text: impl AsRef<[u8]>, words: &str) {
    let errors = errors(file, text);
    assert!(errors.len() == 1 && errors[0].contains(words), "wanted {words:?}, got {errors:#?}");
}
