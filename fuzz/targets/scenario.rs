#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    // These would read other files, or multiply the run.
    if !["content", "level", "seeds"].iter().any(|key| text.contains(key)) {
        aggrod_lab::scenario::run_text(text, std::path::Path::new("."), None);
    }
});
