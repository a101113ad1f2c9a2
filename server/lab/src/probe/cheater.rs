//! One player who plays a part of a tactic, by what they see.

use aggrod_content::Key;
use aggrod_sim::internals::{Body, Dice};
use aggrod_sim::{Mode, Time, Zone};
use glam::Vec3;

use super::judge::SPEED_MARGIN;
use super::kit::{self, PREFIX, RANGE_METRES};
use super::script::{Act, Quarry, Someone, rounded};
use super::spots::Surroundings;
use super::tactics::{Part, Whom};
use crate::manoeuvres::Course;

const STEER_PERIOD_MS: Time = 500;
/// Unless a part says otherwise, its shots kill in this time.
const KILLING_MS: Time = 30_000;
const LURING_METRES: f32 = 6.0;

/// Something that is done at a time after the pull, and again and again if it has a period.
struct Habit {
    due_ms: Option<Time>,
    period_ms: Option<Time>,
    deed: Deed,
}

enum Deed {
    Shoot(u32),
    Use(String, Someone),
    /// The first opens as the second closes, and next time the other way round.
    SwapDoors(Vec<Key>),
}

pub(super) struct Cheater {
    pub start: Vec3,
    pub class: String,
    own: Someone,
    prey: Someone,
    course: Course,
    moves_from_ms: Time,
    habits: Vec<Habit>,
    heading: Option<Vec3>,
}

impl Cheater {
    /// `None` if the map has no place for this part, or the monster no mate.
    pub fn cast(part: &Part, earlier: &[Cheater], quarry: &Quarry, zone: &Zone, dice: &mut Dice) -> Option<Cheater> {
        let (slots, own) = (quarry.slots(zone), Someone::Player(earlier.len()));
        let prey = Someone::Monster(*slots.get(usize::from(part.shoots_mate))?);
        let (body, kind) = prey.find(zone).and_then(|id| zone.state().bodies.get(id).zip(zone.monster_type(id)))?;
        if part.shoots_mate && zone.state().brains[body.id].group.is_none() {
            return None;
        }
        let (distance, level) = (part.distance.draw(dice), &zone.definition().level);
        let mut around = Surroundings { level, monster: body.position, home_range: kind.home_range_limit, dice };
        let (post, refuge) =
            around.find(part.post, distance + body.bulk(), earlier.first().map(|first| first.start))?;
        let start = rounded(if part.lures { around.open(LURING_METRES + body.bulk())? } else { post });
        let doors: Vec<_> = around.doors().into_iter().take(2).map(|door| level.doors[door].id).collect();

        let joins_ms = part.joins.draw_ms(dice);
        let habit = |at_ms, period_ms, deed| Habit { due_ms: Some(joins_ms + at_ms), period_ms, deed };
        let mut habits = Vec::new();
        for used in &part.uses {
            let target = match used.on {
                Whom::Itself => own,
                Whom::Monster => prey,
                Whom::FirstPlayer => Someone::Player(0),
            };
            let (at_ms, period_ms) = (used.at.draw_ms(dice), used.every.map(|every| every.draw_ms(dice)));
            habits.push(habit(at_ms, period_ms, Deed::Use(format!("{PREFIX}{}", used.skill), target)));
        }
        if let Some(period_ms) = part.shoots_every.map(|every| every.draw_ms(dice)) {
            let share = period_ms.min(KILLING_MS / 10) as f32 / KILLING_MS as f32 * part.damage.unwrap_or(1.0);
            habits.push(habit(0, Some(period_ms), Deed::Shoot((body.max_hp as f32 * share).ceil() as u32)));
        }
        if let Some(period_ms) = part.doors_every.map(|every| every.draw_ms(dice)) {
            habits.push(habit(0, Some(period_ms), Deed::SwapDoors(doors)));
        }
        let course =
            Course { manoeuvre: part.moves, post, refuge, distance, period_ms: part.period.draw_ms(dice).max(1) };
        let class = kit::class(part.is_slower.then_some(kind.speed / SPEED_MARGIN));
        let moves_from_ms = joins_ms + part.waits.draw_ms(dice);
        level.footing(start).map(|_| Cheater { start, class, own, prey, course, moves_from_ms, habits, heading: None })
    }

    /// `elapsed_ms` is the time from the pull to the coming tick.
    pub fn act(&mut self, zone: &Zone, elapsed_ms: Time, acts: &mut Vec<Act>) {
        let body = |who: Someone| zone.state().bodies.living(who.find(zone)?);
        let Some((me, prey)) = body(self.own).zip(body(self.prey)) else { return };
        let has_shot = prey.is_targetable()
            && me.is_targetable()
            && me.held_by().is_none()
            && me.position.distance(prey.position) <= RANGE_METRES
            && zone.map().sees(me.position, prey.position);
        for Habit { due_ms, period_ms, deed } in &mut self.habits {
            let needs_shot = matches!(*deed, Deed::Shoot(_) | Deed::Use(_, Someone::Monster(_)));
            let is_busy = matches!(deed, Deed::Use(..)) && acts.iter().any(|act| matches!(act, Act::Use(..)));
            if due_ms.is_none_or(|due_ms| elapsed_ms < due_ms) || (needs_shot && !has_shot) || is_busy {
                continue;
            }
            *due_ms = period_ms.map(|period_ms| elapsed_ms + period_ms);
            match deed {
                Deed::Shoot(amount) => acts.push(Act::Hit(self.prey, *amount)),
                Deed::Use(skill, target) => acts.push(Act::Use(skill.clone(), *target)),
                Deed::SwapDoors(doors) => {
                    let is_open = |door: &Key| {
                        zone.definition().level.door_number(door).is_some_and(|door| zone.map().open_doors()[door])
                    };
                    let opens_first = doors.first().is_some_and(|first| !is_open(first));
                    acts.extend(
                        doors.iter().zip([opens_first, !opens_first]).map(|(&door, opens)| Act::Door(door, opens)),
                    );
                }
            }
        }
        if elapsed_ms >= self.moves_from_ms && elapsed_ms.is_multiple_of(STEER_PERIOD_MS) {
            acts.extend(self.steer(zone, me, prey, elapsed_ms).map(Act::Walk));
        }
    }

    fn steer(&mut self, zone: &Zone, me: &Body, prey: &Body, elapsed_ms: Time) -> Option<Vec3> {
        // One that has walked off or gone home must be fetched.
        let is_lost = prey.mode == Mode::Idle
            && prey.hp == prey.max_hp
            && self.own == Someone::Player(0)
            && !zone.map().sees(me.position, prey.position);
        let fetches = is_lost
            && self.course.post == self.course.refuge
            && !self.habits.iter().any(|habit| matches!(habit.deed, Deed::SwapDoors(_)));
        let to = rounded(if fetches {
            prey.position
        } else {
            self.course.next(zone.map(), me.position, prey, elapsed_ms)?
        });
        (self.heading.replace(to) != Some(to) || me.route.is_none()).then_some(to)
    }
}
