//! The player service over WebSocket. Each call runs the same code as over gRPC, and so meets the same checks.

mod form;

use std::sync::Arc;
use std::time::Duration;

use aggrod_proto::server::EncodedFrame;
use aggrod_proto::services::player_service_server::PlayerService;
use aggrod_proto::v1 as pb;
use aggrod_proto::v1::socket_request::Call;
use aggrod_proto::v1::socket_response::Answer;
use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use prost::Message as _;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};
use tokio_stream::StreamExt;
use tokio_util::sync::CancellationToken;
use tonic::metadata::AsciiMetadataValue;
use tonic::{Request, Status};

use self::form::Form;
use super::listener::{KEEPALIVE, Peer};
use super::sessions::Session;
use super::{REQUEST_BYTES_MAX, Service, calls};
use crate::auth::Role;
use crate::runtime::{Ending, Frames};

pub(super) const PATH: &str = "/ws";
/// Calls that one socket may have unanswered.
const CALLS_MAX: usize = 16;
/// Messages that hold only a token, between two pings.
const TOKENS_MAX: u32 = 20;
const CLOSING_DELAY: Duration = Duration::from_millis(500);
/// Requests are small, and the library's own 128 KB would be most of a player's memory.
const READ_BUFFER_BYTES: usize = 2 << 10;

pub(super) async fn open(
    State(service): State<Arc<Service>>,
    Extension(peer): Extension<Arc<Peer>>,
    upgrade: WebSocketUpgrade,
    request: axum::extract::Request,
) -> Response {
    if service.origins.forbid(&request) {
        return (StatusCode::FORBIDDEN, "This site is not in the server's --allow-origins.\n").into_response();
    }
    let end = peer.socket.get_or_init(CancellationToken::new).clone();
    let ends_when_dropped = end.clone().drop_guard();
    let upgrade = upgrade.max_message_size(REQUEST_BYTES_MAX).max_frame_size(REQUEST_BYTES_MAX);
    upgrade.read_buffer_size(READ_BUFFER_BYTES).on_upgrade(async move |socket| {
        let (answers, unsent) = mpsc::channel(1);
        let player = Player {
            service,
            peer,
            socket,
            form: None,
            token: None,
            tokens: 0,
            stream: None,
            calls: JoinSet::new(),
            answers,
        };
        end.run_until_cancelled(player.serve(unsent)).await;
        drop(ends_when_dropped);
    })
}

struct Player {
    service: Arc<Service>,
    peer: Arc<Peer>,
    socket: WebSocket,
    /// That of the first message.
    form: Option<Form>,
    token: Option<AsciiMetadataValue>,
    tokens: u32,
    stream: Option<(Arc<Session>, Frames)>,
    calls: JoinSet<()>,
    answers: mpsc::Sender<pb::SocketResponse>,
}

impl Player {
    async fn serve(mut self, unsent: mpsc::Receiver<pb::SocketResponse>) {
        let Err(ending) = self.converse(unsent).await;
        if let Some((session, _)) = self.stream.take() {
            session.outbox.close(Ending::from(ending.clone()));
        }
        let close = Message::Close(Some(CloseFrame { code: close_code::NORMAL, reason: "".into() }));
        let farewell = async {
            self.send(response(0, status(&ending)).encode_to_vec()).await.ok()?;
            // Godot 4 drops a message that comes together with the close, so the client gets time to close first.
            if timeout(CLOSING_DELAY, self.drain()).await.is_err() {
                self.socket.send(close).await.ok()?;
                self.drain().await;
            }
            Some(())
        };
        _ = timeout(KEEPALIVE, farewell).await;
    }

    /// Closing with anything unread would reset the connection, and the client might lose the status.
    async fn drain(&mut self) {
        while let Some(Ok(_)) = self.socket.recv().await {}
    }

    /// Goes on until there is a status to end with.
    async fn converse(
        &mut self,
        mut unsent: mpsc::Receiver<pb::SocketResponse>,
    ) -> Result<std::convert::Infallible, Status> {
        let (mut pings, mut heard_at) =
            (tokio::time::interval_at(Instant::now() + KEEPALIVE, KEEPALIVE), Instant::now());
        let stop = self.service.stop.clone();
        loop {
            let frames = self.stream.as_mut().map(|(_, frames)| frames);
            let is_playing = frames.is_some();
            tokio::select! {
                message = self.socket.recv() => {
                    heard_at = Instant::now();
                    self.receive(message)?;
                }
                frame = async { frames?.next().await }, if is_playing => {
                    let frame = frame.ok_or_else(|| Status::ok("the player has left"))??;
                    self.send(EncodedFrame { frame }.encode_to_vec()).await?;
                }
                Some(answer) = unsent.recv() => self.send(answer.encode_to_vec()).await?,
                _ = pings.tick() => match heard_at.elapsed() < 2 * KEEPALIVE {
                    true => {
                        self.tokens = 0;
                        self.transmit(Message::Ping(bytes::Bytes::new())).await?
                    }
                    false => return Err(Status::cancelled("the client answers no ping")),
                },
                () = stop.cancelled() => return Err(Status::unavailable("the server is shutting down")),
            }
        }
    }

