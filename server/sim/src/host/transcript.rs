//! What a standalone zone's referee and players did, as the inputs that would tell a hosted zone the same.
//! Tests use it to show that the brains behave alike under both.

use aggrod_content::Millis;

use super::roll::issued;
use super::{Actor, Affliction, Fact, HostId, Kind};
use crate::state::{Role, Status};
use crate::world::World;
use crate::{EntityId, Input, Zone};

#[derive(Debug, Default)]
pub(crate) struct Transcript {
    /// What the hosted zone needs for the same tick: the rulings at the end of the last, and then this one's facts.
    inputs: Vec<Input>,
    rulings: Vec<Input>,
    is_ruling: bool,
}

impl Transcript {
    pub fn begin_tick(&mut self) {
        (self.inputs, self.is_ruling) = (std::mem::take(&mut self.rulings), false);
    }

    pub fn begin_rulings(&mut self) {
        self.is_ruling = true;
    }
}

impl Zone {
    /// From now on, [`Zone::transcript`] is kept.
    #[doc(hidden)]
    pub fn keep_transcript(&mut self) {
        self.output.transcript = Some(Transcript::default());
    }

    #[doc(hidden)]
    pub fn transcript(&self) -> &[Input] {
        self.output.transcript.as_ref().map_or(&[], |transcript| &transcript.inputs)
    }
}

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
        let entity = self.0.scene().describe(self.0.state.bodies.get(id)?);
        let kind = match entity.role {
            Role::Player(_) => Kind::Player { name: entity.name.to_owned(), class: entity.kind },
            _ => Kind::Monster { monster: entity.kind, spawn: None },
        };
        let (vitals, owner) = (Some((entity.hp, entity.max_hp)), entity.owner.and_then(|owner| self.of(owner)));
        let actor =
            Actor { vitals, owner, level: Some(entity.level), ..Actor::new(self.of(id)?, kind, entity.position) };
        Some(Fact::Enter(actor.into()))
    }

    pub fn status(&self, id: EntityId, status: Status) -> Option<Fact> {
        let told = Affliction::new(status.id, status.effect, Some(Millis((status.until - self.0.now) as u32)));
        let status =
            Affliction { factor: aggrod_content::Share(status.amount), source: self.of(status.source), ..told };
        Some(Fact::Status { target: self.of(id)?, status })
    }
}

impl World<'_> {
    #[inline]
    pub fn transcribe(&mut self, fact: impl FnOnce(Names) -> Option<Fact>) {
        if self.output.transcript.is_some()
            && let Some(fact) = fact(Names(self))
            && let Some(transcript) = &mut self.output.transcript
        {
            match transcript.is_ruling {
                true => transcript.rulings.push(Input::Ruling(fact)),
                false => transcript.inputs.push(Input::Fact(fact)),
            }
        }
    }

    /// For an input that means the same to a hosted zone.
    pub fn transcribe_input(&mut self, input: impl FnOnce() -> Input) {
        self.output.transcript.as_mut().map(|transcript| transcript.inputs.push(input())).unwrap_or_default()
    }
}
