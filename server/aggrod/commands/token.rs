use std::time::Duration;

use aggrod_content::Share;
use aggrod_sim::Standing;
use anyhow::Context;
use serde_json::json;

use crate::auth::{Claims, KeyArgs, Role};
use crate::output::Report;

/// Mint a signed token
#[derive(clap::Args)]
pub struct Args {
    /// What it may call
    #[arg(long, default_value = "player")]
    role: Role,
    /// Its holder's name
    #[arg(long, required_unless_present = "role", required_if_eq("role", "player"), value_parser = crate::auth::check_name)]
    player: Option<String>,
    /// The one zone that it is good for [default: all]
    #[arg(long)]
    zone: Option<String>,
    /// The player's class [default: the first by id]
    #[arg(long)]
    class: Option<String>,
    /// In place of the class's level
    #[arg(long)]
    level: Option<u32>,
    /// In place of the class's HP
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    hp: Option<u32>,
    /// In place of the class's damage
    #[arg(long)]
    damage: Option<u32>,
    /// In place of the class's block rate, in ten-thousandths
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=10_000))]
    block_rate: Option<u32>,
    /// In place of the class's miss rate, in ten-thousandths
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=10_000))]
    miss_rate: Option<u32>,
    /// The player's faction [default: players]
    #[arg(long)]
    faction: Option<String>,
    /// A tag of the player's standing. It can be given many times
    #[arg(long = "tag")]
    tags: Vec<String>,
    /// A number of the player's standing, such as fame=20. It can be given many times
    #[arg(long = "standing", value_name = "NAME=NUMBER", value_parser = super::standing::number)]
    numbers: Vec<(String, f64)>,
    /// How long it is good for
    #[arg(long, default_value = "1h", value_parser = super::shared::duration)]
    ttl: Duration,
    #[command(flatten)]
    auth: KeyArgs,
}

pub fn run(args: Args) -> anyhow::Result<Report> {
    let key = args.auth.load()?.context("there is no key to sign with; set AGGROD_KEY to the server's key")?;
    let mut claims =
        Claims::new(args.role, args.player.unwrap_or_else(|| format!("{:?}", args.role).to_lowercase()), args.ttl);
    (claims.zone, claims.class) = (args.zone, args.class);
    let mut standing = Standing::default();
    (standing.faction, standing.tags) = (args.faction.map(Into::into), args.tags.into_iter().map(Into::into).collect());
    standing.numbers = args.numbers.into_iter().map(|(name, number)| (name.into(), number)).collect();
    claims.standing = Some(standing).filter(|standing| *standing != Standing::default());
    let stats = &mut claims.stats;
    (stats.level, stats.hp, stats.damage) = (args.level, args.hp, args.damage);
    (stats.block_rate, stats.miss_rate) = (args.block_rate.map(Share), args.miss_rate.map(Share));
    let token = key.sign(&claims)?;
    Ok(Report::good(token.clone(), json!({ "token": token, "expires_at": claims.exp })))
}
