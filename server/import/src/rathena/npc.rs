//! The lists of script files, and the spawn lines among the scripts in those.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::folder::{Folder, IMPORT_DEPTH_MAX};
use super::numbers::decimal;
use crate::report::{ImportError, Origin, Report};

const AMOUNT_MAX: i64 = 1000;
const USUAL_DELAY_MS: i64 = 5000;
const DELAY_MS_MIN: i64 = 1000;

#[derive(Debug)]
pub(super) struct Spawn {
    pub origin: Origin,
    pub map: String,
    /// With none, anywhere on the map.
    pub centre: Option<[i64; 2]>,
    /// How many cells it reaches to each side, the centre among them.
    pub spread: [i64; 2],
    /// An id or an `AegisName`.
    pub mob: String,
    pub amount: i64,
    pub delay_ms: i64,
    pub variance_ms: i64,
    /// What it is called, unless the line says to take that from the database.
    pub name: Option<String>,
    pub level: Option<i64>,
}

pub(super) fn read(folder: &Folder, report: &mut Report) -> Result<Vec<Spawn>, ImportError> {
    let main = folder.of_mode("npc", "scripts_main.conf");
    let top = if folder.has(&main) { main } else { folder.of_mode("npc", "scripts_monsters.conf") };
    let (mut lists, mut spawns) = (Lists { folder, read: BTreeSet::new(), files: Vec::new() }, Vec::new());
    lists.read(&top, 0, report)?;
    for (file, listed_at) in lists.files {
        match folder.has(&file) {
            true => scan(&folder.text(&file)?, file.into(), &mut spawns, report),
            false => report.warnings.push(listed_at.note(format!("it lists {file}, which is missing"))),
        }
    }
    Ok(spawns)
}

struct Lists<'a> {
    folder: &'a Folder,
    read: BTreeSet<String>,
    files: Vec<(String, Origin)>,
}

impl Lists<'_> {
    fn read(&mut self, list: &str, depth: usize, report: &mut Report) -> Result<(), ImportError> {
        self.read.insert(list.to_owned());
        for (text, line) in self.folder.text(list)?.lines().zip(1..) {
            let Some((key, path)) = text.split("//").next().and_then(|text| text.split_once(':')) else { continue };
            let (path, origin) = (path.trim().replace('\\', "/"), Origin { file: list.into(), line });
            match &*key.trim().to_ascii_lowercase() {
                "npc" if self.files.iter().all(|(file, _)| *file != path) => self.files.push((path, origin)),
                "delnpc" => self.files.retain(|(file, _)| *file != path && path != "all"),
                "import" if !self.folder.has(&path) => {
                    report.warnings.push(origin.note(format!("it imports {path}, which is missing")))
                }
                "import" if self.read.contains(&path) || depth == IMPORT_DEPTH_MAX => {
                    report.warnings.push(origin.note(format!("{path} is imported again, or too deep")));
                }
                "import" => self.read(&path, depth + 1, report)?,
                _ => {}
            }
        }
        Ok(())
    }
}

fn scan(text: &str, file: Arc<str>, spawns: &mut Vec<Spawn>, report: &mut Report) {
    let (mut rest, mut line, mut counted) = (text, 1, 0);
    loop {
        rest = after_blanks(rest);
        let at = text.len() - rest.len();
        line += text[std::mem::replace(&mut counted, at)..at].matches('\n').count();
        let Some(entry) = rest.lines().next() else { return };
        let (origin, fields) = (Origin { file: file.clone(), line }, entry.splitn(4, '\t').collect::<Vec<_>>());
        let mut after = Some(&rest[entry.len()..]);
        match (&*fields.get(1).unwrap_or(&"").trim().to_ascii_lowercase(), &fields[..]) {
            ("monster" | "boss_monster", &[place, kind, name, what]) => match spawn(place, name, what, &origin) {
                Ok(spawn) if kind.trim().eq_ignore_ascii_case("boss_monster") => spawns.push(spawn),
                // By default the server drops the second delay of any other line.
                Ok(spawn) => spawns.push(Spawn { variance_ms: 0, ..spawn }),
                Err(cause) => report.skipped.push(origin.note(cause)),
            },
            (kind, &[_, _, _, body]) if kind.starts_with("script") => {
                after = body.find('{').and_then(|brace| after_block(&rest[entry.len() - body.len() + brace..]));
            }
            ("monster" | "boss_monster", _) | (_, [_] | [_, _]) => {
                report.skipped.push(origin.note("the fields of this line are not four, with a tab between each two"));
            }
            _ => {}
        }
        match after {
            Some(after) => rest = after,
            None => {
                return report
                    .skipped
                    .push(origin.note("this script's braces do not close, so the rest of the file is left out"));
            }
        }
    }
}

fn after_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = [("//", "\n"), ("/*", "*/")].into_iter().find(|(start, _)| text.starts_with(start));
        let Some((start, end)) = end else { return text };
        text = text[start.len()..].split_once(end).map_or("", |(_, after)| after);
    }
}

/// From an opening brace to after its partner. Those in comments and strings do not count.
fn after_block(mut text: &str) -> Option<&str> {
    let mut depth = 0_usize;
    loop {
        let mut chars = after_blanks(text).chars();
        match chars.next()? {
            '{' => depth += 1,
            '}' if depth == 1 => return Some(chars.as_str()),
            '}' => depth -= 1,
            '"' => loop {
                match chars.next()? {
                    '"' => break,
                    '\\' => _ = chars.next(),
                    _ => {}
                }
            },
            _ => {}
        }
        text = chars.as_str();
    }
}

fn spawn(place: &str, name: &str, what: &str, origin: &Origin) -> Result<Spawn, String> {
    let numbers = |text: &str| text.split(',').skip(1).map_while(decimal).collect::<Vec<_>>();
    let first = |text: &str| text.split(',').next().unwrap_or_default().trim().to_owned();
    let (at, figures) = (numbers(place), numbers(what.split("//").next().unwrap_or_default()));
    let [x, y, across, along] = std::array::from_fn(|index| at.get(index).copied().unwrap_or(0));
    let amount = figures.first().copied().filter(|amount| (1..=AMOUNT_MAX).contains(amount));
    Ok(Spawn {
        origin: origin.clone(),
        map: first(place),
        centre: ((x, y) != (0, 0)).then_some([x, y]),
        spread: [across.max(1), along.max(1)],
        mob: first(what),
        amount: amount.ok_or(format!("the amount must be from 1 to {AMOUNT_MAX}"))?,
        delay_ms: figures.get(1).copied().filter(|&delay| delay >= DELAY_MS_MIN).unwrap_or(USUAL_DELAY_MS),
        variance_ms: figures.get(2).map_or(0, |&variance| variance.max(0)),
        name: Some(first(name)).filter(|name| !["", "--en--", "--ja--"].contains(&name.as_str())),
        level: numbers(name).first().copied().filter(|&level| level > 0),
    })
}
