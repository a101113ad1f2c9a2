//! Recordings on a disk. Zones hand pieces to one thread, which writes, rotates and prunes the files.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, SystemTime};

use aggrod_recording::{EXTENSION, PackedContents, Piece, Writer};
use aggrod_sim::{Input, Zone};
use anyhow::Context;

use crate::metrics::METRICS;

/// With more than this waiting for the disk, a zone ends its recording, and begins another when half is left.
const WAITING_BYTES_MAX: usize = 256 << 20;
/// What a piece takes in the queue beyond its own bytes.
const PIECE_OVERHEAD: usize = 128;
/// Of one file's ticks.
const FILE_BYTES_MAX: usize = 256 << 20;

#[derive(Clone)]
pub struct Recording {
    pub folder: PathBuf,
    pub rotation: Duration,
    pub kept_bytes: u64,
}

enum Order {
    Open(u64, PathBuf),
    Write(u64, Piece),
    Close(u64),
    /// Answered once all before it is written.
    Sync(mpsc::Sender<()>),
}

/// What waits for the disk.
#[derive(Default)]
struct Backlog {
    bytes: AtomicUsize,
    ticks: AtomicUsize,
}

pub struct Journal {
    recording: Recording,
    orders: mpsc::Sender<Order>,
    backlog: Arc<Backlog>,
    files: AtomicU64,
}

impl Journal {
    pub fn start(recording: Recording) -> anyhow::Result<Arc<Journal>> {
        let probe = recording.folder.join(format!(".probe-{}", std::process::id()));
        let is_writable = fs::create_dir_all(&recording.folder)
            .and_then(|()| File::create(&probe))
            .and_then(|_| fs::remove_file(&probe));
        is_writable.with_context(|| format!("cannot record into {}", recording.folder.display()))?;
        let ((orders, inbox), backlog) = (mpsc::channel(), Arc::<Backlog>::default());
        let mut writer = FileWriter {
            recording: recording.clone(),
            open: HashMap::new(),
            packed: PackedContents::default(),
            backlog: backlog.clone(),
        };
        std::thread::Builder::new().name("journal".to_owned()).spawn(move || writer.work(&inbox))?;
        Ok(Arc::new(Journal { recording, orders, backlog, files: AtomicU64::new(0) }))
    }

    pub fn wait_until_written(&self, patience: Duration) {
        let (done, answer) = mpsc::channel();
        _ = self.orders.send(Order::Sync(done));
        if answer.recv_timeout(patience).is_err() {
            let (ticks, folder) = (self.backlog.ticks.load(Ordering::Relaxed), self.recording.folder.display());
            tracing::error!(ticks, %folder, "the disk is too slow, so the last ticks are not recorded");
        }
    }

    fn write(&self, file: u64, piece: Piece) {
        self.backlog.bytes.fetch_add(piece.bytes() + PIECE_OVERHEAD, Ordering::Relaxed);
        self.backlog.ticks.fetch_add(piece.is_tick().into(), Ordering::Relaxed);
        _ = self.orders.send(Order::Write(file, piece));
    }
}

/// One zone's end.
pub(super) struct ZoneJournal {
    zone_id: &'static str,
    journal: Arc<Journal>,
    /// Its file's number, when that is to end, and the bytes of its ticks.
    open: Option<(u64, Instant, usize)>,
    /// It has said that ticks are going unrecorded.
    has_gap: bool,
}

impl ZoneJournal {
    pub fn new(zone_id: &'static str, journal: Arc<Journal>) -> ZoneJournal {
        ZoneJournal { zone_id, journal, open: None, has_gap: false }
    }

