//! Content that asks for too much work or memory.

use aggrod_proto::v1::*;
use aggrod_sim::internals::Budget;
use aggrod_sim::{Input, Joiner, PlayerId, Zone, ZoneOptions};
use serde_json::json;

use crate::support::ledger::{admin, serve};
use crate::support::*;

fn with_a_player(case: &str) -> Zone {
    let content = aggrod_content::check(aggrod_content::Files::at(harmful(case)).read()).content.unwrap();
    let mut zone = Zone::open(content.into(), "bad", ZoneOptions::default()).unwrap();
    zone.tick(&[Input::Join(Joiner::new(PlayerId(1), "ada", "hero"))]);
    zone
}

#[test]
fn each_budget_binds_says_so_and_is_shared_out() {
    for (case, budget, words) in [
        ("loopsig", Budget::Signals, "its signal waits its turn"),
        ("pingpong", Budget::Signals, "its signal waits its turn"),
        ("aoe", Budget::Areas, "its area lands late or not at all"),
    ] {
        let (mut zone, mut waits, mut actors) = (with_a_player(case), 0, std::collections::BTreeSet::new());
        for _ in 0..60 {
            let neighbours = zone.work().neighbours;
            zone.tick(&[]);
            waits += zone.waits_for(budget);
            assert!(zone.all_events().len() < 30_000, "{case} makes {} events in a tick", zone.all_events().len());
            assert!(zone.work().neighbours - neighbours < 3_000_000, "{case}: {}", zone.work().neighbours - neighbours);
            let is_signal = |event: &&aggrod_sim::Event| {
                matches!(
                    event.kind,
                    aggrod_sim::EventKind::Decided { decision: aggrod_sim::Decision::Signal { .. }, .. }
                )
            };
            actors.extend(zone.events().iter().filter(is_signal).map(|event| event.entity));
        }
        let reasons: Vec<_> =
            zone.entities().filter_map(|entity| zone.explain(entity.id)).flat_map(|mind| mind.held_up).collect();
        assert!(waits > 0 && reasons.iter().any(|reason| reason.contains(words)), "{case}");
        assert!(budget != Budget::Signals || actors.len() >= 50, "in {case}, only {} have had a turn", actors.len());

        let mut copy = Zone::restore(&zone.save(), zone.content_versions(), zone.epoch()).unwrap();
        (0..5).for_each(|_| [&mut zone, &mut copy].into_iter().for_each(|zone| zone.tick(&[])));
        assert_eq!(zone.state_hash(), copy.state_hash(), "{case}");
    }
}

