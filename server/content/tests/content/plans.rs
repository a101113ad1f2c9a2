//! What `check` finds in planners.

use crate::*;

fn report(graph: &str, settings: &str) -> Report {
    let files = [("monsters.csv", "id,hp,graph\nrat,50,a\n"), ("graphs/a.yaml", graph), ("settings.csv", settings)];
    check(&files.map(|(name, text)| (name, text.as_bytes())))
}

#[track_caller]
fn assert_only(problems: &[aggrod_content::Problem], words: &str) {
    let problems: Vec<_> = problems.iter().map(ToString::to_string).collect();
    assert!(problems.len() == 1 && problems[0].contains(words), "wanted {words:?}, got {problems:#?}");
}

const USUAL: &str = "fade_in\n0\n";

#[test]
fn a_mistake_in_a_planner_is_named_with_its_line() {
    let many = |item: &str, count| vec![item; count].join(", ");
    for (graph, words) in [
        ("tasks:\n    a: [{do: [{task: b}]}]\n    b: []", r#"line 4, column 5: the task "b" has no method"#),
        ("tasks: {a: [{do: [attack, {task: a}]}]}", r#"the task "a" never ends"#),
        (
            "tasks: {a: [{if: hp < 50, do: [{task: a}, attack]}, {do: [attack]}]}",
            "comes back to itself before any step",
        ),
        ("tasks: {hunt: [{do: [{task: hnt}]}]}", r#"this planner has no task "hnt"; did you mean "hunt"?"#),
        ("tasks: {a: [{do: [{attack: , cost: 2}]}]}", r#"takes no "cost""#),
        ("goals: [{want: hp > 50}]", "needs `steps`"),
        ("goals: [{name: live}]\n  steps: [attack]", "a goal needs `want`"),
        ("goals: [{want: hp}]\n  steps: [attack]", "line 2, column 18"),
        ("goals: [{want: hp > 50}]\n  steps: [{attack: , effects: {armd: yes}}]", "armd"),
        ("predict: [attack]", "needs `outcome`"),
        ("predict: [attack]\n  outcome: hp\n  ahead: 7", "outside 1 to 6"),
        ("predict: [{attack: , among: [home]}]\n  outcome: hp", "nothing in this option goes to or aims at `chosen`"),
        (&format!("predict: [{}]\n  outcome: hp", many("attack", 33)), "at most 32 options"),
        (&format!("goals: [{}]\n  steps: [attack]", many("{want: hp > 50}", 17)), "at most 16 goals"),
        (&format!("goals: [{{want: hp > 50}}]\n  steps: [{}]", many("attack", 129)), "at most 128 steps"),
        (&format!("tasks: {{a: [{}]}}", many("{do: []}", 129)), "at most 128 methods"),
    ] {
        assert_only(&report(&format!("do:\n  {graph}\n"), USUAL).errors, words);
    }
}

#[test]
fn a_goal_that_no_step_can_reach_is_warned_of() {
    let warnings = |want: &str, steps: &str, settings: &str| {
        let graph =
            format!("variables: {{armed: no, has_key: no}}\ndo:\n  goals: [{{want: {want}}}]\n  steps: [{steps}]\n");
        let report = report(&graph, settings);
        assert!(report.errors.is_empty(), "{:#?}", report.errors);
        report.warnings
    };
    let (arm, find_key) =
        ("{name: arm, if: has_key, stand: 1, effects: {armed: yes}}", "{stand: 1, effects: {has_key: yes}}");
    assert_only(
        &warnings("armed", find_key, USUAL),
        "line 3, column 11: no plan can reach this goal: nothing makes `armed` true",
    );
    assert_only(&warnings("armed", "{stand: 1, effects: {armed: no}}", USUAL), "nothing makes `armed` true");
    assert_only(&warnings("armed", arm, USUAL), "`arm` needs `has_key`, and nothing makes that true");
    assert_only(&warnings("hp > 50", find_key, USUAL), "no step changes anything in hp > 50");
    assert_eq!(warnings("armed", &format!("{arm}, {find_key}"), USUAL), []);
    assert_eq!(warnings("armed", arm, "host_variables\nhas_key\n"), []);
    assert_eq!(warnings("hp > 50", "{heal: lick}", USUAL), []);
}

#[test]
fn a_task_that_nothing_leads_to_is_warned_of() {
    let report = report("do: {tasks: {a: [{do: [attack]}], b: [{do: [attack]}]}}", USUAL);
    assert_only(&report.warnings, r#"nothing leads from the first task to "b""#);
}
