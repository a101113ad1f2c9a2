//! Generates the code with protox, so that building needs no protoc.

use std::path::PathBuf;
use std::{env, fs};

use prost::Message;
#[cfg(feature = "grpc")]
use protox::prost_reflect::prost_types::FileDescriptorSet;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=aggrod");
    let roots = ["player_service", "host_service", "admin_service", "workbench_service", "socket"];
    let files = protox::compile(roots.map(|root| format!("aggrod/v1/{root}.proto")), ["."])?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("descriptors.bin"), files.encode_to_vec())?;
    let mut messages = prost_build::Config::new();
    // Boxed, or every event would be the size of an entity.
    messages.boxed(".aggrod.v1.Event.kind.appeared").btree_map(["."]);
    // And every fact the size of all that stand in place of its kind.
    let rare = [
        "set_resource",
        "lock",
        "trigger",
        "casting",
        "face",
        "interact",
        "death_prevented",
        "set_zone_variable",
        "set_standing",
        "noise",
        "take_out",
        "reply",
    ];
    rare.into_iter().for_each(|field| _ = messages.boxed(format!(".aggrod.v1.Fact.{field}")));
    #[cfg(feature = "grpc")]
    {
        messages.service_generator(tonic_prost_build::configure().build_server(false).service_generator());
        generate_server(files.clone(), &out.join("services"))?;
        generate_server(with_calls_of_release_1(files.clone()), &out.join("server"))?;
    }
    Ok(messages.compile_fds(files)?)
}

/// A new method of a trait would break every program that implements it.
#[cfg(feature = "grpc")]
fn with_calls_of_release_1(mut files: FileDescriptorSet) -> FileDescriptorSet {
    let later = ["WorkbenchService", "StreamMap", "GetZoneState", "SetZoneVariables", "ChangeStanding"];
    for file in &mut files.file {
        file.service.retain(|service| !later.contains(&service.name()));
        file.service.iter_mut().for_each(|service| service.method.retain(|method| !later.contains(&method.name())));
    }
    files
}

#[cfg(feature = "grpc")]
fn generate_server(files: FileDescriptorSet, out: &std::path::Path) -> std::io::Result<()> {
    // The server's side is generated apart, with frames as bytes, so that it can encode an event once for all viewers.
    fs::create_dir_all(out)?;
    tonic_prost_build::configure()
        .build_client(false)
        .out_dir(out)
        .extern_path(".aggrod.v1", "crate::v1")
        .extern_path(".aggrod.v1.PlayResponse", "crate::server::EncodedFrame")
        .extern_path(".aggrod.v1.JoinResponse", "crate::server::EncodedFrame")
        .compile_fds(files)
}
