use glam::Vec3;

use super::encounters::formula;
use crate::choices::{LinkBy, PatrolMode};
use crate::schema::*;
use crate::{Formation, Key, Millis};

table! {
    /// The places that a server runs.
    ZoneRow, "zones", key_columns: 1,
    /// What tokens and clients call it.
    id: Key = id().required(),
    /// What players see.
    name: Key = text().or_same_as("id"),
    /// Its level.
    map: Key = reference("maps").or_same_as("id"),
    /// Where players enter and revive.
    entry_x: f32 = coordinate().required(),
    /// Up. A grid lies at 0; on geometry, the floor nearest in height is meant.
    entry_y: f32 = coordinate().or("0"),
    /// Where players enter and revive.
    entry_z: f32 = coordinate().required(),
    /// Players are spread this far around the entry.
    entry_radius: f32 = metres(0.0, METRES_MAX).or("0"),
    /// Blank: the row called `default` if there is one, or else every default.
    settings: Option<Key> = reference("settings"),
    /// The type whose graph [directs](teamwork.md#the-director) each party. Blank: there is no director.
    director: Option<Key> = reference("monsters"),
    /// Whether its monsters think with no player near.
    stay_awake: bool = flag(false),
    /// How long a day of [its clock](world.md#zone-variables-and-the-clock) takes. Blank: the clock stands still.
    day_length: Option<Millis> = seconds(1.0, SECONDS_MAX),
    /// The hour at which it first opens.
    start_hour: f32 = number(0.0, 24.0, "").or("12"),
    /// The hour at which `zone.night` ends.
    dawn: f32 = number(0.0, 24.0, "").or("6"),
    /// The hour at which that begins.
    dusk: f32 = number(0.0, 24.0, "").or("20"),
    /// Its difficulty, and that of an instance that is opened with no other.
    difficulty: Option<Key> = reference("difficulties"),
}

table! {
    /// Where monsters live.
    SpawnRow, "spawns", key_columns: 1,
    /// Names the row in saved state, and seeds its monsters' rolls.
    id: Key = id().required(),
    /// Where.
    zone: Key = reference("zones").required(),
    /// What.
    monster: Key = reference("monsters").required(),
    /// How many.
    count: u32 = whole(1, 100_000).or("1"),
    /// The centre of the area.
    x: f32 = coordinate().required(),
    /// Up. A grid lies at 0; on geometry, the floor nearest in height is meant.
    y: f32 = coordinate().or("0"),
    /// The centre of the area.
    z: f32 = coordinate().required(),
    /// Of the area. Where a monster appears is its home.
    radius: f32 = metres(0.0, METRES_MAX).or("0"),
    /// With `depth`, makes the area a rectangle of this extent in x, in place of `radius`.
    width: Option<f32> = metres(0.0, METRES_MAX),
    /// The rectangle's extent in z.
    depth: Option<f32> = metres(0.0, METRES_MAX),
    /// In place of an area: on any floor of the map, whether or not it can be walked to.
    anywhere: bool = flag(false),
    /// Whether a monster appears at a spot in the area that no player sees, if there is one.
    out_of_sight: bool = flag(false),
    /// From a corpse's removal to the next monster.
    regen_time: Millis = seconds(0.0, SECONDS_MAX).or("30"),
    /// How far `regen_time` varies either way.
    regen_spread: Millis = seconds(0.0, SECONDS_MAX).or("1"),
    /// Where each later monster appears, unless that is beyond the `regen_distance` setting from the centre.
    regen_position: Option<Vec3> = Column::of(Kind::Point),
    /// A type with no `sight` takes a share of this.
    notice_distance: f32 = metres(0.0, 200.0).or("10"),
    /// Points that it patrols in a loop.
    route: Vec<Vec3> = Column::of(Kind::Point).list(),
    /// Rows of one zone with the same word here make one group of up to 64, led by the first living monster in
    /// order of `id`.
    group_name: Option<Key> = id(),
    /// How its group works together. One row of a group needs it, and a row in no group becomes one.
    team: Option<Key> = reference("teams"),
    /// Whether its monsters think with no player near.
    stay_awake: bool = flag(false),
    /// The way that its monsters face at first, in degrees from x towards z.
    facing: f32 = super::encounters::degrees().or("0"),
    /// The encounter that its monsters belong to, of which each has up to 64.
    encounter: Option<Key> = reference("encounters"),
    /// A formula about the zone, such as `zone.night`. While it does not hold none appear, and the rest leave once calm and unseen.
    condition: Option<String> = formula(),
    /// Whether it starts switched off.
    off: bool = flag(false),
    /// The type of each new monster is drawn from this pool. It is `monster` only if all of those are at their limits.
    pool: Option<Key> = id(),
    /// [Another row](world.md#linked-rows) of its zone, without which its monsters do not return.
    link: Option<Key> = id(),
    /// With `life` they return by their own timers while that row has anyone alive, and with `timer` only together with that row.
    link_by: LinkBy = choice::<LinkBy>().or("life"),
    /// Changes to the columns of its monsters, as in `name = Old Grey; hp *= 2`.
    overrides: Vec<String> = super::living::overrides(),
    /// In place of `route`: a set of markers that it [patrols](world.md#routes).
    patrol: Option<Key> = id(),
    /// What it does at the end of its route.
    patrol_mode: PatrolMode = choice::<PatrolMode>().or("loop"),
}

table! {
    /// How groups [work together](teamwork.md#teams).
    TeamRow, "teams", key_columns: 1,
    /// What `spawns` calls it.
    id: Key = id().required(),
    /// How they stand and walk around their leader while calm.
    formation: Formation = choice::<Formation>().or("loose"),
    /// Between neighbours in the formation.
    spacing: f32 = metres(0.5, 20.0).or("1.5"),
    /// Whether all take their leader's target.
    shared_target: bool = flag(false),
    /// How many may make basic attacks on one victim at a time. Blank: all.
    attack_tokens: Option<u32> = whole(1, 64),
    /// Whether all reset when one does.
    reset_together: bool = flag(false),
}
