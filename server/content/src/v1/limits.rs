//! What release 1 can run. Whatever is not listed here is newer.

use aggrod_nav::Layout;

use super::{Action, Target, trigger_of};
use crate::rule::Rule;
use crate::tables::{MapRow, TABLES};
use crate::words::{Argument, Call, Destination, Landmark, Number, Trigger};
use crate::{Content, Formula, Graph, Monster};

/// Raised in each release that can run content which the one before cannot.
pub const CONTENT_LEVEL: u32 = 2;

/// In the tables that it had.
const NEW_COLUMNS: &str = "classes.resources classes.tags lines.alternatives monsters.damage_cap monsters.notices monsters.projectile \
    monsters.projectile_speed monsters.resources monsters.tags monsters.turn_rate monsters.variables rules.arguments \
    rules.first_delay_max rules.random_skill settings.buffs_draw_into_fight settings.credit \
    settings.heal_threat_range settings.host_signals settings.host_statuses settings.kin_join_fleeing \
    settings.kiting_allowed skills.affects skills.arc skills.channel skills.costs skills.direction skills.effects \
    skills.filter skills.follows skills.grows skills.inner_radius skills.lasts skills.projectile skills.projectile_speed \
    skills.pulse skills.school skills.shape skills.width spawns.encounter spawns.facing statuses.effects \
    statuses.max_stacks statuses.on_end statuses.on_pulse statuses.on_remove statuses.on_start \
    monsters.base monsters.without monsters.movement monsters.sight_arc monsters.notice_range monsters.detection \
    monsters.hearing monsters.suspicion_time monsters.loses_track monsters.search_time monsters.hostile_to \
    monsters.exists_for settings.host_tags skills.noise statuses.stealth spawns.condition spawns.off spawns.pool \
    spawns.link spawns.link_by spawns.overrides spawns.patrol spawns.patrol_mode zones.day_length zones.start_hour \
    zones.dawn zones.dusk zones.difficulty settings.host_variables map_options.up map_options.handedness \
    map_options.two_sided map_options.navmesh map_options.sight map_options.water_areas map_options.blocked_areas \
    map_options.walls";
/// Of the verbs that it had.
const NEW_ARGUMENTS: [(&str, &str); 6] = [
    ("skill", "amount"),
    ("skill", "at"),
    ("skill", "towards"),
    ("summon", "at"),
    ("say", "target"),
    ("signal", "values"),
];
/// The verbs that a graph could use, beside each [`Action`].
const TASKS: &str = "fight attack idle chase back_off move_to patrol wander stand fixate set stand_down give_up advance \
    find_cover part place withdraw order";
const MEASURES: &str = "hp target_hp ally_hp target_distance enemy_distance home_distance fight_time listed summons phase \
    in_fight sees_enemy target_in_range moving provoked roll has_leader leader_in_reach leader_moving leader_distance \
    leader_hp leader_level leader_shooters progress leader_progress enemies_ahead enemies_behind has_cover cover_is_low \
    party_size strain placed cannot_reach";
/// Those that take a value after a colon.
const TESTS: &str = "hp_below fight_time listed target_beyond ally_hp_below phase summons_below has_status \
    target_has_status in_state";

