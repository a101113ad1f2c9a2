use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};

use crate::*;

/// The base content, with its monsters and rules in a workbook that `edit` has had a go at.
fn report(edit: impl FnOnce(&mut Worksheet, &mut Worksheet)) -> Report {
    let (mut book, mut monsters, mut rules) = (Workbook::new(), Worksheet::new(), Worksheet::new());
    monsters.set_name("Monsters").unwrap().write(0, 1, "Our monsters").unwrap();
    monsters.write_row(2, 1, ["HP", "id", "Name", "reach (m)"]).unwrap();
    monsters
        .write_row(3, 2, ["rat", "Big Rat"])
        .unwrap()
        .write(3, 4, Formula::new("=0.1*15").set_result("1.5000000000000002"))
        .unwrap();
    monsters.write_column(3, 1, [50, 20]).unwrap().write(4, 2, "bat").unwrap();
    rules
        .set_name("rules")
        .unwrap()
        .write_row_matrix(0, 0, [["monster", "action", "hp_below"], ["rat", "flee", ""]])
        .unwrap();
    rules.write_with_format(1, 2, 0.3, &Format::new().set_num_format_index(9)).unwrap();
    edit(&mut monsters, &mut rules);
    [monsters, rules].into_iter().for_each(|sheet| book.push_worksheet(sheet));
    book.add_worksheet().set_name("#ideas").unwrap().write(0, 0, "dragons").unwrap();
    book.add_worksheet();
    with_workbook(book.save_to_buffer().unwrap())
}

fn with_workbook(bytes: Vec<u8>) -> Report {
    let others = BASE.iter().filter(|(name, _)| !["monsters.csv", "rules.csv"].contains(name));
    let files = others.map(|&(name, text)| (name, text.as_bytes().to_vec()));
    aggrod_content::check(aggrod_content::read_files(files.chain([("world.xlsx", bytes)])))
}

#[track_caller]
fn assert_refused(report: Report, words: &str) {
    assert!(report.errors.len() == 1 && report.errors[0].to_string().contains(words), "{words}: {:#?}", report.errors);
}

#[test]
fn a_workbook_reads_as_its_csv_files_do() {
    let (report, clean) = (report(|_, _| {}), check_all(&[]));
    assert_eq!(
        (report.content.unwrap().hash, report.warnings.len()),
        (clean.content.unwrap().hash, clean.warnings.len())
    );
}

#[test]
fn cells_merged_downwards_hold_for_each_row() {
    let merged = report(|monsters, _| _ = monsters.merge_range(3, 3, 4, 3, "Pest", &Format::new()).unwrap());
    assert_eq!(
        merged.content.unwrap().monsters.iter().map(|monster| &*monster.name).collect::<Vec<_>>(),
        ["Pest", "Pest"]
    );
}

#[test]
fn a_fault_is_named_by_sheet_and_cell() {
    assert_refused(
        report(|sheet, _| _ = sheet.write(4, 1, "lots")),
        "world.xlsx, sheet Monsters, cell B5 (hp): \"lots\" is not",
    );
    assert_refused(
        report(|_, sheet| _ = sheet.write(1, 0, "ratt")),
        "cell A2 (monster): \"ratt\" is not in monsters; did you",
    );
    assert_refused(
        report(|_, sheet| _ = sheet.write_with_format(1, 2, 0.3, &Format::new().set_num_format("0.0\"%\""))),
        "write 30% or 3000",
    );
    assert_refused(
        report(|sheet, _| _ = sheet.write(4, 4, Formula::new("=1/0").set_result("#DIV/0!"))),
        "shows the error #DIV/0!",
    );
    let (date, format) = (ExcelDateTime::from_ymd(2020, 1, 2).unwrap(), Format::new().set_num_format("d-mmm"));
    assert_refused(
        report(|sheet, _| _ = sheet.write_with_format(4, 3, &date, &format)),
        "has made a date or time of this",
    );
    assert_refused(report(|sheet, _| _ = sheet.write(1_000_000, 16_000, 1)), "at most 256 columns");
}

#[test]
fn a_damaged_locked_or_swollen_workbook_is_one_error() {
    let whole = check(&[]).content.unwrap().tables.to_workbook(false).unwrap();
    assert_refused(with_workbook(whole[..whole.len() / 2].to_vec()), "cut short");
    assert_refused(with_workbook(b"\xd0\xcf\x11\xe0....".to_vec()), "has a password");

    let mut bomb = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    bomb.start_file("0", zip::write::SimpleFileOptions::default()).unwrap();
    bomb.write_all(&vec![b' '; 1 << 20]).unwrap();
    (1..300).for_each(|number| bomb.deep_copy_file("0", &number.to_string()).unwrap());
    assert_refused(with_workbook(bomb.finish().unwrap().into_inner()), "at most 256 MiB");
}
