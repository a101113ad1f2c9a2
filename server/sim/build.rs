//! Generates the types of a checkpoint with protox, so that building needs no protoc.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=checkpoint.proto");
    // Boxed, as most entities have none of these.
    let mut config = prost_build::Config::new();
    for field in ["Brain.graphs", "Brain.ties", "Body.extras"] {
        config.boxed(format!(".aggrod.checkpoint.{field}"));
    }
    Ok(config.compile_fds(protox::compile(["checkpoint.proto"], ["."])?)?)
}
