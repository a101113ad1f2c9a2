use aggrod_content::{Millis, Share};
use aggrod_nav::{Map, Spread};
use glam::Vec3;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One entity's own random stream, so that adding an entity changes nobody else's rolls.
#[derive(Clone, Debug)]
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

    /// The generator's state and increment.
    pub(crate) fn to_numbers(&self) -> (u64, u64) {
        convert(&self.0)
    }

    pub(crate) fn from_numbers(numbers: (u64, u64)) -> Dice {
        Dice(convert(&numbers))
    }

    /// From 0 to 1, which is left out. It is the same for the same `time` and `salt`, however the stream has moved on.
    pub(crate) fn steady(&self, time: u64, salt: u32) -> f64 {
        let mut own = Dice::new(self.to_numbers().1, "", [time, salt.into()]);
        f64::from(own.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// A stream that is the same for the same `time` and `name`, in the same way.
    pub(crate) fn steady_stream(&self, time: u64, name: &str) -> Dice {
        Dice::new(self.to_numbers().1, name, [time, 0])
    }

    /// A stream for a summon.
    pub fn fork(&mut self) -> Dice {
        Dice(Pcg32::from_rng(&mut self.0))
    }

    /// A stream for one ruling between two entities. It moves neither of theirs on, so that a brain rolls the same
    /// whoever its referee is.
    pub(crate) fn between_two(one: &Dice, other: &Dice, tick: u64) -> Dice {
        let peek = |dice: &Dice| dice.0.clone().next_u64();
        Dice(Pcg32::seed_from_u64(peek(one) ^ peek(other).rotate_left(32) ^ tick.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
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

    /// Places around `centre` that can be walked to from it. Each is rolled only when it is asked for.
    pub fn scatter(&mut self, map: &Map, centre: Vec3, spread: Spread) -> impl Iterator<Item = Vec3> {
        map.scatter(centre, spread, || self.below(1 << 24) as f32 / (1 << 24) as f32)
    }

    /// One of those within `radius`, or else the centre.
    pub fn place_near(&mut self, map: &Map, centre: Vec3, radius: f32) -> Vec3 {
        self.scatter(map, centre, Spread::Radius(radius)).next().unwrap_or(centre)
    }
}

/// Serde is the only way to the two numbers of a `Pcg32`.
fn convert<T: DeserializeOwned>(from: &impl Serialize) -> T {
    let mut bytes = [0; 20];
    postcard::to_slice(from, &mut bytes)
        .and_then(|bytes| postcard::from_bytes(bytes))
        .expect("both are two 64-bit numbers")
}