fn has(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// For a name of the form `table.column`.
pub fn is_column_since_release_1(column: &str) -> bool {
    has(NEW_COLUMNS, column) || TABLES.iter().all(|table| column.split('.').next() != Some(table.name))
}

impl Content {
    /// The first thing in it that a version of this [`CONTENT_LEVEL`] lacks, such as "the verb die (monster imp)".
    #[doc(hidden)]
    pub fn newer_than(&self, level: u32) -> Option<String> {
        if level >= CONTENT_LEVEL {
            return None;
        }
        let column = self.tables.columns_in_use().into_iter().find(|column| is_column_since_release_1(column));
        let marker =
            || Some(format!("a status with no effect ({})", self.statuses.iter().find(|row| row.is_marker())?.id));
        let is_detour = |map: &MapRow| map.geometry.as_deref().is_some_and(Layout::is_obj_of_navmesh);
        let navmesh =
            || Some(format!("a navmesh of Detour (map {})", self.tables.typed().find(|(map, _)| is_detour(map))?.0.id));
        let has_break = |row: &crate::Row| row.values.iter().any(|value| value.to_string().contains('\n'));
        let line_break = || self.tables.rows("lines").any(has_break).then(|| "a line break in speech".to_owned());
        let of_monster = |monster: &Monster| Some(format!("{} (monster {})", new_in_monster(monster)?, monster.id));
        let of_graph = |graph: &Graph| Some(format!("{} (graph {})", new_in_graph(graph)?, graph.id));
        column
            .map(|column| format!("the column {column}"))
            .or_else(marker)
            .or_else(navmesh)
            .or_else(line_break)
            .or_else(|| self.graphs.iter().find_map(|graph| of_graph(graph)))
            .or_else(|| self.monsters.iter().find_map(of_monster))
    }
}

fn new_in_monster(monster: &Monster) -> Option<String> {
    monster
        .ai
        .rules
        .iter()
        .find_map(new_in_rule)
        .or_else(|| monster.graphs.iter().find_map(|(_, graph)| new_in_graph(graph)))
}

fn new_in_rule(rule: &Rule) -> Option<String> {
    if rule.verb.name.parse::<Action>().is_err() {
        return Some(format!("the action {}", rule.verb.name));
    }
    let in_conditions = || rule.conditions.iter().find_map(|condition| new_in_formula(&condition.formula));
    rule.trigger.and_then(new_event).or_else(in_conditions).or_else(|| new_in_call(&rule.call))
}

fn new_in_graph(graph: &Graph) -> Option<String> {
    let shadow = graph.variables.iter().find(|variable| has(MEASURES, &variable.name));
    let several = || graph.calls.iter().any(|call| call.names("summon").len() > 1);
    shadow
        .map(|variable| format!("a variable called {}", variable.name))
        .or_else(|| graph.nodes.nodes().any(|node| node.is_planned()).then(|| "a planner".to_owned()))
        .or_else(|| several().then(|| "several types in one summon".to_owned()))
        .or_else(|| graph.calls.iter().find_map(|call| new_in_call(call)))
        .or_else(|| graph.formulas.iter().find_map(new_in_formula))
}

fn new_in_call(call: &Call) -> Option<String> {
    let verb = call.word.name;
    if verb.parse::<Action>().is_err() && !has(TASKS, verb) {
        return Some(format!("the verb {verb}"));
    }
    call.word.parameters.iter().zip(&call.arguments).find_map(|(parameter, argument)| match argument {
        Argument::Blank => None,
        Argument::Assignments(all) if all.is_empty() => None,
        _ if NEW_ARGUMENTS.contains(&(verb, parameter.name)) => Some(format!("the {} of {verb}", parameter.name)),
        Argument::Destination(Destination::Point(_)) => None,
        Argument::Destination(Destination::Landmark(new @ (Landmark::Clue | Landmark::Chosen))) => {
            Some(format!("the place {}", new.name))
        }
        Argument::Assignments(all) if all.iter().any(|one| one.is_of_zone()) => Some("a zone's variable".to_owned()),
        Argument::Destination(place)
            if verb == "place" || !matches!(place, Destination::Landmark(_) | Destination::Someone(_)) =>
        {
            Some(format!("such a place as the {} of {verb}", parameter.name))
        }
        Argument::Pick(pick) | Argument::Destination(Destination::Someone(pick))
            if pick.name.parse::<Target>().is_err() =>
        {
            Some(format!("the pick {pick}"))
        }
        Argument::Amount(amount) => match amount.number {
            Number::Fixed(_) => None,
            Number::Formula(_) if (verb, parameter.name) == ("place", "count") => None,
            _ => Some(format!("a range or a formula as the {} of {verb}", parameter.name)),
        },
        _ => None,
    })
}

fn new_in_formula(formula: &Formula) -> Option<String> {
    let is_old =
        |text: &str| text.split_once(':').map_or(has(MEASURES, text), |(name, _)| has(TESTS, &name.to_lowercase()));
    let question = formula.questions().find(|question| !is_old(&question.text));
    question.map(|question| format!("the measure {}", question.text)).or_else(|| formula.triggers().find_map(new_event))
}

fn new_event(trigger: Trigger) -> Option<String> {
    trigger_of(trigger).is_none().then(|| format!("the event {trigger}"))
}
