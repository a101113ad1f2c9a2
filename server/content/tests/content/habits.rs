//! What studios do in their sheets and folders.

use crate::*;

fn warnings(files: &[(&str, &str)]) -> Vec<String> {
    let report = check(&files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>());
    assert_eq!(report.errors, []);
    report.warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn these_read_as_the_clean_table_does() {
    let clean = "id,hp,kin,kin_response,recruitable,tags,attack_interval\nrat,50,rodent,yes,no,a; b,90\nbat,20,,,,,\n";
    let (header, rows) = clean.split_once('\n').unwrap();
    for text in [
        format!("{header}\nstring,int,string,bool,bool,list<string>,float\n이름,체력,종족,도움,고용,태그,간격\n{rows}"),
        format!(
            "{header}\nIts id,Hit points (1 or more),,,,,\nstring,int,Kin,bool,bool,string[],float\ncs,cs,s,s,s,s,s\n{rows}"
        ),
        format!(
            "notes,{header}\n#,old,1,,,,,\n#1 choice,rat,50,rodent,yes,no,a; b,90\n// ,older,1,,,,,\n,bat,20,,,,,\n"
        ),
        clean.replace("yes,no", "O,X").replace("a; b", "a|b").replace(",90", ",0:01:30"),
        clean.replace(",,,,,", ",-,-,—,-,-") + "-,-,-,-,-,-,-\n",
    ] {
        assert_eq!(warnings(&[("monsters.csv", &text)]), [""; 0], "{text}");
        assert_eq!(content("monsters.csv", &text).hash, content("monsters.csv", clean).hash, "{text}");
    }
}

#[test]
fn what_could_be_meant_otherwise_is_not_passed_over() {
    let warning = |text| warnings(&[("monsters.csv", text)]).concat();
    assert!(
        warning("id,hp,reach\nname,health,range\nrat,50,1\n")
            .contains("row 2, column id: this row is taken for descriptions")
    );
    assert!(warning("id,hp,kin,kin_response\nrat,50,a,x\n").contains("a cross is read as no"));
    assert_one_error("monsters.csv", "id,hp\nrat,fifty\n", "\"fifty\" is not a number");
    assert_one_error("monsters.csv", "id,hp,attack_interval\nrat,50,1:30\n", "write 0:1:30 or 1:30:00");
    assert_one_error("rules.csv", "monster,action,conditions\nrat,flee,listed:2|phase:2\n", "column conditions");
}

#[test]
fn a_file_that_looks_like_content_and_is_not_read_gets_a_warning() {
    for (name, text, words) in [
        ("monsters.json", "[]", "a table is a CSV file or a workbook"),
        ("spawns new.txt", "id\tzone", "a table is a CSV file or a workbook"),
        ("maps/waves.csv", "id", "a table belongs outside"),
        ("levels/town.tmx", "", "a map belongs in a folder called maps"),
        ("levels/town.json", r#"{"layers": [{"type": "tilelayer"}]}"#, "a map belongs in a folder called maps"),
        ("cave.txt", "#..#\n", "a map belongs in a folder called maps"),
        ("cave.bin", "TESM", "a map belongs in a folder called maps"),
        ("maps/town.ldtk", "", "a map is text"),
        ("maps/town.glb", "", "no zone has it as its map"),
        ("maps/yard.json", "{}", "the map yard is maps/yard.txt"),
    ] {
        let all = warnings(&[(name, text)]);
        assert!(all.len() == 1 && all[0].starts_with(&format!("{name}: this file is not read; {words}")), "{all:?}");
    }
    let quiet = [
        ("todo.txt", "more rats"),
        ("maps/a.json", r#"{"type": "tileset"}"#),
        ("maps/keep.bin", "data"),
        ("#old.tmx", ""),
    ];
    assert_eq!(warnings(&quiet), [""; 0]);
}
