//! Databases as operators set them up: roles, encodings, locks, poolers and TLS.

use sqlx::{Connection, PgConnection};

use crate::support::ledger::*;
use crate::support::*;

fn on(url: &str, args: &[&str]) -> Output {
    run(&[args, &["--database-url", url]].concat())
}

fn refusal_to_serve(url: &str) -> String {
    on(url, &["serve", "--listen", "127.0.0.1:0"]).with_code(1).stderr
}

/// The statements in a block of docs/database.md.
fn documented_grants() -> &'static str {
    let (_, rest) = include_str!("../../docs/database.md").split_once("```sql\nCREATE ROLE").unwrap();
    format!("CREATE ROLE{}", rest.split_once("```").unwrap().0).leak()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_documented_grants_are_enough_and_publishing_migrates_only_where_it_must() {
    let (db, world) = (Database::start(), World::with_long_timers());
    db.execute(include_str!("../golden/v-1-database.sql")).await.unwrap();
    db.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC").await.unwrap();
    db.execute(documented_grants()).await.unwrap();
    let [designer, servers] = ["aggrod_designer@", "aggrod_server@"].map(|role| db.url.replace("aggrod@", role));
    on(&designer, &["publish", world.path(), "--discard-draft"]).with_code(0);
    on(&designer, &["rollback"]).with_code(0);
    on(&designer, &["publish", world.path(), "--if-empty"]).with_code(0);
    db.run(&["publish", world.path()]).with_code(0);
    assert_eq!(db.column("SELECT max(version)::text FROM _sqlx_migrations").await, ["3"]);

    world.write("rules.csv", "monster,action,hp_below\nhare,die,10%\n");
    let refused = on(&designer, &["publish", world.path()]).with_code(1).stderr;
    assert_says(&refused, "the content uses the action die (monster hare)");
    assert_says(&refused, "have their owner run `aggrod migrate`");
    db.run(&["migrate"]).with_code(0);
    on(&designer, &["publish", world.path()]).with_code(0);
    on(&designer, &["migrate"]).with_code(0);

    let server = Server::start(&["--database-url", &servers, "--cluster"]);
    wait_for("its zones", PATIENCE, || is_alive(&server, "hare").then_some(()));
    run(&["instance", "open", "arena", "ada", "--target", &server.url]).with_code(0);
    run(&["instance", "close", "arena~1", "--target", &server.url]).with_code(0);
    confirm_kills(&db, &server, &["thief"]).await;
    assert!(server.status()["database_fault"].is_null());
    on(&designer, &["rollback"]).with_code(0);
    server.stop();
}

#[tokio::test(flavor = "multi_thread")]
async fn on_a_database_with_a_newer_migration_it_serves_and_says_why_it_does_not_publish() {
    let (db, world) = published();
    let newer = "ALTER TABLE monsters ADD wings integer NOT NULL DEFAULT 0; ALTER TABLE kills ADD loot text;
        INSERT INTO _sqlx_migrations VALUES (99, 'wings', now(), true, '', 0)";
    db.execute(newer).await.unwrap();
    for command in [&["publish", world.path()][..], &["rollback"]] {
        assert_says(
            &db.run(command).with_code(1).stderr,
            "migration 99 (wings), which this version lacks, so it would publish with",
        );
    }
    assert_says(&db.run(&["migrate"]).with_code(0).stdout, "it can serve but not publish");
    db.run(&["publish", world.path(), "--if-empty"]).with_code(0);
    confirm_kills(&db, &serve(&db, &[]), &["hare"]).await;
}

#[tokio::test]
async fn a_database_that_a_crlf_build_has_made_can_be_migrated() {
    let db = Database::start();
    db.execute(include_str!("../golden/v-1-database.sql")).await.unwrap();
    let with_crlf = include_str!("../../migrations/0002_play.sql").replace('\n', "\r\n");
    let checksum =
        "UPDATE _sqlx_migrations SET checksum = sha384(convert_to($sql$TEXT$sql$, 'UTF8')) WHERE version = 2";
    db.execute(&checksum.replace("TEXT", "something else")).await.unwrap();
    assert_says(&db.run(&["migrate"]).with_code(1).stderr, "migration 2");
    db.execute(&checksum.replace("TEXT", &with_crlf)).await.unwrap();
    db.run(&["migrate"]).with_code(0);
}

