//! How a command reports: text or one JSON object on standard output, and an exit status.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

pub struct Report {
    pub is_good: bool,
    pub text: String,
    pub json: Value,
}

impl Report {
    pub fn good(text: impl Into<String>, json: Value) -> Report {
        Report { is_good: true, text: text.into(), json }
    }

    /// For a command that has said all that it has to say while it ran.
    pub fn silent() -> Report {
        Report::good("", Value::Null)
    }
}

pub fn finish(result: anyhow::Result<Report>, as_json: bool) -> ExitCode {
    let report = result.unwrap_or_else(|error| {
        let message = describe(&error);
        _ = writeln!(std::io::stderr(), "error: {}", harmless(&message));
        let problems = error.downcast_ref::<crate::refusal::BadContent>().map(|bad| &bad.0);
        let json = problems.map_or(json!({ "error": message }), |errors| json!({ "error": message, "errors": errors }));
        Report { is_good: false, text: String::new(), json }
    });
    let text = if as_json && !report.json.is_null() { report.json.to_string() } else { report.text };
    if !text.is_empty() {
        print_line(text.trim_end());
    }
    if report.is_good { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// An error and its causes. Some libraries repeat their cause in their own message, and it is said once.
pub fn describe(error: &anyhow::Error) -> String {
    let mut causes = error.chain().map(words_of);
    let first = causes.next().unwrap_or_default();
    causes.fold(first, |said, cause| if said.contains(&cause) { said } else { format!("{said}: {cause}") })
}

/// sqlx adds the line of Postgres's own source code, which reads like a place in the user's files.
fn words_of(error: &(dyn std::error::Error + 'static)) -> String {
    let text = error.to_string();
    let is_from_postgres = error.is::<sqlx::Error>()
        || error.is::<Box<dyn sqlx::error::DatabaseError>>()
        || error.is::<sqlx::postgres::PgDatabaseError>();
    match text.rsplit_once(" at line ") {
        Some((words, line)) if is_from_postgres && line.parse::<u32>().is_ok() => words.to_owned(),
        _ => text,
    }
}

/// Unlike `println!`, it does not panic when the reader of a pipe has gone.
pub fn print_line(text: &str) {
    _ = writeln!(std::io::stdout(), "{}", harmless(text));
}

/// Names from players, hosts and files must not steer the terminal. The escapes are those of JSON, which so stays valid.
fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c.is_control() && !matches!(c, '\n' | '\t') {
            true => safe += &format!("\\u{:04x}", u32::from(c)),
            false => safe.push(c),
        }
    }
    safe
}

/// On standard error, and only where that is a terminal.
pub fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {unit}  {{msg}}"));
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// An address that a browser on this machine can open.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            IpAddr::V4(Ipv4Addr::LOCALHOST)
        } else {
            IpAddr::V6(Ipv6Addr::LOCALHOST)
        });
    }
    address
}
