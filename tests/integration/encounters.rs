//! What clients, hosts and the ledger are told of a raid fight.

use aggrod_proto::v1::intent::{Action, Interact, UseSkill};
use aggrod_proto::v1::*;
use serde_json::json;

use crate::support::ledger::*;
use crate::support::*;

const ADA: u64 = 7;
const BO: u64 = 8;

/// The arena, and in a folder of its own the warden, who opens its fight with `opening`.
fn world(opening: &str) -> World {
    let world = World::arena();
    world.write("settings.csv", "fade_in,dodge_rate,block_rate,credit\n0,0%,0%,most_damage\n");
    world.write("classes.csv", "id,hp,damage,range,attack_interval,skills\nhero,100000,10,8,0.2,kick; chill\n");
    let rules = format!(
        "monster,name,conditions,action,skill,line\nwarden,open,on_engage,skill,{opening},\nwarden,greet,interacted,say,,hail\n"
    );
    for (name, text) in [
        ("monsters.csv", "id,hp,damage,wander,resources\nwarden,100,0,0,mana\n"),
        ("resources.csv", "id,maximum\nmana,50\n"),
        ("encounters.csv", "id\nvigil\n"),
        ("spawns.csv", "id,zone,monster,x,z,facing,encounter\nwarden,arena,warden,14.5,10.5,90,vigil\n"),
        ("lines.csv", "id,text,text_de\nhail,\"Hail, {name}.\",\"Sei gegrüßt, {name}.\"\n"),
        ("statuses.csv", "id,effect,factor,duration,max_stacks\nchilled,slow,80%,600,3\n"),
        ("rules.csv", &rules),
        (
            "skills.csv",
            "id,range,shape,area,arc,telegraph,delay_before_atk,lasts,school,costs,damage,effects\n\
             breath,12,cone,12,60,yes,60,,fire,,5,\n\
             gust,12,cone,12,60,yes,0.2,,,mana = 30,5,\"push(2); status(chilled, 2)\"\n\
             pool,12,circle,3,,,0.2,600,,,5,\n\
             kick,8,,,,,0.1,,,,,interrupt(5)\n\
             chill,8,,,,,0.1,,,,,\"status(chilled, 2)\"\n",
        ),
    ] {
        world.write(&format!("raids/warden/{name}"), text);
    }
    world
}

async fn frame_with<T>(player: &mut Player, find: impl Fn(Frame) -> Option<T>) -> T {
    loop {
        if let Some(found) = find(player.frame().await) {
            return found;
        }
    }
}

async fn cast(player: &mut Player, skill: &str, target_id: u64) {
    while player.act(Action::UseSkill(UseSkill { skill: skill.into(), target_id })).await != Refusal::Unspecified {}
}

/// As `name value value`, to compare at a glance.
fn spell(word: &Word) -> String {
    let values = word.values.iter().map(|value| match &value.kind {
        Some(word::value::Kind::Number(number)) => format!(" {}={number}", value.name),
        Some(word::value::Kind::Text(text)) => format!(" {}={text}", value.name),
        other => format!(" {}={other:?}", value.name),
    });
    format!("{}{}", word.name, values.collect::<String>())
}

#[tokio::test]
async fn one_who_arrives_during_a_cast_sees_its_mark_and_the_time_left() {
    let server = Server::start(&["--content", world("breath").path()]);
    let mut ada = Player::join(&server, "ada").await;
    let warden = ada.find("warden").unwrap();
    let calm = ada.world.get(warden).unwrap().entity.clone();
    assert_eq!(
        (calm.facing.unwrap().degrees.round(), &*calm.encounter, calm.resources[0].value),
        (90.0, "vigil", 50.0)
    );
    ada.hit(warden, 1).await;
    ada.until(|ada| !ada.marks.is_empty()).await;
    let (mark, shape) = (ada.marks[0].clone(), ada.marks[0].shape.clone().unwrap());
    assert_eq!((&*mark.kind, &*mark.skill, mark.source_id, mark.length_ms), ("telegraph", "breath", warden, 60_000));
    assert_eq!((&*shape.kind, shape.size, shape.arc, shape.facing.abs().round()), ("cone", 12.0, 60.0, 180.0));
    // A client of release 1 can draw only circles, and must not draw this as one.
    assert!(ada.events.iter().any(|event| matches!(&event.kind,
        Some(event::Kind::Swung(swung)) if swung.skill == "breath" && swung.area.is_none())));

    let tick = ada.world.tick;
    ada.until(|ada| ada.world.tick > tick + 2).await;
    for name in ["bo", "ada"] {
        let late = Player::join(&server, name).await;
        let bar = late.world.get(warden).unwrap().entity.cast.clone().unwrap();
        assert_eq!((late.marks[0].id, &*bar.skill, bar.remaining_ms), (mark.id, "breath", late.marks[0].remaining_ms));
        assert!((1..mark.remaining_ms).contains(&bar.remaining_ms), "{bar:?}");
        ada = late;
    }
    cast(&mut ada, "kick", warden).await;
    ada.until(|ada| ada.marks.is_empty()).await;
    let words: Vec<_> = ada.events.iter().filter_map(|event| event.word.as_ref().map(spell)).collect();
    assert_eq!(words, ["lock school=fire duration=5"]);
}

