//! What the commands that call a running server share.

use std::time::Duration;

use aggrod_proto::v1::admin_service_client::AdminServiceClient;
use aggrod_proto::v1::{GetStatusRequest, GetStatusResponse};
use anyhow::{Context, anyhow, bail};
use tonic::transport::{Certificate, Channel, ClientTlsConfig, Endpoint};
use tonic::{Request, Status};

use crate::auth::{Claims, KeyArgs, Role};
use crate::settings::{read_small_file, variable};

const TIMEOUT: Duration = Duration::from_secs(10);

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

    pub fn endpoint(&self) -> anyhow::Result<Endpoint> {
        let url = self.url();
        let endpoint = Endpoint::from_shared(url.clone()).with_context(|| format!("{url:?} is no address"))?;
        let tls = match (endpoint.uri().scheme_str(), &self.ca_file) {
            (Some("http"), None) => return Ok(endpoint),
            (Some("https"), None) => ClientTlsConfig::new().with_webpki_roots(),
            (Some("https"), Some(path)) => {
                ClientTlsConfig::new().ca_certificate(Certificate::from_pem(read_small_file(path)?))
            }
            _ => bail!("the target must be an http:// or https:// address, and --ca-file goes only with https"),
        };
        endpoint.tls_config(tls).context("cannot set up TLS")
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

pub struct Admin {
    pub client: AdminServiceClient<Channel>,
    pub url: String,
    token: Option<String>,
}

impl Admin {
    pub async fn connect(args: AdminArgs) -> anyhow::Result<Admin> {
        let (url, endpoint, key) = (args.target.url(), args.target.endpoint()?, args.target.auth.load()?);
        // For the server's log of who did what.
        let name = variable("USER").or_else(|| variable("USERNAME")).unwrap_or_else(|| "admin".to_owned());
        let minted = key.map(|key| key.sign(&Claims::new(Role::Admin, name, Duration::from_secs(300)))).transpose()?;
        let channel = endpoint.connect_timeout(TIMEOUT).timeout(TIMEOUT).connect().await;
        let client = AdminServiceClient::new(channel.with_context(|| format!("cannot connect to {url}"))?);
        Ok(Admin { client, url, token: args.token.or(minted) })
    }

    pub fn request<T>(&self, message: T) -> anyhow::Result<Request<T>> {
        aggrod_bots::authorised(message, self.token.as_deref()).map_err(refused)
    }

    /// The one zone, or else all.
    pub async fn zones(&mut self, only: Option<String>) -> anyhow::Result<Vec<String>> {
        match only {
            Some(zone) => Ok(vec![zone]),
            None => Ok(self.status().await?.zones.into_iter().map(|zone| zone.id).collect()),
        }
    }

    pub async fn status(&mut self) -> anyhow::Result<GetStatusResponse> {
        let request = self.request(GetStatusRequest {})?;
        Ok(self.client.get_status(request).await.map_err(refused)?.into_inner())
    }
}

pub fn refused(status: Status) -> anyhow::Error {
    anyhow!("the call failed ({:?}): {}", status.code(), status.message())
}
