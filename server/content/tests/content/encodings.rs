use aggrod_content::Files;
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS};

use crate::*;

fn table(rat: &str, bat: &str) -> String {
    format!("id,name,hp\r\nrat,{rat},50\r\nbat,{bat},20\r\n")
}

#[test]
fn a_code_page_is_guessed_and_told() {
    for (encoding, name, text) in [
        (EUC_KR, "CP949", table("똠방각하 시궁쥐", "동굴 박쥐")),
        (SHIFT_JIS, "CP932", table("大きなネズミ①", "洞窟のコウモリ")),
        (GBK, "GBK", table("下水道的大老鼠", "洞穴里的蝙蝠")),
        (BIG5, "Big5", table("下水道的大老鼠", "洞穴裡的蝙蝠")),
    ] {
        let report = check(&[("monsters.csv", &encoding.encode(&text).0)]);
        assert_eq!(report.content.unwrap().hash, content("monsters.csv", &text).hash, "{name}");
        assert!(report.warnings[0].message.starts_with(name), "{:?}", report.warnings);
    }
}

#[test]
fn unicode_needs_no_guess() {
    let (text, in_parts) = (table("쥐", "Bât"), table("\u{110c}\u{1171}", "Ba\u{302}t"));
    let tabs = format!("\u{feff}{}", text.replace(',', "\t"));
    let little: Vec<_> = tabs.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = tabs.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [&little[..], &little[2..], &big, in_parts.as_bytes()] {
        let report = check(&[("monsters.csv", bytes)]);
        assert_eq!((report.content.unwrap().hash, report.warnings), (content("monsters.csv", &text).hash, Vec::new()));
    }
}

#[test]
fn a_named_encoding_beats_the_guess() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("maps")).unwrap();
    BASE.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    // In GBK this name is valid UTF-8 too.
    std::fs::write(folder.path().join("monsters.csv"), GBK.encode(&table("鲁", "")).0).unwrap();
    let mut files = Files::at(folder.path());
    files.encoding = Some("gbk".parse().unwrap());
    assert_eq!(aggrod_content::check(files.read()).content.unwrap().monsters[1].name, "鲁");
}

#[test]
fn a_name_that_is_utf_8_by_chance_brings_a_warning() {
    let report = check(&[("monsters.csv", &EUC_KR.encode(&table("치타", "")).0)]);
    assert!(report.warnings[0].message.starts_with("UTF-8 is assumed, so this reads \"ġŸ\""), "{:?}", report.warnings);
}
