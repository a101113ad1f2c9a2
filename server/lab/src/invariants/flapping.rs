//! Invariant 19: no monster gives up, or turns from one target to another and back, again and again with nothing gained.

use std::collections::VecDeque;

use aggrod_sim::internals::{Decision, Event, EventKind};
use aggrod_sim::{Cause, EntityId, Time, Zone};

use super::Findings;

/// So many in so many milliseconds is flapping, whatever goes on around it.
const FAST: (usize, Time) = (10, 2000);
/// The same, where its enemies have done nothing new.
const UNPROVOKED: (usize, Time) = (5, 60_000);

#[derive(Debug, Default)]
pub(super) struct Wavering {
    /// Its last two targets, the latest first.
    targets: [Option<EntityId>; 2],
    give_ups: Changes,
    turns_back: Changes,
}

#[derive(Debug, Default)]
struct Changes {
    times: VecDeque<Time>,
    /// How many of the latest came with no news between them.
    unprovoked: usize,
}

impl Changes {
    fn is_one_too_many(&mut self, now: Time, news_at: Time) -> bool {
        self.unprovoked = if self.times.front().is_some_and(|&last| news_at < last) { self.unprovoked + 1 } else { 1 };
        self.times.push_front(now);
        self.times.truncate(FAST.0);
        let are_within = |(count, ms): (usize, Time)| self.times.get(count - 1).is_some_and(|&first| now <= first + ms);
        let is_flapping = are_within(FAST) || (self.unprovoked >= UNPROVOKED.0 && are_within(UNPROVOKED));
        if is_flapping {
            *self = Changes::default();
        }
        is_flapping
    }
}

/// Whether an event gives those who fight its entity, or that entity, cause to think again.
pub(super) fn is_news(event: &Event) -> bool {
    use EventKind::*;
    matches!(
        event.kind,
        Hit { .. }
            | Healed { amount: 1.., source: Some(_), .. }
            | StatusGained { .. }
            | StatusLost { .. }
            | Teleported { .. }
    )
}

impl Wavering {
    /// `news_of` says when someone last moved, was hit, or gained or lost a status.
    pub fn check_event(
        &mut self,
        found: &mut Findings,
        event: &Event,
        own_news_at: Time,
        news_of: impl Fn(EntityId) -> Time,
    ) {
        // What content or an operator asks for is not the monster's own mind.
        let EventKind::Decided { decision, reason, .. } = &event.kind else { return };
        let is_own = reason.rule.is_none()
            && !matches!(
                reason.cause,
                Cause::Ordered
                    | Cause::UnderOrders
                    | Cause::Teleported
                    | Cause::Taunted
                    | Cause::Fixated
                    | Cause::NobodyLeft
                    | Cause::GroupReset
            );
        let news_at = |targets: [Option<EntityId>; 2]| {
            targets.into_iter().flatten().map(&news_of).fold(own_news_at.max(doors_moved_at(found.zone)), Time::max)
        };
        let now = found.zone.now();
        let fault = match *decision {
            Decision::GoHome | Decision::StandDown if is_own => self
                .give_ups
                .is_one_too_many(now, news_at([self.targets[0], None]))
                .then_some("engages and gives up again and again"),
            Decision::GoHome | Decision::StandDown => {
                self.targets = [None; 2];
                None
            }
            Decision::Chase { target } if self.targets[0] != Some(target) => {
                let is_turning_back = is_own
                    && self.targets[1] == Some(target)
                    && matches!(reason.cause, Cause::TargetOutOfReach | Cause::SharedTarget | Cause::Guards);
                self.targets = [Some(target), self.targets[0]];
                (is_turning_back && self.turns_back.is_one_too_many(now, news_at(self.targets)))
                    .then_some("turns between two targets again and again")
            }
            _ => None,
        };
        found.require(19, event.entity, fault.is_none(), fault.unwrap_or_default());
    }
}

fn doors_moved_at(zone: &Zone) -> Time {
    zone.state().doors.iter().filter_map(|door| door.changed_at).max().unwrap_or(0)
}
