//! Random faults on a cluster under bots, with a backend that reads the ledger all the while.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use aggrod_proto::v1::admin_service_client::AdminServiceClient;
use aggrod_proto::v1::*;
use aggrod_sim::internals::Dice;
use nix::sys::signal::Signal;
use tonic::{Code, Status};

use crate::support::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Publish,
    Freeze,
    Restore,
    Kill,
    Rollback,
    RestoreAndKill,
    Stop,
    CrashDatabase,
}

const FAULTS: [Fault; 8] = {
    use Fault::*;
    [Publish, Freeze, Restore, Kill, Rollback, RestoreAndKill, Stop, CrashDatabase]
};
const EVERY_KILL: &str =
    "SELECT concat_ws(' ', zone, sequence, entity_id, (extract(epoch FROM killed_at) * 1000)::bigint) FROM kills";

#[derive(Default)]
struct Backend {
    nodes: Vec<String>,
    cursors: BTreeMap<String, KillCursor>,
    kills: Vec<Kill>,
    gaps: Vec<KillGap>,
    failure: Option<Status>,
}

impl Backend {
    fn request(&self, follow: bool) -> StreamKillsRequest {
        StreamKillsRequest {
            zone: String::new(),
            after: self.cursors.values().cloned().collect(),
            follow,
            report_gaps: true,
        }
    }

    fn take(&mut self, page: StreamKillsResponse) {
        let of_kills = page.kills.iter().map(|kill| (&kill.zone, kill.sequence, kill.sequence, kill.killed_at_ms));
        for (zone, first, sequence, killed_at_ms) in
            of_kills.chain(page.gaps.iter().map(|gap| (&gap.zone, gap.first, gap.last, 0)))
        {
            let last = self.cursors.insert(zone.clone(), KillCursor { zone: zone.clone(), sequence, killed_at_ms });
            if last.map_or(0, |last| last.sequence) + 1 != first {
                self.failure = Some(Status::internal(format!("{zone} {first} does not follow the cursor")));
            }
        }
        self.kills.extend(page.kills);
        self.gaps.extend(page.gaps);
    }
}

