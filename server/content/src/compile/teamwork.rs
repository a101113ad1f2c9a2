//! What companions, teams and directors need of their rows.

use std::collections::BTreeMap;

use crate::problem::{Place, Problems};
use crate::tables::{MonsterRow, PLAYERS_FACTION, TeamRow};
use crate::{Duty, Faction, Key, Monster, Spawn, Tables, Zone};

pub(super) fn check_companions(tables: &Tables, factions: &[Faction], problems: &mut Problems) {
    let Some(players) = factions.iter().find(|faction| faction.id == PLAYERS_FACTION) else { return };
    for (row, place) in tables.typed::<MonsterRow>() {
        if row.recruitable && !players.allies.contains(&row.faction) {
            let message = format!("only an ally of players can be recruited, and the faction {} is none", row.faction);
            problems.error(place.problem("recruitable", message));
        }
    }
}

/// Gives every row of a group the team that one of them names, and its first route, which a successor walks on.
pub(super) fn form_teams(
    spawns: &mut [Spawn],
    places: &[&Place],
    teams: &BTreeMap<Key, TeamRow>,
    problems: &mut Problems,
) {
    let (mut named, mut routes) = (BTreeMap::new(), BTreeMap::new());
    for (spawn, place) in spawns.iter().zip(places) {
        let Some(group) = spawn.group else { continue };
        if let Some(team) = spawn.team.filter(|&team| *named.entry(group).or_insert(team) != team) {
            problems.error(place.problem(
                "team",
                format!("the group {group} has the team {} already, so not {team} too", named[&group]),
            ));
        }
        if !spawn.waypoints.is_empty() {
            routes.entry(group).or_insert_with(|| (spawn.waypoints.clone(), spawn.stops.clone(), spawn.patrol_mode));
        }
    }
    for spawn in spawns {
        let Some((group, team)) = spawn.group.and_then(|group| Some((group, named.get(&group)?))) else { continue };
        spawn.teamwork = teams.get(team).cloned();
        if let Some(route) = routes.get(&group) {
            (spawn.waypoints, spawn.stops, spawn.row.patrol_mode) = route.clone();
        }
    }
}

pub(super) fn check_director(zone: &Zone, place: &Place, monsters: &[Monster], problems: &mut Problems) {
    let Some(Ok(at)) = zone.director.map(|id| monsters.binary_search_by_key(&id, |monster| monster.id)) else { return };
    let director = &monsters[at];
    let fault = match &director.graphs[..] {
        _ if !director.ai.rules.is_empty() => "can have no rules or skills",
        [(Duty::Main, graph)] if graph.needs_body => "has no body, so its graph cannot walk, strike, cast or summon",
        [(Duty::Main, graph)] if graph.runs_always => return,
        _ => "needs a graph with `runs: always`",
    };
    problems.error(place.problem("director", format!("as a director, {} {fault}", director.id)));
}

pub(super) fn check_not_director(zone: &Zone, spawn: &Spawn, place: &Place, problems: &mut Problems) {
    if zone.director == Some(spawn.monster) {
        let message = "each party gets the zone's director with no spawn; this makes an ordinary monster of its type";
        problems.warn(place.problem("monster", message));
    }
}
