//! A scenario that is wrong must say so, and each kind of expectation must be able to fail.

use std::path::Path;

const FIGHT: &str = "\
seconds: 5
map: A.M.....
monsters: [{id: rat, hp: 50, wander: 0}]
spawns: {M: {monster: rat}}
players: {A: {}}
steps:
  - {at: 1, who: A, do: attack, target: M}
expect:
  - {happens: {who: M, event: chase}}
";

#[track_caller]
fn assert_fails(old: &str, new: &str, words: &str) {
    assert!(FIGHT.contains(old));
    let failures = aggrod_lab::scenario::run_text(&FIGHT.replace(old, new), Path::new("."), None).failures.join("\n");
    assert!(failures.contains(words), "wanted {words:?} for {new:?}, got {failures:?}");
}

const EXPECTATION: &str = "{happens: {who: M, event: chase}}";

#[test]
fn the_fight_passes_however_it_was_saved() {
    for text in [FIGHT.to_owned(), format!("\u{feff}{}", FIGHT.replace('\n', "\r\n"))] {
        assert_eq!(aggrod_lab::scenario::run_text(&text, Path::new("."), None).failures, [""; 0]);
    }
}

#[test]
fn each_kind_of_expectation_can_fail() {
    for (expectation, words) in [
        ("{happens: {event: flee}}", "it happened 0 times"),
        ("{happens: {event: chase}, by: 0.9}", "it happened 0 times"),
        ("{happens: {who: M, event: hit}, times: 1}", "it happened 3 times"),
        ("{never: {event: chase, target: A}}", "it happened once"),
        ("{order: [{event: chase}, {who: A, event: hit}]}", "there was no `A hit` after 1 s"),
        ("{order: [{who: M, event: hit}, {who: M, event: hit}], gap: [0, 1]}", "came after 1.5 s"),
        ("{state: {who: M, hp: 50}}", "at 1 s M: hp is 40"),
        (
            "{state: {who: M, holds: in_fight and hp_points > 45}, at: 2}",
            "does not hold; hp_points is 40; in_fight is yes",
        ),
        ("{state: {who: A, holds: target.hp > 1}, at: 2}", "only a monster can be asked"),
        ("{state: {who: M, holds: not has_status:typo}}", "there is no row of statuses called \"typo\""),
        ("{state: {who: M, holds: not on_kill}}", "is an event"),
        ("{state: {who: M, moving: yes}, at: 2}", "moving is no"),
        ("{state: {who: M, target: none}, at: 2}", "target is A"),
        ("{state: {who: rat.1, hp: 50}}", "there is no rat.1"),
        ("{rate: {event: chase}, is: [0, 50%]}", "the rate was 100.0%"),
        ("{rate: {event: chase}, per: {event: flee}, is: [0, 1000]}", "1 in 0"),
    ] {
        assert_fails(EXPECTATION, expectation, words);
    }
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    for (old, new, words) in [
        ("expect:\n  - {happens: {who: M, event: chase}}\n", "", "nothing under `expect`"),
        ("seconds:", "second:", "unknown field `second`"),
        ("seconds: 5", "seconds: 1e9", "`seconds` is outside"),
        ("hp: 50", "hp: 50, colour: red", "line 3, column colour: monsters has no such column"),
        ("do: attack", "do: atack", "line 7: there is no action \"atack\"; did you mean \"attack\"?"),
        ("target: M", "to: M", "`attack` needs `target`"),
        ("at: 1", "at: 6", "outside the scenario's 0 to 5 s"),
        ("A.M.....", "A......M", "line 7: at 1 s, `attack` was refused: out_of_range"),
        ("A.M.....", "A.M..M..", "drawn on the map twice"),
        ("{A: {}}", "{A: {class: mage}}", "there is no class \"mage\""),
        (EXPECTATION, "{never: {event: fly}}", "line 9: there is no event \"fly\""),
        (EXPECTATION, "{never: {event: chase, who: N}}", "no spawn, player or monster \"N\""),
        (EXPECTATION, "{never: {event: chase, skill: attack}}", "no field of `chase` called \"skill\""),
        (EXPECTATION, "{never: {event: chase, reason: atacked}}", "did you mean \"attacked\"?"),
        (EXPECTATION, "{never: {event: move, motion: 05_rnu}}", "did you mean \"05_run\"?"),
        (EXPECTATION, "{never: {event: chase}, times: 2}", "takes no `times`"),
        (EXPECTATION, "{state: {who: M}}", "says nothing"),
        (EXPECTATION, "{state: {who: M, threat: 1}}", "go together"),
        (EXPECTATION, "{by: 2}", "an expectation is one of"),
        (EXPECTATION, &"[".repeat(100_000), "line 9"),
    ] {
        assert_fails(old, new, words);
    }
}
