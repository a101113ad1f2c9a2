//! What a host can say beyond plain facts: why it refuses, how a monster differs from its row, signals and answers.

use aggrod_content::Millis;
use aggrod_sim::Mode;
use aggrod_sim::host::*;
use aggrod_sim::internals::{Decision, EventKind};
use glam::Vec3;

use crate::hosts::{HERO, hero, hit, hosted};
use crate::*;

pub const ORC: HostId = HostId::MIN;
const BOB: HostId = HostId::new(2).unwrap();

pub fn at(x: f32) -> Vec3 {
    Vec3::new(x, 0.0, 4.5)
}

pub fn orc(x: f32) -> Actor {
    Actor::new(ORC, Kind::Monster { monster: "orc".into(), spawn: None }, at(x))
}

pub fn enter(actor: Actor) -> Fact {
    Fact::Enter(actor.into())
}

/// A host that spawns. It restores its zone from a checkpoint before every tick.
pub struct Game {
    pub zone: Zone,
    pub facts: Vec<Fact>,
    pub requests: Vec<Request>,
    /// Each with its time, as `why` would say it.
    pub decisions: Vec<(u64, String)>,
    pub warnings: Vec<WarningKind>,
}

impl Game {
    pub fn new(changes: &[(&str, &str)]) -> Game {
        let plain = [("rules.csv", "monster,action\n"), ("spawns.csv", "id,zone,monster,x,z\n")];
        let unchanged = plain.into_iter().filter(|(name, _)| changes.iter().all(|(other, _)| other != name));
        let zone = hosted(&unchanged.chain(changes.iter().copied()).collect::<Vec<_>>());
        let facts = vec![Fact::Terms(Terms::new(false, true))];
        Game { zone, facts, requests: Vec::new(), decisions: Vec::new(), warnings: Vec::new() }
    }

    pub fn tick(&mut self, rule: &impl Fn(&Game, &Ask) -> Option<Verdict>) {
        self.zone = Zone::restore(&self.zone.save(), self.zone.content_versions(), 0).unwrap();
        self.zone.tick(&self.facts.drain(..).map(Input::Fact).collect::<Vec<_>>());
        assert_eq!(self.zone.ignored(), []);
        self.warnings.extend(self.zone.warnings().iter().map(|warning| warning.kind));
        for event in self.zone.all_events() {
            if let EventKind::Decided { decision, reason, .. } = &event.kind
                && *decision != Decision::Wait
            {
                let name = |id| self.zone.entity(id).map_or(String::new(), |entity| entity.name.to_owned());
                self.decisions
                    .push((self.zone.now(), format!("{}: {}", decision.describe(name), reason.describe(name))));
            }
        }
        for request in self.zone.requests().to_vec() {
            let answer = rule(self, &request.ask).map(|verdict| Fact::Answer { request: request.id, verdict });
            self.facts.extend(answer);
            self.requests.push(request);
        }
    }

    pub fn run_by(&mut self, seconds: f32, rule: impl Fn(&Game, &Ask) -> Option<Verdict>) {
        (0..(seconds * 20.0) as u32).for_each(|_| self.tick(&rule));
    }

    pub fn tell(&mut self, facts: impl IntoIterator<Item = Fact>, seconds: f32) {
        self.facts.extend(facts);
        self.run_by(seconds, |_, ask| {
            (!matches!(ask, Ask::Question { .. } | Ask::Walk { .. })).then_some(Verdict::Done)
        });
    }

    pub fn get(&self, id: HostId) -> aggrod_sim::Entity<'_> {
        self.zone.entity(self.zone.entity_of(id).unwrap()).unwrap()
    }

    fn gap(&self) -> f32 {
        self.get(ORC).position.distance(self.get(HERO).position)
    }

    /// When it made the decisions that have these words.
    pub fn times_of(&self, words: &str) -> Vec<u64> {
        self.decisions.iter().filter(|(_, text)| text.contains(words)).map(|&(time, _)| time).collect()
    }
}

fn archer_fight(style: &str) -> Game {
    let mut game = Game::new(&[("monsters.csv", &format!("id,hp,wander,style,range\norc,100,0,{style},12\n"))]);
    game.facts.extend([enter(orc(5.5)), enter(hero(15.5)), hit(Some(HERO), ORC, 95)]);
    game
}

