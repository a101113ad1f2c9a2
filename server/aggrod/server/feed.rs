//! Where a server's content comes from, and noticing that there is new.
//!
//! It asks, and waits for no notification, so there is none to lose: one indexed query, or a look at the files' times.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use aggrod_content::{Content, Files};
use anyhow::Context;
use sqlx::PgConnection;

use crate::refusal;
use crate::rpc::Edition;
use crate::settings::Source;
use crate::store::{self, Stored};

pub(super) const POLL_PERIOD: Duration = Duration::from_millis(300);
/// A connection that is frozen reports no error.
const POLL_TIMEOUT: Duration = Duration::from_secs(10);
const LOAD_TIMEOUT: Duration = Duration::from_secs(300);

const RELEASES_TRIED_MAX: usize = 10;

/// Each file's name, size and time.
type Stamp = Vec<(String, u64, Option<SystemTime>)>;

pub(super) enum Feed {
    Fixed(Arc<Content>),
    Files {
        files: Files,
        /// As they were when last read, and at the last look.
        read: Option<Stamp>,
        seen: Stamp,
        /// One could not be read, so all are read again although none has changed.
        lacks_a_file: bool,
    },
    Database {
        url: String,
        db: Option<PgConnection>,
        /// The hash of the release that was last tried.
        tried: Option<(u32, String)>,
    },
}

impl Feed {
    pub fn new(source: &Source) -> Feed {
        match source {
            Source::Fixed(content) => Feed::Fixed(content.clone()),
            Source::Files(files) => {
                Feed::Files { files: files.clone(), read: None, seen: stamp_of(files), lacks_a_file: false }
            }
            Source::Database(url) => Feed::Database { url: url.clone(), db: None, tried: None },
        }
    }

    /// The content, unless it is as it was last time. Content that is broken is reported once.
    pub async fn poll(&mut self, current: Option<Arc<Content>>) -> anyhow::Result<Option<Edition>> {
        match self {
            Feed::Fixed(content) => Ok(current.is_none().then(|| Edition::new(0, content.clone()))),
            Feed::Files { files, read, seen, lacks_a_file } => {
                let now = tokio::task::block_in_place(|| stamp_of(files));
                // Files that are still changing may be half saved.
                let is_settled = std::mem::replace(seen, now.clone()) == now || current.is_none();
                let is_new = is_settled && read.replace(now.clone()) != Some(now.clone());
                if !(is_new || (is_settled && *lacks_a_file)) {
                    return Ok(None);
                }
                let (files, to_read) = (files.clone(), files.clone());
                let mut sheets = tokio::task::spawn_blocking(move || to_read.read()).await?;
                *lacks_a_file = sheets.lacks_a_file();
                if !is_new && *lacks_a_file {
                    return Ok(None);
                }
                let load = move || {
                    if let Some(current) = &current {
                        sheets.reuse_maps_of(current);
                    }
                    let is_whole = current.is_none() || stamp_of(&files) == now;
                    is_whole
                        .then(|| {
                            crate::refusal::accept(aggrod_content::check(sheets))
                                .map(|content| Edition::new(0, content))
                        })
                        .transpose()
                };
                tokio::task::spawn_blocking(load).await?
            }
            Feed::Database { url, db, tried } => {
                // It is put back only once it has answered.
                let mut connection = if let Some(connection) = db.take() {
                    connection
                } else {
                    store::connect_within(url, "aggrod", LOAD_TIMEOUT).await?
                };
                let latest = tokio::time::timeout(POLL_TIMEOUT, store::latest(&mut connection)).await;
                let latest = latest.context("Postgres does not answer")??.map(|latest| (latest.release, latest.hash));
                let mut edition = Ok(None);
                if latest != *tried || current.is_none() {
                    let loaded = tokio::time::timeout(
                        LOAD_TIMEOUT,
                        store::load(&mut connection, Stored::Latest, current.as_deref()),
                    )
                    .await;
                    edition = match loaded.context("Postgres does not answer")? {
                        Err(error) if !refusal::is_final(&error) => return Err(error),
                        loaded => loaded.map(|(release, content)| {
                            Some(tokio::task::block_in_place(|| Edition::new(release, content)))
                        }),
                    };
                }
                (*db, *tried) = (Some(connection), latest);
                edition
            }
        }
    }
}

/// The newest of the few releases before `release` that `fits`.
pub(super) async fn earlier_edition(
    url: &str,
    release: u32,
    fits: impl Fn(&Edition) -> bool,
) -> anyhow::Result<Option<Edition>> {
    let mut db = store::connect_within(url, "aggrod", LOAD_TIMEOUT).await?;
    for earlier in (1..release).rev().take(RELEASES_TRIED_MAX) {
        match store::load(&mut db, Stored::Release(earlier), None)
            .await
            .map(|(number, content)| Edition::new(number, content))
        {
            Ok(edition) if fits(&edition) => return Ok(Some(edition)),
            Err(error) if !refusal::is_final(&error) => return Err(error),
            _ => {}
        }
    }
    Ok(None)
}

/// What cannot be looked at is left out, and is reported when the files are read.
fn stamp_of(files: &Files) -> Stamp {
    let stamp = |(name, path): (String, std::path::PathBuf)| {
        path.metadata().ok().map(|facts| (name, facts.len(), facts.modified().ok()))
    };
    files.list().unwrap_or_default().into_iter().filter_map(stamp).collect()
}
