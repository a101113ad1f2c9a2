//! Content in which every monster is there to be fought, whatever the hour, the pool or the player's standing.

use aggrod_content::schema::Table;
use aggrod_content::tables::SpawnRow;
use aggrod_content::{Cells, Content, Sheets};

fn column(table: &Table, name: &str) -> usize {
    table.columns.iter().position(|column| column.name == name).unwrap_or_default()
}

/// With `splits_pools`, each other type of a row's pool gets a row of its own, called `ROW@TYPE`.
pub(crate) fn cells(content: &Content, splits_pools: bool) -> Cells {
    let mut cells = Sheets::of(&content.tables).into_cells();
    let [id, monster, pool, overrides] =
        ["id", "monster", "pool", "overrides"].map(|name| column(SpawnRow::TABLE, name));
    for (_, _, rows) in cells.iter_mut().filter(|(table, ..)| table == SpawnRow::TABLE.name) {
        for mut row in std::mem::take(rows) {
            let others = content.pools.get(&row[pool].as_str().into()).into_iter().flatten().map(|entry| entry.monster);
            let others: Vec<_> = others.filter(|&other| splits_pools && other != *row[monster]).collect();
            for name in ["condition", "off", "pool", "link", "link_by"] {
                row[column(SpawnRow::TABLE, name)].clear();
            }
            let of_type = |other: aggrod_content::Key| {
                let mut own = row.clone();
                (own[id], own[monster]) = (format!("{}@{other}", row[id]), other.to_string());
                own[column(SpawnRow::TABLE, "encounter")].clear();
                own
            };
            for mut row in others.into_iter().map(of_type).collect::<Vec<_>>().into_iter().chain([row]) {
                let is_private =
                    content.monster_index(&row[monster]).is_some_and(|at| content.monsters[at].exists_for.is_some());
                if is_private || row[overrides].contains("exists_for") {
                    row[overrides] += "; exists_for = yes";
                }
                rows.push(row);
            }
        }
    }
    cells
}

pub(crate) fn is_gated(content: &Content, row: &SpawnRow) -> bool {
    row.condition.is_some() || row.off || row.pool.is_some() || row.link.is_some() || content.has_private_types
}
