use std::path::Path;

#[test]
fn the_reference_pages_are_current() {
    for (name, text) in [
        ("tables.md", aggrod_content::reference()),
        ("graph-keys.md", aggrod_content::graph_reference()),
        ("words.md", aggrod_content::internals::word_reference()),
    ] {
        let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
        if std::env::var_os("AGGROD_BLESS").is_some() {
            std::fs::write(&page, &text).unwrap();
        }
        let is_current = std::fs::read_to_string(page).unwrap().replace("\r\n", "\n") == text;
        assert!(is_current, "docs/{name} is out of date; run the tests with AGGROD_BLESS=1 to write it again");
    }
}
