//! Opening and closing private copies of zones.

use std::time::Instant;

use aggrod_content::Key;
use sqlx::PgConnection;
use tonic::Status;

use super::{ZoneSupervisor, promptly};
use crate::output;
use crate::rpc::Errand;
use crate::runtime::{Ending, INSTANCES_MAX, Instance, template_of};
use crate::store::{instances, nodes, owners};

/// Each failure means that another node has opened one.
const OPENING_TRIES_MAX: usize = 50;

fn outage(error: anyhow::Error) -> Status {
    Status::unavailable(output::describe(&error))
}

fn no_id() -> Status {
    Status::resource_exhausted(format!("the zone has {INSTANCES_MAX} instances already"))
}

impl ZoneSupervisor {
    /// With no cluster, those that an earlier start left open.
    pub(super) async fn recall_instances(&mut self) -> anyhow::Result<()> {
        let Some(mut db) = self.connect().await? else { return Ok(()) };
        for holding in promptly(owners::holdings(&mut db)).await? {
            if holding.template.is_some_and(|template| self.settings.may_run(&template)) {
                self.instances.insert(Key::from(&holding.zone).as_str());
            }
        }
        Ok(())
    }

    pub(super) async fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Open(_, reply) if reply.is_closed() => {}
            Errand::Open(instance, reply) => _ = reply.send(self.open_instance(instance).await),
            Errand::Close(id, reply) => {
                _ = reply.send(self.close_instance(id, "an admin has closed the instance").await.map_err(outage))
            }
        }
    }

    /// In a cluster it is only assigned, and its node starts it.
    async fn open_instance(&mut self, instance: Instance) -> Result<String, Status> {
        let (is_alone, content) = (self.settings.cluster.is_none(), self.service.edition().content);
        if !self.settings.may_run(&instance.template) {
            return Err(Status::not_found("this server does not run that zone"));
        }
        if is_alone && self.service.zones.all().len() >= self.settings.capacity as usize {
            return Err(Status::resource_exhausted("the server has as many zones as its capacity"));
        }
        if is_alone {
            let (estimate, zones) = (self.service.edition().estimate, self.service.zones.all());
            let needed =
                estimate.for_zones(zones.iter().map(|zone| template_of(zone.id())).chain([&*instance.template]));
            let room = estimate.require_room(needed, self.settings.memory_max);
            room.map_err(|lack| Status::resource_exhausted(format!("with one more instance, {lack}")))?;
        }
        let Some(mut db) = self.connect().await.map_err(outage)? else {
            let id =
                Key::from(&instance.ids().find(|id| !self.instances.contains(id.as_str())).ok_or_else(no_id)?).as_str();
            self.open(self.prepare_in_memory(id, Some(instance)), content).await.map_err(outage)?;
            self.instances.insert(id);
            return Ok(id.to_owned());
        };
        let id = self.assign(&mut db, &instance).await?;
        if is_alone {
            self.instances.insert(Key::from(&id).as_str());
            self.align(&content, None).await.map_err(outage)?;
        }
        Ok(id)
    }

    async fn assign(&self, db: &mut PgConnection, instance: &Instance) -> Result<String, Status> {
        let owner = match self.settings.cluster {
            Some(_) => promptly(nodes::least_full(db)).await.map_err(outage)?,
            None => Some(self.writer.owner),
        };
        let owner = owner.ok_or_else(|| Status::resource_exhausted("every node has as many zones as its capacity"))?;
        let ids: Vec<_> = instance.ids().collect();
        for _ in 0..OPENING_TRIES_MAX {
            let opened = promptly(instances::open(db, &ids, instance, owner)).await;
            let cause =
                opened.as_ref().err().and_then(|error| error.downcast_ref::<sqlx::Error>()?.as_database_error());
            if !cause.is_some_and(|cause| cause.is_unique_violation()) {
                return opened.map_err(outage)?.ok_or_else(no_id);
            }
        }
        Err(Status::unavailable("too many instances are being opened at once; try again"))
    }

    pub(super) async fn close_instance(&mut self, id: &'static str, why: &str) -> anyhow::Result<()> {
        let mut db = self.connect().await?;
        self.let_go(id, Ending::not_found(why), db.as_mut(), async |db, lease| instances::close(db, lease).await)
            .await?;
        self.instances.remove(id);
        self.vacant_since.remove(id);
        tracing::info!(zone = id, "closed: {why}");
        Ok(())
    }

    pub(super) async fn close_idle_instances(&mut self) -> anyhow::Result<()> {
        let (now, all) = (Instant::now(), self.service.zones.all());
        let vacant = all
            .iter()
            .filter(|zone| zone.is_vacant())
            .filter_map(|zone| Some((zone.id(), zone.instance.as_ref()?.idle_time)));
        let vacant: Vec<_> =
            vacant.map(|(id, idle_time)| (id, idle_time, *self.vacant_since.get(id).unwrap_or(&now))).collect();
        self.vacant_since = vacant.iter().map(|&(id, _, since)| (id, since)).collect();
        // One a round, as a player may have joined another meanwhile.
        match vacant.into_iter().find(|&(_, idle_time, since)| now - since >= idle_time) {
            Some((id, ..)) => self.close_instance(id, "the instance was empty").await,
            None => Ok(()),
        }
    }
}
