use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::calls::{Names, Remark};
use super::duties::{Duties, Roster, check_states};
use super::rules::{self, Draft};
use super::skills::Skills;
use crate::content::{Ai, Weapons};
use crate::parse::Row;
use crate::problem::{Place, Problems, did_you_mean};
use crate::rule::Rule;
use crate::tables::{AssetRow, MonsterRow, MovementRow};
use crate::way::Way;
use crate::words::{Call, Destination, On, Pick, Reads, Source, Verb};
use crate::{
    ChaseRule, Delivery, Duty, FirstTarget, Formula, Graph, Key, Monster, Position, Share, Style, Tables, Type, v1,
};

const WALK: &str = "01_walk";
const RUN: &str = "05_run";
const HURT: &str = "41_hurt";
const DEFEND: [&str; 2] = ["40_defend", "43_defend_sheild"];

/// What any type is compiled with.
pub(super) struct Compiler<'a> {
    tables: &'a Tables,
    names: &'a Names,
    roster: &'a Roster<'a>,
    skills: &'a mut Skills,
    assets: BTreeMap<Key, AssetRow>,
    movements: BTreeMap<Key, MovementRow>,
}

impl<'a> Compiler<'a> {
    pub fn new(tables: &'a Tables, names: &'a Names, roster: &'a Roster, skills: &'a mut Skills) -> Compiler<'a> {
        let assets = super::by_id(tables, |asset: &AssetRow| asset.id);
        Compiler { tables, names, roster, skills, assets, movements: super::by_id(tables, |row: &MovementRow| row.id) }
    }

    pub fn all(&mut self, problems: &mut Problems) -> Vec<Monster> {
        let tables = self.tables;
        let rows = tables.typed_with_cells::<MonsterRow>();
        let monsters: Vec<_> = rows.map(|(row, cells)| self.one(row.id, (row, cells), problems)).collect();
        let is_compiled = |id: Key| monsters.binary_search_by_key(&id, |monster| monster.id).is_ok();
        // Their monsters have errors, so their variables are unknown. What needs none can still be checked.
        for draft in tables.rows("rules").filter_map(Draft::of).filter(|draft| !is_compiled(draft.cells.monster)) {
            let mut reader = rules::Reader::new(tables, self.names, self.skills, &[], problems);
            rules::compile(&draft, &mut reader);
            let is_certain = |remark: &Remark<_>| remark.is_error && !["conditions", "arguments"].contains(&remark.at);
            for remark in reader.remarks.into_iter().filter(is_certain) {
                problems.error(draft.place.problem(remark.at, remark.message));
            }
        }
        monsters
    }

    /// `cells` are those of its own row, whatever has changed `row` since.
    pub fn one(&mut self, key: Key, (mut row, cells): (MonsterRow, &Row), problems: &mut Problems) -> Monster {
        let (tables, names, skills, place) = (self.tables, self.names, &mut *self.skills, &cells.place);
        check(&row, cells, tables, problems);
        let way = row.movement.and_then(|id| self.movements.get(&id)).map_or_else(Way::default, Way::of);
        row.reach = row.reach.max(way.reach_into_corners());
        let asset = row.asset.and_then(|id| self.assets.get(&id));
        let motion = |names: &[&str]| {
            let has = |name: &Key| asset.is_none_or(|asset| asset.motions.contains(name));
            names.iter().map(|&name| Key::from(name)).find(has)
        };
        let limit = |rule, distance| row.chase.contains(&rule).then_some(distance);
        let (attack, strike) = basic_attacks(key, &row, row.style, skills);
        let mut drafts = rules::drafts_for((&row, cells), tables, skills, problems);
        for draft in &mut drafts {
            draft.wind_up = draft.cells.cast_time.and_then(|time| skills.add_wind_up(key, draft.cells.name, time));
        }
        let duties = self.roster.duties((&row, place), &drafts, problems);
        let reader = rules::Reader::new(tables, names, skills, &duties.variables, problems);
        let (rules, graphs) = compile_rules(&drafts, &duties, reader);
        let asks_about_states = check_states(&graphs, place, &rules, problems);
        let reader = rules::Reader::new(tables, names, skills, &duties.variables, problems);
        let [notice_range, hostile_to, exists_for] = formulas_about_others(&row, place, reader);
        let (Duties { hooks, variables, .. }, rules) =
            (duties, Vec::from_iter(rules.into_iter().map(|(rule, _)| rule)));
        let monster = Monster {
            key,
            way,
            attack,
            strike,
            rules: rules.iter().filter_map(v1::rule_of).collect(),
            ai: Ai {
                first_target: row.first_target.iter().map(FirstTarget::rank).collect(),
                graph_keys: graph_keys(&rules, &graphs),
                reads: reads_of(&row, &rules),
                rules,
                notices: row.notices.and_then(|id| Pick::find(&id, &names.picks).ok()),
                watched_areas: Vec::new(),
                remembers_sight: false,
                has_more_senses: false,
                has_keen_senses: row.sight_arc < 360.0 || notice_range.is_some(),
                notice_range,
                hostile_to,
                exists_for,
                other_weapons: Vec::new(),
            },
            graphs,
            hooks,
            variables,
            asks_about_states,
            target_distance_limit: limit(ChaseRule::TargetDistance, row.target_distance),
            home_range_limit: limit(ChaseRule::HomeRange, row.home_range),
            move_motion: motion(&[WALK, RUN]).unwrap_or(WALK.into()),
            hurt_motion: motion(&[HURT]),
            block_motion: motion(&DEFEND),
            row,
        };
        check_picks(&monster, place, problems);
        with_needs_of_words(monster, skills)
    }
}

