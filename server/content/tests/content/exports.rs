use aggrod_content::{ChangeKind, Files, read_files};

use crate::*;

const AWKWARD: &str =
    "id,text,notes\n007,=1+1,=note\n1-2,\"-a, \"\"b\"\"\",\n1e5,''=x,\n@x,살려 줘_x000D_,\n5,'tis,\n6,#1,\n";

fn forms(content: &Content) -> [Vec<(String, Vec<u8>)>; 3] {
    let (tables, book) =
        (&content.tables, |with_files| vec![("a.xlsx".to_owned(), content.tables.to_workbook(with_files).unwrap())]);
    let with_files = |files| [files, tables.to_map_and_graph_files()].concat();
    [with_files(tables.to_csv_files().unwrap()), with_files(book(false)), book(true)]
}

#[test]
fn every_form_reads_back_with_the_same_hash() {
    let sample = aggrod_content::check(Files::at(concat!(env!("CARGO_MANIFEST_DIR"), "/../../config/world")).read());
    for content in [sample.content.unwrap(), content("lines.csv", AWKWARD)] {
        for files in forms(&content) {
            let copy = aggrod_content::check(read_files(files));
            assert_eq!(copy.content.map(|copy| copy.hash), Some(content.hash), "{:?}", copy.errors);
        }
    }
}

#[test]
fn text_in_a_csv_file_cannot_become_a_formula_a_number_or_a_date() {
    let files = content("lines.csv", AWKWARD).tables.to_csv_files().unwrap();
    let (_, lines) = files.iter().find(|(name, _)| name == "lines.csv").unwrap();
    let expected = "\u{feff}id,text,alternatives,notes\n'007,'=1+1,,'=note\n'1-2,\"'-a, \"\"b\"\"\",,\n'1e5,''=x,,\n5,'tis,,\n6,#1,,\n'@x,살려 줘_x000D_,,\n";
    assert_eq!(str::from_utf8(lines).unwrap(), expected.replace('\n', "\r\n"));
}

#[test]
fn a_diff_names_each_field() {
    let (old, new) = (
        check(&[]).content.unwrap(),
        content("rules.csv", "monster,action,hp_below,duration\nrat,flee,35%,2\nbat,hide\n"),
    );
    let changes = old.tables.changes_to(&new.tables);
    let fields = |at: usize| -> Vec<_> {
        changes[at].fields.iter().map(|field| (field.column, field.from.as_deref(), field.to.as_deref())).collect()
    };
    assert_eq!(
        (changes.len(), changes[0].kind, changes[0].key.join(" "), fields(0)),
        (2, ChangeKind::Added, "bat hide".into(), vec![("action", None, Some("hide"))])
    );
    assert_eq!(fields(1), [("hp_below", Some("30%"), Some("35%")), ("duration", None, Some("2"))]);
    assert_eq!(new.tables.changes_to(&old.tables)[0].kind, ChangeKind::Removed);
    assert!(new.tables.changes_to(&new.tables).is_empty());
}

#[test]
fn an_export_is_the_same_bytes_wherever_and_in_whatever_order_the_rows_stood() {
    let header = "id,name,hp,reach\n";
    let [rat, bat] = ["rat,Big Rat,50,1.5\n", "bat,,20,\n"].map(|row| format!("{header}{row}"));
    let spread = check(&[("monsters.csv", bat.as_bytes()), ("cellar/monsters.csv", rat.as_bytes())]).content.unwrap();
    let [csv, book, whole] = forms(&spread);
    assert!([csv, book.clone(), whole] == forms(&check(&[]).content.unwrap()));
    // A workbook would otherwise hold the time at which it was written.
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&book[0].1)).unwrap();
    let properties = std::io::read_to_string(archive.by_name("docProps/core.xml").unwrap()).unwrap();
    assert!(properties.contains(">2000-01-01T00:00:00Z</dcterms:created>"), "{properties}");
}
