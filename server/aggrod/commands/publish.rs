use std::path::PathBuf;

use serde_json::json;

use crate::environment::variable;
use crate::output::Report;
use crate::sources::{Database, Reading};
use crate::store::{self, Publication, PublishOptions, Signature};

const NOTE_CHARS_MAX: usize = 500;

/// Validate content and freeze it as a numbered release in Postgres, which running servers then take
#[derive(clap::Args)]
pub struct Args {
    /// A content folder or workbook, which becomes the draft too. Without one, the draft in the database is published
    path: Option<PathBuf>,
    #[command(flatten)]
    signing: Signing,
    /// Replace the draft even if it has edits that were never published
    #[arg(long, requires = "path")]
    discard_draft: bool,
    /// Publish only if the database has no release yet. Its tables are brought up to date either way, if the role may
    #[arg(long, requires = "path")]
    if_empty: bool,
    /// Fail unless this is still the latest release, so that nobody's work is published over
    #[arg(long, value_name = "RELEASE")]
    after: Option<u32>,
    /// Publish even if a running server cannot run it. That server keeps the content that it has
    #[arg(long)]
    ignore_servers: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub struct Signing {
    /// Why, for the list of releases
    #[arg(short, long, value_parser = one_line)]
    message: Option<String>,
    /// Who [default: your name on this machine]
    #[arg(long, env = "AGGROD_AUTHOR", value_parser = one_line)]
    author: Option<String>,
}

impl Signing {
    pub fn signature(self) -> Signature {
        Signature {
            author: self.author.or_else(|| variable("USER")).or_else(|| variable("USERNAME")),
            message: self.message,
        }
    }
}

fn one_line(text: &str) -> Result<String, String> {
    let fits = text.chars().count() <= NOTE_CHARS_MAX && !text.contains(char::is_control);
    fits.then(|| text.to_owned()).ok_or(format!("give one line of up to {NOTE_CHARS_MAX} characters"))
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let content = args.path.as_deref().map(|path| args.reading.load(path)).transpose()?;
    let options = PublishOptions {
        may_discard_draft: args.discard_draft,
        only_if_empty: args.if_empty,
        after: args.after,
        ignores_servers: args.ignore_servers,
    };
    let Publication { release, hash, is_new } =
        store::publish(&mut args.database.connect_to_write().await?, content, options, args.signing.signature())
            .await?;
    let text = match is_new {
        true => format!("Published release {release}.\nHash: {hash}"),
        false => format!("Nothing was published: release {release} stands.\nHash: {hash}"),
    };
    Ok(Report::good(text, json!({ "release": release, "hash": hash, "changed": is_new })))
}
