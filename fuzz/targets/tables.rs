//! Encodings, separators, headers, cells and conditions. The same bytes are read as each of several tables.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for table in ["monsters.csv", "rules.csv", "skills.csv", "spawns.csv"] {
        aggrod_fuzz::check_with(table, bytes);
    }
});
