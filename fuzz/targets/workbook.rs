#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    aggrod_fuzz::check_with("world.xlsx", bytes);
});
