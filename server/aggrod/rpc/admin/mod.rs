//! The admin service.

mod instances;
mod living;
mod monsters;
mod orders;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use aggrod_proto::services::admin_service_server::AdminService;
use aggrod_proto::v1 as pb;
use aggrod_sim::{Input, Zone};
use aggrod_wire as wire;
use tonic::{Request, Response, Status};

pub use self::instances::Errand;
pub use self::monsters::explain;
use super::{Answer, Service};
use crate::auth::{self, Claims};
use crate::runtime::{Message, STEPS_MAX, ZoneHandle, template_of};

const SPEEDS: RangeInclusive<f32> = 0.1..=10.0;
const LOGGED_CHARS_MAX: usize = 1000;
const PLAYER_TOKEN_LIFE: Duration = Duration::from_secs(60);

#[tonic::async_trait]
impl AdminService for Service {
    type StreamKillsStream = super::ledger::Pages;

    async fn get_status(&self, request: Request<pb::GetStatusRequest>) -> Answer<pb::GetStatusResponse> {
        let caller = self.gate.admit(&request, auth::Role::Admin)?;
        let mut status = self.status();
        status.zones.retain(|zone| caller.covers(&zone.id));
        status.nodes.retain(|_| caller.zone().is_none());
        Ok(Response::new(status))
    }

    async fn open_instance(&self, request: Request<pb::OpenInstanceRequest>) -> Answer<pb::OpenInstanceResponse> {
        let caller = self.gate.admit(&request, auth::Role::Admin)?;
        caller.require_every_zone()?;
        audit(&caller, &request.get_ref().zone.chars().take(LOGGED_CHARS_MAX).collect::<String>(), request.get_ref());
        instances::open(self, request.into_inner()).await.map(Response::new)
    }

    async fn close_instance(&self, request: Request<pb::CloseInstanceRequest>) -> Answer<pb::CloseInstanceResponse> {
        let zone = self.zone_to_change(&request, &request.get_ref().zone)?;
        instances::close(self, &zone).await.map(|()| Response::new(pb::CloseInstanceResponse {}))
    }

    async fn stream_kills(&self, request: Request<pb::StreamKillsRequest>) -> Answer<Self::StreamKillsStream> {
        let (caller, mut request) = (self.gate.admit(&request, auth::Role::Admin)?, request.into_inner());
        match caller.zone() {
            Some(own) if request.zone.is_empty() => own.clone_into(&mut request.zone),
            _ => caller.require_zone(&request.zone)?,
        }
        let in_content = Some(template_of(&request.zone)).filter(|zone| !zone.is_empty()).map_or(Ok(()), |zone| {
            orders::require("zone", zone, self.edition().content.zones.iter().map(|zone| zone.id.as_str()))
        });
        let Some(ledger) = &self.ledger else {
            return in_content.and(Err(Status::failed_precondition("this server has no database, and so no ledger")));
        };
        ledger.stream(request, in_content, self.stop.clone()).await.map(Response::new)
    }

    async fn explain_monsters(
        &self,
        request: Request<pb::ExplainMonstersRequest>,
    ) -> Answer<pb::ExplainMonstersResponse> {
        let zone = self.admin_zone(&request, &request.get_ref().zone)?;
        zone.ask(move |runner| monsters::explain(&runner.zone, request.get_ref()))
            .await
            .map(Response::new)
            .map_err(Status::from)
    }

    async fn describe_zone(&self, request: Request<pb::DescribeZoneRequest>) -> Answer<pb::DescribeZoneResponse> {
        let zone = self.admin_zone(&request, &request.get_ref().zone)?;
        let definition = zone.definition();
        Ok(Response::new(wire::description(&definition.content, &definition)))
    }

