use serde_json::json;

use super::publish::Signing;
use crate::output::Report;
use crate::sources::Database;
use crate::store::{self, Publication, Rollback};

/// Publish an earlier release's content again, as a new release
#[derive(clap::Args)]
pub struct Args {
    /// The release to go back to [default: the one before the latest's content]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    release: Option<u32>,
    #[command(flatten)]
    signing: Signing,
    #[command(flatten)]
    database: Database,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let Rollback { publication: Publication { release, hash, is_new }, restored, keeps_draft } =
        store::roll_back(&mut args.database.connect_to_write().await?, args.release, args.signing.signature()).await?;
    let mut text = match is_new {
        true => format!("Published release {release}, with the content of release {restored}.\nHash: {hash}"),
        false => format!("Nothing was published: release {release} has the content of release {restored}."),
    };
    text.extend(keeps_draft.then_some("\nThe draft has edits that were never published, so it stays as it is."));
    Ok(Report::good(text, json!({ "release": release, "hash": hash, "changed": is_new, "restores": restored })))
}
