//! What can be seen of an entity from outside. HP and statuses are as the referee last reported them.

use aggrod_content::internals::{EffectSet, Qualities};
use aggrod_content::{Effect, Key, Share};
use glam::{Vec2, Vec3};
use thin_vec::ThinVec;

use super::{Denial, Extras, Facing, HostExtras, Pin, SearchStage, Seat, Side, Suspicion};
use crate::messages::{EntityId, Mode, NEVER, Role, Route, Stance, Status, Time};

/// Stacked slows and hastes leave speed within these factors.
const PACE_LIMITS: (f32, f32) = (0.05, 10.0);
/// Ranges are between the centres of bodies up to this size. A larger one is struck at its edge.
const USUAL_RADIUS: f32 = 0.3;
/// A large body reaches at least this far past what it has more than a usual one.
const ARM_METRES: f32 = 1.2;
const STATUSES_MAX: usize = 32;

/// The fields that others read come first, to share a cache line.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Body {
    pub id: EntityId,
    pub position: Vec3,
    pub is_present: bool,
    pub mode: Mode,
    pub side: Side,
    pub is_sitting: bool,
    /// Hidden by its own `hide` rule, and not by a status.
    pub is_concealed: bool,
    pub is_in_safe_area: bool,
    /// A host's player who is walking, and so has no route here.
    pub is_driven: bool,
    /// A director. Nothing can touch it, and no search for those nearby finds it.
    pub is_bodiless: bool,
    /// As it last was. [`crate::world::Scene::facing_of`] says how it is now.
    pub facing: Facing,
    /// Those among `statuses`.
    pub effects: EffectSet,

    pub wake_at: Time,
    /// It needs no thought before this, whatever its swing does meanwhile.
    pub doze_until: Time,
    /// A monster's target, or whom a player last fought.
    pub target: Option<EntityId>,
    pub hp: u32,
    pub max_hp: u32,
    pub swing: Option<Swing>,
    pub role: Role,
    pub kin: Key,
    /// Who last hit it directly, and when.
    pub attacker: Option<EntityId>,
    pub attacked_at: Time,
    pub route: Option<Route>,
    pub statuses: ThinVec<Status>,
    pub owner: Option<EntityId>,
    /// The id of its monster type or class.
    pub kind: Key,
    pub level: u32,
    pub radius: f32,
    /// The monsters that have it on their aggro list.
    pub listed_by: ThinVec<EntityId>,
    /// The places around it that its attackers have taken.
    pub claims: ThinVec<Claim>,
    pub summons: ThinVec<EntityId>,
    pub repeats: ThinVec<Repeat>,
    /// Of a player who has moved in this life.
    pub stride: Option<Box<Stride>>,
    pub extras: Option<Box<Extras>>,
}

