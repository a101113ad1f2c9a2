use aggrod_proto::v1::KillGap;
use anyhow::ensure;
use serde_json::{Value, json};

use crate::output::Report;
use crate::rpc::{cause_of, describe_gap};
use crate::sources::Database;
use crate::store::{Schema, ledgers, recovery};

/// List the kills that a restore or a failover has lost, and tell the ledger what has happened to its database
#[derive(clap::Args)]
pub struct Args {
    action: Option<Action>,
    #[command(flatten)]
    database: Database,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Action {
    /// The database was restored while no server ran. Every zone skips the sequences that it may have lost
    Restored,
    /// The database was moved or upgraded while no server ran, and has lost nothing. No zone skips a sequence
    Moved,
    /// The losses are dealt with. Readers that stop at a gap now pass those that are listed
    Accept,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let db = &mut args.database.connect().await?;
    let schema = Schema::of(db).await?;
    let is_ready = if args.action.is_some() { schema.is_up_to_date() } else { schema.is_usable() };
    ensure!(is_ready, "the database's tables are not up to date; run `aggrod migrate` first");
    if let Some(action @ (Action::Restored | Action::Moved)) = args.action {
        let (all, id) = (ledgers::read(db, None, &[]).await?, recovery::database_id(db).await?);
        let zones: Vec<_> = all.iter().map(|ledger| &*ledger.zone).collect();
        match action {
            Action::Restored => recovery::skip(db, &zones, &id).await?,
            _ => recovery::vouch(db, &zones, &id).await?,
        }
    }
    let (mut text, mut gaps) = (String::new(), Vec::new());
    for (zone, gap, mut is_accepted) in ledgers::losses(db).await? {
        if args.action == Some(Action::Accept) {
            ledgers::accept(db, &zone, gap.last).await?;
            is_accepted = true;
        }
        let gap = KillGap { zone, first: gap.first, last: gap.last, cause: cause_of(gap).into() };
        text += &format!("{}: {}.\n", if is_accepted { "Accepted" } else { "Gap" }, describe_gap(&gap));
        let mut json = gap_json(&gap);
        json["accepted"] = is_accepted.into();
        gaps.push(json);
    }
    Ok(Report::good(if gaps.is_empty() { "The ledger has no gaps." } else { &text }, json!({ "gaps": gaps })))
}

pub(super) fn gap_json(gap: &KillGap) -> Value {
    let cause = gap.cause().as_str_name().trim_start_matches("KILL_GAP_CAUSE_").to_lowercase();
    json!({ "zone": gap.zone, "first": gap.first, "last": gap.last, "cause": cause })
}
