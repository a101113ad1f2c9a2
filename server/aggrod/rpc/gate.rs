//! Who may call what.

use tonic::{Request, Status};

use crate::auth::{Claims, Expiry, Key, Role};

/// With no key the server is on loopback, and every caller is trusted.
pub struct Gate(pub Option<Key>);

/// A caller whose token, if one is needed, has been checked.
pub struct Caller(pub Option<Claims>);

impl Gate {
    /// For the questions that every role may ask.
    pub fn admit_any<T>(&self, request: &Request<T>) -> Result<Caller, Status> {
        self.identify(request, Expiry::Checked)
    }

    pub fn admit<T>(&self, request: &Request<T>, role: Role) -> Result<Caller, Status> {
        self.admit_any(request)?.with_role(role)
    }

    /// A stream outlasts its token, and so must the plain calls that go with it. They need its secret session too.
    pub fn admit_to_session<T>(&self, request: &Request<T>) -> Result<Caller, Status> {
        self.identify(request, Expiry::Ignored)?.with_role(Role::Player)
    }

    fn identify<T>(&self, request: &Request<T>, expiry: Expiry) -> Result<Caller, Status> {
        let Some(key) = &self.0 else { return Ok(Caller(None)) };
        let header = request.metadata().get("authorization").and_then(|header| header.to_str().ok());
        let token = header
            .and_then(|header| header.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let advice = "this server needs the header `authorization: Bearer TOKEN`; `aggrod token` makes one";
        let (_, token) = token.ok_or_else(|| Status::unauthenticated(advice))?;
        key.verify(token.trim(), expiry).map(|claims| Caller(Some(claims))).map_err(Status::unauthenticated)
    }
}

impl Caller {
    fn with_role(self, role: Role) -> Result<Caller, Status> {
        if self.0.as_ref().is_some_and(|claims| claims.role != role) {
            return Err(Status::permission_denied(
                format!("this call needs a token with the role {role:?}").to_lowercase(),
            ));
        }
        Ok(self)
    }

    pub fn covers(&self, zone: &str) -> bool {
        self.0.as_ref().is_none_or(|claims| claims.covers(zone))
    }

    pub fn require_zone(&self, zone: &str) -> Result<(), Status> {
        self.covers(zone).then_some(()).ok_or_else(|| Status::permission_denied("the token is for another zone"))
    }

    pub fn require_player(&self, name: &str) -> Result<(), Status> {
        let is_them = self.0.as_ref().is_none_or(|claims| claims.sub == name);
        is_them.then_some(()).ok_or_else(|| Status::permission_denied("the token is for another player"))
    }
}