    async fn look(&self, request: Request<pb::LookRequest>) -> Answer<pb::LookResponse> {
        let picture = self.admin_zone(&request, &request.get_ref().zone)?.ask(|runner| runner.look()).await?;
        // A full zone takes long enough to convert that it would hold up other calls.
        let answer = tokio::task::spawn_blocking(move || picture.since(request.get_ref().since_tick)).await;
        answer.map(Response::new).map_err(|_| Status::unavailable("the server is shutting down"))
    }

    async fn set_pace(&self, request: Request<pb::SetPaceRequest>) -> Answer<pb::SetPaceResponse> {
        let zone = standalone(self.zone_to_change(&request, &request.get_ref().zone)?, "time")?;
        let Some(pace) = request.get_ref().pace.filter(|pace| SPEEDS.contains(&pace.speed)) else {
            return Err(Status::invalid_argument(format!("give a speed from {} to {}", SPEEDS.start(), SPEEDS.end())));
        };
        zone.ask(move |runner| runner.set_pace(pace))
            .await
            .map(|()| Response::new(pb::SetPaceResponse {}))
            .map_err(Status::from)
    }

    async fn step(&self, request: Request<pb::StepRequest>) -> Answer<pb::StepResponse> {
        let (zone, ticks) = (
            standalone(self.zone_to_change(&request, &request.get_ref().zone)?, "time")?,
            request.get_ref().ticks.max(1),
        );
        if ticks > STEPS_MAX {
            return Err(Status::out_of_range(format!("one call can run at most {STEPS_MAX} ticks")));
        }
        zone.ask(move |runner| runner.add_steps(ticks))
            .await
            .map(|tick| Response::new(pb::StepResponse { tick }))
            .map_err(Status::from)
    }

    async fn spawn(&self, request: Request<pb::SpawnRequest>) -> Answer<pb::SpawnResponse> {
        self.order(self.zone_to_change(&request, &request.get_ref().zone)?, request, orders::spawn).await
    }

    async fn set_hp(&self, request: Request<pb::SetHpRequest>) -> Answer<pb::SetHpResponse> {
        self.order(standalone(self.zone_to_change(&request, &request.get_ref().zone)?, "HP")?, request, orders::set_hp)
            .await
    }

    async fn reset_monster(&self, request: Request<pb::ResetMonsterRequest>) -> Answer<pb::ResetMonsterResponse> {
        self.order(self.zone_to_change(&request, &request.get_ref().zone)?, request, orders::reset).await
    }

    async fn switch_spawn(&self, request: Request<pb::SwitchSpawnRequest>) -> Answer<pb::SwitchSpawnResponse> {
        self.order(self.zone_to_change(&request, &request.get_ref().zone)?, request, orders::switch_spawn).await
    }

    async fn set_door(&self, request: Request<pb::SetDoorRequest>) -> Answer<pb::SetDoorResponse> {
        self.order(self.zone_to_change(&request, &request.get_ref().zone)?, request, orders::set_door).await
    }

    async fn set_variables(&self, request: Request<pb::SetVariablesRequest>) -> Answer<pb::SetVariablesResponse> {
        let (zone, request) = (self.zone_to_change(&request, &request.get_ref().zone)?, request.into_inner());
        if request.query.is_empty() || request.variables.is_empty() {
            return Err(Status::invalid_argument("give a query, and one or more variables"));
        }
        let (matches, inputs) = zone.ask(move |runner| monsters::settings_of(&runner.zone, &request)).await??;
        zone.send(Message::Orders(inputs))
            .map(|()| Response::new(pb::SetVariablesResponse { matches }))
            .map_err(Status::from)
    }

    async fn get_zone_state(&self, request: Request<pb::GetZoneStateRequest>) -> Answer<pb::GetZoneStateResponse> {
        let state =
            self.admin_zone(&request, &request.get_ref().zone)?.ask(|runner| wire::zone_state(&runner.zone)).await?;
        Ok(Response::new(pb::GetZoneStateResponse { state: Some(state) }))
    }

