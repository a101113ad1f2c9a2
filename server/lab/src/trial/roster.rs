//! Who takes part, from a text such as `warden, 2 rogue hp=300`.

use aggrod_content::{Content, Monster, Share, quoted};
use aggrod_sim::{Joiner, PlayerId, Stats};

use crate::scenario::one_of;

const MEMBERS_MAX: u32 = 200;
const STAT_MAX: u32 = 2_000_000_000;

struct Entry<'a> {
    count: u32,
    id: &'a str,
    settings: Vec<(&'a str, &'a str)>,
}

fn entries(text: &str) -> Result<Vec<Entry<'_>>, String> {
    let entry = |part| {
        let settings = str::split_whitespace(part).filter_map(|word| word.split_once('=')).collect();
        let words: Vec<_> = part.split_whitespace().filter(|word| !word.contains('=')).collect();
        match (&words[..], words.first().and_then(|count| count.parse().ok())) {
            (&[id], _) => Ok(Entry { count: 1, id, settings }),
            (&[_, id], Some(count @ 1..)) => Ok(Entry { count, id, settings }),
            _ => Err(format!(
                "{} is no entry; write an id, or a count and an id, with commas between entries",
                quoted(part.trim())
            )),
        }
    };
    let entries = text.split(',').map(entry).collect::<Result<Vec<_>, _>>()?;
    let total: u64 = entries.iter().map(|entry| u64::from(entry.count)).sum();
    if total > MEMBERS_MAX.into() { Err(format!("a side can have at most {MEMBERS_MAX} members")) } else { Ok(entries) }
}

/// Each type with its count.
pub(super) fn monsters<'a>(text: &'a str, content: &Content) -> Result<Vec<(&'a str, u32)>, String> {
    let monster = |entry: Entry<'a>| {
        one_of("monster", entry.id, content.monsters.iter().map(|monster| monster.id.as_str()))?;
        entry
            .settings
            .is_empty()
            .then_some((entry.id, entry.count))
            .ok_or("a monster's figures come from its row".to_owned())
    };
    entries(text)?.into_iter().map(monster).collect()
}

/// One of a party who is no player. It follows the first who is.
pub(super) struct Companion {
    pub monster: String,
    pub variables: Vec<(String, f64)>,
}

pub(super) fn party(text: Option<&str>, content: &Content) -> Result<(Vec<Joiner>, Vec<Companion>), String> {
    let (mut party, mut companions) = (Vec::new(), Vec::new());
    let classes = content.classes.iter().map(|class| class.id.as_str());
    let recruits = content.monsters.iter().filter(|monster| monster.recruitable);
    for entry in entries(text.or(classes.clone().next()).unwrap_or_default())? {
        if content.class_index(entry.id).is_none()
            && let Some(kind) = recruits.clone().find(|kind| kind.id == entry.id)
        {
            (0..entry.count).try_for_each(|_| companion(kind, &entry).map(|one| companions.push(one)))?;
            continue;
        }
        one_of("class", entry.id, classes.clone().chain(recruits.clone().map(|kind| kind.id.as_str())))?;
        let stats =
            entry.settings.iter().try_fold(Stats::default(), |stats, &(name, value)| with_stat(stats, name, value))?;
        for _ in 0..entry.count {
            let mut joiner = Joiner::new(PlayerId(party.len() as u64), entry.id, entry.id);
            joiner.stats = stats;
            party.push(joiner);
        }
    }
    if party.is_empty() { Err("a companion needs a player to lead it".to_owned()) } else { Ok((party, companions)) }
}

fn companion(kind: &Monster, entry: &Entry) -> Result<Companion, String> {
    let variable = |&(name, value): &(&str, &str)| {
        one_of("variable", name, kind.variables.iter().map(|variable| variable.name.as_str()))?;
        let number = value.parse().ok().filter(|number: &f64| number.is_finite());
        Ok((name.to_owned(), number.ok_or(format!("{name} is a number, and a flag is 1 or 0"))?))
    };
    Ok(Companion {
        monster: kind.id.to_string(),
        variables: entry.settings.iter().map(variable).collect::<Result<_, String>>()?,
    })
}

fn with_stat(mut stats: Stats, name: &str, value: &str) -> Result<Stats, String> {
    one_of("figure", name, ["hp", "damage", "level", "block_rate", "miss_rate"])?;
    let whole = |least| {
        value
            .parse()
            .ok()
            .filter(|number| (least..=STAT_MAX).contains(number))
            .ok_or(format!("{name} is a whole number from {least}"))
    };
    let percent = value
        .strip_suffix('%')
        .and_then(|percent| percent.parse::<f64>().ok())
        .filter(|percent| (0.0..=100.0).contains(percent));
    let share = percent
        .map(|percent| Share((percent * 100.0).round() as u32))
        .ok_or(format!("{name} is from 0% to 100%, with the sign"));
    match name {
        "hp" => stats.hp = Some(whole(1)?),
        "damage" => stats.damage = Some(whole(0)?),
        "level" => stats.level = Some(whole(1)?),
        "block_rate" => stats.block_rate = Some(share?),
        _ => stats.miss_rate = Some(share?),
    }
    Ok(stats)
}
