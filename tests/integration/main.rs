//! Drives the real program: real processes, a real Postgres, real sockets.

mod authority;
mod commands;
mod load;
mod postgres;
mod protocol;
mod security;
mod serving;
mod support;
