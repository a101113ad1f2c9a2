//! Bases, overrides, pools, links and ways of moving.

use crate::*;

const FAMILY: &str = "id,base,hp,level,damage,without\nrat,,50,2,7,\nbig,rat,500,,,\nking,big,,9,,flee\n";

fn monster<'a>(content: &'a Content, id: &str) -> &'a aggrod_content::Monster {
    &content.monsters[content.monster_index(id).unwrap()]
}

#[test]
fn a_change_to_a_base_reaches_its_heirs_and_no_cell_of_their_own() {
    let figures = |text: &str| {
        let content = content("monsters.csv", text);
        ["big", "king"].map(|id| monster(&content, id)).map(|own| (own.hp, own.level, own.damage, own.rules.len()))
    };
    assert_eq!(figures(FAMILY), [(500, 2, 7, 1), (500, 9, 7, 0)]);
    assert_eq!(figures(&FAMILY.replace("50,2,7", "60,3,8")), [(500, 3, 8, 1), (500, 9, 8, 0)]);
}

#[test]
fn an_heir_can_go_back_to_a_default() {
    let text = "id,base,hp,temperament,damage,sight,without\nrat,,50,aggressive,7,9,\nmeek,rat,,passive,10,,sight\n";
    let first = content("monsters.csv", text);
    let files = first.tables.to_csv_files().unwrap();
    let again = check(&files.iter().map(|(name, bytes)| (&**name, &bytes[..])).collect::<Vec<_>>()).content.unwrap();
    for content in [&first, &again] {
        let meek = monster(content, "meek");
        assert_eq!((meek.temperament, meek.damage, meek.sight), (aggrod_content::Temperament::Passive, 10, None));
    }
    assert_eq!(first.hash, again.hash);
}

#[test]
fn a_name_in_an_override_may_hold_a_comma() {
    let spawns = "id,zone,monster,x,z,overrides\nnest,yard,rat,2,1,\"name = Grey, the Old, hp *= 2; tags = a, b; detection += 5%\"\n";
    let files = content("spawns.csv", spawns).tables.to_csv_files().unwrap();
    let (_, bytes) = files.into_iter().find(|(name, _)| name == "spawns.csv").unwrap();
    assert!(String::from_utf8(bytes).unwrap().contains("name = Grey, the Old; hp *= 2; tags = a, b; detection += 5%"));
}

#[test]
fn mistakes_are_named_with_their_cells() {
    let spawn = |columns: &str, cells: &str| format!("id,zone,monster,x,z,{columns}\nnest,yard,rat,2,1,{cells}\n");
    let monsters = |columns: &str, cells: &str| format!("id,hp,{columns}\nrat,50,{cells}\n");
    let cases = [
        ("monsters.csv", monsters("base", "rat"), "column base: its bases form a ring: rat → rat"),
        ("monsters.csv", FAMILY.replace("flee", "flea"), "column without: it has no base with a column or rule flea"),
        ("monsters.csv", "id,hp\nrat,\n".to_owned(), "column hp: this needs a value"),
        (
            "monsters.csv",
            monsters("notice_range", "8 + level - it.level"),
            "column sight: a notice_range needs a value here",
        ),
        ("monsters.csv", monsters("hostile_to", "it.threat > 1"), "column hostile_to: this cannot ask about it.threat"),
        ("monsters.csv", monsters("exists_for", "it.level"), "column exists_for: it.level is a number"),
        ("spawns.csv", spawn("overrides", "hpp *= 2"), "monsters has no column \"hpp\""),
        ("spawns.csv", spawn("overrides", "hp /= 2"), "is not of the form"),
        ("spawns.csv", spawn("overrides", "detection += 50"), "detection is a share, so write 50%"),
        ("spawns.csv", spawn("overrides", "name *= 2"), "name is no number"),
        ("spawns.csv", spawn("overrides", "skills += bight"), "is not in skills"),
        ("spawns.csv", spawn("condition", "hp > 5"), "column condition: this cannot ask about hp"),
        ("spawns.csv", spawn("condition", "zone.alarm"), "is not in zone_variables"),
        ("spawns.csv", spawn("pool", "rare"), "is not in pools"),
        ("spawns.csv", spawn("link", "den"), "column link: yard has no spawn"),
        ("spawns.csv", spawn("link", "nest"), "column link: its links form a ring"),
        ("spawns.csv", spawn("patrol", "beat"), "column patrol: yard has no set of markers"),
        ("zone_variables.csv", "id\nhour\n".to_owned(), "zone.hour is the clock"),
        ("terrain.csv", "map,id,kind,x,z\nyard,a,jump,1,1\n".to_owned(), "column ends_at: a jump needs a value here"),
    ];
    for (file, text, words) in cases {
        assert_one_error(file, text, words);
    }
    let ring = errors("monsters.csv", "id,base,hp\nrat,bat,5\nbat,rat,5\n");
    assert_eq!(ring[0], "monsters.csv, row 2, column base: its bases form a ring: rat → bat → rat");
}

#[test]
fn a_map_is_fitted_only_for_the_ways_of_moving_that_are_used_on_it() {
    let floors = |spawned: &str| {
        let spawns = format!("id,zone,monster,x,z\nnest,yard,rat,2,1\nother,yard,{spawned},1,1\n");
        let report = check(&[
            ("movements.csv", b"id,can,width\nwings,fly,\nlarge,walk,2\nspry,walk; jump,\n"),
            ("monsters.csv", b"id,hp,movement\nrat,5,\nbat,5,wings\nogre,5,large\ngoat,5,spry\n"),
            ("spawns.csv", spawns.as_bytes()),
        ]);
        report.content.unwrap().zones[0].level.other_floors()
    };
    assert_eq!(["rat", "goat", "bat", "ogre"].map(floors), [0, 0, 1, 1]);
}

#[test]
fn a_swimmer_in_a_pool_needs_water() {
    let report = check(&[
        ("movements.csv", b"id,can\nfins,swim\n"),
        ("monsters.csv", b"id,hp,movement\nrat,5,\neel,5,fins\n"),
        ("pools.csv", b"pool,monster\nshore,rat\nshore,eel\n"),
        ("spawns.csv", b"id,zone,monster,x,z,pool\nnest,yard,rat,2,1,shore\n"),
    ]);
    let errors: Vec<_> = report.errors.iter().map(ToString::to_string).collect();
    assert!(
        errors.len() == 1 && errors[0].contains("column pool: eel has the movement fins, for which there is no floor"),
        "{errors:?}"
    );
}
