//! A monster that is taken out of one zone and entered in another must do what it would have done had it stayed.

use aggrod_sim::Mode;
use aggrod_sim::host::*;

use crate::contract::{Game, ORC, at, enter, orc};
use crate::hosts::{HERO, hero, hit};

const RULES: &str = "\
monster,name,action,conditions,hp_below,skill,summon,emote,phase,cooldown,arguments
orc,greet,emote,on_spawn,,,,wave,,,
orc,taunt,emote,on_engage,,,,roar,,,
orc,adds,summon,,80%,,imp,,,,
orc,second,set_phase,,70%,,,,2,,
orc,count,set,,,,,,,3,rage = rage + 1
orc,nova,skill,phase:2,,blast,,,,11,
orc,enrage,emote,fight_time > 24; rage >= 8,,,,fury,,,
orc,grow,become,fight_time > 28,,,,,,,monster = ogre
ogre,stomp,emote,,,,,stomp,,7,
";

const GRAPH: &str = "\
do:
  states:
    circling: {do: fight, next: [{after: 17, to: resting}]}
    resting: {do: {sequence: [{stand: 5}, {emote: yawn}]}, next: [{result: success, to: circling}]}
";

const TABLES: [(&str, &str); 3] = [
    ("rules.csv", RULES),
    ("monsters.csv", "id,hp,wander,graph,variables\norc,100,0,moods,rage = 0\nogre,100,0,,\nimp,10,0,,\n"),
    ("graphs/moods.yaml", GRAPH),
];

fn fight_of(seconds: f32) -> Game {
    let (mut game, mut boss) = (Game::new(&TABLES), orc(5.5));
    boss.overrides.push("damage = 33".to_owned());
    game.tell([enter(boss), enter(hero(6.5)), hit(Some(HERO), ORC, 60)], seconds);
    game
}

fn take_out(game: &mut Game) -> Vec<Actor> {
    game.tell([Fact::TakeOut(ORC)], 0.05);
    game.zone.taken().to_vec()
}

/// To the nearest half second after `since`, without reasons.
fn deeds(game: &Game, since: u64) -> Vec<(u64, &str)> {
    let later = game.decisions.iter().filter(|(time, text)| *time > since && !text.starts_with("chases"));
    later.map(|(time, text)| ((time - since + 200) / 500, text.split(':').next().unwrap())).collect()
}

#[test]
fn a_boss_goes_on_where_it_was_in_a_younger_zone_or_an_older_one() {
    let stayer = fight_of(45.0);
    for (seconds, age) in [(5.0, 0.0), (5.0, 60.0), (20.0, 0.0), (20.0, 3.0), (31.0, 0.0)] {
        let (mut old, mut new) = (fight_of(seconds), Game::new(&TABLES));
        let mut boss = take_out(&mut old).remove(0);
        assert!(old.zone.entity_of(ORC).is_none());
        new.tell([], age);
        boss.position = at(30.5);
        // Its enemy may come after it in the batch.
        new.tell([enter(boss), enter(hero(31.5))], 45.0 - seconds);
        assert_eq!(
            deeds(&new, age as u64 * 1000),
            deeds(&stayer, seconds as u64 * 1000),
            "after {seconds} s, in {age} s"
        );
        let [threat, expected] = [&new, &stayer].map(|game| game.zone.aggro_list(game.get(ORC).id)[0].threat);
        assert_eq!((threat, new.get(ORC).hp, &new.warnings[..]), (expected, 60, &[][..]));
        let has_overrides = new.requests.iter().any(|request| matches!(request.ask, Ask::Use { damage: 33, .. }));
        assert_eq!(has_overrides, seconds < 28.0);
    }
}