    pub fn before_tick(&mut self, zone: &Zone, inputs: &[Input], now: Instant) {
        let waiting = self.journal.backlog.bytes.load(Ordering::Relaxed);
        if self.open.is_some() && waiting > WAITING_BYTES_MAX {
            self.end();
        }
        if self.open.is_some_and(|(_, ends_at, bytes)| now >= ends_at || bytes > FILE_BYTES_MAX) {
            self.end();
        }
        // Each file holds all the content, which is too much to spend on a zone that nobody is in.
        let is_from_outside = |input: &Input| !matches!(input, Input::Content(_) | Input::Downtime(_));
        let is_in_use = inputs.iter().any(is_from_outside) || zone.players().len() > 0 || zone.definition().stay_awake;
        if self.open.is_none() && is_in_use && waiting < WAITING_BYTES_MAX / 2 {
            let (journal, time) = (&self.journal, humantime::format_rfc3339_millis(SystemTime::now()).to_string());
            let name =
                format!("{}-{}-{}.{EXTENSION}", self.zone_id, time.replace(['-', ':'], ""), zone.current_tick() + 1);
            let file = journal.files.fetch_add(1, Ordering::Relaxed);
            _ = journal.orders.send(Order::Open(file, journal.recording.folder.join(name)));
            journal.write(file, Piece::start(zone));
            self.open = Some((file, now + journal.recording.rotation, 0));
        }
        let has_gap = is_in_use && self.open.is_none();
        if has_gap && !self.has_gap {
            tracing::error!(zone = self.zone_id, "the disk is too slow, so the recording has a gap");
            METRICS.recording_faults.inc();
        }
        self.has_gap = has_gap;
    }

    pub fn after_tick(&mut self, zone: &Zone, inputs: &[Input]) {
        if let Some((file, _, bytes)) = &mut self.open {
            let piece = Piece::tick(zone, inputs);
            *bytes += piece.bytes();
            self.journal.write(*file, piece);
        }
    }

    pub fn end(&mut self) {
        if let Some((file, ..)) = self.open.take() {
            _ = self.journal.orders.send(Order::Close(file));
        }
    }
}

impl Drop for ZoneJournal {
    fn drop(&mut self) {
        self.end();
    }
}

struct FileWriter {
    recording: Recording,
    open: HashMap<u64, (PathBuf, Writer<BufWriter<File>>)>,
    packed: PackedContents,
    backlog: Arc<Backlog>,
}

fn report(path: &Path, result: io::Result<()>) -> bool {
    if let Err(error) = &result {
        tracing::error!(%error, path = %path.display(), "cannot record, until the next file is due");
        METRICS.recording_faults.inc();
    }
    result.is_ok()
}

impl FileWriter {
    fn work(&mut self, inbox: &mpsc::Receiver<Order>) {
        while let Ok(first) = inbox.recv() {
            [first].into_iter().chain(inbox.try_iter()).for_each(|order| self.obey(order));
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.open.retain(|_, (path, writer)| report(path, writer.flush()));
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Open(file, path) => {
                report(&self.recording.folder, self.prune());
                let writer = File::create_new(&path).and_then(|out| Writer::new(BufWriter::new(out)));
                report(&path.clone(), writer.map(|writer| _ = self.open.insert(file, (path, writer))));
            }
            Order::Write(file, piece) => {
                if self
                    .open
                    .get_mut(&file)
                    .is_some_and(|(path, writer)| !report(path, writer.write(&piece, &mut self.packed)))
                {
                    self.open.remove(&file);
                }
                self.backlog.bytes.fetch_sub(piece.bytes() + PIECE_OVERHEAD, Ordering::Relaxed);
                self.backlog.ticks.fetch_sub(piece.is_tick().into(), Ordering::Relaxed);
            }
            Order::Close(file) => _ = self.open.remove(&file).map(|(path, mut writer)| report(&path, writer.flush())),
            Order::Sync(done) => {
                self.flush();
                _ = done.send(());
            }
        }
    }

    /// Removes the oldest recordings that are closed, and touches no other file.
    fn prune(&self) -> io::Result<()> {
        let paths = fs::read_dir(&self.recording.folder)?.flatten().map(|entry| entry.path());
        let recordings = paths.filter(|path| path.extension().is_some_and(|ending| ending == EXTENSION));
        let mut files: Vec<_> = recordings
            .filter_map(|path| path.metadata().and_then(|facts| Ok((facts.modified()?, facts.len(), path))).ok())
            .collect();
        files.sort();
        let mut total: u64 = files.iter().map(|(_, bytes, _)| bytes).sum();
        for (_, bytes, path) in files.iter().filter(|(.., path)| self.open.values().all(|(open, _)| open != path)) {
            if total > self.recording.kept_bytes {
                fs::remove_file(path)?;
                total -= bytes;
            }
        }
        Ok(())
    }
}