/// It leaves a node that has been silent for a while, as that may be frozen.
async fn read_for_ever(backend: Arc<Mutex<Backend>>) {
    const SILENCE: Duration = Duration::from_secs(2);
    for turn in 0.. {
        let (url, request) = {
            let backend = backend.lock().unwrap();
            (backend.nodes[turn % backend.nodes.len()].clone(), backend.request(true))
        };
        let open = async { AdminServiceClient::connect(url).await.ok()?.stream_kills(request).await.ok() };
        if let Ok(Some(mut pages)) = tokio::time::timeout(SILENCE, open).await {
            while let Ok(page) = tokio::time::timeout(SILENCE, pages.get_mut().message()).await {
                match page {
                    Ok(Some(page)) => backend.lock().unwrap().take(page),
                    Err(status) if [Code::DataLoss, Code::OutOfRange].contains(&status.code()) => {
                        return backend.lock().unwrap().failure = Some(status);
                    }
                    _ => break,
                }
            }
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

fn start_bots(node: &Server) -> Process {
    let mut bots = aggrod(&["bots", "--duration", "1h", "--players", "12", "--target", &node.url]);
    Process(bots.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reader_sees_each_confirmed_kill_once_or_is_told_what_was_lost() {
    let (world, seed) = (battlefield(), std::env::var("AGGROD_TEST_SEED").map_or(0, |seed| seed.parse().unwrap()));
    let (mut cluster, mut dice) =
        (Cluster::start(&world, 3, &["--checkpoint-every", "1"]), Dice::new(seed, "chaos", [0, 0]));
    let backend = Arc::new(Mutex::new(Backend { nodes: vec![cluster.nodes[0].url.clone()], ..Backend::default() }));
    cluster.settled(&[2, 2, 2]);
    cluster.db.back_up();
    let (reader, mut bots) = (tokio::spawn(read_for_ever(backend.clone())), start_bots(&cluster.nodes[0]));
    let (mut confirmed, mut frozen) = (BTreeSet::new(), None::<(Server, usize)>);
    let mut dealt = Vec::new();
    for turn in 0..if is_long() { 200 } else { FAULTS.len() } {
        backend.lock().unwrap().nodes = cluster.nodes.iter().map(|node| node.url.clone()).collect();
        let wanted = backend.lock().unwrap().kills.len() + 1 + dice.below(40) as usize;
        let mut waited_from = Instant::now();
        wait_for(&format!("more kills after {dealt:?}"), PATIENCE, || {
            // Bots learn of a new node only from an old one, and faults can take all the nodes that they know.
            if waited_from.elapsed() > Duration::from_secs(lease() + 4) || bots.0.try_wait().unwrap().is_some() {
                (bots, waited_from) = (start_bots(&cluster.nodes[0]), Instant::now());
            }
            let backend = backend.lock().unwrap();
            assert!(backend.failure.is_none(), "after {turn} faults: {:?}", backend.failure);
            (backend.kills.len() >= wanted).then_some(())
        });
        // A freeze lasts through the next few faults.
        if let Some((node, _)) = frozen.take_if(|(_, until)| turn >= *until) {
            node.process.signal(Signal::SIGCONT);
            cluster.nodes.push(node);
        }
        let fault = *FAULTS.get(turn).unwrap_or(&FAULTS[dice.below(FAULTS.len() as u32) as usize]);
        let node = dice.below(cluster.nodes.len() as u32) as usize;
        dealt.push((fault, node));
        match fault {
            Fault::Freeze => {
                let victim = cluster.nodes.remove(node);
                victim.process.signal(Signal::SIGSTOP);
                if let Some((earlier, _)) = frozen.replace((victim, turn + 1 + dice.below(4) as usize)) {
                    earlier.process.signal(Signal::SIGCONT);
                    cluster.nodes.push(earlier);
                }
            }
            Fault::Kill => drop(cluster.nodes.remove(node)),
            Fault::Stop => cluster.stop(node),
            Fault::Restore | Fault::RestoreAndKill => {
                confirmed.extend(cluster.db.last_words(EVERY_KILL).await);
                if fault == Fault::RestoreAndKill {
                    cluster.nodes.remove(node);
                }
                cluster.db.restore(Restore::Promoted);
            }
            Fault::CrashDatabase => {
                cluster.db.stop();
                cluster.db.start_again();
            }
            Fault::Publish | Fault::Rollback => {
                world.write("monsters.csv", &format!("id,hp,damage,wander,level\nimp,10,1,0,{}\n", turn + 2));
                if fault == Fault::Publish || cluster.db.run(&["rollback"]).code != Some(0) {
                    cluster.db.run(&["publish", world.path()]).with_code(0);
                }
                if dice.below(2) == 0 {
                    cluster.db.back_up();
                }
            }
        }
        if cluster.nodes.len() + frozen.iter().count() < 3 {
            cluster.add(&[]);
        }
    }
    if let Some((node, _)) = frozen {
        node.process.signal(Signal::SIGCONT);
        cluster.nodes.push(node);
    }
    cluster.settled(&[2, 2, 2]);
    drop(bots);
    reader.abort();
    _ = reader.await;
    confirmed.extend(cluster.db.column(EVERY_KILL).await);
    let mut backend = std::mem::take(&mut *backend.lock().unwrap());
    let rest = admin_read(&cluster, &backend).await;
    rest.into_iter().for_each(|page| backend.take(page));
    assert!(backend.failure.is_none(), "{:?}", backend.failure);
    judge(&backend, &confirmed);
}

async fn admin_read(cluster: &Cluster, backend: &Backend) -> Vec<StreamKillsResponse> {
    let mut pages =
        ledger::admin(&cluster.nodes[0]).await.stream_kills(backend.request(false)).await.unwrap().into_inner();
    let mut all = Vec::new();
    while let Some(page) = ledger::next_page(&mut pages).await.unwrap() {
        all.push(page);
    }
    all
}

/// `confirmed` has every row that any history of the database has held.
fn judge(backend: &Backend, confirmed: &BTreeSet<String>) {
    let row_of =
        |kill: &Kill| format!("{} {} {} {}", kill.zone, kill.sequence, kill.entity_id.cast_signed(), kill.killed_at_ms);
    let seen: BTreeSet<_> = backend.kills.iter().map(row_of).collect();
    let deaths: BTreeSet<_> =
        backend.kills.iter().map(|kill| (&kill.zone, kill.entity_id, kill.killed_at_ms)).collect();
    assert_eq!(deaths.len(), backend.kills.len(), "no kill is sent twice");
    let place_of = |row: &str| {
        let mut words = row.split(' ');
        (words.next().unwrap().to_owned(), words.next().unwrap().parse::<u64>().unwrap())
    };
    let places: BTreeSet<_> = confirmed.iter().map(|row| place_of(row)).collect();
    assert_eq!(places.len(), confirmed.len(), "no sequence is given twice");
    for row in confirmed.difference(&seen) {
        let (zone, sequence) = place_of(row);
        assert!(
            backend.gaps.iter().any(|gap| gap.zone == zone && (gap.first..=gap.last).contains(&sequence)),
            "{row} was skipped"
        );
    }
    for gap in backend.gaps.iter().filter(|gap| gap.cause() != KillGapCause::MaybeLost) {
        assert!(
            (gap.first..=gap.last).all(|sequence| places.contains(&(gap.zone.clone(), sequence))),
            "{gap:?} is not exact"
        );
    }
    let (missed, gaps) = (confirmed.difference(&seen).count(), backend.gaps.len());
    println!(
        "{} kills confirmed, {} seen, and {missed} missed within {gaps} gaps that were told",
        confirmed.len(),
        seen.len()
    );
}
