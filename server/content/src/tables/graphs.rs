use crate::schema::*;
use crate::{Key, Sheet, SheetRow};

/// The number of a combat pattern.
pub(crate) const fn fsm() -> Column {
    whole(0, 1_000_000)
}

table! {
    /// [Behaviour graphs](graphs.md). In a folder, each is a file `graphs/ID.yaml`.
    GraphRow, "graphs", key_columns: 1,
    /// What other tables and graphs call it.
    id: Key = id().required(),
    /// Its YAML.
    source: String = Column::of(Kind::Document).required(),
}

table! {
    /// Combat patterns. The same number can mean another pattern for each asset.
    PatternRow, "patterns", key_columns: 2,
    /// Whose pattern it is.
    asset: Key = reference("assets").required(),
    /// By convention, 0 to 43 are ordinary patterns and 200 to 213 those of bosses.
    fsm: u32 = fsm().required(),
    /// The order of its moves and attacks.
    graph: Key = reference("graphs").required(),
}

table! {
    /// The [Rust hooks](graphs.md#scripted-summons) that `scripted:ID` may name.
    HookRow, "hooks", key_columns: 1,
    /// What the program that embeds the simulator registers it as.
    id: Key = id().required(),
}

impl GraphRow {
    /// A sheet that holds one graph.
    pub fn sheet(origin: &str, id: &str, source: &str) -> Sheet {
        Sheet::new(
            GraphRow::TABLE,
            origin,
            SheetRow::new(None, ["id", "source"]),
            vec![SheetRow::new(None, [id, source])],
        )
    }
}
