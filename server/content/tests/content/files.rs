use crate::*;

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = check(&[]).content.unwrap().hash;
    for text in [
        "\u{feff}id,name,hp,reach\r\nrat,Big Rat,50,1.5\r\nbat,,20,\r\n",
        "id,name,hp,reach\rrat,Big Rat,50,1.5\rbat,,20",
        "id;name;hp;reach\nrat;Big Rat;50;1.5\nbat;;20;\n",
        "sep=;\nid;name;hp;reach\nrat;Big Rat;５０;1,5\nbat;;20;\n",
        "ＩＤ,name,hp,reach (cm),비고\nrat,Big Rat,50,150,큰 쥐\n,,,,a note alone\nbat\u{200b},,20\n",
        "notes,id,name,hp\n#1 pest,rat,Big Rat,50\n,bat,,20\n,#cat,,5\n",
        "id\tname\thp\nrat\tBig Rat\t50\nbat\tbat\t20\n",
        "Our monsters,,\n\n HP , Id ,NAME\n20,bat,\n,,\n# not yet: 5,cat\n50.0,\"rat\", Big Rat \n",
        "id,name,hp,Reach,notes,#owner,,\nrat,Big Rat,50,1.5m,\"two\nlines\",me,,\nbat,,20,,,,,\n",
    ] {
        assert_eq!(content("monsters.csv", text).hash, clean, "{text:?}");
    }
    assert_eq!(content("maps/yard.txt", "\u{feff}....#..\r\n....#..").hash, clean);
    assert_ne!(content("monsters.csv", "id,name,hp\nrat,Big Rat,51\nbat,,20\n").hash, clean);
}

#[test]
fn every_error_comes_at_once_with_its_place() {
    let monsters = "id,hp,stile,notes\n\nrat,lots,,\"two\nlines\"\nbat,0\nrat,5\n";
    let rules = "monster,action,skill\nratt,flee\nrat,heal\n";
    let report = check(&[
        ("monsters.csv", monsters.as_bytes()),
        ("rules.csv", rules.as_bytes()),
        ("maps/yard.txt", b"...\n.?.\n"),
    ]);
    assert!(report.content.is_none());
    assert_eq!(
        report.errors.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "maps/yard.txt, row 2, column 2: '?' is no cell; use . floor, # wall, ~ gap or + safe",
            "monsters.csv, row 1, column stile: monsters has no such column; did you mean \"style\"?",
            "monsters.csv, row 3, column hp: \"lots\" is not a number",
            "monsters.csv, row 4, column hp: \"0\" is outside 1 to 2000000000",
            "monsters.csv, row 5, column id: \"rat\" is already in monsters.csv, row 3; give each its own id",
            "rules.csv, row 2, column monster: \"ratt\" is not in monsters; did you mean \"rat\"?",
            "rules.csv, row 3, column skill: heal needs a value here",
        ]
    );
}

#[test]
fn a_file_that_cannot_be_read_gives_one_error_and_not_one_for_each_reference() {
    assert_one_error("monsters.csv", b"\xef\xbb\xbfid,name,hp\nrat,\xc1\xe3,5\n", "row 2: the text is not UTF-8");
    assert_one_error("monsters.csv", b"PK\x03\x04\0\0", "a workbook's name ends in .xlsx");
    assert_one_error("monsters.csv", "", "found no header row");
    assert_one_error("monsters.csv", "hp\n5\n", "column id: this column is missing");
    assert_one_error("monsters.csv", format!("id,hp{}\n", ",x".repeat(1_000_000)), "at most 256 columns");
}

#[test]
fn nothing_in_a_file_is_silently_dropped() {
    assert_one_error(
        "monsters.csv",
        "id,hp,name\nrat,5,Rat, the Big\n",
        "row 2, column 4: \" the Big\" stands under no heading",
    );
    assert_one_error("monsters.csv", "id,hp,HP\nrat,5,6\n", "here twice");
    assert_one_error("lines.csv", "id,text\n1,\"Hello\n2,Goodbye\n", "quote");
    assert_one_error("monsters.csv", "id,hp,notes\nrat,5,\"open\nbat,5,\n", "quote");
    assert_one_error("monsters.csv", "id,hp\nrat,5\n#REF!,7\n", "shows the error #REF!");
    assert_one_error("monsters.csv", "id,hp,kite_cooldown (frames)\nrat,5,30\n", "this column is in s");
    assert_one_error("rule.csv", "monster,action\n", "did you mean \"rules\"?");
    assert!(check(&[("budget.csv", b"a,b\n")]).warnings[0].message.contains("not read"));
}

#[test]
fn the_list_of_errors_has_an_end() {
    let errors = errors("lines.csv", format!("id,text\n{}", "1,\n".repeat(5000)));
    assert!(errors.len() == 1001 && errors[1000].contains("there are more"));
}

#[test]
fn tables_and_graphs_in_subfolders_are_read_and_a_clash_names_both_places() {
    let files = [
        ("raids/ogre/monsters.csv", "id,hp,graph\nogre,900,stomp\n"),
        ("raids/ogre/graphs/stomp.yaml", "do: fight"),
        ("raids/ogre/#old/monsters.csv", "id,hp\nogre,1\n"),
        ("zones.csv", BASE[0].1),
    ];
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), text).unwrap();
    };
    BASE.iter().chain(&files).for_each(|(name, text)| write(name, text));
    let read = || aggrod_content::check(aggrod_content::Files::at(folder.path()).read());
    assert_eq!(read().content.unwrap().monsters.iter().map(|monster| monster.hp).max(), Some(900));

    write("raids/troll/monsters.csv", "id,hp\nogre,5\n");
    let clash = read().errors[0].to_string();
    assert!(clash.contains("raids/troll/monsters.csv") && clash.contains("raids/ogre/monsters.csv"), "{clash}");
    write("a/b/c/d/e/f/g/h/i/monsters.csv", "id,hp\n");
    assert!(read().errors[0].to_string().contains("is over 8 folders deep"));
}