#[tokio::test]
async fn a_client_can_ask_for_decisions_without_their_reasons() {
    let server = Server::start(&["--content", world("gust").path()]);
    let join = JoinRequest { without_reasons: true, ..named("ada") };
    let (mut ada, mut bo) = (Player::try_join(&server, join, None).await.unwrap(), Player::join(&server, "bo").await);
    let warden = ada.find("warden").unwrap();
    let interact = Some(Interact { target_id: warden, emote: String::new() });
    assert_eq!(ada.intend(Intent { interact, ..Intent::default() }).await, Refusal::Unspecified);
    let said = |player: &Player| player.decided(warden, |kind| matches!(kind, decision::Kind::Say(_)).then_some(()));
    ada.until(|ada| said(ada).is_some()).await;
    bo.until(|bo| said(bo).is_some()).await;
    let (short, whole) = (said(&ada).unwrap().1, said(&bo).unwrap().1);
    assert!(whole.reason.is_some());
    assert_eq!(short, Decision { reason: None, ..whole });
}

#[tokio::test]
async fn stacks_resources_threat_and_lines_reach_a_client() {
    let server = Server::start(&["--content", world("gust").path()]);
    let join = JoinRequest { with_threat: true, ..named("<b>ada") };
    let (mut ada, mut bo) = (Player::try_join(&server, join, None).await.unwrap(), Player::join(&server, "bo").await);
    let warden = ada.find("warden").unwrap();
    let interact = Some(Interact { target_id: warden, emote: String::new() });
    assert_eq!(ada.intend(Intent { interact, ..Intent::default() }).await, Refusal::Unspecified);
    let said = |player: &Player| player.decided(warden, |kind| matches!(kind, decision::Kind::Say(_)).then_some(()));
    ada.until(|ada| said(ada).is_some()).await;
    let line = said(&ada).unwrap().1.line.unwrap();
    assert_eq!((&*line.text, line.named_id), ("Hail, <b>ada.", ada.id()));
    assert_eq!(line.translations["de"], "Sei gegrüßt, <b>ada.");

    bo.hit(warden, 2).await;
    ada.hit(warden, 1).await;
    let gained = |player: &Player| {
        player.events.iter().find_map(|event| match &event.kind {
            Some(event::Kind::StatusGained(gained)) => gained.status.clone(),
            _ => None,
        })
    };
    ada.until(|ada| gained(ada).is_some()).await;
    assert_eq!(gained(&ada).map(|status| (status.stacks, status.factor)), Some((2, Some(0.6))));
    let mana: Vec<_> = ada.events.iter().filter_map(|event| Some(event.resource.as_ref()?.value)).collect();
    assert_eq!(mana, [20.0]);

    cast(&mut ada, "chill", warden).await;
    while ada.act(attack(warden)).await != Refusal::Unspecified {}
    let threats = |meter: &ThreatMeter| meter.entries.iter().map(|entry| entry.threat).collect::<Vec<_>>();
    ada.until(|ada| ada.threat.as_ref().is_some_and(|meter| threats(meter) == [20.0, 20.0])).await;
    let tick = ada.world.tick;
    frame_with(&mut bo, |frame| (frame.tick > tick).then_some(())).await;
    assert_eq!((ada.threat.unwrap().monster_id, bo.threat), (warden, None));
}

