//! Who takes part, from a text such as `warden, 2 rogue hp=300`.

use aggrod_content::{Class, Content, Key, Monster, Share, quoted};
use aggrod_sim::{Joiner, PlayerId, Stats};

use strum::VariantNames;

use super::habits::{Habits, PartyRole, SkillLevel};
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

/// One whom a graph steers. Only a monster can run a graph, so it is one, with the figures of its class.
pub(super) struct StandIn {
    pub companion: Companion,
    /// Its row of `monsters`.
    pub cells: Vec<(&'static str, String)>,
}

#[derive(Default)]
pub(super) struct Party {
    pub players: Vec<(Joiner, Habits)>,
    pub companions: Vec<Companion>,
    pub stand_ins: Vec<StandIn>,
}

/// What an entry says of a player.
#[derive(Default)]
struct Given<'a> {
    stats: Stats,
    role: Option<PartyRole>,
    level: Option<SkillLevel>,
    reaction_ms: Option<u64>,
    graph: Option<&'a str>,
}

pub(super) fn party(text: Option<&str>, level: SkillLevel, content: &Content) -> Result<Party, String> {
    let (mut party, mut players) = (Party::default(), Vec::new());
    let classes = content.classes.iter().map(|class| class.id.as_str());
    let recruits = content.monsters.iter().filter(|monster| monster.recruitable);
    for entry in entries(text.or(classes.clone().next()).unwrap_or_default())? {
        let Some(class) = content.class_index(entry.id).map(|at| &content.classes[at]) else {
            one_of("class", entry.id, classes.clone().chain(recruits.clone().map(|kind| kind.id.as_str())))?;
            let kinds = recruits
                .clone()
                .filter(|kind| kind.id == entry.id)
                .flat_map(|kind| std::iter::repeat_n(kind, entry.count as usize));
            party.companions.extend(kinds.map(|kind| companion(kind, &entry)).collect::<Result<Vec<_>, _>>()?);
            continue;
        };
        for _ in 0..entry.count {
            match given(&entry, content)? {
                Given { graph: Some(graph), stats, .. } => {
                    party.stand_ins.push(stand_in(class, stats, graph, party.stand_ins.len()))
                }
                given => players.push((class, given)),
            }
        }
    }
    let mut wants_tank = players.len() > 1 && players.iter().all(|(_, given)| given.role != Some(PartyRole::Tank));
    for (at, (class, given)) in players.iter().enumerate() {
        let (role, level) =
            (given.role.unwrap_or_else(|| PartyRole::usual(class, content, wants_tank)), given.level.unwrap_or(level));
        wants_tank &= role != PartyRole::Tank;
        let alike = |all: &[(&Class, Given)]| all.iter().filter(|(other, _)| other.id == class.id).count();
        let name =
            if alike(&players) > 1 { format!("{} {}", class.id, alike(&players[..=at])) } else { class.id.to_string() };
        let mut joiner = Joiner::new(PlayerId(at as u64), name, class.id.as_str());
        joiner.stats = given.stats;
        party
            .players
            .push((joiner, Habits { level, role, reaction_ms: given.reaction_ms.unwrap_or(level.reaction_ms()) }));
    }
    match party.players.is_empty() && !party.companions.is_empty() {
        true => Err("a companion needs a player to lead it".to_owned()),
        false => Ok(party),
    }
}

fn given<'a>(entry: &Entry<'a>, content: &Content) -> Result<Given<'a>, String> {
    let mut given = Given::default();
    for &(name, value) in &entry.settings {
        one_of(
            "setting",
            name,
            ["hp", "damage", "level", "block_rate", "miss_rate", "role", "skill", "reaction", "graph"],
        )?;
        match name {
            "role" => {
                given.role = one_of(name, value, PartyRole::VARIANTS.iter().copied()).map(|()| value.parse().ok())?
            }
            "skill" => {
                given.level =
                    one_of("skill level", value, SkillLevel::VARIANTS.iter().copied()).map(|()| value.parse().ok())?
            }
            "graph" => {
                given.graph =
                    one_of(name, value, content.graphs.iter().map(|graph| graph.id.as_str())).map(|()| Some(value))?
            }
            "reaction" => {
                let seconds = value.parse::<f64>().ok().filter(|seconds| (0.0..=10.0).contains(seconds));
                given.reaction_ms = Some((seconds.ok_or("reaction is from 0 to 10 seconds")? * 1000.0) as u64);
            }
            _ => given.stats = with_stat(given.stats, name, value)?,
        }
    }
    let has_habits = given.role.is_some() || given.level.is_some() || given.reaction_ms.is_some();
    let has_rates = given.stats.block_rate.is_some() || given.stats.miss_rate.is_some();
    match given.graph.is_some() && (has_habits || has_rates) {
        true => Err("a member with a graph takes only hp, damage and level, as the graph says how it plays".to_owned()),
        false => Ok(given),
    }
}

fn stand_in(class: &Class, stats: Stats, graph: &str, number: usize) -> StandIn {
    const MELEE_METRES_MAX: f32 = 5.0;
    let id = format!("party_{}", number + 1);
    let cells = [
        ("id", id.clone()),
        ("name", format!("{} ({graph})", class.id)),
        ("graph", graph.to_owned()),
        ("faction", aggrod_content::tables::PLAYERS_FACTION.to_owned()),
        ("hp", stats.hp.unwrap_or(class.hp).to_string()),
        ("damage", stats.damage.unwrap_or(class.damage).to_string()),
        ("level", stats.level.unwrap_or(class.level).to_string()),
        ("speed", class.speed.to_string()),
        ("style", if class.range > MELEE_METRES_MAX { "ranged" } else { "melee" }.to_owned()),
        (if class.range > MELEE_METRES_MAX { "range" } else { "reach" }, class.range.to_string()),
        ("attack_interval", class.attack_interval.seconds().max(0.1).to_string()),
        ("delay_before_atk", "0".to_owned()),
        ("delay_after_atk", "0".to_owned()),
        ("resources", class.resources.iter().map(Key::as_str).collect::<Vec<_>>().join("; ")),
        ("home_range", "10000".to_owned()),
        ("wander", "0".to_owned()),
    ];
    StandIn { companion: Companion { monster: id, variables: Vec::new() }, cells: cells.into() }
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
