use crate::choices::{PickSource, Shape, Take};
use crate::schema::*;
use crate::{Formula, Key, Millis, Share};

pub(super) const fn formula() -> Column {
    Column::of(Kind::Word("formula", |text| text.parse::<Formula>().map(|formula| formula.to_string())))
}

pub(super) const fn degrees() -> Column {
    number(-360.0, 360.0, "")
}

table! {
    /// [Whom or what to choose](encounters.md#picks), under a name that goes wherever a built-in pick does.
    PickRow, "picks", key_columns: 1,
    /// What rules, graphs and formulas call it.
    id: Key = id().required(),
    /// Its aggro list, the enemies in its `sight`, its `allies` in sight, its `summons`, the other monsters of its
    /// `encounter`, a set of `markers`, or what the verb `remember` has put in its `memory` under this id.
    source: PickSource = choice::<PickSource>().or("aggro"),
    /// For `markers`: their `set`.
    markers: Option<Key> = id(),
    /// Only those this near. Blank: for `sight` its sight, for `allies` the `ally_range` setting, and otherwise no limit.
    within: Option<f32> = metres(0.0, 200.0),
    /// What must hold of a candidate, who is called `it`, as in `it.in_melee and not it.is_target`.
    filter: Option<String> = formula(),
    /// What candidates are compared by, as in `it.hp_points`. Each later formula settles a tie.
    rank: Vec<String> = formula().list(),
    /// Which of them. Blank: `highest` with a `rank`, and otherwise `random`.
    take: Option<Take> = choice::<Take>(),
    /// How many at most. A skill lands on each, and any other verb takes the first.
    count: u32 = whole(1, 100).or("1"),
}

table! {
    /// Named [places](encounters.md#places). One with a `size` is also an area.
    MarkerRow, "markers", key_columns: 2,
    /// Where.
    zone: Key = reference("zones").required(),
    /// What rules and graphs call it.
    id: Key = id().required(),
    /// A name for all the markers with the same word here. They are numbered from 1, by `order` and then by `id`.
    set: Option<Key> = id(),
    /// Its place.
    x: f32 = coordinate().required(),
    /// Up.
    y: f32 = coordinate().or("0"),
    /// Its place.
    z: f32 = coordinate().required(),
    /// In degrees, from x towards z.
    facing: f32 = degrees().or("0"),
    /// Of its area.
    shape: Shape = choice::<Shape>().or("circle"),
    /// The radius or the length of its area.
    size: f32 = metres(0.0, 500.0).or("0"),
    /// The hole in a `ring` or a `cone`.
    inner_radius: f32 = metres(0.0, 500.0).or("0"),
    /// How wide a `cone` opens, in degrees.
    arc: f32 = number(1.0, 360.0, "").or("90"),
    /// Of a `line` or a `box`.
    width: f32 = metres(0.1, 500.0).or("2"),
    /// Its place in its set.
    order: u32 = whole(0, 1_000_000).or("0"),
    /// How long a patrol stays here. It faces the marker's way meanwhile, unless that is 0.
    pause: Millis = seconds(0.0, 86_400.0).or("0"),
    /// Makes it a [thing](world.md#things-to-use) that so many can `occupy` at once.
    slots: u32 = whole(0, 12).or("0"),
}

table! {
    /// Bars such as mana, energy or a break bar.
    ResourceRow, "resources", key_columns: 1,
    /// What other tables and `resource:ID` call it.
    id: Key = id().required(),
    /// What it holds when it is full.
    maximum: u32 = whole(1, HP_MAX).or("100"),
    /// How full it is at a spawn and after a reset.
    start: Share = share().or("100%"),
    /// What it gains each second. Below 0, it drains.
    regen: f32 = number(-1e6, 1e6, "").or("0"),
    /// With `no`, a monster's bar stands still outside fights.
    regen_when_calm: bool = flag(true),
}

table! {
    /// Monsters that [fight, reset and are beaten as one](encounters.md#encounters). `spawns` says who belongs to each.
    EncounterRow, "encounters", key_columns: 1,
    /// What `spawns` and the ledger call it.
    id: Key = id().required(),
    /// A marker with a `size`. Every player inside is in the fight, and it is a wipe once none is.
    arena: Option<Key> = id(),
    /// Closed for as long as the fight lasts.
    doors: Vec<Key> = id().list(),
    /// The names of variables that have one value for all its monsters.
    variables: Vec<Key> = id().list(),
    /// Resources of which its monsters have one bar together.
    resources: Vec<Key> = reference("resources").list(),
    /// Whether damage or healing to one monster of its spawn rows is done to all of them.
    shared_hp: bool = flag(false),
}

table! {
    /// Lines in other languages. A column of `lines` such as `text_de` is read as rows of this table.
    TranslationRow, "translations", key_columns: 2,
    /// Which.
    line: Key = reference("lines").required(),
    /// Any id that clients know, such as `de` or `pt-BR`.
    language: Key = id().required(),
    /// The words.
    text: Key = text().required(),
}
