use glam::Vec3;

use crate::Key;
use crate::choices::{Mobility, TerrainKind};
use crate::schema::*;

pub(super) const fn overrides() -> Column {
    Column::of(Kind::Word("change", |text| text.parse::<crate::overrides::Override>().map(|change| change.to_string())))
        .list()
}

table! {
    /// [Values that belong to a zone](world.md#zone-variables-and-the-clock). Each zone has its own value of each.
    ZoneVariableRow, "zone_variables", key_columns: 1,
    /// Formulas call it `zone.ID`.
    id: Key = id().required(),
    /// Its first value: a number, or `yes` or `no` for a flag.
    start: String = text().or("0"),
}

table! {
    /// The types that can [appear in a spawn's place](world.md#pools).
    PoolRow, "pools", key_columns: 2,
    /// What `spawns` calls it.
    pool: Key = id().required(),
    /// One of its types.
    monster: Key = reference("monsters").required(),
    /// Its chance is its share of the weights of the pool.
    weight: u32 = whole(1, 1_000_000).or("1"),
    /// How many of this type can be alive at once in all the rows of a zone that use the pool. Blank: any number.
    limit: Option<u32> = whole(1, 100_000),
}

table! {
    /// [Changes to every type](world.md#overrides-and-difficulties) in a zone or an instance.
    DifficultyRow, "difficulties", key_columns: 1,
    /// What `zones`, operators and `zone.difficulty:ID` call it.
    id: Key = id().required(),
    /// Changes to columns of `monsters`, as in `hp *= 2; level += 5`. Pets keep their own.
    overrides: Vec<String> = overrides(),
}

table! {
    /// [Ways of moving](world.md#ways-of-moving).
    MovementRow, "movements", key_columns: 1,
    /// What `monsters` calls it.
    id: Key = id().required(),
    /// With `swim` and no `walk` it never leaves the water. The last three are the links of `terrain` that it takes.
    can: Vec<Mobility> = choice::<Mobility>().list().or("walk"),
    /// The narrowest gap that it fits. Blank: any that a player does.
    width: Option<f32> = metres(0.1, 20.0),
    /// How high above the ground clients draw it.
    altitude: f32 = metres(0.0, 100.0).or("0"),
    /// Whether it opens the doors in its way, unless they are locked or held for a fight.
    opens_doors: bool = flag(false),
    /// Whether it goes straight through `rough` terrain. One that flies always does.
    ignores_rough: bool = flag(false),
}

table! {
    /// Water, gaps, rough ground and links, for [ways of moving](world.md#ways-of-moving). The first three are boxes, as in `map_objects`.
    TerrainRow, "terrain", key_columns: 2,
    /// Where.
    map: Key = reference("maps").required(),
    /// Any name.
    id: Key = id().required(),
    /// A `drop` leads one way, and a `jump` or `climb` both. A grid needs no `gap`, as it has its own.
    kind: TerrainKind = choice::<TerrainKind>().required(),
    /// The middle of the box, or the start of the link.
    x: f32 = coordinate().required(),
    /// On geometry: the surface of the water, the level at which a gap is crossed, or the floor.
    y: f32 = coordinate().or("0"),
    /// The middle of the box, or the start of the link.
    z: f32 = coordinate().required(),
    /// Along x, before it is turned.
    width: f32 = metres(0.1, METRES_MAX).or("1"),
    /// Along z, before it is turned.
    depth: f32 = metres(0.1, METRES_MAX).or("1"),
    /// How far above `y` rough ground reaches.
    height: f32 = metres(0.1, METRES_MAX).or("2.5"),
    /// In degrees, from x towards z.
    angle: f32 = super::encounters::degrees().or("0"),
    /// When a monster picks its way, a metre of `rough` ground counts as so many.
    cost: f32 = number(1.0, 1000.0, "").or("4"),
    /// The end of the link.
    ends_at: Option<Vec3> = Column::of(Kind::Point),
}
