//! A hosted zone in its host's own process. All here is safe Rust.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;
use std::sync::Arc;

use aggrod_content::{Content, quoted};
use aggrod_proto::v1 as pb;
use aggrod_recording::{PackedContents, Piece, Writer};
use aggrod_sim::host::HostId;
use aggrod_sim::{Input, OpenError, Zone, ZoneOptions};
use aggrod_wire::Exchange;
use prost::Message;

use crate::failure::AggrodStatus::*;
use crate::failure::{Failure, bad_argument};

/// As over gRPC.
const MESSAGE_BYTES_MAX: usize = 16 << 20;
/// So that a crash of the game loses little of a recording.
const FLUSH_PERIOD_MS: u64 = 1000;

/// One hosted zone. One thread at a time may use it, and that need not always be the same.
pub struct AggrodZone {
    zone: Zone,
    exchange: Exchange,
    /// The rulings and the facts of the last batch.
    last_counts: [usize; 2],
    /// For the next tick.
    new_content: Option<Arc<Content>>,
    recording: Option<Recording>,
    /// Why the last recording has ended early.
    recording_fault: Option<io::Error>,
    packed: PackedContents,
    /// What the last call has given out.
    pub(crate) output: Vec<u8>,
    /// A call has panicked, so the zone may be half changed.
    pub(crate) is_broken: bool,
}

struct Recording {
    writer: Writer<BufWriter<File>>,
    flushed_at: u64,
}

fn decode<T: Message + Default>(bytes: &[u8], name: &str) -> Result<T, Failure> {
    check_size(bytes, name)?;
    T::decode(bytes).map_err(|error| bad_argument(format!("the bytes are no {name}: {error}")))
}

fn check_size(bytes: &[u8], name: &str) -> Result<(), Failure> {
    let too_large = || bad_argument(format!("a {name} can have at most {} MiB", MESSAGE_BYTES_MAX >> 20));
    (bytes.len() <= MESSAGE_BYTES_MAX).then_some(()).ok_or_else(too_large)
}

impl AggrodZone {
    pub(crate) fn open(content: &Arc<Content>, hello: &[u8], mut options: ZoneOptions) -> Result<AggrodZone, Failure> {
        let hello: pb::Hello = decode(hello, "Hello")?;
        if let Some(unknown) = options.difficulty.filter(|own| !content.difficulties.contains(own)) {
            return Err(Failure(AggrodNotFound, format!("the content has no difficulty {}", quoted(&unknown))));
        }
        options.is_hosted = true;
        let zone = Zone::open(content.clone(), &hello.zone, options).map_err(|error| match error {
            OpenError::UnknownZone(_) => Failure(AggrodNotFound, error.to_string()),
            _ => bad_argument(error),
        })?;
        AggrodZone::of(zone, &hello)
    }

    pub(crate) fn restore(content: &Arc<Content>, hello: &[u8], saved: &[u8]) -> Result<AggrodZone, Failure> {
        let hello: pb::Hello = decode(hello, "Hello")?;
        let bad_save = |text: String| Failure(AggrodBadSave, text.replace("recording", "saved zone"));
        let zone = aggrod_recording::first_zone(saved, std::slice::from_ref(content))
            .map_err(|error| bad_save(error.to_string()))?;
        if zone.terms().is_none() || zone.definition().id != *hello.zone {
            let how = if zone.terms().is_none() { "standalone" } else { "hosted" };
            return Err(bad_argument(format!("what was saved is the {how} zone {}", zone.definition().id)));
        }
        let mut restored = AggrodZone::of(zone, &hello)?;
        restored.take_content(content)?;
        Ok(restored)
    }

    /// Its output is the welcome.
    fn of(zone: Zone, hello: &pb::Hello) -> Result<AggrodZone, Failure> {
        let mut exchange = Exchange::new(hello).map_err(bad_argument)?;
        let (output, packed) = (exchange.welcome(&zone, false).encode_to_vec(), PackedContents::default());
        Ok(AggrodZone {
            zone,
            exchange,
            last_counts: [0; 2],
            new_content: None,
            recording: None,
            recording_fault: None,
            packed,
            output,
            is_broken: false,
        })
    }

