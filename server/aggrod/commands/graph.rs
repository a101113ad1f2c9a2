use std::path::PathBuf;

use aggrod_content::{did_you_mean, graph_schema, quoted};
use anyhow::anyhow;
use serde_json::json;

use crate::output::Report;
use crate::sources::Reading;

/// Print a behaviour graph as a Mermaid diagram. With no id, list the graphs
#[derive(clap::Args)]
pub struct Args {
    /// A content folder or workbook
    #[arg(required_unless_present = "schema")]
    path: Option<PathBuf>,
    /// The graph's id. Its subtrees are drawn in place
    id: Option<String>,
    #[command(flatten)]
    reading: Reading,
    /// Print the JSON Schema of a graph's file, for an editor
    #[arg(long, conflicts_with = "path")]
    schema: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    let Some(path) = &args.path else {
        return Ok(Report::good(graph_schema(), serde_json::from_str(&graph_schema())?));
    };
    let content = args.reading.load(path)?;
    let ids: Vec<_> = content.graphs.iter().map(|graph| graph.id.as_str()).collect();
    let Some(id) = &args.id else { return Ok(Report::good(ids.join("\n"), json!({ "graphs": ids }))) };
    let unknown = || anyhow!("there is no graph {} that needs no parameters{}", quoted(id), did_you_mean(id, ids));
    let mermaid = content.graph(id).ok_or_else(unknown)?.to_mermaid();
    Ok(Report::good(mermaid.clone(), json!({ "mermaid": mermaid })))
}
