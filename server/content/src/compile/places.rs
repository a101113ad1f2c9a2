//! From the text of a place to a [`Destination`].

use super::calls::{CallReader, Text};
use crate::Key;
use crate::cell::{FromValue, read_id, read_one};
use crate::problem::{did_you_mean, quoted};
use crate::schema::{Column, Kind, metres, number, seconds};
use crate::words::{Amount, Destination, Landmark, PLACE_FORMS, Pick, Source, split_call};

const DEPTH_MAX: u32 = 4;
/// So that the ranges in a place roll apart from each other, and from the verb's own.
const SALTS_PER_LEVEL: u32 = 100;

impl<P: Copy> CallReader<'_, P> {
    /// `salt` is the argument's place among the verb's.
    pub fn destination(&mut self, text: &str, salt: u32, at: P) -> Option<Destination> {
        let (salt, (name, arguments)) = (salt + SALTS_PER_LEVEL, self.accept(at, split_call(text))?);
        if salt / SALTS_PER_LEVEL > DEPTH_MAX {
            return self.fail(at, format!("places can nest at most {DEPTH_MAX} deep"));
        }
        let distance = metres(0.0, 200.0);
        Some(match (name, &arguments[..]) {
            (_, []) => return self.plain_place(name, at),
            ("last_seen", [pick]) => match self.pick(pick, at)? {
                pick if matches!(pick.source, Source::Target | Source::Memory) => Destination::LastSeen(pick),
                _ => return self.fail(at, "a monster keeps track only of its target, and of those whom it remembers"),
            },
            ("predicted", [pick, time]) => {
                Destination::Predicted(self.pick(pick, at)?, self.number(seconds(0.0, 60.0), time, salt, at)?)
            }
            ("offset", [place, length, bearing]) => Destination::Offset(
                self.destination(place, salt, at)?.into(),
                self.number(distance, length, salt, at)?,
                self.number(number(-3600.0, 3600.0, ""), bearing, salt + SALTS_PER_LEVEL / 2, at)?,
            ),
            ("around", [place, radius]) => {
                Destination::Around(self.destination(place, salt, at)?.into(), self.number(distance, radius, salt, at)?)
            }
            ("inside", [marker]) => Destination::Inside(self.marker(marker, at)?),
            _ => {
                return self.fail(
                    at,
                    format!("{} is no place; write {}", quoted(text), PLACE_FORMS.map(|form| form.0).join(", ")),
                );
            }
        })
    }

    fn number(&mut self, column: Column, text: &str, salt: u32, at: P) -> Option<Amount> {
        self.amount(Some(column.kind), salt, &Text::Plain(text.to_owned()), at)
    }

    fn plain_place(&mut self, text: &str, at: P) -> Option<Destination> {
        if let Ok(point) = read_one(Kind::Point, text) {
            return FromValue::from_value(&point).map(Destination::Point);
        }
        match Landmark::named(text) {
            _ if self.names.markers.contains(&text.into()) => Some(Destination::Marker(text.into())),
            _ if Pick::find(text, &self.names.picks).is_ok() => self.pick(text, at).map(Destination::Someone),
            Some(landmark) => Some(Destination::Landmark(landmark)),
            None if self.tables.has_no_stage() => self.marker(text, at).map(Destination::Marker),
            None => {
                let known =
                    self.names.markers.iter().map(Key::as_str).chain(self.names.picks.iter().map(|pick| pick.name));
                let (places, hint) = (Landmark::NAMES.join(", "), did_you_mean(text, known));
                self.fail(
                    at,
                    format!(
                        "write {places}, a point of two or three numbers, or a pick such as owner, or a marker{hint}"
                    ),
                )
            }
        }
    }

    pub fn marker(&mut self, text: &str, at: P) -> Option<Key> {
        let name = Key::from(&self.accept(at, read_id(text))?);
        if !self.names.markers.contains(&name) && !self.tables.has_no_stage() {
            let hint = did_you_mean(&name, self.names.markers.iter().map(Key::as_str));
            return self.fail(at, format!("no zone has a marker or a set {}{hint}", quoted(&name)));
        }
        Some(name)
    }
}