#[test]
fn an_archer_whose_shots_are_refused_comes_nearer_until_they_land() {
    for (style, verdict, refusals) in
        [("ranged", Verdict::NoSight, 2), ("ranged_kite", Verdict::NoSight, 2), ("ranged", Verdict::OutOfRange, 4)]
    {
        let mut game = archer_fight(style);
        game.run_by(12.0, |game, _| Some(if game.gap() > 3.0 { verdict } else { Verdict::Done }));
        assert_eq!(game.times_of("tries another way: its host says").len(), refusals, "{:?}", game.decisions);
        assert!(game.gap() <= 3.0 && game.requests.len() >= refusals + 3, "{style} {verdict:?}: {:?}", game.requests);
    }
}

#[test]
fn one_that_is_refused_from_every_distance_takes_another_target_or_gives_up() {
    let refuse_hero = |_: &Game, ask: &Ask| {
        Some(if matches!(ask, Ask::Use { target: Some(HERO), .. }) { Verdict::NoSight } else { Verdict::Done })
    };
    let mut game = archer_fight("ranged");
    game.run_by(25.0, refuse_hero);
    assert_eq!((game.get(ORC).stance.mode, game.times_of("gives up").len()), (Mode::Idle, 1), "{:?}", game.decisions);
    assert!(game.requests.len() <= 8, "{:?}", game.requests);

    let mut game = archer_fight("ranged");
    let mut bob = hero(3.5);
    bob.id = BOB;
    game.facts.extend([enter(bob), Fact::Threat { monster: Some(ORC), enemy: BOB, sway: Sway::Add(1.0) }]);
    game.run_by(14.0, refuse_hero);
    assert!(
        game.requests.iter().any(|request| matches!(request.ask, Ask::Use { target: Some(BOB), .. })),
        "{:?}",
        game.decisions
    );
}

#[test]
fn with_no_path_it_goes_for_another_at_once_and_a_patrol_skips_the_waypoint() {
    let walks_to = |game: &Game| -> Vec<f32> {
        let end = |request: &Request| {
            if let Ask::Walk { points, .. } = &request.ask { Some(points.last()?.x.round()) } else { None }
        };
        game.requests.iter().filter_map(end).collect()
    };
    let none_to_the_east = |_: &Game, ask: &Ask| {
        matches!(ask, Ask::Walk { points, .. } if points[points.len() - 1].x > 12.0).then_some(Verdict::NoPath)
    };
    let (mut game, mut bob) = (Game::new(&[]), hero(1.6));
    bob.id = BOB;
    game.facts = vec![
        Fact::Terms(Terms::new(true, true)),
        enter(orc(8.5)),
        enter(hero(16.4)),
        enter(bob),
        hit(Some(HERO), ORC, 95),
    ];
    game.facts.push(Fact::Threat { monster: Some(ORC), enemy: BOB, sway: Sway::Add(1.0) });
    game.run_by(0.5, none_to_the_east);
    assert_eq!(walks_to(&game), [15.0, 3.0], "{:?}", game.decisions);

    let mut game = Game::new(&[]);
    game.facts = vec![Fact::Terms(Terms::new(true, true)), enter(hero(1.5)), enter(on_patrol(&[15.0, 3.0], false))];
    game.run_by(1.5, none_to_the_east);
    assert_eq!(walks_to(&game), [15.0, 3.0]);
}

fn on_patrol(stops: &[f32], is_once: bool) -> Actor {
    let (mut actor, mut patrol) = (orc(8.0), Patrol::default());
    (patrol.waypoints, patrol.is_once) = (stops.iter().map(|&x| (at(x), Millis(1000))).collect(), is_once);
    actor.patrol = Some(patrol);
    actor
}

#[test]
fn a_route_from_the_host_is_walked_with_its_pauses_and_outlasts_a_sync() {
    let tables = [("rules.csv", "monster,action,conditions,emote\norc,emote,reached_waypoint,nod\n")];
    for (is_once, arrivals) in [(false, &[2, 7, 12, 17][..]), (true, &[2, 7])] {
        let mut game = Game::new(&tables);
        game.tell([enter(hero(1.5)), enter(on_patrol(&[11.0, 5.0], is_once))], 4.0);
        let mut again = orc(game.get(ORC).position.x);
        again.vitals = Some((100, 100));
        game.tell([Fact::Sync { actors: vec![again], is_complete: false }], 15.0);
        assert_eq!(game.times_of("emotes").iter().map(|ms| ms / 1000).collect::<Vec<_>>(), arrivals);
    }
}

