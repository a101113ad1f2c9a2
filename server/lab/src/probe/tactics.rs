//! Tactics, as `tactics.yaml` writes them: a list of players, each with a part to play.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use aggrod_sim::Time;
use aggrod_sim::internals::Dice;
use serde::Deserialize;

use crate::manoeuvres::Manoeuvre;

pub(super) static TACTICS: LazyLock<BTreeMap<String, Vec<Part>>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("tactics.yaml")).expect("the built-in tactics are well formed")
});

/// The least and the most, in metres or seconds.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub(super) struct Range(f32, f32);

impl Range {
    pub fn draw(self, dice: &mut Dice) -> f32 {
        self.0 + (self.1 - self.0) * dice.below(101) as f32 / 100.0
    }

    pub fn draw_ms(self, dice: &mut Dice) -> Time {
        (self.draw(dice) * 1000.0).round() as Time
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Part {
    pub post: Post,
    pub distance: Range,
    /// It pulls the monster from nearby first, and then walks to its post.
    pub lures: bool,
    pub moves: Manoeuvre,
    pub period: Range,
    /// It is a little slower than the monster.
    pub is_slower: bool,
    /// After the pull: when it starts to act, and when to move.
    pub joins: Range,
    pub waits: Range,
    pub shoots_every: Option<Range>,
    /// It shoots the second of a group, and not the first.
    pub shoots_mate: bool,
    /// A factor on damage that would kill in about half of a try.
    pub damage: Option<f32>,
    /// Its friends open and close the nearest two doors in turn.
    pub doors_every: Option<Range>,
    pub uses: Vec<Use>,
}

/// Where a player takes their stand. A tactic is not tried where the map has no such place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Post {
    /// With a straight run to the monster, and room for its `distance`.
    #[default]
    Open,
    /// The same, and its refuge is as far from the monster as can be walked.
    Far,
    /// On the other side from the first player.
    Opposite,
    /// In sight, with no short way to it. That is its refuge too, and it hops to ground that can be reached.
    Ledge,
    BehindDoor,
    /// Beside safe floor, which is its refuge.
    SafeEdge,
    /// Just inside the monster's home range, with its refuge just outside.
    LeashEdge,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Use {
    /// One of the kit's.
    pub skill: String,
    #[serde(default)]
    pub on: Whom,
    #[serde(default)]
    pub at: Range,
    pub every: Option<Range>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Whom {
    #[default]
    Itself,
    Monster,
    FirstPlayer,
}
