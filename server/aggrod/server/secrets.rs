//! Taking new keys and certificates, with no restart.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::auth::{Key, KeySetUrl, PublicKeys, Verifier};
use crate::output;
use crate::rpc::Service;
use crate::settings::Settings;

const POLL_PERIOD: Duration = Duration::from_secs(1);
const FETCH_PERIOD: Duration = Duration::from_secs(300);
/// Anyone can send a token that names an unknown key.
const FETCH_PERIOD_MIN: Duration = Duration::from_secs(5);

/// Nothing, for a server that trusts every caller.
pub(super) async fn first_verifier(settings: &Settings) -> anyhow::Result<Option<Verifier>> {
    if settings.key.is_none() && settings.public_keys.is_none() && settings.jwks_url.is_none() {
        return Ok(None);
    }
    let mut verifier = Verifier::new(settings.key.clone(), settings.parties.clone(), settings.refuses_exp_in_ms)?;
    verifier.on_file = settings.public_keys.as_deref().map(PublicKeys::read).transpose()?.unwrap_or_default();
    if let Some(url) = &settings.jwks_url {
        verifier.fetched = fetch(url).await?;
    }
    Ok(Some(verifier))
}

async fn fetch(url: &KeySetUrl) -> anyhow::Result<PublicKeys> {
    let url = url.clone();
    tokio::task::spawn_blocking(move || url.fetch()).await?
}

/// Never returns. Keys that are broken, or cannot be had, change nothing.
pub(super) async fn follow(service: &Service, settings: &Settings) {
    tokio::join!(follow_files(service, settings), follow_provider(service, settings));
}

async fn follow_provider(service: &Service, settings: &Settings) {
    let Some(url) = &settings.jwks_url else { return };
    let mut due_at = Instant::now() + FETCH_PERIOD;
    loop {
        tokio::time::sleep(FETCH_PERIOD_MIN).await;
        if service.gate.wants_keys.swap(false, Ordering::Relaxed) || Instant::now() >= due_at {
            due_at = Instant::now() + FETCH_PERIOD;
            match fetch(url).await {
                Ok(keys) => service.gate.change_keys(|verifier| verifier.fetched = keys),
                Err(error) => tracing::error!("keeping the public keys in use: {}", output::describe(&error)),
            }
        }
    }
}

/// Whether the files differ from what was last seen of them.
fn have_changed(seen: &mut Option<Vec<Option<String>>>, paths: &[&Path]) -> bool {
    let now: Vec<_> = tokio::task::block_in_place(|| {
        paths.iter().map(|path| crate::environment::read_small_file(path).ok()).collect()
    });
    seen.replace(now.clone()) != Some(now)
}

async fn follow_files(service: &Service, settings: &Settings) {
    let (mut keys_seen, mut public_seen, mut tls_seen, gate) = (None, None, None, &service.gate);
    loop {
        let report = |what: &str, result: anyhow::Result<()>| match result {
            Ok(()) => tracing::info!("using the {what} on file"),
            Err(error) => tracing::error!("keeping the {what} in use: {}", output::describe(&error)),
        };
        if let Some(path) = settings.key_file.as_deref().filter(|path| have_changed(&mut keys_seen, &[path])) {
            let key = Key::read(path, settings.parties.clone());
            report("keys", key.map(|key| gate.change_keys(|verifier| verifier.secrets = Some(key))));
        }
        if let Some(path) = settings.public_keys.as_deref().filter(|path| have_changed(&mut public_seen, &[path])) {
            report(
                "public keys",
                PublicKeys::read(path).map(|keys| gate.change_keys(|verifier| verifier.on_file = keys)),
            );
        }
        if let Some(tls) = service.tls.as_ref().filter(|tls| have_changed(&mut tls_seen, &tls.paths())) {
            report("certificate", tls.reload());
        }
        gate.forget_idle_callers();
        tokio::time::sleep(POLL_PERIOD).await;
    }
}