#[tokio::test]
async fn a_database_that_is_not_utf_8_is_refused() {
    let (db, world) = (Database::start(), World::arena());
    db.execute("CREATE DATABASE western ENCODING WIN1252 TEMPLATE template0").await.unwrap();
    let url = format!("{}?dbname=western", db.url);
    for said in [on(&url, &["publish", world.path()]).with_code(1).stderr, refusal_to_serve(&url)] {
        assert_says(&said, "the database's encoding is WIN1252");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_write_behind_a_lock_is_ended_by_the_database_and_leaves_no_connection() {
    let (db, _world) = published();
    let (server, mut holder) = (serve(&db, &[]), PgConnection::connect(&db.url).await.unwrap());
    sqlx::raw_sql("BEGIN; LOCK kills IN SHARE MODE").execute(&mut holder).await.unwrap();
    slay(&server, "hare").await;
    let waiting = "FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'WITH new%'";
    db.until(&format!("SELECT count(*) > 0 {waiting}")).await;
    let first = db.column(&format!("SELECT pid::text {waiting}")).await.remove(0);
    db.until(&format!("SELECT count(*) > 0 {waiting} AND pid <> {first}")).await;
    assert_eq!(db.column(&format!("SELECT count(*)::text {waiting}")).await, ["1"]);
    drop(holder);
    db.until("SELECT count(*) = 1 FROM kills").await;
}

/// With its settings as Debian has them, but for the mode.
fn pgbouncer(db: &Database, mode: &str) -> (Process, String) {
    let program = std::env::var("AGGROD_TEST_PGBOUNCER").unwrap_or("/usr/sbin/pgbouncer".to_owned());
    let users = db.write("users.txt", "\"aggrod\" \"\"\n");
    let folder = users.trim_end_matches("/users.txt");
    // Its own user may not be able to reach the place where it is installed.
    std::fs::copy(&program, format!("{folder}/{mode}")).expect("PgBouncer is not installed; tests/run installs it");
    let (port, number) = (db.port, mode.len());
    let settings = format!(
        "[databases]\n* = host=127.0.0.1 port={port}\n[pgbouncer]\nunix_socket_dir = {folder}\nlisten_port = {number}\n\
         auth_type = trust\nauth_file = {users}\npool_mode = {mode}\n"
    );
    let mut command = db.as_its_user(format!("{folder}/{mode}"));
    let process = Process(command.args(["-q", &db.write("pgbouncer.ini", &settings)]).spawn().unwrap());
    wait_for("PgBouncer", PATIENCE, || {
        std::os::unix::net::UnixStream::connect(format!("{folder}/.s.PGSQL.{number}")).ok()
    });
    (process, format!("postgres://aggrod@localhost:{number}/postgres?host={folder}"))
}

#[tokio::test(flavor = "multi_thread")]
async fn behind_pgbouncer_it_works_in_session_mode_and_names_the_setting_in_another() {
    let (db, world) = (Database::start(), World::with_long_timers());
    let (_pooler, url) = pgbouncer(&db, "session");
    on(&url, &["publish", world.path()]).with_code(0);
    let server = Server::start(&["--database-url", &url, "--cluster"]);
    wait_for("its zones", PATIENCE, || is_alive(&server, "hare").then_some(()));
    confirm_kills(&db, &server, &["hare"]).await;
    assert_eq!(ledger(&server).len(), 1);
    server.stop();

    let (_pooler, url) = pgbouncer(&db, "transaction");
    assert_says(&refusal_to_serve(&url), "set pool_mode = session");
    assert_says(&on(&url, &["publish", world.path()]).with_code(1).stderr, "set pool_mode = session");
}

fn authority() -> rcgen::CertifiedIssuer<'static, rcgen::KeyPair> {
    let mut params = rcgen::CertificateParams::default();
    params.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    rcgen::CertifiedIssuer::self_signed(params, rcgen::KeyPair::generate().unwrap()).unwrap()
}

#[tokio::test]
async fn a_url_verifies_the_server_as_it_does_for_psql() {
    let (mut db, right, wrong, key) =
        (Database::start(), authority(), authority(), rcgen::KeyPair::generate().unwrap());
    let mut params = rcgen::CertificateParams::new(["localhost".to_owned()]).unwrap();
    params.distinguished_name.push(rcgen::DnType::CommonName, "localhost");
    db.write("data/server.crt", &params.signed_by(&key, &right).unwrap().pem());
    db.write("data/server.key", &key.serialize_pem());
    db.write("data/postgresql.auto.conf", "ssl = on\n");
    db.stop();
    db.start_again();
    let (right, wrong) = (db.write("right+1.crt", &right.pem()), db.write("wrong.crt", &wrong.pem()));
    for (query, connects) in [
        ("sslmode=require".to_owned(), true),
        (format!("sslmode=require&sslrootcert={right}"), true),
        (format!("sslmode=require&sslrootcert={wrong}"), false),
        (format!("sslmode=verify-ca&sslrootcert={right}"), true),
        (format!("sslmode=verify-ca&sslrootcert={wrong}"), false),
        ("sslmode=verify-ca".to_owned(), false),
        (format!("sslmode=verify-full&sslrootcert={right}"), false),
        (format!("sslmode=verify-full&sslrootcert={right}&host=localhost"), true),
        ("sslmode=verify-full&host=localhost".to_owned(), false),
        ("connect_timeout=5&target_session_attrs=read-write&keepalives=1".to_owned(), true),
    ] {
        let url = format!("{}?{query}", db.url);
        assert_eq!(db.try_tool("psql", &[&url, "-c", ""]).code == Some(0), connects, "psql, with {query}");
        // The system trusts the server's authority, and that must not count.
        let ours = finish(aggrod(&["releases", "--database-url", &url]).env("SSL_CERT_FILE", &right));
        assert_eq!(ours.code == Some(0), connects, "{query}: {}", ours.stderr);
    }
}

#[test]
fn what_a_url_asks_for_and_would_not_get_is_refused_with_no_secret_echoed() {
    for (rest, words) in [
        ("127.0.0.1:0/x?sslpassword=hunter2", "sslpassword in the database URL is not supported"),
        ("127.0.0.1:0/x?channel_binding=require", "can only be disable or prefer"),
        ("127.0.0.1:0/x?sslcrl=hunter2", "sslcrl in the database URL is not supported"),
        ("127.0.0.1:0/x?pasword=hunter2", "password"),
        ("127.0.0.1:0/x?sslmode=hunter2", "sslmode"),
        ("127.0.0.1:0,127.0.0.1:0/x", "with one host"),
        ("ada:0?hunter2@127.0.0.1:0/x", "%3F"),
    ] {
        let said = on(&format!("postgres://{rest}"), &["releases"]).with_code(1).stderr;
        assert!(said.contains(words) && !said.contains("hunter2"), "{rest}: {said}");
    }
}
