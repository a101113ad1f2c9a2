//! A socket's messages, as protobuf or as its JSON.

use std::sync::LazyLock;

use aggrod_proto::v1 as pb;
use axum::extract::ws::Message;
use prost::Message as _;
use prost_reflect::{DescriptorPool, DeserializeOptions, DynamicMessage, MessageDescriptor};
use tonic::Status;

static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(aggrod_proto::DESCRIPTORS).expect("the build has compiled these"));
static REQUEST: LazyLock<MessageDescriptor> = LazyLock::new(|| descriptor("aggrod.v1.SocketRequest"));
static RESPONSE: LazyLock<MessageDescriptor> = LazyLock::new(|| descriptor("aggrod.v1.SocketResponse"));

fn descriptor(name: &str) -> MessageDescriptor {
    POOL.get_message_by_name(name).expect("socket.proto has it")
}

#[derive(Clone, Copy)]
pub(super) enum Form {
    Binary,
    Json,
}

impl Form {
    pub fn read(self, bytes: &[u8]) -> Result<pb::SocketRequest, Status> {
        let request = match self {
            Form::Binary => pb::SocketRequest::decode(bytes).map_err(anyhow::Error::from),
            Form::Json => from_json(bytes),
        };
        request.map_err(|error| Status::invalid_argument(format!("the message is no SocketRequest: {error}")))
    }

    /// `response` is an encoded `SocketResponse`.
    pub fn write(self, response: Vec<u8>) -> anyhow::Result<Message> {
        Ok(match self {
            Form::Binary => Message::binary(response),
            Form::Json => Message::text(serde_json::to_string(&DynamicMessage::decode(RESPONSE.clone(), &*response)?)?),
        })
    }
}

fn from_json(text: &[u8]) -> anyhow::Result<pb::SocketRequest> {
    // As in protobuf, so that a newer client can talk to an older server.
    let options = DeserializeOptions::new().deny_unknown_fields(false);
    let mut reader = serde_json::Deserializer::from_slice(text);
    let message = DynamicMessage::deserialize_with_options(REQUEST.clone(), &mut reader, &options)?;
    reader.end()?;
    Ok(message.transcode_to()?)
}
