//! Edits on the map, in files as designers save them.

use std::fs;

use aggrod_content::Files;
use aggrod_content::internals::edit::{Action, Edit, EditError, Field, Outcome, Survey};
use glam::Vec3;
use tempfile::TempDir;

use crate::*;

struct Folder(TempDir);

impl Folder {
    fn with(spawns: &[u8]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        fs::create_dir(folder.0.path().join("maps")).unwrap();
        BASE.iter().for_each(|(name, text)| folder.write(name, text.as_bytes()));
        folder.write("spawns.csv", spawns);
        folder
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn survey(&self) -> Survey {
        Survey::of(&Files::at(self.0.path()), &check(&[]).content.unwrap()).unwrap()
    }

    fn edit(&self, edit: &Edit) -> Result<(String, Outcome), EditError> {
        let survey = self.survey();
        survey.carry_out("yard", &survey.version(), edit)
    }
}

fn edit(action: Action, table: &str, id: &str, cells: &[(&str, Field)]) -> Edit {
    let cells = cells.iter().map(|(column, field)| ((*column).to_owned(), field.clone())).collect();
    Edit { table: table.to_owned(), id: id.to_owned(), action, cells }
}

fn drag(x: f64) -> Edit {
    edit(
        Action::Change,
        "spawns",
        "nest",
        &[("x", Field::Number(x)), ("y", Field::Number(0.0)), ("z", Field::Number(1.0))],
    )
}

fn refusal(result: Result<(String, Outcome), EditError>) -> String {
    format!("{:?}", result.err().unwrap())
}

#[test]
fn a_drag_changes_one_cell_and_an_undo_takes_it_back() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let korean = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    let plain = |text: &str| text.as_bytes().to_vec();
    type Encode = fn(&str) -> Vec<u8>;
    let cases: [(Encode, &str, &str, &str); 9] = [
        (plain, "id,zone,monster,x,z\nnest,yard,rat,@,1\nb,yard,bat,1.50,1", "2", "3.46"),
        (
            plain,
            "\u{feff}Spawns\r\n\r\nZ,X,id,zone,monster,notes\r\n1,1,a,yard,bat,\"two\r\nlines\"\r\n\r\n1.0,@,nest,yard,rat,\"a, b\"\r\n",
            "2",
            "3.46",
        ),
        (plain, "id;zone;monster;x;z\nnest;yard;rat;@;1\n", "2", "3,46"),
        (plain, "id,zone,monster,x,z\nnest,yard,rat,@,1\n", "\"2,5\"", "\"3,46\""),
        (plain, "id,zone,monster,x (cm),z\rnest,yard,rat,@,1\r# a comment\r", "200", "346"),
        (plain, "\"id\",\"zone\",\"monster\",\"x\",\"z\"\n\"nest\",\"yard\",\"rat\",\"@\",\"1\"\n", "2", "3.46"),
        (plain, "id\tzone\tmonster\tx\tz\tnotes\nnest\tyard\trat\t@\t1\t\"Run\" he said\n", "2", "3.46"),
        (utf_16, "\u{feff}id\tzone\tmonster\tx\tz\tnotes\r\nnest\tyard\trat\t@\t1\t쥐\r\n", "2", "3.46"),
        (korean, "id,zone,monster,x,z,비고\r\nnest,yard,rat,@,1,쥐가 사는 둥지입니다\r\n", "2", "3.46"),
    ];
    for (save, text, old, new) in cases {
        let folder = Folder::with(&save(&text.replace('@', old)));
        let Ok((_, Outcome::Written(rewrite))) = folder.edit(&drag(3.456)) else { panic!("{text:?}") };
        assert_eq!(folder.read("spawns.csv"), save(&text.replace('@', new)), "{text:?}");
        rewrite.undo().unwrap();
        assert_eq!(folder.read("spawns.csv"), save(&text.replace('@', old)), "{text:?}");
    }
}