    pub(crate) fn tick(&mut self, batch: &[u8]) -> Result<(), Failure> {
        check_size(batch, "Batch")?;
        let content = self.new_content.as_ref().unwrap_or(self.zone.content());
        // Growing these lists as they are read would be a twentieth of the tick.
        let [rulings, facts] = self.last_counts.map(|count| Vec::with_capacity(count + count / 4));
        let mut read = pb::Batch { rulings, facts, ..pb::Batch::default() };
        read.merge(batch).map_err(|error| bad_argument(format!("the bytes are no Batch: {error}")))?;
        self.last_counts = [read.rulings.len(), read.facts.len()];
        let batch = aggrod_wire::translate(read, content, self.zone.definition()).map_err(bad_argument)?;
        let sequence = batch.sequence;
        let mut inputs = self.exchange.inputs(&self.zone, [batch]);
        inputs.extend(self.new_content.take().map(Input::Content));
        self.zone.tick(&inputs);
        if let Err(fault) = self.record_tick(&inputs) {
            (self.recording, self.recording_fault) = (None, Some(fault));
        }
        self.output = self.exchange.report(&self.zone, sequence).encode_to_vec();
        Ok(())
    }

    pub(crate) fn explain(&mut self, id: u64) -> Result<(), Failure> {
        let entity = HostId::new(id).and_then(|id| self.zone.entity_of(id));
        let mind = entity.and_then(|entity| aggrod_wire::explanation_for_host(&self.zone, entity));
        self.output =
            mind.ok_or_else(|| Failure(AggrodNotFound, format!("the zone has no monster {id}")))?.encode_to_vec();
        Ok(())
    }

    /// A recording with no ticks, since that holds its content too.
    pub(crate) fn save(&mut self) -> Result<(), Failure> {
        self.output.clear();
        let saved = Writer::new(&mut self.output)
            .and_then(|mut writer| writer.write(&Piece::start(&self.zone), &mut self.packed));
        saved.map_err(|error| Failure(AggrodIoError, format!("the zone cannot be saved: {error}")))
    }

    pub(crate) fn take_content(&mut self, content: &Arc<Content>) -> Result<(), Failure> {
        if !self.zone.accepts(content) {
            let text = format!("that content lacks the zone {}, or has another map for it", self.zone.definition().id);
            return Err(Failure(AggrodMapChanged, text));
        }
        self.new_content = (content.hash != self.zone.content().hash).then(|| content.clone());
        Ok(())
    }

    pub(crate) fn start_recording(&mut self, path: &Path) -> Result<(), Failure> {
        self.stop_recording()?;
        let started = File::create_new(path).and_then(|file| {
            let mut writer = Writer::new(BufWriter::new(file))?;
            writer.write(&Piece::start(&self.zone), &mut self.packed).and_then(|()| writer.flush()).map(|()| writer)
        });
        let writer = started
            .map_err(|error| Failure(AggrodIoError, format!("cannot record into {}: {error}", path.display())))?;
        self.recording = Some(Recording { writer, flushed_at: self.zone.now() });
        Ok(())
    }

    pub(crate) fn stop_recording(&mut self) -> Result<(), Failure> {
        let flushed = self.recording.take().map_or(Ok(()), |mut recording| recording.writer.flush());
        let outcome = self.recording_fault.take().map_or(flushed, Err);
        outcome.map_err(|error| Failure(AggrodIoError, format!("the recording has ended early: {error}")))
    }

    fn record_tick(&mut self, inputs: &[Input]) -> io::Result<()> {
        let Some(recording) = &mut self.recording else { return Ok(()) };
        recording.writer.write(&Piece::tick(&self.zone, inputs), &mut self.packed)?;
        if self.zone.now() >= recording.flushed_at + FLUSH_PERIOD_MS {
            recording.flushed_at = self.zone.now();
            recording.writer.flush()?;
        }
        Ok(())
    }
}
