//! The wire contract of aggrod, generated from the `.proto` files beside this crate.

/// Messages and clients.
#[allow(clippy::large_enum_variant, reason = "generated")]
pub mod v1 {
    include!(concat!(env!("OUT_DIR"), "/aggrod.v1.rs"));

    /// Release 1 had these derived, which prost cannot do now that the messages hold numbers with fractions.
    macro_rules! keep_eq_and_hash {
        ($($message:ty),+) => {$(
            impl Eq for $message {}

            impl std::hash::Hash for $message {
                fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                    prost::Message::encode_to_vec(self).hash(state);
                }
            }
        )+};
    }

    keep_eq_and_hash!(Status, StatusGained, Line, Kill, fact::Signal, actor::Monster, actor::Player);

    impl Eq for actor::Kind {}

    impl std::hash::Hash for actor::Kind {
        fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
            match self {
                actor::Kind::Player(player) => player.hash(state),
                actor::Kind::Monster(monster) => monster.hash(state),
            }
        }
    }
}

/// The server side with every call. Its traits gain methods as the protocol grows, so it is for aggrod itself.
#[cfg(feature = "grpc")]
#[doc(hidden)]
pub mod services {
    include!(concat!(env!("OUT_DIR"), "/services/aggrod.v1.rs"));
}

/// The server side, with the calls of release 1, for a proxy or a stand-in. It answers later calls as unimplemented.
#[cfg(feature = "grpc")]
pub mod server {
    include!(concat!(env!("OUT_DIR"), "/server/aggrod.v1.rs"));

    /// A `PlayResponse` or `JoinResponse` whose frame is encoded already. On the wire it is the same.
    #[derive(Clone, prost::Message)]
    pub struct EncodedFrame {
        #[prost(bytes = "bytes", tag = "1")]
        pub frame: bytes::Bytes,
    }
}

/// The number of the field `Frame.events`, for code that writes or reads frames event by event.
#[doc(hidden)]
pub const EVENTS_FIELD: u32 = 5;

/// An encoded `FileDescriptorSet`, for reflection.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The metadata of a failed call that says which node to call instead.
pub const ADDRESS_KEY: &str = "aggrod-address";

/// The failure that sends a caller to another node.
#[cfg(feature = "grpc")]
pub fn redirect(message: String, address: &str) -> tonic::Status {
    let mut status = tonic::Status::unavailable(message);
    if let Ok(address) = address.parse() {
        status.metadata_mut().insert(ADDRESS_KEY, address);
    }
    status
}

/// The node that a failure sends the caller to, if it does.
#[cfg(feature = "grpc")]
pub fn redirection(status: &tonic::Status) -> Option<&str> {
    status.metadata().get(ADDRESS_KEY)?.to_str().ok()
}
