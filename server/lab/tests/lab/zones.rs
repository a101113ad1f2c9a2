//! What scenarios cannot say: saving, epochs, content versions, sleep and random streams.

use aggrod_sim::{Command, EventKind, Mode, Refusal, RestoreError};

use crate::*;

#[test]
fn a_restored_zone_keeps_its_fight_and_issues_new_ids() {
    let mut bench = Bench::new(content(&[]));
    bench.hit("orc", 40);
    let (orc, saved) = (bench.one("orc"), bench.zone.save());
    let mut restored = Zone::restore(&saved, &[content(&[])], 7).unwrap();
    assert_eq!((restored.entity(orc).unwrap().hp, restored.aggro_list(orc)), (60, bench.zone.aggro_list(orc)));

    let join = [Input::Join(Joiner::new(PlayerId(2), "Bob", "hero"))];
    restored.tick(&join);
    bench.tick(&join);
    assert_ne!(restored.body_of(PlayerId(2)).unwrap(), bench.zone.body_of(PlayerId(2)).unwrap());
}

#[test]
fn a_damaged_save_or_the_wrong_content_is_refused() {
    let (content, other) = (content(&[]), content(&[("settings.csv", "fade_in\n1\n")]));
    let saved = Bench::new(content.clone()).zone.save();
    let restore = |bytes: &[u8]| Zone::restore(bytes, std::slice::from_ref(&content), 0);
    for at in 0..saved.len() {
        let mut flipped = saved.clone();
        flipped[at] ^= 1;
        assert!(matches!(
            (restore(&flipped), restore(&saved[..at])),
            (Err(RestoreError::Damaged), Err(RestoreError::Damaged))
        ));
    }
    assert!(
        matches!(Zone::restore(&saved, &[other], 0), Err(RestoreError::MissingContent(hash)) if hash == content.hash)
    );
}

#[test]
fn a_fighting_monster_keeps_its_content_until_the_fight_ends() {
    let mut bench = Bench::new(content(&[]));
    bench.hit("orc", 10);
    bench.run(10);
    let (orc, hare) = (bench.one("orc"), bench.one("hare"));
    let new =
        [("monsters.csv", "id,hp\norc,500\nhare,300\n"), ("skills.csv", "id\n"), ("rules.csv", "monster,action\n")];
    bench.tick(&[Input::Content(content(&new))]);
    bench.zone = Zone::restore(&bench.zone.save(), &[content(&[]), content(&new)], 0).unwrap();
    let figures = |bench: &Bench, id| bench.zone.entity(id).map(|entity| (entity.hp, entity.max_hp)).unwrap();
    assert_eq!((figures(&bench, orc), figures(&bench, hare), bench.all("imp").len()), ((90, 100), (300, 300), 2));

    let lands =
        |bench: &Bench| bench.zone.events().iter().any(|event| matches!(event.kind, EventKind::Hit { damage: 7, .. }));
    assert!((0..40).any(|_| (bench.run(1), lands(&bench)).1), "the old cast lands");
    bench.tick(&[Input::Leave(ADA)]);
    bench.run(40);
    assert_eq!((figures(&bench, orc), bench.all("orc").len(), bench.all("imp").len()), ((500, 500), 1, 0));
}

#[test]
fn new_content_adds_and_removes_spawns_but_cannot_change_the_map() {
    let mut bench = Bench::new(content(&[]));
    let orc = bench.one("orc");
    bench.tick(&[Input::Content(content(&[("spawns.csv", "id,zone,monster,x,z,count\nden,yard,orc,5.5,4.5,3\n")]))]);
    assert_eq!((bench.all("orc").len(), bench.one("orc"), bench.all("hare").len()), (3, orc, 0));

    let redrawn = content(&[("maps/yard.txt", &format!("{}\n", ".".repeat(41)).repeat(10))]);
    assert!(!bench.zone.accepts(&redrawn));
    bench.tick(&[Input::Content(redrawn)]);
    assert_eq!(bench.all("orc").len(), 3);
}

#[test]
fn content_that_nothing_uses_is_let_go() {
    let mut bench = Bench::new(content(&[]));
    for hp in 1..20 {
        bench.tick(&[Input::Content(content(&[("classes.csv", &format!("id,hp\nhero,{hp}\n"))]))]);
        bench.run(2);
    }
    assert_eq!(bench.zone.content_versions().len(), 1);
}

