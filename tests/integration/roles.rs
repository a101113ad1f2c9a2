//! Walks the services that the server reflects, so that no new call can be left unguarded.

use aggrod_proto::v1::*;
use prost::Message;
use prost_types::{DescriptorProto, FileDescriptorProto};
use tonic::Code;
use tonic_reflection::pb::v1::ServerReflectionRequest;
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;

use crate::support::*;

const ROLES: [(&str, &str); 3] = [("PlayerService", "player"), ("HostService", "host"), ("AdminService", "admin")];
const FOR_ANY_ROLE: [&str; 3] = ["ListZones", "GetMap", "StreamMap"];
/// These name no zone. The last five go by a session or a timeline, which is held to its zone in the tests of those.
const WITH_NO_ZONE: [&str; 8] =
    ["ListZones", "GetStatus", "GetWorkbench", "Send", "GetMonster", "GetLanes", "Recall", "DraftScenario"];

async fn reflect(server: &Server, request: MessageRequest) -> MessageResponse {
    let channel = tonic::transport::Endpoint::from_shared(server.url.clone()).unwrap().connect().await.unwrap();
    let request = ServerReflectionRequest { host: String::new(), message_request: Some(request) };
    let answers = ServerReflectionClient::new(channel).server_reflection_info(tokio_stream::once(request)).await;
    answers.unwrap().into_inner().message().await.unwrap().unwrap().message_response.unwrap()
}

async fn file_with(server: &Server, symbol: &str) -> FileDescriptorProto {
    match reflect(server, MessageRequest::FileContainingSymbol(symbol.trim_start_matches('.').to_owned())).await {
        MessageResponse::FileDescriptorResponse(files) => {
            FileDescriptorProto::decode(&*files.file_descriptor_proto[0]).unwrap()
        }
        other => panic!("{other:?}"),
    }
}

async fn message_called(server: &Server, name: &str) -> DescriptorProto {
    file_with(server, name)
        .await
        .message_type
        .into_iter()
        .find(|message| name.ends_with(&format!(".{}", message.name())))
        .unwrap()
}

/// A request with nothing but a `zone`, which may be in its first field.
async fn naming(server: &Server, message: &str, zone: &str) -> Option<Vec<u8>> {
    let fields = message_called(server, message).await.field;
    let (number, inside) = match fields.iter().find(|field| field.name() == "zone") {
        Some(field) => (field.number(), zone.as_bytes().to_vec()),
        None => {
            let first = fields.first().filter(|field| field.type_name.is_some())?;
            (first.number(), Box::pin(naming(server, first.type_name(), zone)).await?)
        }
    };
    let mut bytes = Vec::new();
    prost::encoding::bytes::encode(number as u32, &inside, &mut bytes);
    Some(bytes)
}

fn code_of(server: &Server, path: &str, message: &[u8], token: Option<&str>) -> Code {
    let token = token.map_or(String::new(), |token| format!("Authorization: Bearer {token}\r\n"));
    let body = [&[0, 0, 0, 0, message.len() as u8], message].concat();
    let answer =
        server.http(&format!("POST {path}"), &format!("Content-Type: application/grpc-web+proto\r\n{token}"), &body);
    Code::from_bytes(answer.rsplit("grpc-status:").next().unwrap().split_whitespace().next().unwrap().as_bytes())
}

#[tokio::test]
async fn every_call_is_checked_for_its_token_role_and_zone() {
    let server = Server::start(&["--content", World::arena().path(), "--key", KEY]);
    let tokens = ROLES.map(|(_, role)| {
        [&[][..], &["--zone", "other"]].map(|zone| token(&[&["--role", role, "--player", "ada"], zone].concat()))
    });
    let MessageResponse::ListServicesResponse(list) =
        reflect(&server, MessageRequest::ListServices(String::new())).await
    else {
        panic!()
    };
    let mut calls = 0;
    for service in list.service.iter().map(|service| &service.name).filter(|name| !name.starts_with("grpc.")) {
        let guarded_as = service.replace("WorkbenchService", "AdminService");
        let own = ROLES.iter().position(|(known, _)| guarded_as.ends_with(known)).expect("a new service needs a role");
        for call in file_with(&server, service).await.service.iter().flat_map(|service| &service.method) {
            let path = format!("/{service}/{}", call.name());
            let in_arena = naming(&server, call.input_type(), "arena").await;
            assert_eq!(in_arena.is_none(), WITH_NO_ZONE.contains(&call.name()), "{path}");
            let nowhere = naming(&server, call.input_type(), "nowhere").await.unwrap_or_default();
            assert_eq!(code_of(&server, &path, &nowhere, None), Code::Unauthenticated, "{path}");
            for (role, [for_all, for_other]) in tokens.iter().enumerate() {
                let code = code_of(&server, &path, &nowhere, Some(for_all));
                match role == own || FOR_ANY_ROLE.contains(&call.name()) {
                    true => assert!(matches!(code, Code::Ok | Code::NotFound), "{path}: {code:?}"),
                    false => assert_eq!(code, Code::PermissionDenied, "{path}"),
                }
                in_arena.iter().for_each(|request| {
                    assert_eq!(code_of(&server, &path, request, Some(for_other)), Code::PermissionDenied, "{path}")
                });
            }
            calls += 1;
        }
    }
    assert!(calls >= 21);
    let status = run(&["status", "--json", "--target", &server.url, "--token", &tokens[2][1]]).json();
    assert_eq!(status["zones"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn an_admin_s_actions_are_logged_and_no_secret_is() {
    let server = Server::start(&["--content", World::arena().path(), "--key", KEY, "--log-level", "trace"]);
    let token = token(&["--role", "admin", "--player", "gm ada"]);
    let mut admin = admin_service_client::AdminServiceClient::connect(server.url.clone()).await.unwrap();
    let request = IssuePlayerTokenRequest { zone: "arena".into(), player: "bob".into(), ..Default::default() };
    let issued = admin
        .issue_player_token(aggrod_bots::authorised(request, Some(&token)).unwrap())
        .await
        .unwrap()
        .into_inner()
        .token;
    let session =
        Player::try_join(&server, JoinRequest::default(), Some(&issued)).await.unwrap().world.snapshot.session;
    let log = server.log_with("joined");
    assert_says(&log, r#"an admin acts admin="gm ada" zone="arena" action="IssuePlayerTokenRequest"#);
    assert!([KEY, &token, &issued, &session].iter().all(|secret| !log.contains(secret)));
}
