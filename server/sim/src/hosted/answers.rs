//! What a host says to a request.

use aggrod_content::Key;

use super::walks;
use crate::body::{denials, questions, swing};
use crate::facts;
use crate::messages::host::Verdict;
use crate::messages::{Detail, EntityId};
use crate::store::{OpenRequest, Question, RequestKind};
use crate::world::World;

/// The shares of the distance from which a monster tries again.
const NO_SIGHT_SHARE: f32 = 0.5;
const OUT_OF_RANGE_SHARE: f32 = 0.75;

/// An answer that is repeated, or comes too late, changes nothing.
pub(super) fn take(world: &mut World, request: u64, verdict: Verdict, values: &[(Key, f64)]) {
    let open = world.state.hosting.as_mut().and_then(|hosting| hosting.close(request));
    let Some(OpenRequest { by, about, target, .. }) = open.filter(|open| world.state.bodies.get(open.by).is_some())
    else {
        return;
    };
    let (now, is_latest) = (world.now, world.state.brains[by].link.is_latest(request));
    // A skill that is aimed at a place has the monster itself for its target.
    let is_listed = |&enemy: &EntityId| world.state.fights[by].entry(enemy).is_some();
    let enemy = target.filter(|&target| target != by).or(world.state.bodies[by].target).filter(is_listed);
    match (about, verdict) {
        (RequestKind::Walk, _) => return walks::answered(world, by, verdict),
        (RequestKind::Question, _) => {
            let is_meant = |open: &Question| open.id == request && now <= open.until;
            return questions::close(world, by, is_meant, verdict == Verdict::Done, values);
        }
        (RequestKind::Restore, Verdict::Done) => facts::restored(world, by),
        (RequestKind::Use, Verdict::Done) => enemy.into_iter().for_each(|enemy| denials::note_done(world, by, enemy)),
        (RequestKind::Word, Verdict::Done | Verdict::Interrupted) => {}
        (RequestKind::Use, Verdict::Interrupted) if is_latest => swing::cut_recovery(world, by),
        (RequestKind::Use, Verdict::Interrupted) => {}
        (RequestKind::Use, Verdict::NoSight | Verdict::OutOfRange | Verdict::NoPath) => {
            let Some(enemy) = enemy else { return };
            match verdict {
                Verdict::NoSight => denials::note_too_far(world, by, enemy, NO_SIGHT_SHARE, Detail::NoSight),
                Verdict::OutOfRange => denials::note_too_far(world, by, enemy, OUT_OF_RANGE_SHARE, Detail::OutOfRange),
                _ => denials::note_too_far(world, by, enemy, NO_SIGHT_SHARE, Detail::NoPath),
            }
        }
        _ => return,
    }
    world.state.requests.note_done(request, by);
}
