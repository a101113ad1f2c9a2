use aggrod_content::{Millis, Share};

use crate::*;

#[test]
fn a_threshold_is_in_ten_thousandths_or_percent() {
    for (cell, share) in [("3000", 3000), ("30%", 3000), ("33.33 %", 3333), ("0", 0), ("100%", 10_000), ("0.07%", 7)] {
        let content = content("rules.csv", &format!("monster,action,hp_below\nrat,flee,{cell}\n"));
        assert_eq!(content.monsters[1].rules[0].threshold, Some(Share(share)));
    }
    let report = check(&[("rules.csv", b"monster,action,hp_below\nrat,flee,30\n")]);
    assert_eq!(report.warnings[0].message, "30 ten-thousandths is 0.3%; for 30%, write the sign");
}

#[test]
fn a_threshold_is_compared_without_rounding() {
    assert!(Share(3000).covers(600_000_000, 2_000_000_000) && !Share(3000).covers(600_000_001, 2_000_000_000));
}

#[test]
fn bad_numbers_are_refused_with_the_cause() {
    for (column, cell, words) in [
        ("attack_interval", "0", "outside 0.1 to 3600"),
        ("range", "-1", "outside 0.5 to 200"),
        ("speed", "NaN", "not a number"),
        ("speed", "inf", "not a number"),
        ("speed", "\"1,500\"", "could be 1.5 or 1500"),
        ("reach", "2s", "not a number in m"),
        ("damage", "1.23E+08", "has lost digits"),
        ("damage", "2000000001", "outside"),
        ("damage", "1.5", "not a whole number"),
        ("damage", "1.000", "could be 1 or 1000"),
        ("damage", "1.200", "not a whole number"),
        ("threat_decay", "0.3", "write 30% or 3000"),
        ("threat_decay", "101%", "outside"),
        ("kin_response", "perhaps", "neither yes nor no"),
        ("style", "mele", "did you mean \"melee\"?"),
        ("first_target", "nearest; class:mage", "\"mage\" is not in classes"),
        ("kin", "a b", "is no id"),
    ] {
        assert_one_error("monsters.csv", format!("id,hp,{column}\nrat,5,{cell}\n"), words);
    }
}

#[test]
fn the_old_spellings_are_read() {
    let content = content("skills.csv", "id,DelayBeforeAtk,delayAfterAttak,motion\nbite,0.25s,1.5,31_casting_strat\n");
    let bite = &content.skills[0];
    assert_eq!(
        (bite.delay_before_atk, bite.delay_after_atk, &*bite.motion),
        (Millis(250), Millis(1500), "31_casting_start")
    );
}

#[test]
fn every_documented_condition_is_read_and_has_one_spelling() {
    for (form, _) in aggrod_content::Condition::WORDS {
        let text = form.split_once(':').map_or(form.to_owned(), |(word, _)| format!("{word} : 2"));
        let condition: aggrod_content::Condition = text.parse().unwrap();
        assert_eq!(condition.to_string().parse(), Ok(condition), "{form}");
    }
}

#[test]
fn a_number_is_read_in_its_sheet_s_notation_or_refused() {
    // The last cell shows the notation.
    for (separator, cells, read) in [
        (",", ["\"2,400\"", "1.125", "1.5"], Some((2400, 1125))),
        (",", ["\"3,000\"", "1500ms", ""], Some((3000, 1500))),
        (",", ["\"1,234,567\"", "2 min", ""], Some((1_234_567, 120_000))),
        (",", ["5", "\"1,125\"", "\"1,5\""], Some((5, 1125))),
        (";", ["2.400", "1,125", "1,5"], Some((2400, 1125))),
        (";", ["2\u{a0}400", "1.200,5s", ""], Some((2400, 1_200_500))),
        (";", ["１２", "１．５秒", ""], Some((12, 1500))),
        (";", ["5", "1.200", ""], None),
        (";", ["5", "1.200", "1,5"], None),
        (";", ["2,000", "1", ""], None),
        (",", ["\"1,2,3\"", "1", ""], None),
    ] {
        let text = [
            ["id", "hp", "attack_interval", "reach"].join(separator),
            format!("rat{separator}{}", cells.join(separator)),
        ]
        .join("\n");
        let content = check(&[("monsters.csv", text.as_bytes())]).content;
        assert_eq!(
            content.map(|content| (content.monsters[0].hp, content.monsters[0].attack_interval.0)),
            read,
            "{text}"
        );
    }
    let percent = content("rules.csv", "monster,action,hp_below (%)\nrat,flee,30\n");
    assert_eq!(percent.monsters[1].rules[0].threshold, Some(Share(3000)));
}

#[test]
fn a_share_that_was_probably_meant_otherwise_brings_a_warning() {
    for (file, text, words) in [
        ("statuses.csv", "id,effect,factor\nrage,damage_dealt,150\n", "for 150%, write the sign"),
        ("rules.csv", "monster,action,hp_below %\nrat,flee,0.3\n", "for 30%, write 30"),
    ] {
        let warnings = check(&[(file, text.as_bytes())]).warnings;
        assert!(warnings.iter().any(|warning| warning.message.ends_with(words)), "{warnings:?}");
    }
}

#[test]
fn what_scripts_and_formulas_write_is_read() {
    let third = content("rules.csv", "monster,action,hp_below\nrat,flee,33.3333333333333%\n");
    assert_eq!(third.monsters[1].rules[0].threshold, Some(Share(3333)));
    let clean = content("lines.csv", "id,text\n102,\"\"\"Run\"\" he said\"\n").hash;
    assert_eq!(content("lines.csv", "id,text\nid,text\n102.0,\"\"\"Run\"\" he said\"\n").hash, clean);
    assert_eq!(content("lines.tsv", "id\ttext\n102\t\"Run\" he said\n").hash, clean);
    assert_eq!(content("lines.csv.txt", "id\ttext\n102\t\"\"\"Run\"\" he said\"\n").hash, clean);
    assert_one_error("lines.csv", "id,text\n102,\"Run\" he said\n", "goes on after its closing quote");
    assert_one_error(
        "rules.csv",
        "monster;action;conditions\nrat;flee;target_beyond:4,5\n",
        "write \"target_beyond:4.5\"",
    );
}

#[test]
fn a_table_under_a_copy_s_name_is_not_dropped_in_silence() {
    assert_one_error("world - lines (1).csv", "id,text\n", "call it lines");
    assert_one_error("lines.numbers", "", "save it as an Excel workbook");
}
