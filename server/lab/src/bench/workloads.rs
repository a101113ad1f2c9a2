//! The workloads, as ordinary content.

use std::ops::RangeInclusive;
use std::sync::Arc;

use aggrod_content::{Content, Files};
use aggrod_sim::internals::Dice;
use strum::{Display, EnumString, VariantNames};

use super::{BenchError, planners};

pub(super) const ZONE: &str = "bench";
pub(super) const CLASS: &str = "fighter";
pub const SCALES: RangeInclusive<f64> = 0.01..=40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Workload {
    /// 10,000 monsters and 1,000 players on 400 by 400 m.
    Field,
    /// 1,000 aggressive monsters and 200 players on 60 by 60 m.
    Crowd,
    /// `Field` with no players.
    Idle,
    /// 1,000 monsters chase 10 players who run the length of 200 by 200 m, round the ends of a wall every 20 m.
    Train,
    /// `Crowd`, with monsters that decide by goals, by tasks and by prediction in equal numbers.
    Planners,
    /// `Field`, with monsters that have rules, skills and a tree, and players who also step about.
    War,
}

/// A user's own types, for `War`.
#[doc(hidden)]
#[derive(Clone)]
pub struct OwnTypes {
    pub files: Files,
    /// They take the spawn rows in turn.
    pub types: Vec<String>,
}

pub(super) struct Plan {
    pub monsters: u32,
    pub players: u32,
    side: u32,
    pub workload: Workload,
    pub own: Option<OwnTypes>,
}

impl Workload {
    pub(super) fn plan(self, scale: f64) -> Result<Plan, BenchError> {
        if !SCALES.contains(&scale) {
            return Err(BenchError(format!("a scale of {scale} is outside {} to {}", SCALES.start(), SCALES.end())));
        }
        let (monsters, players, side) = match self {
            Workload::Field | Workload::War => (10_000.0, 1000.0, 400.0),
            Workload::Crowd | Workload::Planners => (1000.0, 200.0, 60.0),
            Workload::Idle => (10_000.0, 0.0, 400.0),
            Workload::Train => (1000.0, f64::max(10.0, 1.0 / scale), 200.0),
        };
        let [monsters, players, side] =
            [monsters * scale, players * scale, side * scale.sqrt()].map(|n| n.round() as u32);
        Ok(Plan { monsters, players, side, workload: self, own: None })
    }
}

const MONSTERS: &str = "\
id,temperament,kin_response,hp,damage,reach,radius,speed,sight,chase,target_distance,attack_interval,kin_range
hunter,aggressive,no,100,1,1.5,0.3,5,10,target_distance,12,1.5,10
herd,passive,yes,100,1,1.5,0.3,5,10,target_distance,12,1.5,10
chaser,aggressive,no,100,1,1.5,0.3,5,10,to_the_end,,1.5,10
";
const WAR: [(&str, &str); 6] = [
    ("monsters.csv", include_str!("war/monsters.csv")),
    ("rules.csv", include_str!("war/rules.csv")),
    ("skills.csv", include_str!("war/skills.csv")),
    ("statuses.csv", include_str!("war/statuses.csv")),
    ("lines.csv", include_str!("war/lines.csv")),
    ("graphs/brute.yaml", include_str!("war/graphs/brute.yaml")),
];
/// With `regen_time`, a monster is back 5 s after its death.
const SETTINGS: &str = "corpse_time,helpers_call_on\n2,yes\n";

impl Plan {
    fn is_blocked(&self, x: u32, z: u32) -> bool {
        if self.workload != Workload::Train {
            return (6..=9).contains(&(x % 16)) && (6..=9).contains(&(z % 16));
        }
        let from_open_end = if (z / 20).is_multiple_of(2) { x } else { self.side - 1 - x };
        z > 0 && z.is_multiple_of(20) && from_open_end >= 4
    }

    pub fn content(&self, with_monsters: bool) -> Result<Arc<Content>, BenchError> {
        let side = self.side;
        let row = |z| (0..side).map(move |x| if self.is_blocked(x, z) { '#' } else { '.' }).chain(['\n']);
        let mut files = vec![
            ("settings.csv", SETTINGS.to_owned()),
            ("classes.csv", format!("id,hp,speed,damage,range,attack_interval\n{CLASS},2000000000,6.7,10,2,1\n")),
            ("zones.csv", format!("id,entry_x,entry_z,entry_radius\n{ZONE},0.5,0.5,10000\n")),
            ("maps/bench.txt", (0..side).flat_map(row).collect()),
            ("spawns.csv", self.spawns(if with_monsters { self.monsters } else { 0 })),
        ];
        match (&self.own, self.workload) {
            (Some(_), _) => {}
            (_, Workload::War) => files.extend(WAR.map(|(name, text)| (name, text.to_owned()))),
            _ => files.push(("monsters.csv", MONSTERS.to_owned())),
        }
        if self.workload == Workload::Planners {
            files.extend(planners::FILES.map(|(name, text)| (name, text.to_owned())));
            files.push(("planners/markers.csv", self.racks()));
        }
        let mut sheets = aggrod_content::read_files(files);
        if let Some(own) = &self.own {
            let stage = std::mem::replace(&mut sheets, own.files.read());
            sheets.restage(stage);
        }
        let report = aggrod_content::check(sheets);
        // A type that is missing would be named once for each of its rows.
        let errors = || report.errors.iter().take(3).map(ToString::to_string).collect::<Vec<_>>().join("; ");
        report.content.map(Arc::new).ok_or_else(|| BenchError(errors()))
    }

    /// One in the open corner of each square that has a pillar.
    fn racks(&self) -> String {
        let line = || (2..self.side).step_by(16);
        let rows = line().flat_map(|x| line().map(move |z| format!("{ZONE},rack_{x}_{z},racks,{x}.5,{z}.5,8\n")));
        ["zone,id,set,x,z,slots\n".to_owned()].into_iter().chain(rows).collect()
    }

    /// A row to each monster, at random cells.
    fn spawns(&self, count: u32) -> String {
        let mut dice = Dice::new(0, "homes", [0, 0]);
        let cells = std::iter::repeat_with(|| (dice.below(self.side), dice.below(self.side)));
        let rows = cells.filter(|&(x, z)| !self.is_blocked(x, z)).zip(0..count).map(|((x, z), number)| {
            let monster = match self.workload {
                _ if let Some(own) = &self.own => &own.types[number as usize % own.types.len()],
                Workload::War => ["hunter", "herd", "archer", "brute"][number as usize % 4],
                Workload::Train => "chaser",
                Workload::Crowd => "hunter",
                Workload::Planners => ["by_goals", "by_tasks", "by_prediction"][number as usize % 3],
                _ => ["hunter", "herd"][number as usize % 2],
            };
            format!("{number},{ZONE},{monster},{x}.5,{z}.5,3,3,0\n")
        });
        ["id,zone,monster,x,z,radius,regen_time,regen_spread\n".to_owned()].into_iter().chain(rows).collect()
    }
}
