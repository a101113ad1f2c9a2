//! A monster that dozes does the same as one that goes on thinking.

use aggrod_sim::Command;
use aggrod_sim::internals::Dice;
use glam::Vec3;

use crate::*;

const MONSTERS: &str = "id,hp,damage,temperament,style,kin_response,chase,target_distance,attack_interval,sight
orc,400,1,aggressive,melee,no,target_distance,6,1.5,6
imp,200,1,passive,ranged_switch,yes,home_range,,3,
hare,300,1,aggressive,magic,no,to_the_end,,0.7,8
kiter,300,1,aggressive,ranged_kite,no,to_the_end,,1.5,8
";
const RULES: &str = "monster,action,hp_below,conditions,skill,cooldown,chance
orc,flee,20%,,,,
orc,skill,,hit_from_range,blast,3,50%
imp,skill,,target_beyond:3,blast,6,
hare,call_help,60%,,,,
hare,debuff,,,venom,1,30%
kiter,skill,,,jab,2,
";

/// Their blows land and end between two thoughts, where one who dozes has none.
const WITH_GRAPHS: &str = "id,hp,damage,temperament,chase,target_distance,attack_interval,delay_before_atk,graph,sight
orc,400,1,aggressive,target_distance,3,1.45,0.35,,6
imp,2000,1,aggressive,to_the_end,,1.25,0.25,by_tasks,8
hare,2000,1,aggressive,to_the_end,,1.85,0.15,by_turns,8
kiter,2000,1,aggressive,to_the_end,,1.15,0.45,by_tasks,8
";
const BY_TASKS: &str = "do: {tasks: {live: [{do: [{skill: poke}]}, {do: [fight]}]}}";
const BY_TURNS: &str = "do: {selector: [{if: floor(hp * 20 / 2) * 2 < floor(hp * 20), skill: jab}, attack]}";

#[test]
fn dozing_saves_thoughts_and_changes_no_event() {
    compare_with_thinking(&[("monsters.csv", MONSTERS), ("rules.csv", RULES)]);
}

#[test]
fn nor_does_it_where_a_cooldown_or_a_grace_ends_as_a_blow_lands() {
    compare_with_thinking(&[
        ("monsters.csv", WITH_GRAPHS),
        ("graphs/by_tasks.yaml", BY_TASKS),
        ("graphs/by_turns.yaml", BY_TURNS),
    ]);
}

fn compare_with_thinking(monsters: &[(&str, &str)]) {
    let rest = [
        ("settings.csv", "fade_in,hits_extend_leash,leash_time\n0,yes,2\n"),
        ("classes.csv", "id,hp,range,skills\nhero,1000000,6,veil; jeer; daze\n"),
        ("statuses.csv", "id,effect,duration,factor\nveiled,hidden,1,\ndazed,stun,1,\npoisoned,slow,4,90%\n"),
        (
            "skills.csv",
            "id,aim,range,damage,status,threat_effect,cooldown\nblast,,10,7,,,9\nveil,self,,,veiled,,9\njeer,,9,,,taunt,9\ndaze,,9,,dazed,,9\nvenom,,8,1,poisoned,,\njab,,2,1,,,\npoke,,2,1,,,3.33\n",
        ),
        ("map_objects.csv", "map,id,kind,x,z,width,depth,open\nyard,gate,door,10.5,5,1,6,yes\n"),
        (
            "spawns.csv",
            "id,zone,monster,count,x,z,radius,regen_time\na,yard,orc,6,9,5,8,1\nb,yard,imp,6,9,5,8,1\nc,yard,hare,4,9,5,8,1\nd,yard,kiter,3,9,5,8,1\n",
        ),
    ];
    let content = content(&[monsters, &rest].concat());
    for (seed, tick_rate) in [(1, 20), (2, 10), (3, 33), (4, 20)] {
        let mut options = ZoneOptions::default();
        (options.seed, options.tick_rate) = (seed, tick_rate);
        let [mut dozing, mut thinking] = [(); 2].map(|()| Zone::open(content.clone(), "yard", options).unwrap());
        thinking.keep_thinking();
        let mut dice = Dice::new(seed, "players", [0, 0]);
        let mut inputs: Vec<_> =
            (0..3).map(|player| Input::Join(Joiner::new(PlayerId(player), "hero", "hero"))).collect();
        for _ in 0..300 * tick_rate {
            dozing.tick(&inputs);
            thinking.tick(&inputs);
            assert_eq!(dozing.events(), thinking.events());
            inputs = (dice.below(tick_rate) < 2).then(|| any_input(&dozing, &mut dice)).into_iter().collect();
        }
        assert!(
            dozing.work().thoughts * 10 < thinking.work().thoughts * 8,
            "{:?} {:?}",
            dozing.work(),
            thinking.work()
        );
    }
}

