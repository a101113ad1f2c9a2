#[test]
fn the_header_is_what_the_code_generates() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let mut generated = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate().unwrap().write(&mut generated);
    if std::env::var_os("AGGROD_BLESS").is_some() {
        std::fs::write("include/aggrod.h", &generated).unwrap();
    }
    assert!(std::fs::read("include/aggrod.h").unwrap() == generated, "run the tests with AGGROD_BLESS=1");
}