    async fn set_zone_variables(
        &self,
        request: Request<pb::SetZoneVariablesRequest>,
    ) -> Answer<pb::SetZoneVariablesResponse> {
        self.order(self.zone_to_change(&request, &request.get_ref().zone)?, request, living::set_variables).await
    }

    async fn change_standing(&self, request: Request<pb::ChangeStandingRequest>) -> Answer<pb::ChangeStandingResponse> {
        let zone = self.zone_to_change(&request, &request.get_ref().zone)?;
        let (standing, input) =
            zone.ask(move |runner| living::change_standing(&runner.zone, request.get_ref())).await??;
        input.map_or(Ok(()), |input| zone.send(Message::Orders(vec![input])))?;
        Ok(Response::new(pb::ChangeStandingResponse { standing: Some(wire::standing(&standing)) }))
    }

    async fn issue_player_token(
        &self,
        request: Request<pb::IssuePlayerTokenRequest>,
    ) -> Answer<pb::IssuePlayerTokenResponse> {
        let (zone, request) = (self.zone_to_change(&request, &request.get_ref().zone)?, request.into_inner());
        let named = auth::check_name(&request.player)
            .and_then(|name| auth::check_name(&format!("{name}{}", auth::ADMIN_SUFFIX)));
        let player = named.map_err(Status::invalid_argument)?;
        let class = Some(request.player_class).filter(|class| !class.is_empty());
        let content = zone.content();
        let classes = content.classes.iter().map(|class| class.id.as_str());
        class.as_ref().map_or(Ok(()), |class| orders::require("class", class, classes))?;
        let claims = Claims {
            zone: Some(request.zone),
            class,
            admin_plays: true,
            ..Claims::new(auth::Role::Player, &player, PLAYER_TOKEN_LIFE)
        };
        let token = self.gate.verifier().map(|verifier| verifier.signer().sign(&claims)).transpose();
        zone.let_admin_in(&player);
        let token = token.map_err(|error| Status::internal(error.to_string()))?.unwrap_or_default();
        Ok(Response::new(pb::IssuePlayerTokenResponse { token, player }))
    }
}

/// Logs who asks for what. No request holds a secret.
pub(super) fn audit(caller: &super::gate::Caller, zone: &str, request: &impl std::fmt::Debug) {
    let action: String = format!("{request:?}").chars().take(LOGGED_CHARS_MAX).collect();
    tracing::info!(target: "audit", admin = caller.name(), zone, action, "an admin acts");
}

pub(super) fn standalone(zone: Arc<ZoneHandle>, what: &str) -> Result<Arc<ZoneHandle>, Status> {
    if zone.is_hosted {
        Err(Status::failed_precondition(format!("the zone is hosted, and {what} is its host's affair")))
    } else {
        Ok(zone)
    }
}

impl Service {
    pub(super) fn admin_zone<T>(&self, request: &Request<T>, id: &str) -> Result<Arc<ZoneHandle>, Status> {
        self.gate.admit(request, auth::Role::Admin)?.require_zone(id)?;
        self.zone(id)
    }

    pub(super) fn zone_to_change<T: std::fmt::Debug>(
        &self,
        request: &Request<T>,
        id: &str,
    ) -> Result<Arc<ZoneHandle>, Status> {
        let caller = self.gate.admit(request, auth::Role::Admin)?;
        let zone = caller.require_zone(id).and_then(|()| self.zone(id))?;
        audit(&caller, zone.id(), request.get_ref());
        Ok(zone)
    }

    async fn order<T: Send + 'static, U: Default>(
        &self,
        zone: Arc<ZoneHandle>,
        request: Request<T>,
        check: fn(&Zone, T) -> Result<Vec<Input>, Status>,
    ) -> Answer<U> {
        let inputs = zone.ask(move |runner| check(&runner.zone, request.into_inner())).await??;
        zone.send(Message::Orders(inputs)).map(|()| Response::new(U::default())).map_err(Status::from)
    }
}
