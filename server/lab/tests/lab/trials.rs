use aggrod_lab::trial::{self, Options, SkillLevel, Summary};

use crate::*;

/// The hero deals 12 a second.
const HERO: (&str, &str) = ("classes.csv", "id,hp,damage,skills\nhero,1000000,12,\nmedic,100,0,mend\n");
const SKILLS: (&str, &str) = ("skills.csv", "id,aim,heal,range,cooldown\nlick,self,75,,6\nmend,ally,40,20,1\n");
const NO_RULES: (&str, &str) = ("rules.csv", "monster,action\n");

fn summary(files: &[(&str, &str)], monsters: &str, party: &str) -> Summary {
    let mut options = Options::new(monsters);
    (options.party, options.fights, options.seconds_max) = (Some(party.to_owned()), 10, 90);
    trial::run(&content(&[files, &[HERO, SKILLS]].concat()), &options, || {}).unwrap().summary
}

#[test]
fn the_time_to_kill_is_that_of_the_arithmetic() {
    // Nine hits of 12, a second apart.
    let alone = summary(&[NO_RULES], "orc", "hero");
    assert_eq!((alone.wins, alone.time_to_kill.map(|time| (time.min, time.max))), (10, Some((8.0, 8.0))));
    assert_eq!(summary(&[NO_RULES], "orc", "hero damage=50").time_to_kill.unwrap().max, 1.0);
    assert_eq!(summary(&[NO_RULES], "3 orc, imp", "hero").pull_size.unwrap().min, 4.0);
}

#[test]
fn a_monster_that_outheals_its_attacker_is_a_stalemate() {
    let monsters = ("monsters.csv", "id,hp\norc,140\nhare,1\n");
    let with_uses = |uses| {
        summary(
            &[
                monsters,
                ("rules.csv", &format!("monster,action,hp_below,skill,uses\norc,heal,50%,lick,{uses}\norc,flee,0%\n")),
            ],
            "orc",
            "hero",
        )
    };
    let (endless, limited) = (with_uses(""), with_uses("2"));
    assert_eq!((endless.stalemates, endless.win_rate, limited.stalemates, limited.wins), (10, 0.0, 0, 10));
    assert_eq!(
        limited.rules.iter().map(|rule| (&*rule.rule, rule.per_fight)).collect::<Vec<_>>(),
        [("flee", 0.0), ("heal", 2.0)]
    );
}

#[test]
fn a_healer_turns_a_wipe_into_a_win() {
    let files = [NO_RULES, ("monsters.csv", "id,hp,damage\norc,400,20\nhare,1,0\n")];
    let (alone, helped) = (summary(&files, "orc", "hero hp=150"), summary(&files, "orc", "hero hp=150, medic"));
    assert_eq!((alone.wipes, alone.player_deaths, helped.wins), (10, 1.0, 10));
}

#[test]
fn a_spawn_is_fought_among_its_neighbours() {
    let spawns = ("spawns.csv", "id,zone,monster,x,z\nden,yard,orc,12,5\nnext,yard,orc,16,5\nfar,yard,orc,35,5\n");
    let pulled =
        summary(&[spawns, ("rules.csv", "monster,action,conditions\norc,call_help,on_engage\n")], "spawn:den", "hero");
    assert_eq!((pulled.wins, pulled.pull_size.unwrap().mean), (10, 2.0));
}

#[test]
fn the_same_seeds_give_the_same_fights_on_any_number_of_threads() {
    let [one, three, other] = [(1, 0), (3, 0), (1, 50)].map(|(threads, seed)| {
        let mut options = Options::new("2 orc");
        (options.fights, options.threads, options.seed) = (12, threads, seed);
        let content = content(&[("rules.csv", "monster,action,chance\norc,flee,20%\n")]);
        trial::run(&content, &options, || {}).unwrap().fights.iter().map(|fight| fight.seconds).collect::<Vec<_>>()
    });
    assert!(one == three && one != other);
}

fn played(content: &Arc<Content>, monsters: &str, party: &str, skill: SkillLevel) -> Summary {
    let mut options = Options::new(monsters);
    (options.party, options.skill, options.fights, options.threads) = (Some(party.to_owned()), skill, 10, 2);
    trial::run(content, &options, || {}).unwrap().summary
}

