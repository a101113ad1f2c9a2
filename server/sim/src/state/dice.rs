use aggrod_content::{Millis, Share};
use aggrod_nav::Map;
use glam::{Vec2, Vec3, Vec3Swizzles};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

const PLACEMENT_TRIES: u32 = 64;

/// One entity's own random stream, so that adding an entity changes nobody else's rolls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, name: &str, numbers: [u64; 2]) -> Dice {
        let mut hasher = blake3::Hasher::new();
        for number in [seed, numbers[0], numbers[1]] {
            hasher.update(&number.to_le_bytes());
        }
        let mut bytes = [0; 16];
        hasher.update(name.as_bytes()).finalize_xof().fill(&mut bytes);
        Dice(Pcg32::from_seed(bytes))
    }

    /// A stream for a summon.
    pub fn fork(&mut self) -> Dice {
        Dice(Pcg32::from_rng(&mut self.0))
    }

    /// From 0 to `count`, which is left out.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    pub fn passes(&mut self, chance: Share) -> bool {
        chance == Share::ALL || self.below(Share::ALL.0) < chance.0
    }

    pub fn between(&mut self, least: Millis, most: Millis) -> Millis {
        Millis(least.0 + self.below(most.0.saturating_sub(least.0).saturating_add(1)))
    }

    /// A point within `radius` of `centre` that can be walked to from it, or else the centre.
    pub fn place_near(&mut self, map: &Map, centre: Vec3, radius: f32) -> Vec3 {
        if radius == 0.0 {
            return centre;
        }
        let (low, high) = ((centre.xz() - radius).max(Vec2::ZERO), (centre.xz() + radius).min(map.size()));
        let mut fraction = || self.below(1 << 24) as f32 / (1 << 24) as f32;
        (0..PLACEMENT_TRIES)
            .map(|_| low + (high - low) * Vec2::new(fraction(), fraction()))
            .map(|point| map.ground(Vec3::new(point.x, centre.y, point.y)))
            .find(|&point| point.distance(centre) <= radius && map.connects(centre, point))
            .unwrap_or(centre)
    }
}
