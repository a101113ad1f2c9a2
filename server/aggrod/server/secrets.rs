//! Taking new keys and certificates from their files, with no restart.

use std::path::Path;
use std::time::Duration;

use crate::auth::Key;
use crate::output;
use crate::rpc::Service;
use crate::settings::Settings;

const POLL_PERIOD: Duration = Duration::from_secs(1);

/// Whether the files differ from what was last seen of them.
fn have_changed(seen: &mut Option<Vec<Option<String>>>, paths: &[&Path]) -> bool {
    let now: Vec<_> = tokio::task::block_in_place(|| {
        paths.iter().map(|path| crate::environment::read_small_file(path).ok()).collect()
    });
    seen.replace(now.clone()) != Some(now)
}

/// A file that is broken changes nothing.
pub(super) async fn follow(service: &Service, settings: &Settings) {
    let (mut keys_seen, mut tls_seen) = (None, None);
    loop {
        let report = |what: &str, result: anyhow::Result<()>| match result {
            Ok(()) => tracing::info!("using the {what} on file"),
            Err(error) => tracing::error!("keeping the {what} in use: {}", output::describe(&error)),
        };
        if let Some(path) = settings.key_file.as_deref().filter(|path| have_changed(&mut keys_seen, &[path])) {
            report("keys", Key::read(path).map(|key| service.gate.set_key(key)));
        }
        if let Some(tls) = service.tls.as_ref().filter(|tls| have_changed(&mut tls_seen, &tls.paths())) {
            report("certificate", tls.reload());
        }
        service.gate.forget_idle_callers();
        tokio::time::sleep(POLL_PERIOD).await;
    }
}
