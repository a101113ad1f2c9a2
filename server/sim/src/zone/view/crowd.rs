//! Whom a player sees. A full view changes little from frame to frame, so only those on its edge are put in order.

use glam::Vec3;

use crate::messages::EntityId;
use crate::store::Body;
use crate::world::{LINGER, Scene};
use crate::zone::view::figures::{Figure, Figures};

/// In a full view, one who is known counts as this much nearer, so that two on the edge do not take turns.
const KNOWN_SHARE: f32 = 0.7;

/// The lowest is seen first: the player, then those who concern them, and then the rest by distance. No two are equal.
type Rank = u64;
const PLAYER: Rank = 0;
const UNCONCERNED: Rank = 1 << 63;
const UNSEEN: Rank = Rank::MAX;

/// Room to work in, which one thread's views share.
#[derive(Debug, Default)]
pub struct Crowd {
    figures: Figures,
    looks: u64,
    /// Of those whom the view has already, in their order.
    known: Vec<Rank>,
    newcomers: Vec<(Rank, EntityId)>,
    contest: Vec<Rank>,
    /// The lowest rank that has no place.
    cut_off: Rank,
}

impl Crowd {
    /// For when the zone has changed.
    pub fn forget(&mut self) {
        self.figures.forget();
    }

    /// Adds the newcomers to `entered`.
    pub(super) fn choose(&mut self, scene: Scene, eye: &Body, known: &[EntityId], entered: &mut Vec<EntityId>) {
        let (range, limit) = (scene.settings.view_range, scene.settings.view_limit as usize);
        let sight = Sight { id: eye.id, target: eye.target.unwrap_or(EntityId::NOBODY), position: eye.position };
        self.looks += 1;
        self.figures.look(scene, eye.position, range * LINGER);
        self.figures.veil_from(scene, eye);
        let (staying, last) = self.rank_known(sight, known, range * LINGER);
        self.newcomers.clear();
        self.newcomers.extend(known.is_empty().then_some((PLAYER, eye.id)));
        self.find_newcomers(scene, sight, range, if staying < limit { UNSEEN } else { last });
        self.cut_off = self.find_cut_off(staying, limit);
        entered.extend(self.newcomers.iter().filter(|&&(rank, _)| rank < self.cut_off).map(|&(_, id)| id));
    }

    /// For each who was known to the last choice, whether they stay.
    pub(super) fn verdicts(&self) -> impl Iterator<Item = bool> {
        self.known.iter().map(|&rank| rank < self.cut_off)
    }

    /// Gives the number of those who are still in range, and the last rank among them.
    fn rank_known(&mut self, sight: Sight, known: &[EntityId], range: f32) -> (usize, Rank) {
        let (mut staying, mut last) = (0, PLAYER);
        self.known.clear();
        self.known.extend(known.iter().map(|&id| {
            let rank = self.figures.find(id).map_or(UNSEEN, |figure| {
                figure.known_in = self.looks;
                sight.rank(figure, KNOWN_SHARE, range)
            });
            let rank = if id == sight.id { PLAYER } else { rank };
            if rank != UNSEEN {
                (staying, last) = (staying + 1, last.max(rank));
            }
            rank
        }));
        (staying, last)
    }

    fn find_newcomers(&mut self, scene: Scene, sight: Sight, range: f32, to_beat: Rank) {
        // In a full view, whoever does not concern the player must be nearer than the last who has a place.
        let radius = match to_beat {
            UNSEEN => range,
            UNCONCERNED.. => f32::from_bits(((to_beat - UNCONCERNED) >> 32) as u32).sqrt().min(range),
            _ => 0.0,
        };
        let (looks, newcomers) = (self.looks, &mut self.newcomers);
        let mut consider = |figure: &Figure| {
            // Known ones are ranked too, as the processor could not foresee a branch that left them out.
            let rank = sight.rank(figure, 1.0, range) | (UNSEEN * Rank::from(figure.known_in == looks));
            if rank < to_beat && figure.id != sight.id {
                newcomers.push((rank, figure.id));
            }
        };
        self.figures.near(scene, sight.position, radius, |run| run.iter().for_each(&mut consider));
        if radius < range {
            self.figures.tied_to(sight.id).for_each(&mut consider);
            self.figures.find(sight.target).into_iter().for_each(|figure| consider(figure));
            self.newcomers.sort_unstable();
            self.newcomers.dedup();
        }
    }

    fn find_cut_off(&mut self, staying: usize, limit: usize) -> Rank {
        if staying + self.newcomers.len() <= limit {
            return UNSEEN;
        }
        self.contest.clear();
        self.contest.extend(self.newcomers.iter().map(|&(rank, _)| rank));
        // Those ahead of every newcomer keep their places, unless a release has lowered the limit.
        let first = self.contest.iter().copied().min().filter(|_| staying <= limit).unwrap_or(PLAYER);
        self.contest.extend(self.known.iter().filter(|&rank| (first..UNSEEN).contains(rank)));
        let safe = staying + self.newcomers.len() - self.contest.len();
        *self.contest.select_nth_unstable(limit - safe).1
    }
}

#[derive(Clone, Copy)]
struct Sight {
    id: EntityId,
    target: EntityId,
    position: Vec3,
}

impl Sight {
    #[inline]
    fn rank(self, figure: &Figure, share: f32, range: f32) -> Rank {
        let (squared, weight) = (figure.position.distance_squared(self.position), figure.weight * share);
        let concerns = (figure.target == self.id) | (figure.id == self.target) | (figure.owner == self.id);
        // The bits of a positive number are in its order.
        let distance = Rank::from((squared * weight * weight).to_bits()) << 32;
        let rank = (UNCONCERNED * Rank::from(!concerns)) | distance | (figure.id.index() as Rank + 1);
        rank | (UNSEEN * Rank::from((squared > range * range) | figure.is_veiled))
    }
}
