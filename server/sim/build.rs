//! Generates the types of a checkpoint with protox, so that building needs no protoc.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=checkpoint.proto");
    // Boxed, as most entities have neither.
    let mut config = prost_build::Config::new();
    config.boxed(".aggrod.checkpoint.Brain.graphs").boxed(".aggrod.checkpoint.Brain.ties");
    Ok(config.compile_fds(protox::compile(["checkpoint.proto"], ["."])?)?)
}
