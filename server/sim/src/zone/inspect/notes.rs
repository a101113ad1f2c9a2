//! What `why` says of a monster's place in the world.

use aggrod_content::internals::Inherited;

use crate::body::questions;
use crate::messages::rounded;
use crate::population::rows::{self, Hindrance};
use crate::senses::Mind;
use crate::store::SearchStage;

pub(super) fn of(mind: &Mind) -> Vec<String> {
    let (scene, kind, spawn) = (mind.scene, mind.kind, mind.spawn());
    let content = &scene.catalog.versions()[mind.brain.kind.version as usize];
    let inherited = content.tables.inherited(&kind.id);
    let from_base = |all: &[Inherited]| {
        format!(
            "it inherits from {}: {}",
            all[0].from,
            all.iter().map(Inherited::to_string).collect::<Vec<_>>().join(", ")
        )
    };
    let mut notes: Vec<_> = inherited.chunk_by(|a, b| a.from == b.from).map(from_base).collect();
    // The key of a variant is its id, its difficulty and its changes.
    if let [_, difficulty, changes] = kind.key.splitn(3, '/').collect::<Vec<_>>()[..] {
        let by =
            if mind.body.host_extras().is_some_and(|extras| extras.overrides.is_some()) { "host" } else { "spawn" };
        notes.extend((!changes.is_empty()).then(|| format!("its {by} overrides: {changes}")));
        notes.extend((!difficulty.is_empty()).then(|| format!("it is changed by the difficulty {difficulty}")));
    }
    notes.extend(spawn.and_then(|spawn| spawn.pool).map(|pool| format!("it was drawn from the pool {pool}")));
    notes.extend(spawn.and_then(|spawn| rows::hindrance(scene, spawn)).map(|why| match why {
        Hindrance::Link(_) => format!("its spawn would bring no other, as {why}"),
        Hindrance::Off | Hindrance::Condition(_) => {
            format!("it leaves once it is calm and unseen; for its spawn, {why}")
        }
    }));
    notes.extend(
        scene.privacy_of(mind.body).map(|formula| format!("it exists only for players for whom {formula} holds")),
    );
    notes.extend(mind.body.suspicion().map(|suspicion| {
        let place = format!("{}, {}", rounded(suspicion.clue.x), rounded(suspicion.clue.z));
        match suspicion.stage {
            SearchStage::Staring => format!("it is suspicious, and looks towards {place}"),
            SearchStage::Approaching => format!("it is suspicious, and goes to {place}"),
            SearchStage::LookingAround => format!("it is suspicious, and looks around at {place}"),
            SearchStage::GoingBack => "it has found nobody, and goes back".to_owned(),
        }
    }));
    notes.extend(
        mind.body.seat().map(|seat| {
            format!("it {} {}", if seat.since.is_some() { "occupies" } else { "has reserved" }, seat.marker)
        }),
    );
    let open = questions::of(mind.body).iter().filter(|question| question.is_open());
    notes.extend(open.map(|question| {
        let seconds = rounded(question.until.saturating_sub(scene.now) as f32 / 1000.0);
        format!("it waits up to {seconds} s more for its host to answer {}", question.name)
    }));
    notes
}
