use aggrod_lab::trial::{self, Options, Summary};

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
