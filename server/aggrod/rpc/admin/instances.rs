//! Asking for instances to be opened and closed.

use std::time::Duration;

use aggrod_proto::v1 as pb;
use tokio::sync::oneshot;
use tonic::Status;

use super::orders;
use crate::auth;
use crate::rpc::Service;
use crate::runtime::{Instance, ZoneHandle};

const PARTY_MAX: usize = 200;
const IDLE_SECONDS_USUAL: u32 = 60;
const IDLE_SECONDS_MAX: u32 = 86_400;
const POLL_PERIOD: Duration = Duration::from_millis(50);

type Reply<T> = oneshot::Sender<Result<T, Status>>;

/// For the steward, who alone starts and stops zones.
pub enum Errand {
    Open(Instance, Reply<String>),
    Close(&'static str, Reply<()>),
}

async fn send<T>(service: &Service, errand: impl FnOnce(Reply<T>) -> Errand) -> Result<T, Status> {
    let (reply, answer) = oneshot::channel();
    let is_busy =
        matches!(service.errands.try_send(errand(reply)), Err(tokio::sync::mpsc::error::TrySendError::Full(_)));
    if is_busy {
        return Err(Status::resource_exhausted("too many instances wait to be opened; try again"));
    }
    answer.await.map_err(|_| Status::unavailable("the server is shutting down"))?
}

pub(super) async fn open(
    service: &Service,
    request: pb::OpenInstanceRequest,
) -> Result<pb::OpenInstanceResponse, Status> {
    let pb::OpenInstanceRequest { zone, party, idle_seconds, difficulty } = request;
    let difficulty = Some(difficulty).filter(|id| !id.is_empty());
    if let Some(id) = &difficulty {
        orders::require("difficulty", id, service.edition().content.difficulties.iter().map(|known| known.as_str()))?;
    }
    orders::require("zone", &zone, service.edition().content.zones.iter().map(|zone| zone.id.as_str()))?;
    if party.len() > PARTY_MAX || idle_seconds > IDLE_SECONDS_MAX {
        return Err(Status::out_of_range(format!(
            "a party has at most {PARTY_MAX} players, and the idle time is at most a day"
        )));
    }
    party.iter().try_for_each(|name| auth::check_name(name).map(drop)).map_err(Status::invalid_argument)?;
    if party.is_empty() && !service.is_hosted(&zone) {
        return Err(Status::invalid_argument("name the players of the party, or nobody could join"));
    }
    let idle_time = Duration::from_secs(if idle_seconds == 0 { IDLE_SECONDS_USUAL } else { idle_seconds }.into());
    let instance = Instance { template: zone.into(), party, idle_time, difficulty: difficulty.map(Into::into) };
    let id = send(service, |reply| Errand::Open(instance, reply)).await?;
    // An earlier instance with this id may still show in what was read before, and in the read that was under way.
    let (mut last, mut reads) = (service.directory(), 0);
    while let Some(directory) = service.directory() {
        reads +=
            usize::from(last.replace(directory.clone()).is_some_and(|last| !std::sync::Arc::ptr_eq(&last, &directory)));
        let node = directory.node_of(&id).filter(|node| reads >= 2 && node.zones.contains_key(&id));
        if let Some(address) =
            service.zones.get(&id).map(|_| &service.advertised).or(node.map(|node| &node.status.address))
        {
            return Ok(pb::OpenInstanceResponse { zone: id, address: address.clone() });
        }
        let pause = service.stop.run_until_cancelled(tokio::time::sleep(POLL_PERIOD));
        pause.await.ok_or_else(|| Status::unavailable("the server is shutting down"))?;
    }
    Ok(pb::OpenInstanceResponse { zone: id, address: String::new() })
}

pub(super) async fn close(service: &Service, zone: &ZoneHandle) -> Result<(), Status> {
    if zone.instance.is_none() {
        return Err(Status::failed_precondition("that zone is no instance"));
    }
    send(service, |reply| Errand::Close(zone.id(), reply)).await
}
