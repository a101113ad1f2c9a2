//! Graphs made at random, for the random content.

use aggrod_sim::internals::Dice;

/// `$` and a table's name stands for one of its rows, `?` for a condition, `#` for a time, and `@` for a node.
const LEAVES: [&str; 48] = [
    "do: fight",
    "do: fight",
    "do: attack",
    "do: attack",
    "do: idle",
    "do: patrol",
    "do: wander",
    "chase: #",
    "chase: ",
    "back_off: #",
    "stand: #",
    "wait: [0, #]",
    "wait_until: ?",
    "check: ?",
    "move_to: home",
    "move_to: [20, 5]",
    "move_to: random",
    "move_to: weakest_ally",
    "fixate: farthest",
    "skill: $skills",
    "skill: $skills",
    "flee: #",
    "hide: #",
    "beg: $lines",
    "summon: $monsters",
    "do: [{summon: $monsters}, {wait: 0.5}, dismiss]",
    "call_help: 12",
    "signal: a",
    "close_door: a",
    "do: stand_down",
    "do: give_up",
    "teleport: 9",
    "do: recall",
    "emote: a",
    "do: advance",
    "find_cover: 9",
    "do: [find_cover, {move_to: cover}, {move_to: peek}]",
    "move_to: before_leader",
    "move_to: leader",
    "fixate: behind_leader",
    "fixate: adjacent",
    "do: part",
    "place: $monsters, count: n, group: a, beyond: 2",
    "do: withdraw",
    "order: attack, group: a",
    "order: hold, group: b",
    "order: fall_back, group: a",
    "set: {n: n * n + hp / n, f: ?}",
];
const COMPOSITES: [&str; 13] = [
    "selector: [@, @, @]",
    "selector: [@, @]",
    "sequence: [@, @, @]",
    "layers: [@, @]",
    "random: [@, @]",
    "simple_parallel: @, background: @",
    "simple_parallel: @, background: @, finish: delayed",
    "utility: [{score: {of: hp, from: 100, to: 0}, do: @}, {score: 2 / target_distance, do: @}]",
    "states: {a: {do: @, next: [{to: b, after: #}, {to: b, if: ?}]}, b: {do: @, next: [{to: a, if: f or ?, for: #}]}}",
    "tasks: {a: [{if: ?, do: [@, {task: b}]}, {do: [@]}], b: [{if: n < 3, do: [{set: {n: n + 1}}, {task: b}]}, {do: [attack]}]}",
    "goals: [{want: f, priority: hp}, {want: n > 2 and not f, if: ?, priority: 50}], otherwise: fight, steps: [\
     {do: @, effects: {f: not f}}, {if: ?, do: @, effects: {n: n + 1}, cost: #}, {occupy: bench, duration: #, effects: {f: yes}}]",
    "predict: [@, @, {skill: $skills}], outcome: expected_damage - expected_time + n, ahead: 2, futures: 2",
    "predict: [{skill: $skills, at: chosen}, {move_to: chosen}], outcome: expected_hits - target_distance, otherwise: @",
];
const DECORATORS: [&str; 9] = [
    "if: ?",
    "if: ?, abort: both",
    "cooldown: #, abort: lower_priority",
    "time_limit: #",
    "loop: 3",
    "invert: yes",
    "speed: 200%, motion: 05_run",
    "hold_ground: yes",
    "services: [{every: #, do: {set: {n: n + 1}}}]",
];
const CONDITIONS: [&str; 13] = [
    "in_fight",
    "not in_fight",
    "sees_enemy",
    "hp < 60",
    "target_distance > 3",
    "f or n > 4",
    "signal:a",
    "hit_by:attack",
    "enemy_distance < 4 and listed:2",
    "leader_in_reach and roll < 50",
    "has_cover or leader_shooters > 0",
    "enemies_ahead > enemies_behind",
    "strain > placed * party_size",
];

pub const DIRECTOR: &str = "runs: always\ndo: [{wait: 2}, {random: [{place: minion, count: 3, group: a, beyond: 2}, withdraw, \
    {order: attack, group: a}, {order: hold, group: a}, {order: fall_back, group: a}, {order: at_will}, {signal: a}]}]";

pub fn graph(dice: &mut Dice, skills: &[String], monsters: &[String], lines: &[String]) -> String {
    let mut pick = |words: &[&str]| {
        words.get(dice.below(words.len() as u32) as usize).map_or(String::new(), |&word| word.to_owned())
    };
    let mut text = format!("runs: {}\nvariables: {{n: 0, f: no}}\ndo: @", pick(&["always", "in_fights"]));
    for forms in [&COMPOSITES[..], &[&COMPOSITES[..], &LEAVES[..9]].concat(), &LEAVES[..]] {
        text = fill(&text, "@", || {
            let decorator = pick(&[&DECORATORS[..], &[""; 9]].concat());
            format!("{{{}{}{decorator}}}", pick(forms), if decorator.is_empty() { "" } else { ", " })
        });
    }
    text = fill(&text, "?", || pick(&CONDITIONS));
    text = fill(&text, "#", || pick(&["0.1", "0.5", "2", "6"]));
    for (mark, ids) in [("$skills", skills), ("$monsters", monsters), ("$lines", lines)] {
        text = fill(&text, mark, || pick(&ids.iter().map(String::as_str).collect::<Vec<_>>()));
    }
    text
}

fn fill(text: &str, mark: &str, mut value: impl FnMut() -> String) -> String {
    text.split(mark).map(str::to_owned).reduce(|before, after| before + &value() + &after).unwrap_or_default()
}
