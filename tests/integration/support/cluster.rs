use std::collections::BTreeMap;

use aggrod_proto::v1::JoinRequest;
use tonic::Code;

use super::*;

/// Seconds. The long run has the usual lease.
pub fn lease() -> u64 {
    if is_long() { 8 } else { 4 }
}

pub struct Cluster {
    pub nodes: Vec<Server>,
    pub db: Database,
    flags: Vec<String>,
}

impl Cluster {
    pub fn start(world: &World, nodes: usize, flags: &[&str]) -> Cluster {
        let db = Database::start();
        run(&["publish", world.path(), "--database-url", &db.url]).with_code(0);
        Cluster::on(db, nodes, flags)
    }

    pub fn on(db: Database, nodes: usize, flags: &[&str]) -> Cluster {
        let flags = flags.iter().map(|flag| flag.to_string()).collect();
        let mut cluster = Cluster { nodes: Vec::new(), db, flags };
        (0..nodes).for_each(|_| cluster.add(&[]));
        cluster
    }

    pub fn add(&mut self, flags: &[&str]) {
        self.add_as(aggrod(&[]), flags);
    }

    pub fn add_as(&mut self, mut command: std::process::Command, flags: &[&str]) {
        command.args(["serve", "--cluster", "--listen", "127.0.0.1:0", "--threads", "1"]);
        command.args(["--database-url", &self.db.url, "--lease", &lease().to_string()]).args(&self.flags).args(flags);
        self.nodes.push(Server::spawn(&mut command));
    }

    /// Ends a node with SIGTERM.
    pub fn stop(&mut self, node: usize) {
        self.nodes.remove(node).stop();
    }

    /// Each zone's node, once all nodes agree that every zone runs and that the numbers on the nodes are these.
    pub fn settled(&self, counts: &[usize]) -> BTreeMap<String, usize> {
        let homes = |node: &Server| -> Option<BTreeMap<_, _>> {
            let place = |zone: &serde_json::Value| {
                Some((
                    zone["name"].as_str()?.to_owned(),
                    self.nodes.iter().position(|node| zone["address"] == *node.url)?,
                ))
            };
            node.status()["zones"].as_array().unwrap().iter().map(place).collect()
        };
        wait_for(&format!("zones to be shared as {counts:?}"), PATIENCE, || {
            let first = homes(&self.nodes[0])?;
            let mut found: Vec<_> =
                (0..self.nodes.len()).map(|node| first.values().filter(|&&own| own == node).count()).collect();
            found.sort();
            (found == counts && self.nodes[1..].iter().all(|node| homes(node).as_ref() == Some(&first)))
                .then_some(first)
        })
    }

    /// As a client does: at any node, and then wherever that sends it.
    pub async fn join(&self, zone: &str, name: &str) -> Result<Player, tonic::Status> {
        let (mut node, start) = (&self.nodes[0], std::time::Instant::now());
        loop {
            match Player::try_join(node, JoinRequest { zone: zone.to_owned(), ..named(name) }, None).await {
                Err(status) if status.code() == Code::Unavailable && start.elapsed() < PATIENCE => {
                    let sent_to = self.nodes.iter().find(|node| Some(&*node.url) == aggrod_proto::redirection(&status));
                    node = sent_to.unwrap_or(&self.nodes[0]);
                    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
                }
                joined => return joined,
            }
        }
    }
}