#[test]
fn rows_columns_and_files_are_added_and_removed() {
    let folder = Folder::with(b"id,zone,monster,x,z\r\nnest,yard,rat,2,1\r\n# the end\r\n");
    let place = [("x", Field::Number(1.0)), ("z", Field::Number(0.5))];
    let (done, _) = folder
        .edit(&edit(Action::Add, "spawns", "roost", &[&place[..], &[("monster", Field::Word("bat".into()))]].concat()))
        .unwrap();
    assert_eq!(done, "added roost in spawns.csv, row 3");
    let route = Field::Points(vec![Vec3::new(1.0, 0.0, 1.0), Vec3::new(3.25, 0.0, 1.0)]);
    folder.edit(&edit(Action::Change, "spawns", "roost", &[("route", route.clone())])).unwrap();
    folder.edit(&edit(Action::Remove, "spawns", "nest", &[])).unwrap();
    assert_eq!(
        folder.read("spawns.csv"),
        b"id,zone,monster,x,z,route\r\nroost,yard,bat,1,0.5,1 1; 3.25 1\r\n# the end\r\n"
    );
    assert!(folder.survey().placed("yard").next().unwrap().cells.contains(&("route", route)));

    let Ok((_, Outcome::Written(rewrite))) = folder.edit(&edit(Action::Add, "markers", "well", &place)) else {
        panic!()
    };
    assert_eq!(folder.read("markers.csv"), "\u{feff}id,zone,x,z\r\nwell,yard,1,0.5\r\n".as_bytes());
    rewrite.undo().unwrap();
    assert!(!folder.0.path().join("markers.csv").exists());
}

#[test]
fn a_file_that_has_changed_meanwhile_is_left_as_it_is() {
    let (first, second) = (b"id,zone,monster,x,z\nnest,yard,rat,2,1\n", b"id,zone,monster,x,z\nnest,yard,bat,2,1\n");
    let folder = Folder::with(first);
    let seen = folder.survey();
    folder.write("spawns.csv", second);
    assert!(refusal(folder.survey().carry_out("yard", &seen.version(), &drag(3.0))).starts_with("Changed"));
    assert!(refusal(seen.carry_out("yard", &seen.version(), &drag(3.0))).starts_with("Changed"));
    let Ok((_, Outcome::Written(rewrite))) = folder.edit(&drag(3.0)) else { panic!() };
    folder.write("spawns.csv", first);
    assert!(matches!(rewrite.undo(), Err(EditError::Changed(_))));
    assert_eq!((folder.read("spawns.csv"), folder.0.path().read_dir().unwrap().count()), (first.to_vec(), BASE.len()));
}

#[test]
fn what_would_do_harm_is_refused() {
    let spawns = b"id,zone,monster,x,z\nnest,yard,rat,2,1\n";
    let folder = Folder::with(spawns);
    let word = |column, word: &str| edit(Action::Change, "spawns", "nest", &[(column, Field::Word(word.to_owned()))]);
    for (edit, words) in [
        (drag(500.0), "the content would have a mistake: spawns.csv, row 2"),
        (drag(f64::NAN), "is not a number"),
        (word("monster", "=cmd()"), "is no id"),
        (word("zone", "other"), "has no column"),
        (Edit { table: "../monsters".to_owned(), ..drag(3.0) }, "no table that has places"),
        (Edit { action: Action::Add, ..drag(3.0) }, "has a row nest already"),
    ] {
        assert!(refusal(folder.edit(&edit)).contains(words), "{}", refusal(folder.edit(&edit)));
    }
    folder.write(".~lock.spawns.csv#", b"");
    assert!(refusal(folder.edit(&drag(3.0))).contains("open in a spreadsheet"));
    assert_eq!(folder.read("spawns.csv"), spawns);

    let (inner, outside) = (Folder::with(b""), folder.0.path().join("spawns.csv"));
    fs::remove_file(inner.0.path().join("spawns.csv")).unwrap();
    std::os::unix::fs::symlink(outside, inner.0.path().join("spawns.csv")).unwrap();
    assert!(refusal(inner.edit(&drag(3.0))).contains("outside the content folder"));
}

#[test]
fn a_row_of_a_workbook_is_given_to_paste() {
    let folder = Folder(TempDir::new().unwrap());
    let book = check(&[]).content.unwrap().tables.to_workbook(false).unwrap();
    folder.write("world.xlsx", &book);
    fs::create_dir(folder.0.path().join("maps")).unwrap();
    folder.write(BASE[1].0, BASE[1].1.as_bytes());
    let Ok((text, Outcome::ToPaste(row))) = folder.edit(&drag(3.5)) else { panic!() };
    assert_eq!(
        (&*text, &*row),
        ("for nest, paste this over row 2 of world.xlsx, sheet spawns", "nest\tyard\trat\t\t3.5\t\t1")
    );
    assert_eq!(folder.read("world.xlsx"), book);
}
