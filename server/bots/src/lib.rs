//! The load harness: players who roam, fight and sometimes run, each over a connection of their own.
//! It knows only the wire contract.

mod connection;
mod mind;
mod profile;
mod replica;
mod roster;
mod tally;
mod terrain;
mod tricks;
mod unpacking;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use aggrod_proto::v1::player_service_client::PlayerServiceClient;
use aggrod_proto::v1::{GetMapRequest, JoinRequest, ListZonesRequest};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tonic::transport::Endpoint;
use tonic::{Request, Status};

pub use profile::Profile;
pub use replica::{Replica, Seen};
use roster::Roster;
pub use tally::{Latency, Report};
use terrain::Terrain;

/// The most bots that one run can have.
pub const PLAYERS_MAX: u32 = 20_000;
/// Bots connect this far apart, so that the listen queue is not what gets measured.
const CONNECT_GAP: Duration = Duration::from_millis(2);

/// The largest map is 16 MiB.
const MESSAGE_BYTES_MAX: usize = 32 << 20;

/// Gives the token for a player, or `None` where the server has no key.
pub type Minter = Arc<dyn Fn(&JoinRequest) -> Option<String> + Send + Sync>;

/// Gives the way to the target, or to another node of its cluster, from its URL.
pub type Dialler = Arc<dyn Fn(&str) -> Result<Endpoint, String> + Send + Sync>;

#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// A URL.
    pub target: String,
    /// The usual one knows no TLS.
    pub dialler: Dialler,
    pub players: u32,
    /// Without one, the bots are spread over all zones.
    pub zone: Option<String>,
    /// Without enough of them, bots get names that no other run shares.
    pub names: Vec<String>,
    pub minter: Minter,
    /// Each with its share of the bots, from 0 to 1. The rest roam.
    pub profiles: Vec<(Profile, f64)>,
    /// Once this is cancelled, no bot waits for a zone that is between nodes.
    pub interrupt: CancellationToken,
}

impl Options {
    pub fn new(target: String, players: u32) -> Options {
        let dialler: Dialler =
            Arc::new(|url| Endpoint::from_shared(url.to_owned()).map_err(|_| format!("{url:?} is no address")));
        Options {
            target,
            dialler,
            profiles: Vec::new(),
            interrupt: CancellationToken::new(),
            players,
            zone: None,
            names: Vec::new(),
            minter: Arc::new(|_| None),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{0}")]
    Call(String),
    #[error("the server has no zone {0:?} that players can join; it has: {1}")]
    UnknownZone(String, String),
    #[error("all of the server's zones are hosted, so no player can join one")]
    AllHosted,
}

/// Plays until `stop` is cancelled. Only a failure before the first bot starts is an `Err`; later ones are counted.
pub async fn run(options: &Options, stop: CancellationToken) -> Result<Report, Error> {
    let roster = Arc::new(Roster::new(options));
    let (zones, classes) = survey(&roster, options).await?;

    let (tally, mut bots) = (Arc::new(Mutex::new(tally::Tally::new())), JoinSet::new());
    let run_id = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) as u32;
    let (profiles, began_at) =
        (profile::deal(&options.profiles, options.players.min(PLAYERS_MAX) as usize), tokio::time::Instant::now());
    let mut counts = vec![0; zones.len()];
    for (number, profile) in profiles.into_iter().enumerate() {
        // Zones get bots by how many monsters they have.
        let need = |&at: &usize| Reverse((u64::from(zones[at].monsters) << 20) / (2 * counts[at] as u64 + 1));
        let Some(zone_number) = (0..zones.len()).min_by_key(need) else { break };
        let (Playground { zone, terrain, .. }, rank) = (&zones[zone_number], counts[zone_number]);
        counts[zone_number] += 1;
        let player = options.names.get(number).cloned();
        let join = JoinRequest {
            zone: zone.clone(),
            player: player.unwrap_or_else(|| format!("bot-{number}-{run_id:08x}")),
            player_class: classes.get(rank % classes.len().max(1)).cloned().unwrap_or_default(),
            ..JoinRequest::default()
        };
        let (token, mind) = ((options.minter)(&join), mind::Mind::new(number as u64, rank, terrain.clone()));
        let bot = connection::Bot {
            roster: roster.clone(),
            zone_number,
            join,
            token,
            mind,
            profile,
            began_at,
            tally: tally.clone(),
        };
        bots.spawn(bot.run(CONNECT_GAP * number as u32, stop.clone()));
    }
    bots.join_all().await;
    Ok(tally::lock(&tally).report())
}

struct Playground {
    zone: String,
    monsters: u32,
    terrain: Arc<Terrain>,
}

/// The zones to play in with their maps, and the classes.
async fn survey(roster: &Roster, options: &Options) -> Result<(Vec<Playground>, Vec<String>), Error> {
    let token = (options.minter)(&JoinRequest { player: "surveyor".to_owned(), ..JoinRequest::default() });
    let token = token.as_deref();
    let client = |channel| PlayerServiceClient::new(channel).max_decoding_message_size(MESSAGE_BYTES_MAX);
    let list = |channel| async move { Ok(client(channel).list_zones(authorised(ListZonesRequest {}, token)?).await?) };
    let listing = roster.reach("", list).await.map_err(Error::Call)?.into_inner();
    roster.learn(&listing);
    let open = listing.zones.into_iter().filter(|zone| !zone.hosted && zone.instance_of.is_empty());
    let sizes: BTreeMap<_, _> = open.map(|zone| (zone.id, zone.monsters.max(1))).collect();
    let mut ids: Vec<_> = sizes.keys().cloned().collect();
    match &options.zone {
        Some(zone) if !ids.contains(zone) => return Err(Error::UnknownZone(zone.clone(), ids.join(", "))),
        Some(zone) => ids = vec![zone.clone()],
        None if ids.is_empty() => return Err(Error::AllHosted),
        None => {
            ids.sort_by_key(|id| Reverse(sizes[id]));
            ids.truncate(options.players as usize);
        }
    }
    let mut zones = Vec::new();
    for zone in ids {
        let request = &GetMapRequest { zone: zone.clone(), with_solid: false };
        let get = |channel| async move { Ok(client(channel).get_map(authorised(request.clone(), token)?).await?) };
        let map = roster.reach(&zone, get).await.map_err(Error::Call)?.into_inner();
        zones.push(Playground { monsters: sizes[&zone], zone, terrain: Arc::new(Terrain(map)) });
    }
    Ok((zones, listing.player_classes))
}

/// A request that carries the token, if there is one.
pub fn authorised<T>(message: T, token: Option<&str>) -> Result<Request<T>, Status> {
    let mut request = Request::new(message);
    if let Some(token) = token {
        let header =
            format!("Bearer {token}").parse().map_err(|_| Status::invalid_argument("the token is not ASCII"))?;
        request.metadata_mut().insert("authorization", header);
    }
    Ok(request)
}