#[test]
fn overrides_change_any_column_and_hold_through_new_content_and_in_another_process() {
    let rules = ("rules.csv", "monster,action,conditions,emote,cast_time\norc,emote,on_engage,roar,0.5\n");
    let (mut game, mut archer) = (Game::new(&[rules]), orc(5.5));
    archer.overrides = vec!["style=ranged".into(), "damage *= 3; hp += 50".into()];
    game.tell([enter(archer), enter(hero(13.5)), hit(Some(HERO), ORC, 145)], 0.25);
    // Content that is compiled afresh has never heard of these overrides, nor of the wind-up under way.
    game.zone = Zone::restore(&game.zone.save(), Game::new(&[rules]).zone.content_versions(), 0).unwrap();
    game.tell([], 3.0);
    let last_damage = |game: &Game| {
        game.requests.iter().rev().find_map(|request| match request.ask {
            Ask::Use { damage, .. } => Some(damage),
            _ => None,
        })
    };
    assert_eq!(
        (game.get(ORC).max_hp, game.gap(), last_damage(&game), game.times_of("emotes").len()),
        (150, 8.0, Some(30), 1)
    );

    let stronger = Game::new(&[rules, ("monsters.csv", "id,hp,damage,wander\norc,100,20,0\n")]).zone.content().clone();
    game.zone.tick(&[Input::Content(stronger), Input::Fact(Fact::Reset(ORC))]);
    game.tell([], 3.0);
    game.tell([hit(Some(HERO), ORC, 145)], 3.0);
    assert_eq!((game.gap(), last_damage(&game)), (8.0, Some(60)));
}

#[test]
fn an_override_that_does_not_fit_enters_nobody() {
    for text in
        ["hp = many", "wings = 2", "style = ranged_kite; range = 3", "skills = nothing", "exists_for = it.level > 3"]
    {
        let (mut zone, mut actor) = (Game::new(&[]).zone, orc(5.5));
        actor.overrides.push(text.to_owned());
        zone.tick(&[Input::Fact(enter(actor))]);
        assert_eq!((zone.ignored()[0].flaw, zone.entities().count()), (Flaw::UnknownName, 0), "{text}");
    }
}

#[test]
fn a_monster_can_skip_its_fade_in() {
    let tables =
        [("settings.csv", "fade_in\n5\n"), ("monsters.csv", "id,hp,wander,temperament\norc,100,0,aggressive\n")];
    let seconds = [false, true].map(|skips| {
        let (mut game, mut actor) = (Game::new(&tables), orc(5.5));
        actor.skips_fade_in = skips;
        game.tell([enter(actor), enter(hero(7.5))], 6.0);
        game.times_of("chases")[0] / 1000
    });
    assert_eq!(seconds, [5, 0]);
}

#[test]
fn each_signal_of_a_tick_keeps_its_own_sender_and_values() {
    let rules = "monster,action,conditions,target,arguments\n\
        orc,add_standing,signal:gift; event.value:gold >= 10,event,standing = favour; amount = event.value:gold * event.amount\n";
    let (mut game, mut bob) = (Game::new(&[("rules.csv", rules)]), hero(3.5));
    (bob.id, bob.kind) = (BOB, Kind::Player { name: "Bob".into(), class: "hero".into() });
    let gift = |sender, gold| Fact::SignalFrom {
        monster: Some(ORC),
        name: "gift".into(),
        sender: Some(sender),
        values: vec![("gold".into(), gold), ("amount".into(), 2.0)],
    };
    game.tell([enter(orc(5.5)), enter(hero(7.5)), enter(bob), gift(HERO, 10.0), gift(HERO, 9.0), gift(BOB, 30.0)], 1.0);
    let made: Vec<_> = game.decisions.iter().map(|(_, text)| text.split(':').next().unwrap()).collect();
    assert_eq!(made, ["adds 20 to the favour of Ada", "adds 60 to the favour of Bob"]);
}

#[test]
fn a_graph_waits_for_the_answer_to_its_question_until_the_deadline() {
    let graph = "\
runs: always
do:
  if: interacted
  selector:
    - sequence: [{ask: has_key, target: event, values: {price: hp_points / 2}, duration: 3}, {set_phase: event.value:door}]
    - emote: no
";
    let tables = [("monsters.csv", "id,hp,graph\norc,100,warden\n"), ("graphs/warden.yaml", graph)];
    for (delay, verdict, outcome, time) in [
        (1.0, Verdict::Done, "enters phase 4", 1),
        (1.0, Verdict::Refused, "emotes", 1),
        (3.5, Verdict::Done, "emotes", 3),
    ] {
        let mut game = Game::new(&tables);
        game.tell(
            [enter(orc(5.5)), enter(hero(7.5)), Fact::Interact { player: HERO, monster: ORC, emote: None }],
            delay,
        );
        let [Request { id, ask: Ask::Question { name, subject, values, deadline, .. }, motive, .. }] =
            &game.requests[..]
        else {
            panic!("{:?}", game.requests)
        };
        assert_eq!(
            (name.as_str(), *subject, &values[..], *deadline),
            ("has_key", Some(HERO), &[("price".into(), 50.0)][..], Millis(3000))
        );
        assert_eq!(motive.map(|motive| (motive.decision, motive.graph_line.map(u32::from))), Some(("ask", Some(5))));
        game.tell([Fact::AnswerWith { request: *id, verdict, values: vec![("door".into(), 4.0)] }], 2.0);
        assert_eq!((game.decisions.len(), game.times_of(outcome)[0] / 1000), (2, time), "{:?}", game.decisions);
    }
}

