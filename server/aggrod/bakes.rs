//! Where the floors of large levels are kept, so that each is baked once: with a release, and in a folder on this machine.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Weak};
use std::{fs, io};

use aggrod_nav::BakeKeeper;
use indicatif::ProgressBar;
use parking_lot::Mutex;

use crate::environment::variable;

/// Beyond this, the oldest files in the folder go.
const FOLDER_BYTES_MAX: u64 = 2 << 30;
const ENDING: &str = "floor";

/// Floors by their keys.
pub type Floors = BTreeMap<String, Vec<u8>>;

struct Keeper {
    lent: Mutex<Vec<Weak<Floors>>>,
    bar: Mutex<Option<ProgressBar>>,
}

static KEEPER: Keeper = Keeper { lent: Mutex::new(Vec::new()), bar: Mutex::new(None) };

pub fn install() {
    aggrod_nav::keep_bakes_with(&KEEPER);
}

/// They are found for as long as the result is held.
pub fn lend(floors: Floors) -> Arc<Floors> {
    let (floors, mut lent) = (Arc::new(floors), KEEPER.lent.lock());
    lent.retain(|own| own.strong_count() > 0);
    lent.push(Arc::downgrade(&floors));
    floors
}

fn folder() -> Option<PathBuf> {
    let usual = || {
        variable("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(PathBuf::from(variable("HOME")?).join(".cache")))
    };
    variable("AGGROD_CACHE").map(PathBuf::from).or_else(|| Some(usual()?.join("aggrod")))
}

fn write(folder: PathBuf, key: &str, floor: &[u8]) -> io::Result<()> {
    fs::create_dir_all(&folder)?;
    let mut file = tempfile::NamedTempFile::new_in(&folder)?;
    file.write_all(floor)?;
    file.persist(folder.join(key).with_extension(ENDING))?;
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let own = paths.filter(|path| path.extension().is_some_and(|ending| ending == ENDING));
    let mut files: Vec<_> = own.filter_map(|path| Some((path.metadata().ok()?, path))).collect();
    files.sort_by_key(|(facts, _)| std::cmp::Reverse(facts.modified().ok()));
    let mut bytes = 0;
    files.retain(|(facts, _)| {
        bytes += facts.len();
        bytes > FOLDER_BYTES_MAX
    });
    files.into_iter().try_for_each(|(_, path)| fs::remove_file(path))
}

impl BakeKeeper for Keeper {
    fn find(&self, key: &str) -> Option<Vec<u8>> {
        let lent = self.lent.lock().iter().find_map(|floors| floors.upgrade()?.get(key).cloned());
        lent.or_else(|| fs::read(folder()?.join(key).with_extension(ENDING)).ok())
    }

    fn keep(&self, key: &str, floor: &[u8]) {
        if let Some(Err(error)) = folder().map(|folder| write(folder, key, floor)) {
            tracing::warn!("cannot keep a baked floor for next time: {error}; set AGGROD_CACHE to a folder for that");
        }
    }

    fn report(&self, done: usize, pieces: usize) {
        let mut bar = self.bar.lock();
        if done == 0 {
            tracing::info!("baking a level in {pieces} pieces");
            *bar = Some(crate::output::progress_bar(pieces as u64, "pieces baked"));
        }
        bar.iter().for_each(|bar| bar.set_position(done as u64));
        bar.take_if(|_| done == pieces).into_iter().for_each(|bar| bar.finish_and_clear());
    }
}
