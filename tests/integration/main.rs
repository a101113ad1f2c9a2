//! Drives the real program: real processes, a real Postgres, real sockets.

#![allow(clippy::unwrap_used, reason = "a failed step of a test should stop it")]

mod admin;
mod authority;
mod chaos;
mod cluster;
mod commands;
mod databases;
mod designing;
mod durability;
mod encounters;
mod graphs;
mod guards;
mod host_contract;
mod host_restarts;
mod hosting;
mod importing;
mod instances;
mod layers;
mod ledger;
mod limits;
mod living;
mod load;
mod maps;
mod old_binary;
mod outside_maps;
mod planning;
mod postgres;
mod probing;
mod protocol;
mod releases;
mod reloads;
mod replay;
mod restores;
mod roles;
mod runaway;
mod security;
mod serving;
mod sockets;
mod studio_files;
mod support;
mod tokens;
mod upgrades;
mod workbench;
