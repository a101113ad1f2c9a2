use aggrod_content::{Change, ChangeKind, FieldChange};
use serde_json::json;
use similar::{ChangeTag, TextDiff};

use crate::output::Report;
use crate::sources::{Database, Reading, Version};
use crate::store::Stored;

/// Of one map or graph.
const LINES_SHOWN_MAX: usize = 20;
const LINE_CHARS_MAX: usize = 120;
const LINE_DIFF_TIME: std::time::Duration = std::time::Duration::from_secs(1);

/// Show what differs between two versions of content, field by field
///
/// A version is a content folder or workbook, a release's number, `latest` or `draft`. With one, it is compared with
/// `latest`, and with none the draft is.
#[derive(clap::Args)]
pub struct Args {
    /// The older and the newer
    #[arg(num_args = 0..=2, value_name = "VERSION")]
    versions: Vec<Version>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    database: Database,
}

pub async fn run(mut args: Args) -> anyhow::Result<Report> {
    let newer = args.versions.pop().unwrap_or(Version::Stored(Stored::Draft));
    let older = args.versions.pop().unwrap_or(Version::Stored(Stored::Latest));
    let (from, older) = older.load(args.reading, &args.database).await?;
    let (to, newer) = newer.load(args.reading, &args.database).await?;
    let changes = older.tables.changes_to(&newer.tables);
    let mut text: String = changes.iter().map(describe).collect();
    text += &match changes.len() {
        0 => format!("Nothing differs between {from} and {to}."),
        1 => format!("1 row differs from {from} to {to}."),
        count => format!("{count} rows differ from {from} to {to}."),
    };
    Ok(Report::good(text, json!({ "from": from, "to": to, "changes": changes })))
}

fn describe(change: &Change) -> String {
    let sign = match change.kind {
        ChangeKind::Added => '+',
        ChangeKind::Removed => '-',
        ChangeKind::Changed => '~',
    };
    let fields: String = change.fields.iter().map(|field| describe_field(change.kind, field)).collect();
    let heirs =
        if change.heirs.is_empty() { String::new() } else { format!(" (inherited by {})", change.heirs.join(", ")) };
    format!("{sign} {} {}{heirs}\n{fields}", change.table, change.key.join(" "))
}

fn describe_field(kind: ChangeKind, FieldChange { column, from, to, inherited_from, .. }: &FieldChange) -> String {
    let [old, new] = [from, to].map(|text| text.as_deref().unwrap_or_default());
    let shown = |text: &str| if text.is_empty() { "(blank)".to_owned() } else { text.replace(char::is_control, " ") };
    let source = inherited_from.as_ref().map_or(String::new(), |base| format!(" (from {base})"));
    match (kind, old.contains('\n') || new.contains('\n')) {
        (ChangeKind::Changed, false) => format!("    {column}: {} -> {}{source}\n", shown(old), shown(new)),
        (ChangeKind::Changed, true) => format!("    {column}:\n{}", changed_lines(old, new)),
        (_, false) => format!("    {column}: {}{source}\n", shown(&format!("{old}{new}"))),
        (_, true) => format!("    {column}: {} lines\n", old.lines().chain(new.lines()).count()),
    }
}

fn changed_lines(old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| text.lines().collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(LINE_DIFF_TIME).diff_slices(&old, &new);
    let mut lines = diff.iter_all_changes().filter(|line| line.tag() != ChangeTag::Equal);
    let shown = lines.by_ref().take(LINES_SHOWN_MAX).map(|line| {
        let text: String = line.value().replace(char::is_control, " ").chars().take(LINE_CHARS_MAX).collect();
        format!("      {}{:4}  {text}\n", line.tag(), line.new_index().or(line.old_index()).unwrap_or(0) + 1)
    });
    let shown: String = shown.collect();
    match lines.count() {
        0 => shown,
        more => format!("{shown}      and {more} more lines\n"),
    }
}
