//! A hosted zone beside a standalone one. It is told what that one's referee and players did, and must decide alike.

use aggrod_sim::internals::{Event, EventKind};
use aggrod_sim::{OpenError, Zone, ZoneOptions};

use crate::Violation;

pub(crate) struct HostedTwin {
    zone: Zone,
    /// The standalone zone's decisions that came of rulings, which the twin hears of a tick later.
    owed: Vec<Event>,
}

fn decisions(zone: &Zone) -> impl Iterator<Item = Event> {
    zone.all_events().iter().filter(|event| matches!(event.kind, EventKind::Decided { .. })).cloned()
}

impl HostedTwin {
    /// `original` has just been opened with these options.
    pub fn beside(original: &mut Zone, mut options: ZoneOptions) -> Result<HostedTwin, OpenError> {
        original.keep_transcript();
        options.is_hosted = true;
        Ok(HostedTwin {
            zone: Zone::open(original.content().clone(), &original.definition().id, options)?,
            owed: Vec::new(),
        })
    }

    /// To be called after each tick of the original.
    pub fn follow(&mut self, original: &Zone) -> Option<Violation> {
        self.zone.tick(original.transcript());
        self.owed.extend(decisions(original));
        let made: Vec<_> = decisions(&self.zone).collect();
        let is_late = |at: usize| self.owed.get(at).is_some_and(|event| event.tick < original.current_tick());
        let differs =
            (0..=made.len()).find(|&at| made.get(at).map_or(is_late(at), |event| self.owed.get(at) != Some(event)));
        let fault = differs.map(|at| {
            let (standalone, hosted) = (self.owed.get(at), made.get(at));
            format!("given the same facts, a hosted zone made {hosted:?} where this one made {standalone:?}")
        });
        self.owed.drain(..made.len().min(self.owed.len()));
        fault.map(|fault| Violation::new(16, original, fault))
    }
}
