//! The bytes say which form a workbook has, so this covers .xlsx, .xls and .ods.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    aggrod_fuzz::check_with("world.xlsx", bytes);
});
