//! Edits on the map, and what it takes to undo them.

use std::collections::VecDeque;

use aggrod_content::internals::edit::{Action, Edit, EditError, Field, Outcome, Placed, Rewrite, Survey};
use aggrod_proto::v1 as pb;
use glam::Vec3;
use tonic::Status;

use crate::rpc::Service;

const UNDONE_MAX: usize = 100;
/// Of the files that are kept for that.
const KEPT_BYTES_MAX: usize = 256 << 20;

/// Each edit with its number and its text, oldest first.
#[derive(Default)]
pub(super) struct Editor {
    edits: VecDeque<(u64, Rewrite, String)>,
    last_number: u64,
}

impl Editor {
    pub fn edit(
        &mut self,
        service: &Service,
        zone: &str,
        request: pb::EditLayoutRequest,
    ) -> Result<pb::EditLayoutResponse, Status> {
        let action = match request.action() {
            pb::LayoutAction::Change => Action::Change,
            pb::LayoutAction::Add => Action::Add,
            pb::LayoutAction::Remove => Action::Remove,
            pb::LayoutAction::Unspecified => return Err(Status::invalid_argument("give an action")),
        };
        let pb::LayoutCells { numbers, words, route } = request.cells.unwrap_or_default();
        let route =
            route.map(|route| Field::Points(route.points.iter().map(|at| Vec3::new(at.x, at.y, at.z)).collect()));
        let cells = (numbers.into_iter().map(|(column, number)| (column, Field::Number(number))))
            .chain(words.into_iter().map(|(column, word)| (column, Field::Word(word))))
            .chain(route.map(|route| ("route".to_owned(), route)));
        let edit = Edit { table: request.table, id: request.id, action, cells: cells.collect() };
        let (text, outcome) = survey(service)?.carry_out(zone, &request.version, &edit).map_err(status)?;
        let (edit, to_paste) = match outcome {
            Outcome::Written(rewrite) => (self.keep(rewrite, &text), String::new()),
            Outcome::ToPaste(rows) => (0, rows),
        };
        Ok(pb::EditLayoutResponse { edit, text, to_paste, layout: Some(layout(service, zone)) })
    }

    pub fn undo(
        &mut self,
        service: &Service,
        zone: &str,
        request: pb::UndoEditRequest,
    ) -> Result<pb::UndoEditResponse, Status> {
        let at = self.edits.iter().position(|(number, ..)| *number == request.edit);
        let at = at.ok_or_else(|| Status::not_found("the server no longer keeps that edit"))?;
        self.edits[at].1.undo().map_err(status)?;
        let text = self.edits.remove(at).map(|(.., text)| format!("Undone: {text}")).unwrap_or_default();
        Ok(pb::UndoEditResponse { text, layout: Some(layout(service, zone)) })
    }

    fn keep(&mut self, rewrite: Rewrite, text: &str) -> u64 {
        // So that no number of an earlier life of the server is given again.
        self.last_number = crate::runtime::wall_ms().max(self.last_number + 1);
        self.edits.push_back((self.last_number, rewrite, text.to_owned()));
        while self.edits.len() > UNDONE_MAX
            || self.edits.iter().map(|(_, rewrite, _)| rewrite.bytes()).sum::<usize>() > KEPT_BYTES_MAX
        {
            self.edits.pop_front();
        }
        self.last_number
    }
}

fn survey(service: &Service) -> Result<Survey, Status> {
    let files = service.files.as_ref().ok_or_else(|| {
        Status::failed_precondition("this server's content is not from files; serve a folder with --content")
    })?;
    Survey::of(files, &service.edition().content).map_err(status)
}

fn status(error: EditError) -> Status {
    match error {
        EditError::Changed(text) => Status::aborted(text),
        EditError::Refused(text) => Status::failed_precondition(text),
    }
}

pub(super) fn layout(service: &Service, zone: &str) -> pb::GetLayoutResponse {
    match survey(service) {
        Ok(survey) => pb::GetLayoutResponse {
            why_not: String::new(),
            rows: survey.placed(zone).map(row).collect(),
            version: survey.version(),
        },
        Err(status) => {
            pb::GetLayoutResponse { why_not: status.message().to_owned(), ..pb::GetLayoutResponse::default() }
        }
    }
}

fn row(placed: Placed) -> pb::LayoutRow {
    let mut cells = pb::LayoutCells::default();
    for (column, field) in placed.cells {
        match field {
            Field::Number(number) => _ = cells.numbers.insert(column.to_owned(), number),
            Field::Word(word) => _ = cells.words.insert(column.to_owned(), word),
            Field::Points(points) => {
                cells.route = Some(pb::Waypoints {
                    points: points.iter().map(|&Vec3 { x, y, z }| pb::Vec3 { x, y, z }).collect(),
                })
            }
        }
    }
    pb::LayoutRow {
        table: placed.table.to_owned(),
        id: placed.id,
        file: placed.file,
        row: placed.row as u32,
        cells: Some(cells),
        is_in_workbook: placed.is_in_workbook,
        why_fixed: placed.why_fixed.unwrap_or_default(),
    }
}
