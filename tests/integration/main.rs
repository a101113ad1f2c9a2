//! Drives the real program: real processes, a real Postgres, real sockets.

#![allow(clippy::unwrap_used, reason = "a failed step of a test should stop it")]

mod admin;
mod authority;
mod cluster;
mod commands;
mod designing;
mod durability;
mod graphs;
mod hosting;
mod importing;
mod inspector_protocol;
mod instances;
mod layers;
mod limits;
mod load;
mod maps;
mod outside_maps;
mod postgres;
mod probing;
mod protocol;
mod releases;
mod reloads;
mod replay;
mod roles;
mod security;
mod serving;
mod support;
mod upgrades;