#[test]
fn skipping_quiet_ticks_equals_running_them() {
    let [mut ticked, mut skipped] = [(); 2].map(|()| {
        let mut bench = Bench::new(content(&[]));
        bench.hit("orc", 100);
        bench.tick(&[Input::Leave(ADA)]);
        bench.zone
    });
    let (end, mut ticks_run) = (20 * 3700, 0);
    while skipped.current_tick() < end {
        skipped.skip((end - 1 - skipped.current_tick()) as u32);
        skipped.tick(&[]);
        ticks_run += 1;
    }
    (ticked.current_tick()..end).for_each(|_| ticked.tick(&[]));
    assert_eq!(skipped.state_hash(), ticked.state_hash());
    assert!(
        ticks_run < 200 && skipped.entities().any(|entity| entity.kind == "orc" && entity.stance.mode == Mode::Idle)
    );
    assert_eq!(skipped.quiet_ticks(), u64::MAX);
}

#[test]
fn monsters_sleep_with_no_player_near_unless_kept_awake() {
    let mut bench = Bench::new(content(&[]));
    bench.tick(&[Input::Leave(ADA)]);
    bench.run(100);
    let walks = |bench: &mut Bench| {
        (0..400).any(|_| (bench.run(1), bench.zone.entities().any(|entity| entity.route.is_some())).1)
    };
    assert!(!walks(&mut bench));
    bench.tick(&[Input::StayAwake(true)]);
    assert!(walks(&mut bench));
}

#[test]
fn adding_a_monster_changes_no_other_monsters_rolls() {
    let stroll = |spawns| {
        let mut bench = Bench::new(content(&[("spawns.csv", spawns)]));
        bench.run(1000);
        bench.zone.entity(*bench.all("hare").last().unwrap()).unwrap().position
    };
    let alone = stroll("id,zone,monster,x,z\nform,yard,hare,30,5\n");
    assert_eq!(stroll("id,zone,monster,x,z\nform,yard,hare,30,5\nanother,yard,hare,30,5\n"), alone);
    assert_ne!(stroll("id,zone,monster,x,z\nrenamed,yard,hare,30,5\n"), alone);
}

/// 100 by 100 m with a pillar every 3 m, among which a long search is costly.
fn pillars() -> String {
    (0..100).map(|z| if z % 3 == 2 { "..#".repeat(33) + ".\n" } else { ".".repeat(100) + "\n" }).collect()
}

/// A hundred orcs around a point, all of which Ada has just hit.
fn chased(map: &str, spawn: &str) -> Bench {
    let mut bench = Bench::new(content(&[
        ("maps/yard.txt", map),
        ("monsters.csv", "id,hp,wander,chase\norc,100,0,to_the_end\nimp,1,0,\n"),
        ("rules.csv", "monster,action\n"),
        ("spawns.csv", &format!("id,zone,monster,count,x,z,radius\nden,yard,orc,100,{spawn}\n")),
    ]));
    let source = bench.zone.body_of(ADA);
    bench.tick(
        &bench.all("orc").into_iter().map(|target| Input::Damage { source, target, amount: 1 }).collect::<Vec<_>>(),
    );
    bench
}

fn walking(bench: &Bench) -> usize {
    bench.zone.entities().filter(|entity| entity.route.is_some()).count()
}

#[test]
fn no_chaser_starves_when_path_searches_run_out() {
    let mut bench = chased(&pillars(), "66,66,30");
    assert!(walking(&bench) < 70, "the budget holds a tick's searches back: {}", walking(&bench));
    bench.run(20);
    assert_eq!(walking(&bench), 100);
}

#[test]
fn chasers_who_come_the_same_way_share_a_search() {
    let mut bench = chased(&pillars(), "90,60,2");
    bench.run(3);
    assert!(walking(&bench) == 100 && bench.zone.work().searches <= 10, "{} searches", bench.zone.work().searches);
}

#[test]
fn one_player_cannot_use_up_the_path_searches_of_others() {
    let mut bench = Bench::new(content(&[("maps/yard.txt", &pillars())]));
    bench.tick(&[Input::Join(Joiner::new(PlayerId(2), "Bob", "hero"))]);
    let walk = |player| {
        let command = Command::Move { to: glam::Vec3::new(99.0, 0.0, 61.0), find_path: true };
        Input::Command { player, sequence: 0, actor: None, command }
    };
    bench.tick(&[vec![walk(ADA); 20], vec![walk(PlayerId(2))]].concat());
    let refusals: Vec<_> = bench.zone.replies().iter().map(|reply| reply.refusal).collect();
    assert_eq!((refusals[0], &refusals[19..]), (None, &[Some(Refusal::TryAgain), None][..]));
}

