use std::sync::Arc;
use std::time::Duration;

use aggrod_bots::Options;
use aggrod_sim::Zone;
use aggrod_sim::internals::{Decision, Event, EventKind};
use aggrod_wire::name_of;
use indicatif::ProgressBar;
use serde_json::json;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::bots::{count_down, minter};
use crate::auth::{Claims, KeyArgs, Role};
use crate::output::{Report, print_line, reachable};
use crate::server::{Server, stop_on_signal};
use crate::settings::{DEFAULT_ADDRESS, Layer};

/// The zone of the built-in world that the bots play in.
const ZONE: &str = "hollow_mill";
const BOTS: [&str; 8] = ["Alder", "Briar", "Clover", "Dock", "Elm", "Fern", "Gorse", "Hazel"];
const ADMIN_TOKEN_LIFE: Duration = Duration::from_secs(12 * 3600);
/// Lines that can wait for a slow terminal. Further ones are dropped, as a tick waits for nothing.
const NARRATION_MAX: usize = 1024;

/// Run the built-in world with a few bots, print the inspector's address, and narrate what the monsters decide
#[derive(clap::Args)]
pub struct Args {
    /// Any address but loopback needs a key [default: 127.0.0.1:50051, or a free port if that is taken]
    #[arg(long, env = "AGGROD_LISTEN")]
    listen: Option<String>,
    /// Stop after this long [default: at Ctrl-C]
    #[arg(long, value_parser = super::shared::duration)]
    duration: Option<Duration>,
    #[command(flatten)]
    auth: KeyArgs,
}

pub async fn run(args: Args, as_json: bool) -> anyhow::Result<Report> {
    let is_taken = || std::net::TcpListener::bind(DEFAULT_ADDRESS).is_err();
    let settings = Layer::for_content(
        crate::sources::built_in()?,
        args.listen.or_else(|| is_taken().then(|| "127.0.0.1:0".to_owned())),
        args.auth,
    )?;
    let (minter, stop_bots) = (minter(settings.key.clone()), stop_on_signal()?);
    let admin = Claims::new(Role::Admin, "demo", ADMIN_TOKEN_LIFE);
    // A fragment is sent to no server, and the page takes it out of its address at once.
    let fragment =
        settings.key.as_ref().map(|key| key.sign(&admin).map(|token| format!("#token={token}"))).transpose()?;
    let narrator = start_narrator(as_json);
    let tell = narrator.clone();
    let observer = move |zone: &Zone| {
        zone.all_events().iter().filter_map(|event| narrate(zone, event)).for_each(|line| _ = tell.try_send(line))
    };
    let server = Server::start(settings, Some(Arc::new(observer))).await?;
    let url = format!("http://{}", reachable(server.address));
    _ = narrator.try_send(format!(
        "aggrod is serving its built-in world at {url}, and {} bots are setting out from Hollow Mill.\n\
         Watch and play:     {url}/{}\nAsk a monster why:  aggrod why --target {url}\nStop with Ctrl-C.\n",
        BOTS.len(),
        fragment.unwrap_or_default()
    ));

    let mut options = Options::new(url.clone(), BOTS.len() as u32);
    (options.zone, options.names, options.minter) = (Some(ZONE.to_owned()), BOTS.map(str::to_owned).into(), minter);
    if let Some(duration) = args.duration {
        tokio::spawn(count_down(duration, ProgressBar::hidden(), stop_bots.clone()));
    }
    // The server outlasts the bots, or its shutdown would count as their error.
    let stop_server = CancellationToken::new();
    let playing = async {
        let _stops_server = stop_server.drop_guard_ref();
        anyhow::Ok(aggrod_bots::run(&options, stop_bots).await?)
    };
    let (report, ()) = tokio::try_join!(playing, server.run(stop_server.clone()))?;
    let counts: Vec<_> = report.decisions.iter().map(|(kind, count)| format!("{kind} {count}")).collect();
    let mut text = format!("\nThe bots saw these decisions: {}.", counts.join(", "));
    text.extend(report.error_messages.keys().map(|message| format!("\nA bot failed: {message}")));
    Ok(Report {
        is_good: report.errors == 0,
        text,
        json: json!({ "address": url, "decisions": report.decisions, "errors": report.errors }),
    })
}

fn start_narrator(as_json: bool) -> mpsc::Sender<String> {
    let (narrator, mut lines) = mpsc::channel::<String>(NARRATION_MAX);
    std::thread::spawn(move || {
        while let Some(line) = lines.blocking_recv() {
            match as_json {
                true => _ = std::io::Write::write_all(&mut std::io::stderr(), (line + "\n").as_bytes()),
                false => print_line(&line),
            }
        }
    });
    narrator
}

fn narrate(zone: &Zone, event: &Event) -> Option<String> {
    let name_of = |id| name_of(zone, id);
    let (kind, what) = match event.kind {
        EventKind::Decided { decision: Decision::Wait | Decision::Settle, .. } => return None,
        EventKind::Decided { ref decision, reason, line } => {
            let words = line.map_or(String::new(), |line| format!(", \"{}\"", line.text));
            (decision.name(), format!("{}{words}: {}", decision.describe(name_of), reason.describe(name_of)))
        }
        EventKind::Died { killer: Some(killer), .. } => ("death", format!("is killed by {}", name_of(killer))),
        _ => return None,
    };
    Some(format!("{:6.1} s  {kind:9}  {} {what}", zone.now() as f64 / 1000.0, name_of(event.entity)))
}
