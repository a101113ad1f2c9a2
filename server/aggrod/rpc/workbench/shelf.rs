//! The timelines that a live server keeps open.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::task::AbortOnDropHandle;

use super::Showing;

const KEPT: usize = 4;
/// After its last use.
const LIFE: Duration = Duration::from_secs(1800);

/// The one that was last used comes last.
#[derive(Default)]
pub(super) struct Shelf(Vec<Entry>);

struct Entry {
    number: u64,
    showing: std::sync::Weak<Showing>,
    /// It holds the timeline until its time is up, so that one which nobody asks for again is freed.
    _keeper: AbortOnDropHandle<()>,
}

impl Shelf {
    /// Gives its number, which is one that no earlier life of the server is likely to have given.
    pub fn add(&mut self, showing: Arc<Showing>) -> u64 {
        let number = self.0.iter().map(|entry| entry.number + 1).max().unwrap_or_else(crate::runtime::wall_ms);
        self.0.drain(..(self.0.len() + 1).saturating_sub(KEPT));
        self.keep(number, showing);
        number
    }

    pub fn get(&mut self, number: u64) -> Option<Arc<Showing>> {
        let at = self.0.iter().position(|entry| entry.number == number)?;
        let showing = self.0[at].showing.upgrade()?;
        self.0.remove(at);
        self.keep(number, showing.clone());
        Some(showing)
    }

    fn keep(&mut self, number: u64, showing: Arc<Showing>) {
        let weak = Arc::downgrade(&showing);
        let keeper = tokio::spawn(async move {
            tokio::time::sleep(LIFE).await;
            drop(showing);
        });
        self.0.push(Entry { number, showing: weak, _keeper: AbortOnDropHandle::new(keeper) });
    }
}
