//! A monster that is faster than a runner lands most of its attacks, whatever its build and their path.

use aggrod_sim::internals::{Dice, EventKind};
use aggrod_sim::{Command, Outcome};
use glam::Vec3;

use crate::*;

const SIDE: usize = 80;
const SECONDS: u32 = 30;

fn between(dice: &mut Dice, least: f32, most: f32) -> f32 {
    least + (most - least) * dice.below(101) as f32 / 100.0
}

/// The corners of a path that goes round and round: a circle, a square, a zigzag or a scribble.
fn path(dice: &mut Dice) -> Vec<Vec3> {
    let point = |x: f32, z: f32| Vec3::new(40.0 + x, 0.0, 40.0 + z);
    let (radius, sway) = (between(dice, 3.0, 20.0), between(dice, 1.0, 5.0));
    match dice.below(4) {
        0 => (0..16)
            .map(|n| (n as f32 * std::f32::consts::TAU / 16.0).sin_cos())
            .map(|(z, x)| point(x * radius, z * radius))
            .collect(),
        1 => vec![point(-35.0, -35.0), point(35.0, -35.0), point(35.0, 35.0), point(-35.0, 35.0)],
        2 => (-5..5)
            .chain((-4..=5).rev())
            .map(|n: i32| point(n as f32 * 6.0, if n % 2 == 0 { sway } else { -sway }))
            .collect(),
        _ => (0..12).map(|_| point(between(dice, -30.0, 30.0), between(dice, -30.0, 30.0))).collect(),
    }
}

fn chase(case: u64) {
    let dice = &mut Dice::new(case, "pursuit", [0, 0]);
    let (pace, wind_up) = (between(dice, 2.0, 8.0), between(dice, 0.0, 1.5));
    let (speed, radius, reach) = (pace * between(dice, 1.15, 2.5), between(dice, 0.2, 3.0), between(dice, 1.0, 5.0));
    let style = ["melee", "melee", "ranged", "ranged_switch", "magic"][dice.below(5) as usize];
    let (tick_rate, interval) = ([10, 20, 60][dice.below(3) as usize], wind_up + between(dice, 0.5, 1.5));
    let monsters = format!(
        "id,hp,wander,chase,style,speed,radius,reach,delay_before_atk,attack_interval\n\
         orc,1000,0,to_the_end,{style},{speed:.2},{radius:.2},{reach:.2},{wind_up:.2},{interval:.2}\n"
    );
    let map = match case % 2 {
        0 => ("maps/field.txt", format!("{}\n", ".".repeat(SIDE)).repeat(SIDE)),
        _ => ("maps/field.obj", format!("v 0 0 0\nv 0 0 {SIDE}\nv {SIDE} 0 {SIDE}\nv {SIDE} 0 0\nf 1 2 3 4\n")),
    };
    let corners = path(dice);
    let content = content(&[
        ("monsters.csv", &monsters),
        ("rules.csv", "monster,action\n"),
        ("classes.csv", &format!("id,hp,speed\nhero,1000000,{pace:.2}\n")),
        ("zones.csv", &format!("id,map,entry_x,entry_z\nyard,field,{},{}\n", corners[0].x, corners[0].z)),
        ("spawns.csv", &format!("id,zone,monster,x,z\nden,yard,orc,{},{}\n", corners[0].x + 2.0, corners[0].z + 2.0)),
        (map.0, &map.1),
    ]);
    let mut bench = Bench::at_rate(content, tick_rate);
    bench.hit("orc", 1);
    let (hero, mut ahead, mut swings, mut hits) = (bench.one("hero"), corners.iter().cycle().skip(1), 0, 0);
    for _ in 0..SECONDS * tick_rate {
        let turn = bench.zone.state().bodies[hero]
            .route
            .is_none()
            .then(|| Command::Move { to: *ahead.next().unwrap(), find_path: true });
        bench.tick(turn.map(|command| Input::Command { player: ADA, sequence: 0, actor: None, command }).as_slice());
        for event in bench.zone.all_events() {
            swings += u32::from(matches!(event.kind, EventKind::Swung { .. }));
            hits +=
                u32::from(event.entity == hero && matches!(event.kind, EventKind::Hit { outcome: Outcome::Hit, .. }));
        }
    }
    // Of all that it would have landed on someone who stood.
    let share = hits as f32 / (SECONDS as f32 / interval);
    assert!(share > 0.6 && hits * 5 >= swings * 4, "case {case}: {hits} hits of {swings} at {pace} m/s by {monsters}");
}

#[test]
fn a_faster_monster_lands_most_of_its_attacks_on_a_runner() {
    (0..if std::env::var_os("AGGROD_TEST_LONG").is_some() { 3000 } else { 200 }).for_each(chase);
}

#[test]
fn an_archer_follows_a_runner_while_it_winds_up_a_blow() {
    chase(486);
}