#[test]
fn an_ask_names_its_decision_however_long_ago_that_was() {
    let rules = "monster,name,action,conditions,skill,summon,emote,cooldown\n\
        orc,opener,skill,on_engage,blast,,,\norc,adds,summon,on_engage,,imp,,\norc,chatter,emote,,,,nod,0.2\n";
    let mut game = Game::new(&[("rules.csv", rules)]);
    game.tell([enter(orc(5.5)), enter(hero(6.5)), hit(Some(HERO), ORC, 95)], 10.0);
    game.tell([Fact::Reset(ORC)], 0.1);
    let name = |request: &Request| {
        let motive = request.motive.unwrap();
        format!("{} {} {}", motive.decision, motive.rule.unwrap_or_default(), motive.tick / 100)
    };
    let mut motives: Vec<_> = game.requests.iter().map(name).collect();
    assert!(motives.len() > 6);
    motives.dedup();
    assert_eq!(motives, ["summon adds 0", "cast opener 0", "chase  0", "go_home  2"]);
}

#[test]
fn what_looks_like_a_mistake_is_applied_and_reported() {
    let (mut game, mut imp) = (Game::new(&[]), orc(5.5));
    (imp.kind, imp.vitals) = (Kind::Monster { monster: "imp".into(), spawn: None }, Some((70, 0)));
    let step = |to| Fact::Move { id: HERO, to, is_walking: false };
    game.tell([enter(orc(5.5)), enter(hero(7.5)), step(Vec3::new(20.4, 30.0, 4.5))], 0.05);
    assert_eq!(game.warnings, [], "a wall's edge is near the floor, and a grid has no heights");
    game.tell([step(at(-6.0)), enter(imp)], 0.05);
    assert_eq!(
        game.warnings,
        [WarningKind::OffTheFloor { given: at(-6.0), taken: at(0.0) }, WarningKind::OtherType("orc".into())]
    );
    assert_eq!((game.get(ORC).kind.as_str(), game.get(ORC).hp, game.get(ORC).max_hp), ("orc", 70, 100));
    game.tell([Fact::Vitals { id: ORC, hp: 60, max_hp: 0 }], 0.05);
    assert_eq!((game.get(ORC).hp, game.get(ORC).max_hp), (60, 100));
}

#[test]
fn one_that_cannot_come_nearer_tries_again_before_it_gives_up() {
    for (speed, x) in [(0, 12.5), (4, 6.4)] {
        let fight = |refusals: usize| {
            let monsters = format!("id,hp,wander,style,range,speed\norc,100,0,ranged,12,{speed}\n");
            let mut game = Game::new(&[("monsters.csv", &monsters)]);
            game.facts.extend([enter(orc(5.5)), enter(hero(x)), hit(Some(HERO), ORC, 95)]);
            let rule = |game: &Game, _: &Ask| {
                Some(if game.requests.len() < refusals { Verdict::NoSight } else { Verdict::Done })
            };
            for hp in (75..95).rev() {
                game.run_by(1.0, rule);
                game.facts.extend((game.get(ORC).stance.mode == Mode::Fighting).then(|| hit(Some(HERO), ORC, hp)));
            }
            game.times_of("gives up").len()
        };
        assert_eq!([1, 2, 100].map(fight), [0, 0, 1], "at a speed of {speed}");
    }
}

#[test]
fn an_override_can_add_a_skill() {
    let (mut game, mut caster) = (Game::new(&[]), orc(5.5));
    caster.overrides.push("skills = blast".to_owned());
    game.tell([enter(caster), enter(hero(6.5)), hit(Some(HERO), ORC, 95)], 20.0);
    assert_eq!(game.zone.explain(game.get(ORC).id).unwrap().rules.len(), 1);
    assert!(!game.times_of("uses blast").is_empty(), "{:?}", game.decisions);
}
