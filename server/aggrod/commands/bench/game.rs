//! The host of the benchmarks.

use aggrod_proto::v1::*;

const MONSTERS_PER_PLAYER: usize = 10;

/// Players who pace about and hit the monsters nearest to them. Nobody dies.
pub struct Game {
    pub players: Vec<Vec3>,
    /// Each monster, and the player who hits it.
    pairs: Vec<(u64, u64)>,
    next_pair: usize,
}

fn hit(source_id: u64, target_id: u64) -> fact::Kind {
    fact::Kind::Hit(fact::Hit { source_id, target_id, damage: 1, hp: Some(100), ..Default::default() })
}

impl Game {
    pub fn among(monsters: &[Entity]) -> Game {
        let players: Vec<_> =
            monsters.iter().step_by(MONSTERS_PER_PLAYER).filter_map(|monster| monster.position).collect();
        let nearest = |to: Vec3| {
            let distance = |at: &Vec3| (at.x - to.x).hypot(at.z - to.z);
            players.iter().zip(1..).min_by(|a, b| distance(a.0).total_cmp(&distance(b.0))).map_or(0, |(_, id)| id)
        };
        let pairs =
            monsters.iter().map(|monster| (monster.id, nearest(monster.position.unwrap_or_default()))).collect();
        Game { players, pairs, next_pair: 0 }
    }

    pub fn sync(&self) -> Sync {
        let kind = Some(actor::Kind::Player(actor::Player::default()));
        let actor =
            |(&at, id)| Actor { id, kind: kind.clone(), position: Some(at), hp: 100, max_hp: 100, ..Actor::default() };
        Sync { actors: self.players.iter().zip(1..).map(actor).collect(), complete: true }
    }

    pub fn batch(&mut self, sequence: u64, asks: &[Ask], count: usize) -> Batch {
        let mut kinds = Vec::with_capacity(count);
        for ask in asks {
            if let Some(ask::Kind::Use(used)) = &ask.kind {
                kinds.push(hit(ask.monster_id, used.target_id));
            }
            kinds.push(fact::Kind::Answer(fact::Answer {
                ask_id: ask.id,
                verdict: Verdict::Done.into(),
                ..Default::default()
            }));
        }
        let shift = (sequence as f32 / 10.0).sin() * 2.0;
        let step =
            |(at, id): (&Vec3, u64)| fact::Move { id, position: Some(Vec3 { x: at.x + shift, ..*at }), walking: true };
        kinds.extend(self.players.iter().zip(1..).map(step).map(fact::Kind::Move));
        while kinds.len() < count {
            self.next_pair = (self.next_pair + 1) % self.pairs.len();
            let (monster, player) = self.pairs[self.next_pair];
            kinds.push(hit(player, monster));
        }
        Batch {
            sequence,
            facts: kinds.into_iter().map(|kind| Fact { kind: Some(kind), ..Default::default() }).collect(),
            ..Batch::default()
        }
    }
}
