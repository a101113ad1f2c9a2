//! Which content a server runs: the newest that it can.

use std::collections::BTreeSet;

use aggrod_content::Content;
use anyhow::Context;

use super::feed::{self, Feed, POLL_PERIOD};
use crate::memory::TooLarge;
use crate::metrics::METRICS;
use crate::rpc::{Edition, Service};
use crate::runtime::{is_instance, template_of};
use crate::settings::{Settings, Source};
use crate::{output, refusal};

/// Of the errors of refused content, `status` shows so many lines.
const FAULT_LINES_MAX: usize = 20;

/// If the latest release is too large, it is the one before that the server would have gone on with.
pub(super) async fn first(feed: &mut Feed, settings: &Settings) -> anyhow::Result<Edition> {
    let mut edition = feed.poll(None).await?.context("there is no content")?;
    if let Err(lack) = require_room(&edition, settings, &[]) {
        let lack = refuse(&edition, lack);
        let Source::Database(url) = &settings.source else { return Err(lack) };
        let fits = |earlier: &Edition| require_room(earlier, settings, &[]).is_ok();
        let Some(earlier) = feed::earlier_edition(url, edition.release, fits).await? else { return Err(lack) };
        edition = Edition { fault: Some(report(&lack)), ..earlier };
        METRICS.content_refused.set(1);
    }
    warn_of_hooks(&edition.content);
    Ok(edition)
}

/// Content that is broken, is too large or cannot be read changes nothing.
pub(super) async fn follow(service: &Service, settings: &Settings, mut feed: Feed) {
    let (mut refusal, mut outage) = (service.edition().fault, None);
    loop {
        tokio::time::sleep(POLL_PERIOD).await;
        let polled = feed.poll(Some(service.edition().content)).await;
        match polled.and_then(|edition| edition.map(|edition| take(service, settings, edition)).transpose()) {
            Ok(taken) => (refusal, outage) = (refusal.filter(|_| taken.is_none()), None),
            Err(error) if refusal::is_final(&error) => (refusal, outage) = (Some(report(&error)), None),
            Err(error) => _ = outage.get_or_insert_with(|| report(&error.context("cannot look for newer content"))),
        }
        service.edition.lock().fault = outage.clone().or(refusal.clone());
        METRICS.content_refused.set(refusal.is_some().into());
    }
}

fn take(service: &Service, settings: &Settings, edition: Edition) -> anyhow::Result<()> {
    let running: Vec<_> = service.zones.all().iter().map(|zone| zone.id()).collect();
    require_room(&edition, settings, &running).map_err(|lack| refuse(&edition, lack))?;
    let (release, last) = (edition.release, service.edition().release);
    if release < last {
        tracing::error!("the database has lost the releases from {} to {last}; publish them again", release + 1);
    }
    tracing::info!(release, hash = %edition.content.hash, "taking new content");
    warn_of_hooks(&edition.content);
    *service.edition.lock() = edition;
    Ok(())
}

fn require_room(Edition { estimate, .. }: &Edition, settings: &Settings, running: &[&str]) -> Result<(), TooLarge> {
    let needed = if settings.cluster.is_some() {
        estimate.for_node(running.iter().map(|id| template_of(id)))
    } else {
        let instances = running.iter().filter(|id| is_instance(id)).map(|id| template_of(id));
        estimate.for_zones(estimate.zones.keys().copied().filter(|zone| settings.may_run(zone)).chain(instances))
    };
    estimate.require_room(needed, settings.memory_max)
}

fn refuse(edition: &Edition, lack: TooLarge) -> anyhow::Error {
    let name = if edition.release == 0 { "the content".to_owned() } else { format!("release {}", edition.release) };
    anyhow::Error::new(lack).context(format!("{name} is too large"))
}

fn report(error: &anyhow::Error) -> String {
    let fault = output::describe(error);
    tracing::error!("keeping the content in use: {fault}");
    fault.lines().take(FAULT_LINES_MAX).collect::<Vec<_>>().join("\n")
}

fn warn_of_hooks(content: &Content) {
    for hook in content.monsters.iter().flat_map(|monster| &monster.hooks).collect::<BTreeSet<_>>() {
        tracing::warn!("this program has no hook {hook}, so the rules that wait for it never fire");
    }
}
