//! One host's conversation with its zone, whether over a stream or in its own process.

use std::collections::BTreeMap;

use aggrod_content::schema::Table;
use aggrod_content::tables::ALL_TABLES;
use aggrod_content::{ContentHash, did_you_mean, quoted};
use aggrod_proto::v1 as pb;
use aggrod_sim::host::{Fact, Flaw, HostId, Terms, Warning, WarningKind};
use aggrod_sim::{Input, Time, Zone};

use super::Translation;
use super::hosts::Reporter;

/// Of each, in one response.
const FAULTS_MAX: usize = 100;
/// A player who flies would otherwise bring a warning in every tick.
const WARNING_REST_MS: Time = 5000;

pub struct Exchange {
    terms: Terms,
    tables: Vec<&'static Table>,
    reporter: Reporter,
    /// The content that the host was last told of.
    content: Option<ContentHash>,
    has_synced: bool,
    /// For each of the host's inputs to this tick, its batch and its place there.
    origins: Vec<(u64, u32)>,
    ignored: Vec<pb::Ignored>,
    warnings: Vec<pb::Warning>,
    /// When each may be given again.
    warned: BTreeMap<(HostId, pb::WarningKind), Time>,
}

impl Exchange {
    pub fn new(hello: &pb::Hello) -> Result<Exchange, String> {
        let names = || ALL_TABLES.iter().map(|table| table.name);
        if let Some(unknown) = hello.tables.iter().find(|&name| names().all(|known| known != name)) {
            return Err(format!("there is no table {}{}", quoted(unknown), did_you_mean(unknown, names())));
        }
        Ok(Exchange {
            terms: Terms::new(hello.host_moves, hello.host_spawns),
            tables: ALL_TABLES
                .iter()
                .copied()
                .filter(|table| hello.tables.iter().any(|name| name == table.name))
                .collect(),
            reporter: Reporter::new(hello),
            content: None,
            has_synced: false,
            origins: Vec::new(),
            ignored: Vec::new(),
            warnings: Vec::new(),
            warned: BTreeMap::new(),
        })
    }

    pub fn welcome(&mut self, zone: &Zone, resumed: bool) -> pb::AttachResponse {
        let content_hash = zone.content().hash.to_string();
        let welcome = pb::Welcome { resumed, epoch: zone.epoch(), tick_rate: zone.tick_rate(), content_hash };
        pb::AttachResponse {
            tick: zone.current_tick(),
            welcome: Some(welcome),
            content: self.new_content(zone),
            ..Default::default()
        }
    }

    /// The host's inputs to the next tick. They must come before any others, as rulings count only at the start.
    pub fn inputs(&mut self, zone: &Zone, batches: impl IntoIterator<Item = Translation>) -> Vec<Input> {
        let mut inputs =
            Vec::from_iter((zone.terms() != Some(self.terms)).then_some(Input::Fact(Fact::Terms(self.terms))));
        self.origins.clear();
        for Translation { sequence, has_sync, inputs: own, places, ignored, warnings, .. } in batches {
            self.origins.resize(inputs.len(), (0, 0));
            self.origins.extend(places.into_iter().map(|place| (sequence, place)));
            self.ignored.extend(ignored);
            self.warnings.extend(warnings);
            match inputs.is_empty() {
                true => inputs = own,
                false => inputs.extend(own),
            }
            self.reporter.owes_snapshot |= has_sync;
            if has_sync && !std::mem::replace(&mut self.has_synced, true) && self.terms.host_moves {
                inputs.push(Input::Fact(Fact::Reattached));
            }
        }
        inputs
    }

    /// After that tick.
    pub fn report(&mut self, zone: &Zone, sequence: u64) -> pb::AttachResponse {
        let (ignored, warnings, content) = (self.ignored(zone), self.warnings(zone), self.new_content(zone));
        pb::AttachResponse { sequence, ignored, warnings, content, ..self.reporter.report(zone) }
    }

    fn origin(&self, input: usize) -> (u64, u32) {
        self.origins.get(input).copied().unwrap_or_default()
    }

    fn ignored(&mut self, zone: &Zone) -> Vec<pb::Ignored> {
        let mut ignored = std::mem::take(&mut self.ignored);
        ignored.extend(zone.ignored().iter().take(FAULTS_MAX).map(|fault| {
            let ((sequence, index), entity_id) = (self.origin(fault.input), fault.id.map_or(0, Into::into));
            pb::Ignored { sequence, index, entity_id, flaw: flaw(fault.flaw).into() }
        }));
        ignored.sort_by_key(|fault| (fault.sequence, fault.index));
        ignored.truncate(FAULTS_MAX);
        ignored
    }

    fn warnings(&mut self, zone: &Zone) -> Vec<pb::Warning> {
        self.warned.retain(|_, &mut until| zone.now() < until);
        let mut warnings = std::mem::take(&mut self.warnings);
        warnings.truncate(FAULTS_MAX);
        for &Warning { input, id, kind, .. } in zone.warnings() {
            let (code, (sequence, index)) = (code_of(kind), self.origin(input));
            let is_news = code == pb::WarningKind::UnknownEnemy || !self.warned.contains_key(&(id, code));
            if is_news && warnings.len() < FAULTS_MAX {
                self.warned.insert((id, code), zone.now() + WARNING_REST_MS);
                warnings.push(pb::Warning {
                    sequence,
                    index,
                    entity_id: id.get(),
                    kind: code.into(),
                    detail: describe(kind),
                });
            }
        }
        warnings
    }

    fn new_content(&mut self, zone: &Zone) -> Option<pb::ContentVersion> {
        let content = zone.content();
        let table = |&table: &&'static Table| pb::Table {
            name: table.name.to_owned(),
            columns: table.columns.iter().map(|column| column.name.to_owned()).collect(),
            rows: content.tables.filled_rows(table).map(|cells| pb::table::Row { cells }).collect(),
        };
        (self.content.replace(content.hash) != Some(content.hash)).then(|| pb::ContentVersion {
            hash: content.hash.to_string(),
            tables: self.tables.iter().map(table).collect(),
        })
    }
}

fn code_of(kind: WarningKind) -> pb::WarningKind {
    match kind {
        WarningKind::OffTheFloor { .. } => pb::WarningKind::OffTheFloor,
        WarningKind::OtherType(_) => pb::WarningKind::OtherType,
        WarningKind::UnknownEnemy(_) => pb::WarningKind::UnknownEnemy,
        WarningKind::OtherContent => pb::WarningKind::OtherContent,
        _ => pb::WarningKind::Unspecified,
    }
}

fn describe(kind: WarningKind) -> String {
    match kind {
        WarningKind::OffTheFloor { given, taken } => format!("{given:.1} is off the floor, so {taken:.1} was taken"),
        WarningKind::OtherType(kind) => format!("it is of the type {kind} here, and keeps that"),
        WarningKind::UnknownEnemy(id) => format!("its enemy {id} is not in this zone"),
        WarningKind::OtherContent => "some of its rules or graphs have changed, and start afresh".to_owned(),
        _ => String::new(),
    }
}

fn flaw(flaw: Flaw) -> pb::Flaw {
    match flaw {
        Flaw::NotHosted => pb::Flaw::Malformed,
        Flaw::UnknownId => pb::Flaw::UnknownId,
        Flaw::UnknownName => pb::Flaw::UnknownName,
        Flaw::WrongKind => pb::Flaw::WrongKind,
        Flaw::BadNumber => pb::Flaw::BadNumber,
        Flaw::OffTheMap => pb::Flaw::OffTheMap,
        Flaw::Full => pb::Flaw::Full,
    }
}
