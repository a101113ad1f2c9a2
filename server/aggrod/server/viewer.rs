//! A server of one timeline, for the inspector.

use std::time::Duration;

use anyhow::Context;
use serde_json::json;
use tokio::net::TcpListener;

use super::{secrets, stop_on_signal};
use crate::auth::{Claims, KeyArgs, Role};
use crate::output::{Report, print_line, reachable};
use crate::rpc::{self, Gate, Showing};
use crate::settings::Layer;

const TOKEN_LIFE: Duration = Duration::from_secs(12 * 3600);

#[derive(clap::Args)]
pub struct Viewer {
    /// Open it in the inspector at this address, such as 127.0.0.1:0, until Ctrl-C. Any but loopback needs a key
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,
    #[command(flatten)]
    auth: KeyArgs,
}

impl Viewer {
    pub fn is_wanted(&self) -> bool {
        self.listen.is_some()
    }

    /// Prints the report at the start and not at the end, with the address added.
    pub async fn show(self, showing: Showing, mut report: Report, as_json: bool) -> anyhow::Result<Report> {
        let settings = Layer::for_content(showing.content().clone(), self.listen, self.auth)?;
        let (gate, stop) = (Gate::new(secrets::first_verifier(&settings).await?), stop_on_signal()?);
        let listener = TcpListener::bind(settings.listen).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", settings.listen))?;
        let address = listener.local_addr()?;
        let token =
            settings.key.as_ref().map(|key| key.sign(&Claims::new(Role::Admin, "viewer", TOKEN_LIFE))).transpose()?;
        let url =
            format!("http://{}/{}", reachable(address), token.map_or(String::new(), |token| format!("#token={token}")));
        report.json["address"] = json!(address);
        let text = format!("{}\n{} is open at {url}\nStop with Ctrl-C.", report.text.trim_end(), showing.title);
        print_line(&if as_json { report.json.to_string() } else { text.trim_start().to_owned() });
        rpc::show(showing, listener, gate, &settings.origins, settings.limits, &stop).await;
        Ok(Report { is_good: report.is_good, ..Report::silent() })
    }
}
