fn main() {
    // These folders are embedded by macros, which do not notice a new file.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=config/world");
    println!("cargo::rerun-if-changed=inspector/src");
}
