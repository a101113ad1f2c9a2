//! Behaviour graphs through the command line, the protocol and Postgres.

use aggrod_proto::v1::*;
use serde_json::json;

use crate::support::*;

const WATCH: &str = "runs: always
variables: {noise: 0, armed: no}
do:
  states:
    calm:
      do: stand
      next: {to: alert, if: armed and noise > 3}
    alert:
      do: [{wait: 600}]
";

/// The arena, whose hare has that graph.
fn arena() -> World {
    let world = World::arena();
    std::fs::create_dir(format!("{}/graphs", world.path())).unwrap();
    world.write("graphs/watch.yaml", WATCH);
    world.replace("monsters.csv", "temperament,sight", "temperament,sight,graph");
    world.replace("monsters.csv", "hare,100,1,0,,", "hare,100,1,0,,,watch");
    world
}

#[tokio::test]
async fn a_variable_set_from_outside_moves_a_published_graph_and_why_shows_it() {
    let (db, world) = (Database::start(), arena());
    run(&["publish", world.path(), "--database-url", &db.url]).with_code(0);
    let server = Server::start(&["--database-url", &db.url]);
    let admin = |args: &[&str]| finish(aggrod(args).args(["--target", &server.url]));
    let mut ada = Player::join(&server, "ada").await;
    let hare = ada.find("hare").unwrap();

    assert_says(&admin(&["set", "hare", "noise=9", "armed=2"]).with_code(1).stderr, "armed is a flag");
    assert_says(&admin(&["set", "hare", "noise=NaN"]).with_code(1).stderr, "noise is a number");
    assert_says(&admin(&["set", "hare", "nose=1"]).with_code(1).stderr, "among [armed, noise]");
    assert_says(&admin(&["set", "nobody", "noise=1"]).with_code(1).stderr, "no living monster");
    assert_eq!(
        admin(&["why", "hare", "--json"]).json()["monsters"][0]["variables"],
        json!({ "armed": false, "noise": 0.0 })
    );

    assert_eq!(admin(&["set", "hare", "noise=4.5", "armed=yes", "--json"]).with_code(0).json()["matches"], 1);
    let alert = |kind: &decision::Kind| {
        matches!(kind, decision::Kind::Enter(enter) if enter.from == "calm" && enter.to == "alert").then_some(())
    };
    ada.until(|ada| ada.decided(hare, alert).is_some()).await;
    let reason = ada.decided(hare, alert).unwrap().1.reason.unwrap();
    assert_eq!((&*reason.graph, reason.graph_line, &*reason.rule), ("watch", 7, ""));

    let mind = admin(&["why", "hare", "--json"]).json()["monsters"][0].clone();
    let active: Vec<_> =
        mind["graphs"][0]["active"].as_array().unwrap().iter().map(|node| node["text"].clone()).collect();
    assert_eq!(active, ["states", "sequence", "wait 600"]);
    assert_eq!(
        (&mind["graphs"][0]["active"][0]["state"], &mind["transitions"][0]["to"]),
        (&json!("alert"), &json!("alert"))
    );
    let text = admin(&["why", "hare"]).stdout;
    ["wait 600  (watch, line 9)", "calm to alert: armed and noise > 3", "noise = 4.5"]
        .iter()
        .for_each(|words| assert_says(&text, words));

    db.execute("UPDATE graphs SET source = replace(source, 'to: alert', 'to: alret') WHERE release = 0").await.unwrap();
    let refusal = run(&["publish", "--database-url", &db.url]).with_code(1).stderr;
    assert_says(&refusal, "graphs (watch), line 7, column 18: this machine has no state \"alret\"");
}

#[tokio::test]
async fn a_client_is_told_where_a_telegraphed_skill_will_land() {
    let world = arena();
    world.write("skills.csv", "id,range,area,telegraph,damage,delay_before_atk\nquake,10,2.5,yes,5,1\n");
    world.write("graphs/watch.yaml", "do: {skill: quake}");
    let server = Server::start(&["--content", world.path()]);
    let mut ada = Player::join(&server, "ada").await;
    ada.hit(ada.find("hare").unwrap(), 1).await;
    let area = ada
        .events
        .iter()
        .find_map(|event| if let Some(event::Kind::Swung(swung)) = &event.kind { swung.area } else { None });
    assert_eq!(area, Some(Circle { centre: Some(ada.world.me().unwrap().position), radius: 2.5 }));
}

#[test]
fn a_graph_is_printed_and_a_new_world_has_the_schema_that_its_graphs_name() {
    let guard = run(&["graph", "config/world", "guard"]).with_code(0).stdout;
    assert!(guard.starts_with("flowchart TD") && guard.matches("-.->|").count() == 6, "{guard}");
    assert_says(&run(&["graph", "config/world", "gaurd"]).with_code(1).stderr, "did you mean \"guard\"?");

    let folder = tempfile::tempdir().unwrap();
    finish(aggrod(&["new"]).arg(folder.path())).with_code(0);
    let read = |name: &str| std::fs::read_to_string(folder.path().join("graphs").join(name)).unwrap();
    assert_says(&read("guard.yaml"), "$schema=schema.json");
    assert_eq!(read("schema.json").trim(), run(&["graph", "--schema"]).stdout.trim());
}

#[test]
fn a_server_warns_of_hooks_that_it_does_not_have() {
    let world = World::arena();
    world.write("hooks.csv", "id\nambush\n");
    world.replace("rules.csv", "on_combat", "scripted:ambush");
    let server = Server::start(&["--content", world.path()]);
    assert_says(&server.log_with("never fire"), "ambush");
    assert_says(&run(&["why", "witch", "--target", &server.url]).stdout, "has registered no hook ambush");
}
