//! Planners, through the real binary.

use serde_json::json;

use crate::support::*;

const SMITH: &str = "runs: always
variables: {has_ore: no, armed: no, rich: no}
do:
  goals:
    - {name: get rich, want: rich, priority: 2}
    - {name: arm, want: armed}
  steps:
    - {name: dig, stand: 0.1, effects: {has_ore: yes}}
    - {name: forge, if: has_ore, stand: 3600, effects: {armed: yes}}
";

#[test]
fn why_shows_the_goal_the_plan_and_what_has_lost() {
    let world = World::arena();
    world.write("monsters.csv", "id,hp,graph\nsmith,100,smith\n");
    world.write("rules.csv", "monster,action\n");
    world.write("spawns.csv", "id,zone,monster,x,z,stay_awake\ns,arena,smith,10,10,yes\n");
    std::fs::create_dir(format!("{}/graphs", world.path())).unwrap();
    world.write("graphs/smith.yaml", SMITH);
    let server = Server::start(&["--content", world.path()]);
    let plan = wait_for("the second step", PATIENCE, || {
        let plan = run(&["why", "smith", "--json", "--target", &server.url]).json()["monsters"][0]["plans"][0].clone();
        (plan["done"] == 1).then_some(plan)
    });
    assert_eq!((&plan["aims"], &plan["steps"]), (&json!(["arm"]), &json!(["dig", "forge"])));
    let text = run(&["why", "smith", "--target", &server.url]).stdout;
    for line in ["for arm", "done  dig", "now   forge", "not get rich: no plan: nothing makes `rich` true"] {
        assert_says(&text, line);
    }
}

#[test]
fn the_planners_workload_keeps_its_monsters_fighting() {
    let figures = run(&["bench", "planners", "--scale", "0.1", "--json"]).with_code(0).json();
    assert!(
        figures["monsters_fighting"].as_f64() > Some(70.0) && figures["plans_per_s"].as_f64() > Some(20.0),
        "{figures}"
    );
}