fn formulas_about_others(row: &MonsterRow, place: &Place, mut reader: rules::Reader) -> [Option<Formula>; 3] {
    reader.is_about_someone = true;
    let formulas = [
        row.notice_range.as_ref().and_then(|text| reader.about_two(text, Type::Number, "notice_range")),
        row.hostile_to.as_ref().and_then(|text| reader.about_two(text, Type::Flag, "hostile_to")),
        row.exists_for.as_ref().and_then(|text| reader.about_player(text, "exists_for")),
    ];
    reader.report(place);
    formulas
}

fn check_picks(monster: &Monster, place: &Place, problems: &mut Problems) {
    if monster.ai.notices.is_some_and(|pick| pick.source != Source::Sight) {
        problems.error(place.problem("notices", "this needs a pick whose source is sight"));
    }
    let read = monster.picks().into_iter().flat_map(|pick| {
        pick.formulas().flat_map(|formula| formula.variables(false)).map(move |name| (pick.name, name))
    });
    for (pick, name) in
        read.filter(|&(_, name)| monster.variables.iter().all(|own| own.name != name)).collect::<BTreeSet<_>>()
    {
        problems.error(place.problem(
            "variables",
            format!("it uses the pick {pick}, which reads the variable {name}, and it has none"),
        ));
    }
}

/// Only a type whose words need them pays for these.
fn with_needs_of_words(mut monster: Monster, skills: &mut Skills) -> Monster {
    let entered = monster.triggers().filter(|trigger| trigger.on == On::Entered).filter_map(|trigger| trigger.name);
    monster.ai.watched_areas = entered.collect::<BTreeSet<_>>().into_iter().collect();
    let remembers_sight =
        monster.calls().flat_map(Call::places).any(|place| matches!(place.base(), Destination::LastSeen(_)));
    monster.ai.remembers_sight = remembers_sight;
    let styles: Vec<_> = monster
        .calls()
        .filter_map(|call| if let Verb::SetStyle(set) = &call.verb { Some(set.style) } else { None })
        .collect();
    for style in styles {
        if style != monster.style && monster.ai.other_weapons.iter().all(|&(known, _)| known != style) {
            monster.ai.other_weapons.push((style, basic_attacks(monster.key, &monster.row, style, skills)));
        }
    }
    let is_wary = monster.hearing.is_some()
        || monster.suspicion_time.is_some()
        || monster.loses_track.is_some()
        || monster.sight_arc < 360.0;
    let keeps_track_in_fights = monster.turn_rate.is_some()
        || remembers_sight
        || !monster.ai.watched_areas.is_empty()
        || is_wary
        || monster.calls().any(|call| matches!(call.verb, Verb::Suspect(_)))
        || monster.hostile_to.is_some()
        || monster.way.opens_doors;
    let uses_things = monster.calls().any(|call| matches!(call.verb, Verb::Occupy(_)));
    monster.ai.has_more_senses = keeps_track_in_fights || uses_things;
    if keeps_track_in_fights || !monster.ai.other_weapons.is_empty() {
        monster.ai.reads = Reads::all();
    }
    monster
}

type Graphs = Vec<(Duty, Arc<Graph>)>;