impl Body {
    /// A body that its maker has yet to give a kind and HP.
    pub(crate) fn blank(id: EntityId, role: Role, position: Vec3) -> Body {
        Body {
            id,
            position,
            is_present: true,
            mode: Mode::Idle,
            side: 0,
            is_sitting: false,
            is_concealed: false,
            is_in_safe_area: false,
            is_driven: false,
            is_bodiless: role == Role::Director,
            effects: EffectSet::default(),

            kin: Key::default(),
            target: None,
            attacker: None,
            attacked_at: 0,
            wake_at: NEVER,
            doze_until: 0,
            hp: 0,
            max_hp: 0,
            role,
            swing: None,
            route: None,
            statuses: ThinVec::new(),
            owner: None,
            kind: Key::default(),
            level: 1,
            radius: USUAL_RADIUS,
            listed_by: ThinVec::new(),
            claims: ThinVec::new(),
            summons: ThinVec::new(),
            repeats: ThinVec::new(),
            stride: None,
            extras: None,
            facing: Facing::default(),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.mode != Mode::Dead
    }

    pub fn is_player(&self) -> bool {
        matches!(self.role, Role::Player(_))
    }

    /// A player's pet, whether it has a brain or the host steers it.
    pub fn is_pet(&self) -> bool {
        self.role == Role::Pet || (self.is_player() && self.owner.is_some())
    }

    pub(crate) fn stance(&self) -> Stance {
        let (target, is_in_combat) =
            if self.is_player() { (None, !self.listed_by.is_empty()) } else { (self.target, self.mode.is_engaged()) };
        Stance { mode: self.mode, target, is_sitting: self.is_sitting, is_in_combat }
    }

    pub fn is_on_the_move(&self) -> bool {
        self.route.is_some() || self.is_driven
    }

    pub(crate) fn has_moved_since(&self, time: Time) -> bool {
        self.is_on_the_move() || self.stride.as_ref().is_some_and(|stride| stride.at >= time)
    }

    /// After a halt, its last step says nothing of where it is going.
    pub(crate) fn start_moving(&mut self) {
        if !self.is_on_the_move()
            && let Some(stride) = &mut self.stride
        {
            stride.velocity = Vec3::ZERO;
        }
    }

    /// How much larger than a usual body it is.
    pub fn bulk(&self) -> f32 {
        (self.radius - USUAL_RADIUS).max(0.0)
    }

    /// The most between their centres at which a skill with this range reaches the other.
    pub fn range_to(&self, other: &Body, range: f32) -> f32 {
        let least = if self.radius > USUAL_RADIUS { self.bulk() + ARM_METRES } else { 0.0 };
        let range = range.max(least) + other.bulk();
        self.denial_of(other).map_or(range, |denial| range.min(denial.range))
    }

    pub(crate) fn host_extras(&self) -> Option<&HostExtras> {
        self.extras.as_ref()?.hosted.as_deref()
    }

    pub(crate) fn host_extras_mut(&mut self) -> &mut HostExtras {
        self.extras_mut().hosted.get_or_insert_default()
    }

    pub(crate) fn denial_of(&self, other: &Body) -> Option<&Denial> {
        self.host_extras()?.denials.iter().find(|denial| denial.enemy == other.id)
    }

    pub(crate) fn has_room_for(&self, status: Key) -> bool {
        self.statuses.len() < STATUSES_MAX || self.has_status(status)
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects.contains(effect)
    }

    pub fn has_status(&self, id: Key) -> bool {
        self.statuses.iter().any(|status| status.id == id)
    }

    pub(crate) fn recount_effects(&mut self) {
        let qualities = self.statuses.iter().map(|status| Qualities::from_bits_truncate(status.qualities)).collect();
        let effects: EffectSet =
            self.statuses.iter().filter(|status| !status.is_marker).map(|status| status.effect).collect();
        self.effects = effects.with(qualities);
    }

    pub fn is(&self, qualities: Qualities) -> bool {
        self.effects.has_any(qualities)
    }

    /// Whether it is too high up for something that reaches so far.
    pub fn is_above(&self, metres: f32) -> bool {
        const MELEE_METRES_MAX: f32 = 5.0;
        self.is(Qualities::OUT_OF_MELEE) && metres <= MELEE_METRES_MAX
    }

    pub(crate) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    pub fn suspicion(&self) -> Option<Suspicion> {
        self.extras.as_ref()?.suspicion
    }

    pub fn is_suspicious(&self) -> bool {
        self.suspicion().is_some_and(|suspicion| suspicion.stage != SearchStage::GoingBack)
    }

    pub fn seat(&self) -> Option<Seat> {
        self.extras.as_ref()?.seat
    }

    /// Where it will come down, while it is on a link.
    pub fn landing(&self) -> Option<Vec3> {
        self.extras.as_ref()?.landing.filter(|_| self.route.is_some())
    }

    pub fn encounter(&self) -> Option<Key> {
        self.extras.as_ref()?.encounter
    }

    pub(crate) fn resource(&self, id: Key, now: Time) -> Option<f64> {
        self.extras.as_ref()?.resources_at(now).find(|bar| bar.id == id).map(|bar| bar.value)
    }

    /// How much longer an interrupt keeps it from this school, if one does.
    pub(crate) fn lock_on(&self, school: Option<Key>, now: Time) -> Option<Time> {
        let (school, locks) = (school?, &self.extras.as_ref()?.locks);
        locks.iter().find(|&&(own, until)| own == school && until > now).map(|(_, until)| until - now)
    }

    pub(crate) fn is_channelling(&self, now: Time) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.channel_until > now)
    }

    pub fn is_hidden(&self) -> bool {
        self.is_concealed || self.has(Effect::Hidden)
    }

    /// Whether a monster may have it as a target.
    pub fn is_targetable(&self) -> bool {
        !matches!(self.mode, Mode::Dead | Mode::Returning)
            && !self.is_hidden()
            && !self.is_in_safe_area
            && !self.is(Qualities::UNTARGETABLE)
    }

    /// What keeps it from acting, if anything does.
    pub fn held_by(&self) -> Option<Effect> {
        [Effect::Stun, Effect::Sleep, Effect::Fear].into_iter().find(|&effect| self.has(effect))
    }

    /// Whether a status keeps it from walking.
    pub fn is_pinned(&self) -> bool {
        self.has(Effect::Stun) || self.has(Effect::Sleep) || self.has(Effect::Root)
    }

    pub fn hp_percent(&self) -> f32 {
        (f64::from(self.hp) * 100.0 / f64::from(self.max_hp)) as f32
    }

    pub(crate) fn factors(&self, effect: Effect) -> impl Iterator<Item = Share> {
        self.statuses.iter().filter(move |status| status.effect == effect).filter_map(Status::factor)
    }

    /// The share of its full time that a new status with this effect would last.
    pub(crate) fn repeat_share(&self, effect: Effect, now: Time) -> Share {
        let last = self.repeats.iter().find(|repeat| repeat.effect == effect && repeat.until > now);
        last.map_or(Share::ALL, |repeat| repeat.share)
    }

    /// What slows and hastes make of its speed.
    pub fn pace(&self) -> f32 {
        let factors = self.factors(Effect::Slow).chain(self.factors(Effect::Haste));
        factors.map(Share::fraction).product::<f32>().clamp(PACE_LIMITS.0, PACE_LIMITS.1)
    }
}

/// A player's last step. Monsters go by this and not by the player's route, which a host does not report.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stride {
    /// Metres a second.
    pub velocity: Vec3,
    pub at: Time,
}

#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub by: EntityId,
    /// From the target, in x and z.
    pub offset: Vec2,
    pub radius: f32,
}

/// An attack or cast under way.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub skill: Pin,
    pub target: EntityId,
    /// The end of the wind-up, or `NEVER` once that has passed.
    pub lands_at: Time,
    pub ends_at: Time,
}

/// How long the next status with this effect lasts, as a share of its full time.
#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    pub effect: Effect,
    pub share: Share,
    pub until: Time,
}