/// An input, given the hero and the orc.
type Step = fn(EntityId, EntityId) -> Input;

/// A hero beside one orc, with each of `steps` at its tick.
fn compare_duel(content: &Arc<Content>, steps: &[(u64, Step)]) {
    let [mut dozing, mut thinking] =
        [(); 2].map(|()| Zone::open(content.clone(), "yard", ZoneOptions::default()).unwrap());
    thinking.keep_thinking();
    let mut joiner = Joiner::new(PlayerId(0), "hero", "hero");
    joiner.position = Some(Vec3::new(6.0, 0.0, 5.0));
    let mut inputs = vec![Input::Join(joiner)];
    for tick in 0..200 {
        dozing.tick(&inputs);
        thinking.tick(&inputs);
        assert_eq!(dozing.events(), thinking.events());
        let hero = dozing.body_of(PlayerId(0)).unwrap();
        let orc = dozing.entities().find(|other| other.id != hero).unwrap().id;
        inputs = steps.iter().filter(|step| step.0 == tick).map(|step| step.1(hero, orc)).collect();
    }
}

fn duel(monster: &str) -> Arc<Content> {
    content(&[
        ("settings.csv", "fade_in,hits_extend_leash,leash_time\n0,yes,1\n"),
        (
            "monsters.csv",
            &format!(
                "id,hp,damage,temperament,sight,chase,target_distance,attack_interval,delay_before_atk,graph\norc,100,1,aggressive,8,target_distance,{monster}\n"
            ),
        ),
        ("rules.csv", "monster,action\n"),
        ("graphs/wary.yaml", "do: {selector: [{if: hp < 50%, skill: jab}, attack]}"),
        ("classes.csv", "id,hp,range,skills\nhero,1000000,6,daze\n"),
        ("statuses.csv", "id,effect,duration\ndazed,stun,2.5\n"),
        ("skills.csv", "id,range,damage,status\ndaze,9,,dazed\njab,2,1,\n"),
        ("spawns.csv", "id,zone,monster,x,z\na,yard,orc,5,5\n"),
    ])
}

#[test]
fn one_who_swings_again_as_a_stun_ends_wakes_at_the_end_of_that_swing() {
    let content = duel("9,2,0.3,wary");
    let daze = |_, orc| {
        let command = Command::UseSkill { skill: "daze".into(), target: Some(orc) };
        Input::Command { player: PlayerId(0), sequence: 0, actor: None, command }
    };
    let hurt = |hero, orc| Input::Damage { source: Some(hero), target: orc, amount: 60 };
    (0..60).for_each(|tick| compare_duel(&content, &[(tick, daze), (tick + 75, hurt)]));
}

#[test]
fn one_whose_grace_ends_as_its_blow_lands_gives_up_then() {
    let content = duel("3,4,2.05,");
    let hurt = |hero, orc| Input::Damage { source: Some(hero), target: orc, amount: 1 };
    let step_back = |hero, _| Input::Teleport { entity: hero, to: Vec3::new(18.5, 0.0, 5.0) };
    (0..60).for_each(|tick| compare_duel(&content, &[(tick, hurt), (tick, step_back)]));
}

fn any_input(zone: &Zone, dice: &mut Dice) -> Input {
    let player = PlayerId(dice.below(3).into());
    let me = &zone.state().bodies[zone.body_of(player).unwrap()];
    let foe = me.listed_by.get(dice.below(me.listed_by.len() as u32) as usize).copied().unwrap_or(me.id);
    let command = match dice.below(20) {
        0 | 1 => Command::Move { to: dice.place_near(zone.map(), me.position, 7.0), find_path: true },
        2 => return Input::Door { door: "gate".into(), is_open: dice.below(3) > 0 },
        3 => return Input::Heal { source: zone.body_of(PlayerId(0)), target: me.id, amount: 500 },
        number @ 4..7 => {
            Command::UseSkill { skill: ["veil", "jeer", "daze"][number as usize - 4].into(), target: Some(foe) }
        }
        _ => Command::Attack(foe),
    };
    Input::Command { player, sequence: 0, actor: None, command }
}

#[test]
fn dozing_changes_no_event_among_rules_kiters_and_trees_or_among_planners() {
    use aggrod_lab::bench::{Workload, content};
    use aggrod_lab::soak::{Options, soak};

    for workload in [Workload::War, Workload::Planners] {
        let (content, mut options) = (content(workload, 0.01).unwrap(), Options::default());
        options.seconds = 200;
        let [dozing, thinking] = [false, true].map(|keeps_thinking| {
            options.keeps_thinking = keeps_thinking;
            soak(&content, &content.zones[0].id, &options, || {}).unwrap()
        });
        assert!(dozing.decisions["cast"] > 20, "{dozing:?}");
        assert_eq!(dozing.events_hash, thinking.events_hash);
    }
}
