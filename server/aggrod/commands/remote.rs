//! What the commands that call a running server share.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_bots::Dialler;
use aggrod_proto::v1::admin_service_client::AdminServiceClient;
use aggrod_proto::v1::{GetStatusRequest, GetStatusResponse};
use anyhow::{Context, anyhow, bail};
use tonic::transport::{Certificate, Channel, ClientTlsConfig, Endpoint};
use tonic::{Request, Response, Status};

use crate::auth::{Claims, KeyArgs, Role};
use crate::environment::{read_small_file, variable};
use crate::output;

const TIMEOUT: Duration = Duration::from_secs(10);
/// While a zone moves, two nodes may send a caller to one another.
const REDIRECT_DELAY: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Target {
    /// The server
    #[arg(long, env = "AGGROD_TARGET", default_value = "http://127.0.0.1:50051")]
    target: String,
    /// For an https:// target: the certificates to trust, in place of the public ones
    #[arg(long, env = "AGGROD_CA_FILE", value_name = "FILE")]
    ca_file: Option<std::path::PathBuf>,
    #[command(flatten)]
    pub auth: KeyArgs,
}

impl Target {
    pub fn url(&self) -> String {
        if self.target.contains("://") { self.target.clone() } else { format!("http://{}", self.target) }
    }

    /// For the target, and for the nodes that it sends a caller to.
    pub fn dialler(&self) -> anyhow::Result<Dialler> {
        let url = self.url();
        let tls = match (url.split_once("://").map(|(scheme, _)| scheme), &self.ca_file) {
            (Some("http"), None) => None,
            (Some("https"), None) => Some(ClientTlsConfig::new().with_webpki_roots()),
            (Some("https"), Some(path)) => {
                Some(ClientTlsConfig::new().ca_certificate(Certificate::from_pem(read_small_file(path)?)))
            }
            _ => bail!("the target must be an http:// or https:// address, and --ca-file goes only with https"),
        };
        Ok(Arc::new(move |url| {
            let endpoint = Endpoint::from_shared(url.to_owned()).map_err(|_| format!("{url:?} is no address"))?;
            let tls = match (endpoint.uri().scheme_str(), &tls) {
                (Some("https"), tls) => tls.clone().unwrap_or_else(|| ClientTlsConfig::new().with_webpki_roots()),
                (_, None) => return Ok(endpoint),
                (_, Some(_)) => return Err(format!("refusing to send a token on from https to {url}")),
            };
            endpoint.tls_config(tls).map_err(|error| format!("cannot set up TLS: {}", output::describe(&error.into())))
        }))
    }
}

#[derive(clap::Args)]
pub struct AdminArgs {
    #[command(flatten)]
    target: Target,
    /// An admin token. Without one, it is minted from the key if that is set
    #[arg(long, env = "AGGROD_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

pub type Client = AdminServiceClient<Channel>;

pub struct Admin {
    pub url: String,
    token: Option<String>,
    dialler: Dialler,
    clients: HashMap<String, Client>,
}

impl Admin {
    pub fn new(args: AdminArgs) -> anyhow::Result<Admin> {
        let (url, dialler, key) = (args.target.url(), args.target.dialler()?, args.target.auth.load()?);
        // For the server's log of who did what.
        let name = variable("USER").or_else(|| variable("USERNAME")).unwrap_or_else(|| "admin".to_owned());
        let minted = key.map(|key| key.sign(&Claims::new(Role::Admin, name, Duration::from_secs(300)))).transpose()?;
        Ok(Admin { url, token: args.token.or(minted), dialler, clients: HashMap::new() })
    }

    async fn client(&mut self, url: &str) -> anyhow::Result<Client> {
        if !self.clients.contains_key(url) {
            let endpoint = (self.dialler)(url).map_err(anyhow::Error::msg)?.connect_timeout(TIMEOUT).timeout(TIMEOUT);
            let channel = endpoint.connect().await.with_context(|| format!("cannot connect to {url}"))?;
            self.clients.insert(url.to_owned(), AdminServiceClient::new(channel));
        }
        Ok(self.clients[url].clone())
    }

    /// In a cluster it follows the zone to its node.
    pub async fn call<T: Clone, U>(
        &mut self,
        message: T,
        method: impl AsyncFn(&mut Client, Request<T>) -> Result<Response<U>, Status>,
    ) -> anyhow::Result<U> {
        let (mut url, start) = (self.url.clone(), Instant::now());
        loop {
            let request = aggrod_bots::authorised(message.clone(), self.token.as_deref()).map_err(refused)?;
            let status = match method(&mut self.client(&url).await?, request).await {
                Ok(answer) => return Ok(answer.into_inner()),
                Err(status) => status,
            };
            let Some(next) = aggrod_proto::redirection(&status).filter(|_| start.elapsed() < TIMEOUT) else {
                // One that has a source was made on this side, from a broken connection.
                let may_want_tls = url.starts_with("http:")
                    && std::error::Error::source(&status).is_some()
                    && start.elapsed() < TIMEOUT;
                let hint = if may_want_tls { "; if the server has TLS, its address begins with https://" } else { "" };
                bail!("{}{hint}", refused(status));
            };
            if std::mem::replace(&mut url, next.to_owned()) != self.url {
                tokio::time::sleep(REDIRECT_DELAY).await;
            }
        }
    }

    /// The one zone, or else all that run.
    pub async fn zones(&mut self, only: Option<String>) -> anyhow::Result<Vec<String>> {
        if let Some(zone) = only {
            return Ok(vec![zone]);
        }
        let GetStatusResponse { zones, address, .. } = self.status().await?;
        Ok(zones
            .into_iter()
            .filter(|zone| address.is_empty() || !zone.address.is_empty())
            .map(|zone| zone.id)
            .collect())
    }

    pub async fn status(&mut self) -> anyhow::Result<GetStatusResponse> {
        self.call(GetStatusRequest {}, Client::get_status).await
    }
}

pub fn refused(status: Status) -> anyhow::Error {
    anyhow!("the call failed ({:?}): {}", status.code(), status.message())
}