    fn receive(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<(), Status> {
        let unreadable = |error| Status::out_of_range(format!("the message cannot be read: {error}"));
        let (form, bytes) = match message.transpose().map_err(unreadable)? {
            Some(Message::Binary(bytes)) => (Form::Binary, bytes),
            Some(Message::Text(text)) => (Form::Json, text.into()),
            Some(Message::Ping(_) | Message::Pong(_)) => return Ok(()),
            Some(Message::Close(_)) | None => return Err(gone()),
        };
        self.form.get_or_insert(form);
        let taken = form.read(&bytes).and_then(|request| self.take(request));
        taken.inspect_err(|refusal| calls::count_refusal(refusal.code()))
    }

    fn take(&mut self, pb::SocketRequest { token, call_id, call }: pb::SocketRequest) -> Result<(), Status> {
        if self.peer.is_surplus {
            return Err(calls::no_room());
        }
        if !token.is_empty() {
            let header = format!("Bearer {token}").parse();
            self.token = Some(header.map_err(|_| Status::unauthenticated("the token has characters that none has"))?);
        }
        while self.calls.try_join_next().is_some() {}
        match (call, &self.stream) {
            (Some(Call::Play(more)), Some((session, _))) => session.receive_more(more)?,
            (Some(Call::Play(first)), None) => {
                let caller = self.service.gate.admit(&self.request(), Role::Player)?;
                self.stream = Some(self.service.start_playing(&caller, first)?);
            }
            (None, _) if token.is_empty() => return Err(Status::invalid_argument("the message holds no call")),
            (None, _) if self.tokens == TOKENS_MAX => return Err(Status::resource_exhausted("tokens come too often")),
            (None, _) => self.tokens += 1,
            _ if call_id == 0 => return Err(Status::invalid_argument("this call needs a `call_id` above 0")),
            _ if self.calls.len() >= CALLS_MAX => {
                return Err(Status::resource_exhausted(format!("more than {CALLS_MAX} calls are unanswered")));
            }
            (Some(call), _) => {
                let (service, request, answers) =
                    (self.service.clone(), self.request().map(|()| call), self.answers.clone());
                self.calls.spawn(async move {
                    let all =
                        answer(&service, request).await.inspect_err(|refusal| calls::count_refusal(refusal.code()));
                    for answer in all.unwrap_or_else(|refusal| vec![status(&refusal)]) {
                        _ = answers.send(response(call_id, answer)).await;
                    }
                });
            }
        }
        Ok(())
    }

    /// As gRPC would have it.
    fn request(&self) -> Request<()> {
        let mut request = Request::new(());
        request.extensions_mut().insert(self.peer.clone());
        if let Some(token) = &self.token {
            request.metadata_mut().insert("authorization", token.clone());
        }
        request
    }

    async fn send(&mut self, response: Vec<u8>) -> Result<(), Status> {
        let message = self.form.unwrap_or(Form::Json).write(response);
        self.transmit(message.map_err(|error| Status::internal(error.to_string()))?).await
    }

    async fn transmit(&mut self, message: Message) -> Result<(), Status> {
        let sent = timeout(2 * KEEPALIVE, self.socket.send(message)).await;
        sent.map_err(|_| Status::resource_exhausted("the client has stopped reading"))?.map_err(|_| gone())
    }
}

async fn answer(service: &Service, request: Request<Call>) -> Result<Vec<Answer>, Status> {
    let (metadata, extensions, call) = request.into_parts();
    let request = Request::from_parts(metadata, extensions, ());
    Ok(match call {
        Call::ListZones(call) => {
            vec![Answer::ListZones(service.list_zones(request.map(|()| call)).await?.into_inner())]
        }
        Call::GetMonster(call) => {
            vec![Answer::GetMonster(service.get_monster(request.map(|()| call)).await?.into_inner())]
        }
        Call::StreamMap(call) => {
            let parts = service.stream_map(request.map(|()| call)).await?.into_inner();
            let parts = parts.map(|part| part.map(Answer::StreamMap));
            parts.chain(tokio_stream::once(Ok(status(&Status::ok(""))))).collect::<Result<_, _>>().await?
        }
        // It has frames for an answer.
        Call::Play(_) => Vec::new(),
    })
}

fn response(call_id: u32, answer: Answer) -> pb::SocketResponse {
    pb::SocketResponse { call_id, answer: Some(answer) }
}

fn status(status: &Status) -> Answer {
    Answer::Status(pb::CallStatus {
        code: status.code() as u32,
        message: status.message().to_owned(),
        address: aggrod_proto::redirection(status).unwrap_or_default().to_owned(),
    })
}

fn gone() -> Status {
    Status::cancelled("the client has gone")
}