#[test]
fn graph_steps_and_searches_for_neighbours_have_budgets_too() {
    for (budget, task) in
        [(Budget::GraphSteps, "{set_phase: 1}"), (Budget::Neighbours, "{if: ally_hp > 0, set_phase: 1}")]
    {
        let world = World::arena();
        world.write("monsters.csv", "id,hp,graph\nimp,100,busy\n");
        world.write("rules.csv", "monster,action\n");
        world.write("spawns.csv", "id,zone,monster,count,x,z,radius,stay_awake\ns,arena,imp,500,10,10,3,yes\n");
        std::fs::create_dir(format!("{}/graphs", world.path())).unwrap();
        world.write("graphs/busy.yaml", &format!("runs: always\ndo: {{loop: 1000, do: {task}}}\n"));
        let server = Server::start(&["--content", world.path()]);
        let name: &str = budget.into();
        server.until_metric(&format!("aggrod_budget_waits_total{{zone=\"arena\",budget=\"{name}\"}}"), |waits| {
            waits > 0.0
        });
        assert_says(
            &run(&["why", "imp", "--limit", "100", "--target", &server.url]).stdout,
            "as the zone has spent its budget of",
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_runaway_zone_holds_up_no_release_instance_rollback_or_shutdown() {
    let db = Database::start();
    db.run(&["publish", &harmful("calm")]).with_code(0);
    let server = serve(&db, &["--threads", "1"]);
    let mut ada = Player::try_join(&server, JoinRequest { zone: "bad".into(), ..named("ada") }, None).await.unwrap();
    let _playing = tokio::spawn(async move { ada.ending().await });
    let rat_hp = || {
        run(&["why", "rat", "--zone", "good", "--json", "--target", &server.url]).json()["monsters"][0]["max_hp"]
            .clone()
    };
    db.run(&["publish", &harmful("loopsig")]).with_code(0);
    server.until_metric("aggrod_budget_waits_total{zone=\"bad\",budget=\"signals\"}", |waits| waits > 0.0);
    wait_for("the release", PATIENCE, || (rat_hp() == 777).then_some(()));
    run(&["instance", "open", "good", "bob", "--target", &server.url]).with_code(0);
    db.run(&["rollback"]).with_code(0);
    wait_for("the rollback", PATIENCE, || (rat_hp() == 100).then_some(()));
    let tick = server.status()["zones"][0]["tick"].clone();
    server.stop();
    db.until(&format!("SELECT max(tick) >= {tick} FROM checkpoints WHERE zone = 'bad'")).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_refuses_a_release_that_it_cannot_hold_and_plays_on_after_a_restart_too() {
    let checked = run(&["check", &harmful("crowd"), "--json"]).with_code(0).json();
    assert_says(&checked["warnings"][0]["message"].to_string(), "the zone z0 will take about");
    assert_eq!(run(&["check", &harmful("calm"), "--json"]).json()["warnings"], json!([]));
    for flags in [&["--memory-max", "1000"][..], &["--memory-max", "1000", "--cluster"]] {
        let db = Database::start();
        db.run(&["publish", &harmful("calm")]).with_code(0);
        let mut server = serve(&db, flags);
        db.until("SELECT count(*) = 2 FROM zone_owners WHERE epoch > 0").await;
        assert_says(&db.run(&["publish", &harmful("crowd")]).with_code(0).stderr, "may refuse this release");
        for _ in 0..2 {
            let fault =
                wait_for("a refusal", PATIENCE, || server.status()["content_fault"].as_str().map(str::to_owned));
            assert_says(&fault, "release 2 is too large: it would take about");
            assert_eq!((&server.status()["release"], server.metric("aggrod_content_refused")), (&json!(1), 1.0));
            while admin(&server).await.look(LookRequest { zone: "good".into(), since_tick: 0 }).await.is_err() {}
            server.stop();
            server = serve(&db, flags);
        }
        db.run(&["rollback"]).with_code(0);
        wait_for("the all-clear", PATIENCE, || server.status()["content_fault"].is_null().then_some(()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_limit_on_memory_is_found_without_a_setting() {
    let serve = format!("ulimit -v 4000000 && exec \"$0\" serve --listen 127.0.0.1:0 --content {}", harmful("crowd"));
    let refused = finish(&mut without_settings("sh", &["-c", &serve, env!("CARGO_BIN_EXE_aggrod")])).with_code(1);
    assert_says(&refused.stderr, "and the server has 1954 MiB");
}

#[test]
fn a_release_is_freed_once_no_monster_runs_it() {
    let world = World::arena();
    let load =
        || std::sync::Arc::new(aggrod_content::check(aggrod_content::Files::at(world.path()).read()).content.unwrap());
    let mut zone = Zone::open(load(), "arena", ZoneOptions::default()).unwrap();
    zone.tick(&[Input::Join(Joiner::new(PlayerId(1), "ada", "hero"))]);
    let (source, thief) =
        (zone.body_of(PlayerId(1)), zone.entities().find(|entity| entity.kind == "thief").unwrap().id);
    zone.tick(&[Input::Damage { source, target: thief, amount: 1 }]);
    let mut all = vec![std::sync::Arc::downgrade(zone.content())];
    for hp in 100..105 {
        world.replace("monsters.csv", &format!("hare,{hp}"), &format!("hare,{}", hp + 1));
        zone.tick(&[Input::Content(load())]);
        all.push(std::sync::Arc::downgrade(zone.content()));
        (0..3).for_each(|_| zone.tick(&[]));
    }
    let held = || all.iter().map(|content| content.strong_count() > 0).collect::<Vec<_>>();
    assert_eq!(held(), [true, false, false, false, false, true]);
    zone.tick(&[Input::Leave(PlayerId(1))]);
    (0..100).for_each(|_| zone.tick(&[]));
    assert_eq!(held(), [false, false, false, false, false, true]);
    assert!(Zone::restore(&zone.save(), &[load()], 1).is_ok(), "its checkpoint needs no other");
}
