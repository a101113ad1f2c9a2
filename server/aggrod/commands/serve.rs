use std::path::PathBuf;

use serde_json::json;

use crate::logging::Logging;
use crate::output::{Report, print_line};
use crate::server::{Server, stop_on_signal};
use crate::settings::Layer;

/// Run the zone service
#[derive(clap::Args)]
pub struct Args {
    /// A TOML file of settings, which flags and variables override
    #[arg(long, env = "AGGROD_CONFIG")]
    config: Option<PathBuf>,
    #[command(flatten)]
    settings: Layer,
}

pub async fn run(args: Args, logging: Logging, as_json: bool) -> anyhow::Result<Report> {
    let mut file = args.config.as_deref().map(Layer::read).transpose()?.unwrap_or_default();
    let _logs = logging.or(std::mem::take(&mut file.log)).start("info")?;
    let stop = stop_on_signal()?;
    let Some(server) = stop.run_until_cancelled(Server::start(args.settings.over(file)?, None)).await.transpose()?
    else {
        return Ok(Report::silent());
    };
    if as_json {
        // At the start and not at the end, so that a script can learn the port.
        let edition = server.service.edition();
        let (release, hash) = (edition.release, edition.content.hash.to_string());
        print_line(&json!({ "address": server.address, "metrics_address": server.metrics_address, "release": release, "hash": hash }).to_string());
    }
    server.run(stop).await.map(|()| Report::silent())
}
