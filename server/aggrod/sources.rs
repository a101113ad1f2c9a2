//! Content from files, from the built-in world, or from wherever a command is told to look.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use aggrod_content::{Content, Encoding, Files};
use anyhow::Context;

use crate::refusal::accept;
use crate::store::{self, Stored};

#[derive(rust_embed::Embed)]
#[folder = "config/world"]
struct World;

/// The sample world, as paths inside its folder and their bytes.
pub fn built_in_files() -> impl Iterator<Item = (String, Vec<u8>)> {
    World::iter().filter_map(|name| Some((name.to_string(), World::get(&name)?.data.into_owned())))
}

pub fn built_in() -> anyhow::Result<Arc<Content>> {
    accept(aggrod_content::check(aggrod_content::read_files(built_in_files())))
}

#[derive(Clone, Copy, clap::Args)]
pub struct Reading {
    /// Of text files that are not Unicode, such as cp949, cp932, gbk or big5 [default: a guess, which is told]
    #[arg(long, env = "AGGROD_ENCODING")]
    pub encoding: Option<Encoding>,
}

impl Reading {
    pub fn files(self, path: &Path) -> Files {
        let mut files = Files::at(path);
        files.encoding = self.encoding;
        files
    }

    pub fn load(self, path: &Path) -> anyhow::Result<Arc<Content>> {
        accept(aggrod_content::check(self.files(path).read()))
    }
}

#[derive(clap::Args)]
pub struct Database {
    /// Such as postgres://user:password@host/database [env: DATABASE_URL too]
    #[arg(long, env = "AGGROD_DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
}

impl Database {
    pub async fn connect(&self) -> anyhow::Result<sqlx::PgConnection> {
        store::connect(&self.url()?).await
    }

    /// For work that holds locks from one statement to the next.
    pub async fn connect_to_write(&self) -> anyhow::Result<sqlx::PgConnection> {
        store::require_own_session(&self.url()?).await?;
        self.connect().await
    }

    fn url(&self) -> anyhow::Result<String> {
        let url = self
            .database_url
            .clone()
            .filter(|url| !url.is_empty())
            .or_else(|| crate::environment::variable("DATABASE_URL"));
        url.context("no database is named; give --database-url, or set DATABASE_URL")
    }
}

/// One version of the content: a path, a release's number, `latest` or `draft`.
#[derive(Clone)]
pub enum Version {
    Files(PathBuf),
    Stored(Stored),
}

impl From<&str> for Version {
    fn from(text: &str) -> Version {
        match (text, text.parse()) {
            ("latest", _) => Version::Stored(Stored::Latest),
            ("draft", _) | (_, Ok(0)) => Version::Stored(Stored::Draft),
            (_, Ok(number)) => Version::Stored(Stored::Release(number)),
            _ => Version::Files(text.into()),
        }
    }
}

impl Version {
    /// With what to call it, which for `latest` is the release's number.
    pub async fn load(&self, reading: Reading, database: &Database) -> anyhow::Result<(String, Arc<Content>)> {
        match self {
            Version::Files(path) => Ok((path.display().to_string(), reading.load(path)?)),
            Version::Stored(stored) => {
                let (number, content) = store::load(&mut database.connect().await?, *stored, None).await?;
                Ok((if number == 0 { "the draft".to_owned() } else { format!("release {number}") }, content))
            }
        }
    }
}

/// A text file that is no part of any content.
pub fn text(path: &Path) -> anyhow::Result<String> {
    aggrod_content::read_text(path).map_err(|problem| anyhow::anyhow!("{problem}"))
}
