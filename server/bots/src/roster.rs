//! Finding a zone's node, and finding it again when the zone has moved.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use aggrod_proto::v1::ListZonesResponse;

use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tonic::transport::Channel;
use tonic::{Code, Status};

use crate::{Dialler, Options};

const CALL_TIMEOUT: Duration = Duration::from_secs(10);
/// A node that is frozen still accepts connections, and there are others to ask.
const CALL_TIMEOUT_IN_CLUSTER: Duration = Duration::from_secs(3);
/// A zone that no node runs for this long is an error.
const OUTAGE_MAX: Duration = Duration::from_secs(60);
const RETRY_DELAY: Duration = Duration::from_millis(250);
const NODES_MAX: usize = 1024;

pub(crate) enum Fault {
    /// The node is gone, silent or without the zone, and may have said where to go.
    Lost(String, Option<String>),
    /// The server refuses, or has broken the contract.
    Final(String),
}

impl From<Status> for Fault {
    fn from(status: Status) -> Fault {
        let message = format!("{:?}: {}", status.code(), status.message());
        // One that has a source was made on this side, from a broken connection.
        if status.code() == Code::Unavailable || std::error::Error::source(&status).is_some() {
            Fault::Lost(message, aggrod_proto::redirection(&status).map(str::to_owned))
        } else {
            Fault::Final(message)
        }
    }
}

impl Fault {
    pub fn lost(message: impl Into<String>) -> Fault {
        Fault::Lost(message.into(), None)
    }

    pub fn into_message(self) -> String {
        let (Fault::Lost(message, _) | Fault::Final(message)) = self;
        message
    }
}

/// What all the bots know of the nodes.
pub(crate) struct Roster {
    target: String,
    dialler: Dialler,
    interrupt: CancellationToken,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    /// Empty where there is no cluster.
    nodes: BTreeSet<String>,
    /// Where each zone was last found.
    homes: HashMap<String, String>,
    turn: usize,
}

impl Roster {
    pub fn new(options: &Options) -> Roster {
        let Options { target, dialler, interrupt, .. } = options.clone();
        Roster { target, dialler, interrupt, known: Mutex::default() }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn learn(&self, listing: &ListZonesResponse) {
        let mut known = self.known();
        if !listing.nodes.is_empty() {
            known.nodes.extend(listing.nodes.iter().take(NODES_MAX).chain([&self.target]).cloned());
        }
        let placed = listing.zones.iter().filter(|zone| !zone.address.is_empty());
        known.homes.extend(placed.map(|zone| (zone.id.clone(), zone.address.clone())));
    }

    pub fn is_cluster(&self) -> bool {
        !self.known().nodes.is_empty()
    }

    async fn connect(&self, address: &str) -> Result<Channel, Fault> {
        let patience = if self.is_cluster() { CALL_TIMEOUT_IN_CLUSTER } else { CALL_TIMEOUT };
        let endpoint = (self.dialler)(address).map_err(Fault::Final)?.connect_timeout(patience).timeout(patience);
        endpoint
            .connect()
            .await
            .map_err(|error| Fault::lost(format!("cannot connect to {address}: {}", root_cause(&error))))
    }

    /// Calls over a new connection. In a cluster it goes where it is sent, or else to each node in turn, until one has the zone.
    pub async fn reach<T, F>(&self, zone: &str, call: impl Fn(Channel) -> F) -> Result<T, String>
    where
        F: Future<Output = Result<T, Fault>>,
    {
        let (mut address, start) = (self.known().homes.get(zone).unwrap_or(&self.target).clone(), Instant::now());
        let mut was_sent = false;
        let may_retry = || self.is_cluster() && start.elapsed() < OUTAGE_MAX && !self.interrupt.is_cancelled();
        loop {
            let answer = match self.connect(&address).await {
                Ok(channel) => call(channel).await,
                Err(fault) => Err(fault),
            };
            let sent_to = match answer {
                Ok(answer) => {
                    self.known().homes.insert(zone.to_owned(), address);
                    return Ok(answer);
                }
                Err(Fault::Lost(_, sent_to)) if may_retry() => sent_to,
                Err(fault) => return Err(fault.into_message()),
            };
            // While a zone moves, two nodes may send a bot to one another.
            if std::mem::replace(&mut was_sent, sent_to.is_some()) || sent_to.is_none() {
                sleep(RETRY_DELAY).await;
            }
            address = self.next_after(&address, sent_to);
        }
    }

    fn next_after(&self, failed: &str, sent_to: Option<String>) -> String {
        let known = &mut *self.known();
        if let Some(address) = sent_to {
            known.nodes.extend((known.nodes.len() < NODES_MAX).then(|| address.clone()));
            return address;
        }
        let others: Vec<_> = known.nodes.iter().filter(|&node| node != failed).collect();
        known.turn += 1;
        others.get(known.turn % others.len().max(1)).map_or(failed, |node| node).to_owned()
    }
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
