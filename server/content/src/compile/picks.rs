//! The table `picks`.

use crate::choices::{PickSource, Take};
use crate::problem::{Place, Problems};
use crate::tables::PickRow;
use crate::words::{Pick, Ranking, Selection, Source, Subject};
use crate::{Formula, Tables, Type, Variable};

const DEPTH_MAX: usize = 2;
const RANKS_MAX: usize = 4;

/// A pick can read any variable that something declares. Whoever uses the pick must have it.
pub(super) fn compile(tables: &Tables, variables: &[Variable], problems: &mut Problems) -> Vec<Pick> {
    let (mut picks, mut left): (Vec<_>, Vec<_>) = (Vec::new(), tables.typed::<PickRow>().collect());
    // One that names another is read once that has been.
    for _ in 0..DEPTH_MAX {
        let known = picks.clone();
        left.retain(|(row, _)| read(row, variables, &known).map(|(pick, _)| picks.push(pick)).is_err());
    }
    // So that their users bring no second error.
    let stand_in = |row: &PickRow| {
        Pick::of_row(
            row.id,
            Source::Memory,
            Ranking::Random,
            Selection { filter: None, ranks: Vec::new(), within: None, count: 1 },
        )
    };
    picks.extend(left.iter().map(|(row, _)| stand_in(row)));
    for (row, place) in tables.typed::<PickRow>() {
        let is_left = left.iter().any(|(other, _)| other.id == row.id);
        match read(&row, variables, &picks) {
            Err((column, message)) => problems.error(place.problem(column, message)),
            Ok((pick, _)) if is_left || pick.depth() > DEPTH_MAX => {
                let message = "a pick can name other picks, but those can name no more, and none can name itself";
                problems.error(place.problem("filter", message));
            }
            Ok((pick, doubts)) => report(pick, doubts, tables, place, problems),
        }
    }
    picks
}

type Remark = (&'static str, String);

fn report(pick: Pick, doubts: Vec<Remark>, tables: &Tables, place: &Place, problems: &mut Problems) {
    doubts.into_iter().for_each(|(column, doubt)| problems.warn(place.problem(column, doubt)));
    let read = pick.formulas().flat_map(|formula| formula.variables(true));
    problems.used.extend(read.map(|name| ("zone_variables".into(), name[crate::formula::ZONE_PREFIX.len()..].into())));
    for (table, id) in pick.formulas().flat_map(Formula::references) {
        tables.require(table, &id, place, "filter", problems);
    }
}

fn read(row: &PickRow, variables: &[Variable], picks: &[Pick]) -> Result<(Pick, Vec<Remark>), Remark> {
    let refuse = |column, message: &str| Err((column, message.to_owned()));
    let source = match (row.source, row.markers) {
        _ if !crate::formula::is_name(&row.id) || ["it", "zone"].contains(&row.id.as_str()) => {
            return refuse("id", "this is taken or is no name; use letters, digits and _");
        }
        (PickSource::Markers, Some(set)) => Source::Markers(set),
        (PickSource::Markers, None) => return refuse("markers", "the source markers needs a value here"),
        (_, Some(_)) => return refuse("markers", "only the source markers uses a value here"),
        (PickSource::Aggro, None) => Source::Enemies,
        (PickSource::Sight, None) => Source::Sight,
        (PickSource::Allies, None) => Source::Allies,
        (PickSource::Summons, None) => Source::Summons,
        (PickSource::Encounter, None) => Source::Encounter,
        (PickSource::Memory, None) => Source::Memory,
    };
    let ranking = match (row.take, row.rank.len()) {
        (None | Some(Take::Random), 0) => Ranking::Random,
        (Some(Take::Random), _) => return refuse("take", "a pick at random has no rank"),
        (Some(_), 0) => return refuse("rank", "this needs a formula to compare by, such as it.distance"),
        (_, count) if count > RANKS_MAX => return Err(("rank", format!("a pick can have at most {RANKS_MAX} ranks"))),
        (Some(Take::Lowest), _) => Ranking::Lowest(&[]),
        (None | Some(Take::Highest), _) => Ranking::Highest(&[]),
    };
    let mut doubts = Vec::new();
    let mut formula = |column, text: &str, wanted| {
        let (formula, own) =
            Formula::read_about_someone(text, wanted, variables, picks).map_err(|why| (column, why))?;
        doubts.extend(own.into_iter().chain(lack_of_it(&formula)).map(|doubt| (column, doubt)));
        let event = formula.triggers().next();
        event.map_or(Ok(formula), |event| Err((column, format!("{event} is an event, which a pick cannot ask about"))))
    };
    let filter = row.filter.as_ref().map(|text| formula("filter", text, Some(Type::Flag))).transpose()?;
    let ranks = row.rank.iter().map(|text| formula("rank", text, None)).collect::<Result<_, _>>()?;
    let selection = Selection { filter, ranks, within: row.within, count: row.count as usize };
    Ok((Pick::of_row(row.id, source, ranking, selection), doubts))
}

/// Without `it.`, a measure is about the monster that picks, and so is the same for every candidate.
fn lack_of_it(formula: &Formula) -> Option<String> {
    let bare =
        formula.questions().find(|question| question.measure.absent.is_some() && !question.text.contains('.'))?;
    let is_about_nobody = formula.questions().all(|question| question.subject != Subject::Candidate);
    is_about_nobody
        .then(|| format!("{0} is about the monster itself; write it.{0} for a candidate, or else self.{0}", bare.text))
}