/// Each party is about as strong as its fight is made for, as in docs/trials.md.
#[test]
fn skilled_parties_beat_each_sample_fight_far_more_often_than_careless_ones() {
    const THREE: &str = "3 veteran hp=300 damage=10";
    let fights = [
        ("cinderwing", THREE),
        ("slag_giant", THREE),
        ("powder_baron", THREE),
        ("stitched_brute", THREE),
        ("floor_dancer", THREE),
        ("rowan", THREE),
        ("old_steward", THREE),
        ("tide_oracle", THREE),
        ("hill_colossus", THREE),
        ("magister", "2 veteran hp=300 damage=10"),
        ("grey_hermit", "2 veteran hp=300 damage=10"),
        ("kindler", "2 veteran hp=200 damage=10"),
        ("dawn_twin", "2 veteran hp=300 damage=10 role=tank, veteran hp=300 damage=10"),
        ("ash_rider", "veteran hp=500 damage=10"),
        ("fletcher", "veteran hp=300 damage=10"),
    ];
    let content = sample();
    for (row, party) in fights {
        let [careless, skilled] = [SkillLevel::Careless, SkillLevel::Skilled]
            .map(|skill| played(&content, &format!("spawn:{row}"), party, skill).wins);
        assert!(careless <= 2 && skilled >= 8, "{row}: {careless} against {skilled} of 10");
    }
}

#[test]
fn a_report_says_what_killed_the_party_and_how_far_it_got() {
    let content = content(&[
        ("monsters.csv", "id,hp,damage,speed\norc,1000,0,0\nhare,1,0,0\n"),
        ("classes.csv", "id,hp,damage,range\nhero,100,100,20\n"),
        ("skills.csv", "id,range,area,telegraph,damage,delay_before_atk\nquake,30,3,yes,500,1.5\n"),
        (
            "rules.csv",
            "monster,action,hp_below,conditions,skill,phase,emote\norc,set_phase,70%,,,2,\norc,skill,,phase:2,quake,,\norc,emote,,on_spawn,,,yawn\n",
        ),
    ]);
    let plain = played(&content, "orc", "hero", SkillLevel::Plain);
    let harm: Vec<_> =
        plain.damage_by_skill.iter().map(|harm| (&*harm.monster, &*harm.skill, harm.hits, harm.deaths)).collect();
    assert_eq!((plain.wipes, &harm[..]), (10, &[("orc", "quake", 1.0, 1.0)][..]));
    // Its third wound starts phase 2, and a fourth lands during the wind-up.
    assert_eq!(plain.boss_hp_at_wipe.map(|hp| (hp.min, hp.max)), Some((60.0, 60.0)));
    let phases: Vec<_> = plain.phases.iter().map(|time| (&*time.phase, (time.seconds * 2.0).round() / 2.0)).collect();
    assert_eq!((&phases[..], plain.resets), (&[("phase 1", 2.0), ("phase 2", 1.5)][..], 0.0));
    assert_eq!(plain.rules.iter().find(|rule| rule.rule == "emote").unwrap().per_fight, 1.0);

    assert!(played(&content, "orc", "hero", SkillLevel::Skilled).wins >= 9);
    assert_eq!(played(&content, "orc", "hero reaction=1.4", SkillLevel::Skilled).wins, 0);
}

#[test]
fn a_surrender_is_a_win_and_a_reset_has_its_reason() {
    let factions = ("factions.csv", "id,allies\nfriends,players\n");
    let with = |rule: &str| {
        let rules = format!("monster,action,hp_below,duration,arguments,line\norc,{rule}\n");
        played(
            &content(&[HERO, SKILLS, factions, ("lines.csv", "id,text\nplea,Mercy!\n"), ("rules.csv", &rules)]),
            "orc",
            "hero",
            SkillLevel::Skilled,
        )
    };
    for rule in ["set_faction,50%,,faction = friends,", "beg,50%,3,,plea"] {
        let summary = with(rule);
        assert_eq!((summary.wins, summary.resets), (10, 0.0), "{rule}");
        assert!(summary.time_to_kill.unwrap().max < 8.0, "{rule}");
    }
    let coward = with("give_up,50%,,,");
    assert_eq!(
        (coward.wins, coward.reset_reasons[0].reason, coward.reset_reasons[0].per_fight),
        (0, "hp_below", coward.resets)
    );
}

#[test]
fn a_member_with_a_graph_plays_by_it() {
    let files = [
        NO_RULES,
        ("classes.csv", "id,hp,damage\nhero,50,1\n"),
        ("skills.csv", "id,range,damage,cooldown\nsmite,20,60,1\n"),
        ("graphs/smiter.yaml", "do: {selector: [{cooldown: 1, abort: lower_priority, skill: smite}, fight]}\n"),
        ("graphs/brawler.yaml", "do: fight\n"),
    ];
    let [smiter, brawler] = ["hero graph=smiter", "hero graph=brawler"]
        .map(|party| played(&content(&files), "orc", party, SkillLevel::Plain));
    assert_eq!((smiter.wins, brawler.wipes, brawler.player_deaths), (10, 10, 1.0));
}
