use std::path::Path;

#[test]
fn the_reference_page_is_current() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/tables.md");
    if std::env::var_os("AGGROD_BLESS").is_some() {
        std::fs::write(&page, aggrod_content::reference()).unwrap();
    }
    let is_current = std::fs::read_to_string(page).unwrap().replace("\r\n", "\n") == aggrod_content::reference();
    assert!(is_current, "docs/tables.md is out of date; run the tests with AGGROD_BLESS=1 to write it again");
}
