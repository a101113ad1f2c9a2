//! What one frame to one client costs the server, beside a bare tonic server that sends frames of the same size and
//! has no world. Linux only, as it reads each server's CPU time and memory from /proc.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use aggrod_proto::server::EncodedFrame;
use aggrod_proto::v1::JoinRequest;
use anyhow::{Context, ensure};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_stream::wrappers::ReceiverStream;
use tonic::transport::server::TcpIncoming;
use tonic::{Request, Response, Status};
use tonic_prost::ProstCodec;

const AGGROD: &str = env!("CARGO_BIN_EXE_aggrod");
/// As many as `field` has at this scale.
const CLIENTS: u32 = 500;
const SCALE: &str = "0.5";
const FRAME_PERIOD: Duration = Duration::from_millis(100);
const WARM_UP: Duration = Duration::from_secs(8);
const MEASURED: Duration = Duration::from_secs(8);
const ROUNDS: usize = 5;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    if let [_, role, frame_bytes] = &std::env::args().collect::<Vec<_>>()[..]
        && role == "bare"
    {
        return serve_bare(frame_bytes.parse()?).await;
    }
    let folder = tempfile::tempdir()?;
    let written =
        Command::new(AGGROD).args(["bench", "field", "--scale", SCALE, "--write"]).arg(folder.path()).output()?;
    ensure!(written.status.success(), "{}", String::from_utf8_lossy(&written.stderr));
    let serve = ["serve", "--json", "--log-level", "error", "--listen", "127.0.0.1:0", "--content"];
    for _ in 0..ROUNDS {
        let frame_bytes = measure("aggrod", Command::new(AGGROD).args(serve).arg(folder.path())).await?;
        measure("bare", Command::new(std::env::current_exe()?).args(["bare", &frame_bytes.to_string()])).await?;
    }
    Ok(())
}

async fn serve_bare(frame_bytes: usize) -> anyhow::Result<()> {
    let streams = Arc::new(Mutex::new(Vec::<mpsc::Sender<Result<EncodedFrame, Status>>>::new()));
    let opened = streams.clone();
    let join = tower::service_fn(move |_: Request<JoinRequest>| {
        let (sender, frames) = mpsc::channel(16);
        opened.lock().push(sender);
        std::future::ready(Ok(Response::new(ReceiverStream::new(frames))))
    });
    let service = tower::service_fn(move |request: hyper::Request<tonic::body::Body>| {
        let (mut grpc, join) = (tonic::server::Grpc::new(ProstCodec::default()), join.clone());
        async move { Ok::<_, std::convert::Infallible>(grpc.server_streaming(join, request).await) }
    });
    tokio::spawn(async move {
        let (mut beats, frame) =
            (tokio::time::interval(FRAME_PERIOD), EncodedFrame { frame: vec![7; frame_bytes].into() });
        loop {
            beats.tick().await;
            streams.lock().retain(|stream| stream.try_send(Ok(frame.clone())).is_ok());
        }
    });
    let incoming = TcpIncoming::bind(([127, 0, 0, 1], 0).into())?.with_nodelay(Some(true));
    println!("{}", serde_json::json!({ "address": incoming.local_addr()? }));
    Ok(tonic::transport::Server::builder().serve_with_incoming(service, incoming).await?)
}

#[derive(Default)]
struct Received {
    frames: AtomicU64,
    bytes: AtomicU64,
}

/// Prints a line, and gives the mean size of a frame.
async fn measure(name: &str, command: &mut Command) -> anyhow::Result<u64> {
    let mut server = Server(command.stdout(Stdio::piped()).spawn()?);
    let (url, empty_kb) = (server.url()?, server.resident_kb()?);
    let (received, mut clients) = (Arc::new(Received::default()), JoinSet::new());
    for number in 0..CLIENTS {
        let channel = tonic::transport::Endpoint::new(url.clone())?.connect().await?;
        clients.spawn(watch(channel, number, received.clone()));
    }
    tokio::time::sleep(WARM_UP).await;
    let take_counts = || [&received.frames, &received.bytes].map(|count| count.swap(0, Relaxed));
    take_counts();
    let before = server.cpu_time()?;
    tokio::time::sleep(MEASURED).await;
    let (time, [frames, bytes]) = (server.cpu_time()? - before, take_counts());
    if let Some(ended) = clients.try_join_next() {
        anyhow::bail!("a stream has ended: {:?}", ended?);
    }
    let frame_bytes = bytes.checked_div(frames).context("no frame came")?;
    println!(
        "{name:6} {:5.1} µs a frame, {frames} frames of {frame_bytes} bytes, {} KB a connection",
        time.as_secs_f64() * 1e6 / frames as f64,
        server.resident_kb()?.saturating_sub(empty_kb) / u64::from(CLIENTS)
    );
    Ok(frame_bytes)
}

/// Stands where it enters, and is attacked.
async fn watch(channel: tonic::transport::Channel, number: u32, received: Arc<Received>) -> anyhow::Result<()> {
    let mut client = tonic::client::Grpc::new(channel);
    let join = Request::new(JoinRequest { player: format!("viewer-{number}"), ..JoinRequest::default() });
    client.ready().await?;
    let (path, codec) = ("/aggrod.v1.PlayerService/Join".parse()?, ProstCodec::<_, EncodedFrame>::default());
    let mut frames = client.server_streaming(join, path, codec).await?.into_inner();
    while let Some(message) = frames.message().await? {
        received.frames.fetch_add(1, Relaxed);
        received.bytes.fetch_add(message.frame.len() as u64, Relaxed);
    }
    Ok(())
}

struct Server(Child);

impl Server {
    fn url(&mut self) -> anyhow::Result<String> {
        let line = BufReader::new(self.0.stdout.take().context("no pipe")?).lines().next().context("no greeting")??;
        let greeting: serde_json::Value = serde_json::from_str(&line)?;
        Ok(format!("http://{}", greeting["address"].as_str().with_context(|| format!("it says {line}"))?))
    }

    fn cpu_time(&self) -> anyhow::Result<Duration> {
        let mut nanoseconds = 0;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.0.id()))? {
            nanoseconds += first_number(&std::fs::read_to_string(thread?.path().join("schedstat"))?)?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    fn resident_kb(&self) -> anyhow::Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        first_number(status.split_once("VmRSS:").context("no VmRSS")?.1)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

fn first_number(text: &str) -> anyhow::Result<u64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}
