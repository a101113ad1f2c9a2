//! The workbench service: timelines, breakpoints, and edits on the map.

mod editor;
mod shelf;
mod showing;

use std::sync::Arc;

use aggrod_proto::services::workbench_service_server::WorkbenchService;
use aggrod_proto::v1 as pb;
use editor::Editor;
use parking_lot::Mutex;
use shelf::Shelf;
pub use showing::{Showing, Subject};
use tokio::sync::Semaphore;
use tonic::{Request, Response, Status};

use super::admin::standalone;
use super::{Answer, Gate, Service};
use crate::auth::Role;
use crate::runtime::template_of;

const BREAKPOINTS_MAX: usize = 64;

pub(super) struct Workbench {
    gate: Arc<Gate>,
    source: Source,
    shelf: Mutex<Shelf>,
    editor: Arc<Mutex<Editor>>,
    /// Its work is done one piece at a time, so that it takes no more than one core from the zones.
    turn: Arc<Semaphore>,
}

enum Source {
    Server(Arc<Service>),
    Viewer(Arc<Showing>),
}

impl Workbench {
    pub fn of_server(service: Arc<Service>) -> Workbench {
        Workbench::new(service.gate.clone(), Source::Server(service))
    }

    pub fn of_viewer(gate: Arc<Gate>, showing: Showing) -> Workbench {
        Workbench::new(gate, Source::Viewer(showing.into()))
    }

    fn new(gate: Arc<Gate>, source: Source) -> Workbench {
        Workbench { gate, source, shelf: Mutex::default(), editor: Arc::default(), turn: Semaphore::new(1).into() }
    }

    fn server(&self) -> Result<&Arc<Service>, Status> {
        let Source::Server(service) = &self.source else {
            return Err(Status::failed_precondition("this is a viewer of one recorded fight, and runs no zone"));
        };
        Ok(service)
    }

    fn showing<T>(&self, request: &Request<T>, number: u64) -> Result<Arc<Showing>, Status> {
        let caller = self.gate.admit(request, Role::Admin)?;
        let showing = match &self.source {
            Source::Viewer(showing) => Some(showing.clone()),
            Source::Server(_) => self.shelf.lock().get(number),
        };
        let showing =
            showing.ok_or_else(|| Status::not_found("the server no longer keeps that timeline; rewind again"))?;
        caller.require_zone(showing.zone()).map(|()| showing)
    }

    async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Status> + Send + 'static,
    ) -> Result<T, Status> {
        let turn = self.turn.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(), turn).0).await;
        done.map_err(|_| Status::internal("the work has failed; the server's log says why"))?
    }

    /// An edit changes files that every zone is read from.
    async fn edit<T: std::fmt::Debug + Send + 'static, U: Send + 'static>(
        &self,
        request: Request<T>,
        zone: &str,
        edit: fn(&mut Editor, &Service, &str, T) -> Result<U, Status>,
    ) -> Answer<U> {
        self.gate.admit(&request, Role::Admin)?.require_every_zone()?;
        let (service, editor) = (self.server()?.clone(), self.editor.clone());
        let zone = service.zone_to_change(&request, zone)?.id();
        self.work(move || edit(&mut editor.lock(), &service, template_of(zone), request.into_inner()))
            .await
            .map(Response::new)
    }
}

#[tonic::async_trait]
impl WorkbenchService for Workbench {
    async fn get_workbench(&self, request: Request<pb::GetWorkbenchRequest>) -> Answer<pb::GetWorkbenchResponse> {
        self.gate.admit(&request, Role::Admin)?;
        Ok(Response::new(pb::GetWorkbenchResponse { is_viewer: self.server().is_err() }))
    }

    async fn open_timeline(&self, request: Request<pb::OpenTimelineRequest>) -> Answer<pb::OpenTimelineResponse> {
        let Source::Server(service) = &self.source else {
            let showing = self.showing(&request, 0)?;
            return self.work(move || Ok(showing.describe(1))).await.map(Response::new);
        };
        let zone = service.admin_zone(&request, &request.get_ref().zone)?;
        let past = zone.ask(|runner| runner.past()).await?;
        let (tape, first_tick) =
            past.ok_or_else(|| Status::failed_precondition("this server keeps no past, as its `rewind` is 0"))?;
        let showing = Arc::new(self.work(move || Showing::of_live(zone.id(), tape, first_tick)).await?);
        let number = self.shelf.lock().add(showing.clone());
        self.work(move || Ok(showing.describe(number))).await.map(Response::new)
    }

    async fn get_lanes(&self, request: Request<pb::GetLanesRequest>) -> Answer<pb::GetLanesResponse> {
        let showing = self.showing(&request, request.get_ref().timeline)?;
        Ok(Response::new(showing.lanes(request.get_ref().entity_id)))
    }

    async fn recall(&self, request: Request<pb::RecallRequest>) -> Answer<pb::RecallResponse> {
        let showing = self.showing(&request, request.get_ref().timeline)?;
        check_breakpoints(&request.get_ref().breakpoints)?;
        self.work(move || showing.recall(request.get_ref())).await.map(Response::new)
    }

    async fn draft_scenario(&self, request: Request<pb::DraftScenarioRequest>) -> Answer<pb::DraftScenarioResponse> {
        let showing = self.showing(&request, request.get_ref().timeline)?;
        self.work(move || showing.draft_scenario(request.get_ref())).await.map(Response::new)
    }

    async fn set_breakpoints(&self, request: Request<pb::SetBreakpointsRequest>) -> Answer<pb::SetBreakpointsResponse> {
        let zone = standalone(self.server()?.zone_to_change(&request, &request.get_ref().zone)?, "time")?;
        let breakpoints = request.into_inner().breakpoints;
        check_breakpoints(&breakpoints)?;
        zone.ask(move |runner| runner.set_breakpoints(breakpoints)).await?;
        Ok(Response::new(pb::SetBreakpointsResponse {}))
    }

    async fn get_layout(&self, request: Request<pb::GetLayoutRequest>) -> Answer<pb::GetLayoutResponse> {
        let service = self.server()?.clone();
        let zone = service.admin_zone(&request, &request.get_ref().zone)?.id();
        self.work(move || Ok(editor::layout(&service, template_of(zone)))).await.map(Response::new)
    }

    async fn edit_layout(&self, request: Request<pb::EditLayoutRequest>) -> Answer<pb::EditLayoutResponse> {
        let zone = request.get_ref().zone.clone();
        self.edit(request, &zone, Editor::edit).await
    }

    async fn undo_edit(&self, request: Request<pb::UndoEditRequest>) -> Answer<pb::UndoEditResponse> {
        let zone = request.get_ref().zone.clone();
        self.edit(request, &zone, Editor::undo).await
    }
}

fn check_breakpoints(breakpoints: &[pb::Breakpoint]) -> Result<(), Status> {
    if breakpoints.len() > BREAKPOINTS_MAX {
        return Err(Status::out_of_range(format!("there can be at most {BREAKPOINTS_MAX} breakpoints")));
    }
    let is_whole = breakpoints.iter().all(|breakpoint| !breakpoint.monster.is_empty() && breakpoint.cue.is_some());
    is_whole
        .then_some(())
        .ok_or_else(|| Status::invalid_argument("a breakpoint needs a monster type, and a rule or a state"))
}
