//! What a standalone zone's referee and players did, as the inputs that would tell a hosted zone the same.
//! Tests use it to show that the brains behave alike under both.

use aggrod_content::{Millis, Share};

use crate::messages::host::{Actor, Affliction, Fact, HostId, Kind};
use crate::messages::{EntityId, Input, Role, Status};
use crate::store::issued;
use crate::world::World;

/// Gives each entity's id in a transcript, unless it is gone.
pub(crate) struct Names<'a>(&'a World<'a>);

impl Names<'_> {
    pub fn of(&self, id: EntityId) -> Option<HostId> {
        match self.0.state.bodies.get(id)?.role {
            Role::Player(player) => HostId::new(player.0.wrapping_add(1)),
            _ => Some(issued(id)),
        }
    }

    pub fn whereabouts(&self, id: EntityId) -> Option<Fact> {
        let body = self.0.state.bodies.get(id).filter(|body| body.is_player())?;
        Some(Fact::Move { id: self.of(id)?, to: body.position, is_walking: body.route.is_some() })
    }

    pub fn entry(&self, id: EntityId) -> Option<Fact> {
        let entity = self.0.state.bodies.get(id)?;
        let kind = match entity.role {
            Role::Player(player) => {
                Kind::Player { name: self.0.state.players.get(&player)?.name.to_string(), class: entity.kind }
            }
            _ => Kind::Monster { monster: entity.kind, spawn: None },
        };
        let (vitals, owner) = (Some((entity.hp, entity.max_hp)), entity.owner.and_then(|owner| self.of(owner)));
        let standing = self.0.scene().repute(entity).map(|repute| repute.given.clone());
        let actor = Actor {
            vitals,
            owner,
            standing,
            level: Some(entity.level),
            ..Actor::new(self.of(id)?, kind, entity.position)
        };
        Some(Fact::Enter(actor.into()))
    }

    pub fn status(&self, id: EntityId, status: Status) -> Option<Fact> {
        let told = Affliction::new(status.id, status.effect, Some(Millis((status.until - self.0.now) as u32)));
        let status =
            Affliction { factor: Share(status.amount), source: self.of(status.source), stacks: status.stacks, ..told };
        Some(Fact::Status { target: self.of(id)?, status })
    }
}

#[inline]
pub(crate) fn transcribe(world: &mut World, fact: impl FnOnce(Names) -> Option<Fact>) {
    if world.output.transcript.is_some()
        && let Some(fact) = fact(Names(world))
        && let Some(transcript) = &mut world.output.transcript
    {
        match transcript.is_ruling {
            true => transcript.rulings.push(Input::Ruling(fact)),
            false => transcript.inputs.push(Input::Fact(fact)),
        }
    }
}

/// For an input that means the same to a hosted zone.
pub(crate) fn transcribe_input(world: &mut World, input: impl FnOnce() -> Input) {
    if let Some(transcript) = &mut world.output.transcript {
        transcript.inputs.push(input());
    }
}
