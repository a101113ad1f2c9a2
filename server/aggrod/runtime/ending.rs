//! Why a stream or a zone has ended, or a message was not taken.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingKind {
    /// No fault: the player has left.
    Left,
    /// The client has gone.
    Cancelled,
    /// The zone is stopping or moving, and a new try may work.
    Unavailable,
    NotFound,
    Overloaded,
    /// Another stream has taken its place.
    Replaced,
    OutOfOrder,
    /// The transport's own code, which is handed back to it unread.
    Transport(i32),
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub kind: EndingKind,
    pub message: String,
}

impl Ending {
    pub fn new(kind: EndingKind, message: impl Into<String>) -> Ending {
        Ending { kind, message: message.into() }
    }

    pub fn unavailable(message: &str) -> Ending {
        Ending::new(EndingKind::Unavailable, message)
    }

    pub fn not_found(message: &str) -> Ending {
        Ending::new(EndingKind::NotFound, message)
    }

    pub fn overloaded(message: &str) -> Ending {
        Ending::new(EndingKind::Overloaded, message)
    }
}

impl std::fmt::Display for Ending {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Ending {}
