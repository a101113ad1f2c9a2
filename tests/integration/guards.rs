//! Small things that must not leak, linger or be cut off.

use aggrod_proto::v1::*;
use tonic::Code;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_client::HealthClient;

use crate::support::ledger::admin;
use crate::support::*;

#[tokio::test]
async fn no_name_steers_the_terminal() {
    let world = World::arena();
    let server = Server::start(&["--content", world.path(), "--hosted", "arena", "--log-level", "info,aggrod=debug"]);
    let (mut host, mut actor) = (Host::attach(&server, stepped(1)).await, player_actor(7));
    actor.kind = Some(actor::Kind::Player(actor::Player {
        name: "ada\x1b[2J\u{9b}\nforged".into(),
        player_class: "x".into(),
        standing: None,
    }));
    let thief = of_kind(&host.sync(vec![actor]).await, "thief")[0].id;
    host.tick(vec![hit_fact(7, thief, 10, 90)]).await;
    host.idle(5).await;
    world.write("lines.csv", "id,\x1b[2J\n");
    for text in [
        run(&["why", "thief", "--target", &server.url]).stdout,
        server.log_with("ada"),
        run(&["check", world.path()]).stdout,
    ] {
        assert!(text.contains("[2J") && !text.contains(['\x1b', '\u{9b}']) && !text.contains("\nforged"), "{text}");
    }
}

#[test]
fn a_mistyped_line_of_settings_is_not_echoed() {
    let world = World::arena();
    for (text, words) in [
        ("[auth]\n8675309hunter = ''", "line 2: unknown setting"),
        ("auth = '8675309hunter'", "line 1: invalid type: string"),
        ("[auth]\nkey = 8675309", "line 2: invalid type: integer"),
        ("[log]\nformat = '8675309hunter'", "line 2: unknown variant"),
        ("[auth]\nkey: 8675309hunter", "line 2"),
        ("[auth]\nkey_fle = '8675309hunter'", "key_file"),
    ] {
        world.write(".toml", text);
        let said = run(&["serve", "--config", &format!("{}/.toml", world.path())]).with_code(1).stderr;
        assert!(said.contains(words) && !said.contains("8675309"), "{said}");
    }
}

#[tokio::test]
async fn a_name_makes_no_admin_and_a_closed_instance_leaves_no_metrics() {
    let world = World::arena();
    let server = Server::start(&["--content", world.path()]);
    run(&["instance", "open", "arena", "ada", "--target", &server.url]).with_code(0);
    let join =
        async || Player::try_join(&server, JoinRequest { zone: "arena~1".into(), ..named("x (admin)") }, None).await;
    assert_eq!(join().await.unwrap_err().code(), Code::PermissionDenied);
    let request = IssuePlayerTokenRequest { zone: "arena~1".into(), player: "x".into(), ..Default::default() };
    admin(&server).await.issue_player_token(request).await.unwrap();
    let _admin = join().await.unwrap();

    server.until_metric("aggrod_players{zone=\"arena~1\"}", |players| players == 1.0);
    run(&["instance", "close", "arena~1", "--target", &server.url]).with_code(0);
    wait_for("its series to go", PATIENCE, || {
        (!server.http("GET /metrics", "", b"").contains("arena~1")).then_some(())
    });
}

#[tokio::test(flavor = "multi_thread")]
async fn a_watcher_of_health_outlasts_the_time_to_authenticate() {
    use std::io::Read;
    let server = Server::start(&["--key", KEY, "--auth-timeout", "1"]);
    let channel = tonic::transport::Endpoint::from_shared(server.url.clone()).unwrap().connect().await.unwrap();
    let mut watch = HealthClient::new(channel).watch(HealthCheckRequest::default()).await.unwrap().into_inner();
    watch.message().await.unwrap();
    // Each is closed for saying nothing, so together they take longer than the watcher would have had.
    for _ in 0..4 {
        _ = std::net::TcpStream::connect(&server.address).unwrap().read(&mut [0]);
    }
    server.process.signal(nix::sys::signal::Signal::SIGTERM);
    assert_eq!(
        watch.message().await.unwrap().unwrap().status(),
        tonic_health::pb::health_check_response::ServingStatus::NotServing
    );
}

#[test]
fn a_save_that_cannot_be_read_for_a_moment_is_read_again() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;
    let (world, folder) = (World::arena(), tempfile::TempDir::new().unwrap());
    let allow = |path: &str, mode| std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    let mut serve = aggrod(&[]);
    // Root can read anything, and another user may not be able to reach the program.
    if nix::unistd::Uid::effective().is_root() {
        let program = format!("{}/aggrod", folder.path().display());
        finish(&mut without_settings("cp", &[env!("CARGO_BIN_EXE_aggrod"), &program])).with_code(0);
        [world.path(), folder.path().to_str().unwrap()].into_iter().for_each(|path| allow(path, 0o755));
        serve = without_settings(&program, &[]);
        serve.uid(nix::unistd::User::from_name("nobody").unwrap().unwrap().uid.as_raw());
    }
    let server = Server::spawn(serve.args(["serve", "--listen", "127.0.0.1:0", "--content", world.path()]));
    let [saved, table] = [".saved", "monsters.csv"].map(|name| format!("{}/{name}", world.path()));
    world.write(".saved", &std::fs::read_to_string(&table).unwrap().replace("hare,100", "hare,777"));
    allow(&saved, 0);
    std::fs::rename(saved, &table).unwrap();
    server.log_with("cannot read the file");
    allow(&table, 0o644);
    wait_for("the save", PATIENCE, || (server.why("hare")["max_hp"] == 777).then_some(()));
    assert!(server.status()["content_fault"].is_null());
}
