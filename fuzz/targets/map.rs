//! Text, Moving AI, Tiled and OBJ files. Geometry is read and not baked, which takes seconds.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    aggrod_fuzz::check_with("maps/yard.txt", bytes);
    aggrod_fuzz::check_with("maps/yard.tmx", bytes);
    let text = String::from_utf8_lossy(bytes);
    _ = aggrod_nav::Layout::from_obj(&text);
    _ = aggrod_nav::read_queries(&text);
});
