//! Who may call what.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use governor::clock::DefaultClock;
use governor::state::keyed::HashMapStateStore;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::RwLock;
use tonic::{Request, Status};

use super::listener::Peer;
use crate::auth::{Claims, Expiry, Role, Verifier};

/// Of one player's joins and questions about one zone, other than those that go with a stream.
const CALL_QUOTA: Quota = Quota::per_second(NonZeroU32::new(2).unwrap()).allow_burst(NonZeroU32::new(20).unwrap());

type PlayerAndZone = (String, &'static str);

pub struct Gate {
    /// With none the server is on loopback, and every caller is trusted.
    verifier: RwLock<Option<Arc<Verifier>>>,
    /// A token has named a key that the server does not have.
    pub wants_keys: AtomicBool,
    warnings: DefaultDirectRateLimiter,
    calls: RateLimiter<PlayerAndZone, HashMapStateStore<PlayerAndZone>, DefaultClock>,
}

/// A caller whose token, if one is needed, has been checked.
pub struct Caller(pub Option<Claims>);

impl Gate {
    pub fn new(verifier: Option<Verifier>) -> Gate {
        let (calls, warnings) =
            (RateLimiter::hashmap(CALL_QUOTA), RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)));
        Gate { verifier: verifier.map(Arc::new).into(), wants_keys: false.into(), warnings, calls }
    }

    pub fn verifier(&self) -> Option<Arc<Verifier>> {
        self.verifier.read().clone()
    }

    pub fn has_key(&self) -> bool {
        self.verifier.read().is_some()
    }

    pub fn change_keys(&self, change: impl FnOnce(&mut Verifier)) {
        if let Some(verifier) = &mut *self.verifier.write() {
            change(Arc::make_mut(verifier));
        }
    }

    /// For a call that costs more to answer than to make.
    pub fn spend(&self, caller: &Caller, zone: &'static str) -> Result<(), Status> {
        let player = caller.0.as_ref().filter(|claims| claims.role == Role::Player);
        let spent = player.map_or(Ok(()), |claims| self.calls.check_key(&(claims.sub.clone(), zone)));
        spent.map_err(|_| Status::resource_exhausted("the player joins or asks too often; slow down"))
    }

    pub fn forget_idle_callers(&self) {
        self.calls.retain_recent();
        self.calls.shrink_to_fit();
    }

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
        let caller = self.read_token(request, expiry)?;
        // Or a token that has run out would hold connections open for ever. One that has a session is marked by that.
        if expiry == Expiry::Checked {
            mark_authenticated(request);
        }
        Ok(caller)
    }

    fn read_token<T>(&self, request: &Request<T>, expiry: Expiry) -> Result<Caller, Status> {
        let Some(verifier) = self.verifier() else { return Ok(Caller(None)) };
        let header = request.metadata().get("authorization").and_then(|header| header.to_str().ok());
        let token = header
            .and_then(|header| header.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let advice = "this server needs the header `authorization: Bearer TOKEN`, or a socket's `token`; `aggrod token` makes one";
        let (_, token) = token.ok_or_else(|| Status::unauthenticated(advice))?;
        let claims = verifier.verify(token.trim(), expiry).map_err(|why| {
            self.wants_keys.fetch_or(verifier.lacks_key_of(token.trim()), Ordering::Relaxed);
            Status::unauthenticated(why)
        })?;
        if claims.expires_in_milliseconds() && self.warnings.check().is_ok() {
            tracing::warn!(
                sub = claims.sub,
                "a token's exp seems to be in milliseconds, so it never runs out; see refuse_exp_in_ms"
            );
        }
        Ok(Caller(Some(claims)))
    }
}

pub fn mark_authenticated<T>(request: &Request<T>) {
    request.extensions().get::<Arc<Peer>>().inspect(|peer| peer.has_authenticated.store(true, Ordering::Relaxed));
}

impl Caller {
    pub fn name(&self) -> &str {
        self.0.as_ref().map_or("", |claims| &claims.sub)
    }

    /// The one zone that its token is good for.
    pub fn zone(&self) -> Option<&str> {
        self.0.as_ref()?.zone.as_deref()
    }

    pub fn require_every_zone(&self) -> Result<(), Status> {
        self.zone().map_or(Ok(()), |_| Err(Status::permission_denied("the token is for one zone alone")))
    }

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