#[test]
fn its_summons_come_along_and_its_kill_counts_what_was_done_before() {
    let (mut old, mut new, mut imp) = (fight_of(1.0), Game::new(&TABLES), orc(4.5));
    (imp.id, imp.kind, imp.owner) =
        (HostId::new(5).unwrap(), Kind::Monster { monster: "imp".into(), spawn: None }, Some(ORC));
    old.tell([enter(imp.clone())], 1.0);
    let family = take_out(&mut old);
    assert_eq!((family.len(), old.zone.entities().count()), (2, 1));
    new.tell([Fact::Sync { actors: family.into_iter().rev().chain([hero(6.5)]).collect(), is_complete: true }], 1.0);
    assert_eq!(new.get(imp.id).stance.target, Some(new.get(HERO).id));
    new.tell([hit(Some(HERO), ORC, 0)], 0.05);
    assert_eq!(new.zone.kills()[0].contributions[0].damage, 100);
}

#[test]
fn what_a_mind_cannot_bring_along_is_reported() {
    let boss = take_out(&mut fight_of(5.0)).remove(0);
    let mut alone = Game::new(&TABLES);
    alone.tell([enter(boss.clone())], 1.0);
    assert_eq!((&alone.warnings[..], alone.get(ORC).stance.mode), (&[WarningKind::UnknownEnemy(HERO)][..], Mode::Idle));

    let (rules, graph) = (RULES.replace("second", "renamed"), format!("# A new line moves every node.\n{GRAPH}"));
    let mut edited = Game::new(&[("rules.csv", &rules), TABLES[1], ("graphs/moods.yaml", &graph)]);
    edited.tell([enter(boss.clone()), enter(hero(6.5))], 1.0);
    assert!(edited.warnings.contains(&WarningKind::OtherContent));
    assert_eq!([edited.times_of("enters phase").len(), edited.times_of("summons").len()], [1, 0]);

    let (mut zone, mut damaged) = (Game::new(&TABLES).zone, boss);
    damaged.mind[9] ^= 1;
    zone.tick(&[aggrod_sim::Input::Fact(enter(damaged))]);
    assert_eq!((zone.ignored()[0].flaw, zone.entities().count()), (Flaw::BadNumber, 0));
}

#[test]
fn a_cast_that_the_journey_cuts_short_starts_again() {
    let tables = [
        ("skills.csv", "id,damage,delay_before_atk,cooldown,range\nblast,10,3,60,20\n"),
        ("monsters.csv", "id,hp,wander,graph\norc,100,0,opening\n"),
        ("graphs/opening.yaml", "do: {sequence: [{skill: blast}, {emote: bow}, fight]}\n"),
    ];
    let (mut old, mut new) = (Game::new(&tables), Game::new(&tables));
    old.tell([enter(orc(5.5)), enter(hero(6.5)), hit(Some(HERO), ORC, 60)], 1.0);
    new.tell([enter(take_out(&mut old).remove(0)), enter(hero(6.5))], 6.0);
    assert_eq!(deeds(&new, 0).iter().map(|&(_, deed)| deed).collect::<Vec<_>>(), ["uses blast on Ada", "emotes"]);
}

#[test]
fn with_its_enemies_left_behind_it_resets_in_full() {
    let (mut old, mut new, mut imp) = (fight_of(1.0), Game::new(&TABLES), orc(4.5));
    (imp.id, imp.kind, imp.owner) =
        (HostId::new(5).unwrap(), Kind::Monster { monster: "imp".into(), spawn: None }, Some(ORC));
    old.tell([enter(imp)], 1.0);
    new.tell(take_out(&mut old).into_iter().map(enter), 1.0);
    assert_eq!(new.zone.entities().count(), 1);
    assert!(matches!(new.requests[..], [Request { ask: Ask::Restore { .. }, .. }]), "{:?}", new.requests);
}

#[test]
fn one_that_hides_arrives_hidden() {
    let tables = [("rules.csv", "monster,action,hp_below,duration\norc,hide,80%,10\n")];
    let (mut old, mut new) = (Game::new(&tables), Game::new(&tables));
    old.tell([enter(orc(5.5)), enter(hero(6.5)), hit(Some(HERO), ORC, 60)], 1.0);
    new.tell([enter(take_out(&mut old).remove(0)), enter(hero(6.5))], 1.0);
    assert!(new.get(ORC).is_hidden);
}