/// Ada stands at the entry and has hit the warden. Bo stands behind it.
async fn hosted_fight(opening: &str) -> (Server, Host, u64) {
    let server = Server::start(&["--content", world(opening).path(), "--hosted", "arena"]);
    let mut host = Host::attach(&server, stepped(1)).await;
    let behind = Actor { position: Some(Vec3 { x: 17.5, y: 0.0, z: 10.5 }), ..player_actor(BO) };
    let warden = of_kind(&host.sync(vec![player_actor(ADA), behind]).await, "warden")[0].id;
    host.tick(vec![hit_fact(ADA, warden, 10, 90)]).await;
    (server, host, warden)
}

fn uses<'a>(host: &'a Host, skill: &'a str) -> impl Iterator<Item = (u64, &'a ask::Use)> {
    host.asks.iter().filter_map(move |ask| match &ask.kind {
        Some(ask::Kind::Use(used)) if used.skill == skill => Some((ask.id, used)),
        _ => None,
    })
}

#[tokio::test]
async fn a_host_is_asked_with_the_shape_the_victims_and_the_effects() {
    let (server, mut host, warden) = hosted_fight("gust").await;
    host.idle(10).await;
    let (id, gust) = uses(&host, "gust").next().unwrap();
    assert_eq!(
        (id > 0, &*gust.area.as_ref().unwrap().kind, &gust.victim_ids[..], gust.damage),
        (true, "cone", &[ADA][..], 5)
    );
    assert_eq!(
        gust.effects.iter().map(|effect| (effect.subject_id, spell(effect))).collect::<Vec<_>>(),
        [
            "damage amount=5",
            "push metres=2",
            "status status=chilled stacks=2 effect=slow duration=600 max_stacks=3 factor=0.8"
        ]
        .map(|effect| (ADA, effect.to_owned()))
    );
    // Only the host's word changes HP.
    assert_eq!(of_kind(&host.sync(vec![Actor { hp: 0, max_hp: 0, ..player_actor(ADA) }]).await, "paladin")[0].hp, 500);

    let set_resource = |resource: &str| {
        let told = fact::SetResource { id: warden, resource: resource.into(), value: 7.0 };
        Fact { set_resource: Some(told.into()), ..Fact::default() }
    };
    host.send_facts(vec![set_resource("mana"), set_resource("rage")], None);
    let response = host.read().await.unwrap();
    assert_eq!(
        response.ignored.iter().map(|fault| (fault.index, fault.flaw())).collect::<Vec<_>>(),
        [(1, Flaw::UnknownName)]
    );
    assert_eq!(server.why("warden")["resources"], json!([{"id": "mana", "value": 7.0, "maximum": 50}]));
}

#[tokio::test]
async fn each_pulse_of_an_area_is_asked_for_and_needs_no_answer() {
    let (_server, mut host, _) = hosted_fight("pool").await;
    host.idle(30).await;
    let step = |id, x| fact::Kind::Move(fact::Move { id, position: Some(Vec3 { x, y: 0.0, z: 10.5 }), walking: false });
    host.tick(vec![step(ADA, 15.5), step(BO, 9.5)]).await;
    host.idle(20).await;
    let pulses: Vec<_> = uses(&host, "pool").map(|(id, pulse)| (id, pulse.victim_ids.clone())).collect();
    assert_eq!(pulses, [(0, vec![ADA]), (0, vec![ADA]), (0, vec![BO])]);
    host.sync(vec![player_actor(ADA)]).await;
    assert_eq!(host.last.marks.iter().map(|mark| (&*mark.kind, mark.pulse_ms)).collect::<Vec<_>>(), [("area", 1000)]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_ledger_has_who_tagged_it_and_what_each_did() {
    let db = Database::start();
    publish(&db, &world("breath"));
    let server = serve(&db, &[]);
    let (mut ada, mut bo) = (Player::join(&server, "ada").await, Player::join(&server, "bo").await);
    let warden = ada.find("warden").unwrap();
    ada.hit(warden, 1).await;
    bo.hit(warden, 7).await;
    ada.hit(warden, 2).await;
    db.until("SELECT count(*) = 1 FROM kills").await;
    let kill = &ledger(&server)[0];
    assert_eq!(
        ["credit", "tagged_by", "encounter", "win", "damage"].map(|key| kill[key].clone()),
        [
            json!("bo"),
            json!("ada"),
            json!("vigil"),
            json!(true),
            json!([{"name": "ada", "amount": 30}, {"name": "bo", "amount": 70}])
        ]
    );
}
