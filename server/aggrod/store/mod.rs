//! Postgres. Nothing outside this module knows SQL.

mod bakes;
pub mod checkpoints;
mod connection;
pub mod instances;
pub mod kills;
pub mod ledgers;
pub mod nodes;
pub mod owners;
pub mod packing;
mod publish;
pub mod recovery;
mod releases;
mod rows;
mod schema;
mod servers;
mod url;

pub use connection::{connect, connect_within, require_own_session, require_utf8};
pub use publish::{Publication, PublishOptions, Rollback, Signature, publish, roll_back};
pub use releases::{Release, Stored, latest, load, release_with_hash, releases};
pub use schema::{Schema, migrate};
pub use servers::name_of_server;
pub use url::forget_system_roots;

/// The SQLSTATE with which Postgres has refused something.
fn code_of(error: &anyhow::Error) -> Option<String> {
    let refusal = error.chain().find_map(|cause| cause.downcast_ref::<sqlx::Error>()?.as_database_error())?;
    refusal.code().map(Into::into)
}

/// Whether it was the data that Postgres refused, so that the same would be refused again.
pub fn is_about_data(error: &anyhow::Error) -> bool {
    // Data, constraints, limits, and a trigger's own exception.
    code_of(error).is_some_and(|code| ["22", "23", "54", "P0"].iter().any(|class| code.starts_with(class)))
}

fn lacks_rights(error: &anyhow::Error) -> bool {
    code_of(error).is_some_and(|code| code == "42501")
}