/// With all the monster's graphs, in the order in which they run.
fn compile_rules<'d>(
    drafts: &'d [Draft],
    duties: &Duties,
    mut reader: rules::Reader,
) -> (Vec<(Rule, &'d Place)>, Graphs) {
    let (mut rules, mut graphs) = (Vec::new(), Vec::new());
    for (draft, named) in drafts.iter().zip(&duties.of_rules) {
        graphs.extend(named.script.clone().map(|graph| (Duty::Script, graph)));
        let (mut rule, own) = rules::compile(draft, &mut reader).unzip();
        if let Some(errand) = own.flatten().or(named.errand.clone()) {
            if let Some(rule) = &mut rule {
                rule.call.errand = Some(graphs.len());
            }
            graphs.push((Duty::Errand, errand));
        }
        rules.extend(rule.map(|rule| (rule, &draft.place)));
        for Remark { at, message, is_error } in reader.remarks.drain(..) {
            let problem = draft.place.problem(if draft.is_implied() { "skills" } else { at }, message);
            if is_error { reader.problems.error(problem) } else { reader.problems.warn(problem) }
        }
    }
    graphs.extend(duties.main.clone().map(|graph| (Duty::Main, graph)));
    (rules, graphs)
}

fn graph_keys(rules: &[Rule], graphs: &Graphs) -> Vec<Key> {
    let key = |(at, (duty, graph)): (usize, &(Duty, Arc<Graph>))| match duty {
        Duty::Main => "main".into(),
        Duty::Script => format!("script:{}", graph.id).into(),
        Duty::Errand => {
            let rule = rules.iter().find(|rule| rule.call.errand == Some(at));
            format!("rule:{}", rule.map_or(graph.id, |rule| rule.key)).into()
        }
    };
    graphs.iter().enumerate().map(key).collect()
}

fn reads_of(row: &MonsterRow, rules: &[Rule]) -> Reads {
    let of_style = match row.style {
        Style::Support => Reads::AGGRO | Reads::OTHERS,
        _ => Reads::AGGRO,
    };
    let of_role = match row.role {
        Position::Any => Reads::empty(),
        Position::Front | Position::Back | Position::Healer => Reads::OTHERS,
    };
    // Threat decays at every thought.
    let of_time = if row.threat_decay == Share(0) { Reads::empty() } else { Reads::CLOCK };
    rules
        .iter()
        .filter_map(|rule| rule.trigger)
        .map(|trigger| trigger.on.reads)
        .fold(of_style | of_role | of_time, Reads::union)
}

fn check(row: &MonsterRow, cells: &Row, tables: &Tables, problems: &mut Problems) {
    let place = &cells.place;
    if row.notice_range.is_some() && row.sight.is_none() {
        problems.error(place.problem("sight", "a notice_range needs a value here, which is the most that it can be"));
    }
    if !row.without.is_empty() {
        let rules =
            row.base.and_then(|base| tables.monster(&base)).map(|base| tables.rules_of(base)).unwrap_or_default();
        let known =
            || rules.keys().map(String::as_str).chain(MonsterRow::TABLE.columns.iter().map(|column| column.name));
        for name in row.without.iter().filter(|name| row.base.is_none() || known().all(|own| own != name.as_str())) {
            let hint = if row.base.is_some() { did_you_mean(name, known()) } else { String::new() };
            problems.error(place.problem("without", format!("it has no base with a column or rule {name}{hint}")));
        }
    }
    for rule in &row.first_target {
        if let FirstTarget::Class(class) = rule {
            tables.require("classes", class, place, "first_target", problems);
        }
    }
    if row.chase.len() > 2 {
        problems.error(place.problem("chase", "give one or two chase rules"));
    }
    if matches!(row.style, Style::RangedKite | Style::MagicKite) && row.keep_distance >= row.range {
        let message = format!("it would back off beyond its own range of {} m", row.range);
        problems.error(place.problem("keep_distance", message));
    }
}

/// The attack of its style, and the strike that it falls back on.
fn basic_attacks(key: Key, row: &MonsterRow, style: Style, skills: &mut Skills) -> Weapons {
    let other = if style == row.style { String::new() } else { format!(":{style}") };
    let mut add = |what: &str, delivery, damage, range| {
        if damage == 0 {
            return None;
        }
        skills.add_basic(format!("{what}:{key}{other}"), |attack| {
            attack.projectile = row.projectile.filter(|_| delivery != Delivery::Strike);
            attack.projectile_speed = row.projectile_speed;
            (attack.delivery, attack.damage, attack.range, attack.motion) =
                (delivery, damage, range, row.attack_motion);
            (attack.delay_before_atk, attack.delay_after_atk) = (row.delay_before_atk, row.delay_after_atk);
        })
    };
    match style {
        Style::Melee => (add("attack", Delivery::Strike, row.damage, row.reach), None),
        Style::Ranged | Style::RangedKite => (add("attack", Delivery::Shot, row.damage, row.range), None),
        Style::RangedSwitch => (
            add("attack", Delivery::Shot, row.damage, row.range),
            add("strike", Delivery::Strike, row.melee_damage, row.reach),
        ),
        Style::Magic | Style::MagicKite | Style::Debuff | Style::Support => (
            add("attack", Delivery::Spell, row.damage, row.range),
            add("strike", Delivery::Strike, row.melee_damage, row.reach),
        ),
    }
}