#[test]
fn a_hook_times_a_summon_and_outlasts_new_content() {
    let with_hp = |hp: u32| {
        content(&[
            ("hooks.csv", "id\nhurt\n"),
            ("monsters.csv", &format!("id,hp,wander\norc,100,0\nimp,10,0\nhare,{hp},3\n")),
            ("rules.csv", "monster,action,conditions,summon,cooldown\norc,summon,scripted:hurt,imp,1\n"),
        ])
    };
    let mut bench = Bench::new(with_hp(100));
    bench.zone.set_hook("hurt", |situation| situation.monster().hp < 50 && situation.summons().len() < 2);
    bench.tick(&[Input::Content(with_hp(200))]);
    bench.hit("orc", 50);
    bench.run(40);
    assert_eq!(bench.all("imp").len(), 0);
    bench.hit("orc", 1);
    assert_eq!(bench.all("imp").len(), 1);
    bench.run(100);
    assert_eq!(bench.all("imp").len(), 2);
}

#[test]
fn a_fighting_monster_keeps_its_graph_and_a_calm_one_starts_the_new() {
    let with_graph = |graph: &str| {
        let monsters = "id,hp,wander,graph\norc,100,0,own\nimp,10,0,\nhare,100,0,own\n";
        content(&[
            ("monsters.csv", monsters),
            ("rules.csv", "monster,action\n"),
            ("graphs/own.yaml", &format!("runs: always\ndo: {graph}")),
        ])
    };
    let mut bench = Bench::new(with_graph("[{wait: 0.1}, {layers: [{wait: 60}, stand]}]"));
    bench.hit("orc", 1);
    bench.run(10);
    bench.tick(&[Input::Content(with_graph("wander"))]);
    bench.run(10);
    let last_node = |kind| bench.zone.explain(bench.one(kind)).unwrap().graphs[0].active.last().unwrap().text.as_str();
    assert_eq!((last_node("orc"), last_node("hare")), ("stand", "wander"));
}

#[test]
fn new_content_between_two_attacks_breaks_no_interval() {
    let orc = |interval: u32| {
        content(&[
            ("monsters.csv", &format!("id,hp,wander,attack_interval\norc,100,0,{interval}\nimp,10,0,\nhare,100,3,\n")),
            ("rules.csv", "monster,action\n"),
        ])
    };
    let mut bench = Bench::new(orc(60));
    bench.hit("orc", 1);
    bench.run(20);
    bench.tick(&[
        Input::Content(orc(61)),
        Input::Teleport { entity: bench.zone.body_of(ADA).unwrap(), to: glam::Vec3::new(30.0, 0.0, 2.0) },
    ]);
    bench.run(200);
    bench.tick(&[Input::Teleport { entity: bench.zone.body_of(ADA).unwrap(), to: glam::Vec3::new(4.5, 0.0, 4.5) }]);
    bench.hit("orc", 1);
    bench.run(20);
    assert_eq!(bench.zone.entity(bench.zone.body_of(ADA).unwrap()).unwrap().hp, 1_000_000 - 20);
}

#[test]
fn a_soak_waits_out_a_status_that_pulses_for_hours() {
    let content = content(&[
        ("statuses.csv", "id,effect,duration,amount,interval\nvigour,heal_over_time,86400,1,0.1\n"),
        ("skills.csv", "id,aim,status\nvigour,self,vigour\n"),
        ("rules.csv", "monster,action,conditions,skill\nhare,buff,on_spawn,vigour\n"),
        ("spawns.csv", "id,zone,monster,x,z,regen_time\nden,yard,orc,5.5,4.5,80000\nform,yard,hare,30,5,5\n"),
    ]);
    let mut options = aggrod_lab::soak::Options::default();
    options.seconds = 60;
    let outcome = aggrod_lab::soak::soak(&content, "yard", &options, || {}).unwrap();
    assert!(outcome.violations.is_empty() && outcome.monster_deaths > 0, "{outcome:?}");
}
