//! Timelines, breakpoints and edits on the map, through the real binary.

use aggrod_bots::authorised;
use aggrod_proto::v1::admin_service_client::AdminServiceClient;
use aggrod_proto::v1::breakpoint::Cue;
use aggrod_proto::v1::workbench_service_client::WorkbenchServiceClient;
use aggrod_proto::v1::*;
use tonic::Code;
use tonic::transport::Channel;

use crate::support::*;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/config/world");

struct Bench {
    calls: WorkbenchServiceClient<Channel>,
    opened: OpenTimelineResponse,
}

impl Bench {
    async fn open(server: &Server) -> Bench {
        let mut calls = WorkbenchServiceClient::connect(server.url.clone()).await.unwrap();
        let opened = calls.open_timeline(OpenTimelineRequest { zone: "arena".into() }).await.unwrap().into_inner();
        Bench { calls, opened }
    }

    async fn lane(&mut self, entity_id: u64, kind: LaneKind) -> Vec<Stretch> {
        let request = GetLanesRequest { timeline: self.opened.timeline, entity_id };
        let lanes = self.calls.get_lanes(request).await.unwrap().into_inner().lanes;
        lanes.into_iter().filter(|lane| lane.kind() == kind).flat_map(|lane| lane.stretches).collect()
    }

    async fn recall(&mut self, tick: u64, entity_id: u64) -> RecallResponse {
        let request = RecallRequest { timeline: self.opened.timeline, tick, entity_id, ..Default::default() };
        self.calls.recall(request).await.unwrap().into_inner()
    }

    async fn draft(&mut self, from_tick: u64) -> Result<DraftScenarioResponse, tonic::Status> {
        let request =
            DraftScenarioRequest { timeline: self.opened.timeline, from_tick, to_tick: self.opened.last_tick };
        self.calls.draft_scenario(request).await.map(tonic::Response::into_inner)
    }
}

fn viewer(args: &[&str]) -> Server {
    Server::spawn(aggrod(args).args(["--listen", "127.0.0.1:0"]))
}

fn flight() -> Vec<Breakpoint> {
    vec![Breakpoint { monster: "hare".into(), entity_id: 0, cue: Some(Cue::Rule("flee".into())) }]
}

fn last_decision(recalled: &RecallResponse) -> &str {
    &recalled.mind.as_ref().unwrap().decisions.last().unwrap().text
}

async fn look_until(server: &Server, holds: impl Fn(&LookResponse) -> bool) -> LookResponse {
    let mut admin = AdminServiceClient::connect(server.url.clone()).await.unwrap();
    let look = async {
        loop {
            let look = admin.look(LookRequest { zone: "arena".into(), since_tick: 0 }).await.unwrap().into_inner();
            if holds(&look) {
                return look;
            }
        }
    };
    tokio::time::timeout(PATIENCE, look).await.unwrap()
}

#[tokio::test]
async fn a_live_zone_pauses_at_a_breakpoint_and_is_rewound_to_before_it() {
    let world = World::arena();
    let server = Server::start(&["--content", world.path()]);
    let mut calls = WorkbenchServiceClient::connect(server.url.clone()).await.unwrap();
    calls.set_breakpoints(SetBreakpointsRequest { zone: "arena".into(), breakpoints: flight() }).await.unwrap();
    let mut ada = Player::join(&server, "ada").await;
    let hare = ada.find("hare").unwrap();
    ada.hit(hare, 2).await;
    while ada.act(attack(hare)).await != Refusal::Unspecified {}
    let look = look_until(&server, |look| look.status.as_ref().unwrap().pace.unwrap().paused).await;
    let (tick, met) = (look.status.as_ref().unwrap().tick, look.paused_by.clone().unwrap());
    assert_eq!(
        (&*met.text, met.event.map(|event| (event.tick, event.entity_id))),
        ("fires the rule flee", Some((tick, hare)))
    );

    let mut bench = Bench::open(&server).await;
    assert_eq!((bench.opened.last_tick, bench.opened.busiest_id), (tick, hare));
    let phases = bench.lane(hare, LaneKind::Phases).await;
    assert_eq!(phases.iter().map(|stretch| &*stretch.text).collect::<Vec<_>>(), ["fighting", "fleeing"]);
    assert_eq!(bench.lane(hare, LaneKind::Targets).await[0].text, "ada");
    assert_says(last_decision(&bench.recall(tick - 1, hare).await), "chases ada");
    let now = bench.recall(tick, hare).await;
    assert_says(last_decision(&now), "flees");
    assert_eq!(now.look.unwrap().markers, look.markers);

    let (timeline, since_tick) = (bench.opened.timeline, Some(phases[0].from_tick));
    let playing = RecallRequest { timeline, tick: u64::MAX, since_tick, breakpoints: flight(), entity_id: 0 };
    assert_eq!(bench.calls.recall(playing).await.unwrap().into_inner().look.unwrap().paused_by, look.paused_by);

    let draft = bench.draft(0).await.unwrap();
    assert_says(&draft.text, "{happens: {who: hare, event: flee, rule: flee}");
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join(&draft.file_name);
    std::fs::write(&file, &draft.text).unwrap();
    let test = || run(&["test", file.to_str().unwrap(), "--content", world.path()]);
    test().with_code(0);
    world.replace("rules.csv", "hare,flee,70%", "hare,flee,20%");
    assert_says(&test().with_code(1).stdout, "FAILED");
}

#[tokio::test]
async fn a_wipe_in_a_trial_leads_to_the_blow_and_its_reason() {
    let server = viewer(&[
        "trial",
        SAMPLE,
        "spawn:powder_baron",
        "--party",
        "3 veteran hp=150",
        "--fights",
        "1",
        "--timeline",
        "7",
    ]);
    let mut bench = Bench::open(&server).await;
    assert_says(&bench.opened.remarks[0], "A wipe after");
    let death = bench.lane(0, LaneKind::Deaths).await.into_iter().rfind(|death| death.is_setback).unwrap();
    assert_says(&death.text, "is killed by The Powder Baron (powder_blast, ");
    let recalled = bench.recall(death.from_tick - 1, death.entity_id).await;
    assert!(recalled.mind.unwrap().decisions.iter().any(|past| past.text.starts_with("uses plant_keg on veteran")));
    let later = bench.recall(bench.opened.last_tick, death.entity_id).await.mind.unwrap();
    assert!(later.decisions.iter().all(|past| !past.text.contains("gone")), "{:?}", later.decisions);
    assert!(bench.draft(death.from_tick - 100).await.unwrap().expectations > 0);
}

#[tokio::test]
async fn a_failing_scenario_opens_where_it_fails() {
    let world = World::arena();
    let steps = "steps: [{at: 1, who: A, do: hit, target: hare, amount: 50}]";
    let text = format!(
        "seconds: 9\nzone: arena\nplayers: {{A: {{at: [11, 10]}}}}\n{steps}\nexpect: [{{state: {{who: hare, hp: 100}}}}]\n"
    );
    world.write("#tests/hare.yaml", &text);
    let server = viewer(&["test", &format!("{}/#tests", world.path()), "--content", world.path()]);
    let mut bench = Bench::open(&server).await;
    assert_eq!(
        (server.greeting["failed"].as_u64(), bench.opened.opening_tick, bench.opened.last_tick),
        (Some(1), 20, 180)
    );
    assert_says(&bench.opened.remarks[0], "line 5: expected");
    assert_eq!(bench.draft(0).await.unwrap_err().code(), Code::FailedPrecondition);
}

#[tokio::test]
async fn each_golden_recording_opens_and_is_the_same_from_either_side() {
    let golden = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files: Vec<_> = golden.filter(|path| path.extension().is_some_and(|ending| ending == "aggrec")).collect();
    assert!(files.len() > 1);
    for file in files {
        let server = viewer(&["replay", file.to_str().unwrap()]);
        let mut bench = Bench::open(&server).await;
        let (middle, monster) = (bench.opened.first_tick.midpoint(bench.opened.last_tick), bench.opened.busiest_id);
        let from_the_end = bench.recall(middle, monster).await;
        bench.recall(0, monster).await;
        let playing = RecallRequest {
            timeline: 1,
            tick: middle,
            entity_id: monster,
            since_tick: Some(0),
            breakpoints: Vec::new(),
        };
        let played = bench.calls.recall(playing).await.unwrap().into_inner();
        assert_eq!(
            (played.mind, played.look.unwrap().markers),
            (from_the_end.mind, from_the_end.look.unwrap().markers),
            "{file:?}"
        );
        assert!(
            bench
                .opened
                .remarks
                .iter()
                .all(|remark| remark.contains("Another version") || !remark.contains("not as it was")),
            "{file:?}"
        );
    }
}

#[tokio::test]
async fn a_timeline_is_shown_only_to_an_admin_of_its_zone() {
    let server = Server::start(&["--content", World::arena().path(), "--key", KEY]);
    let mut calls = WorkbenchServiceClient::connect(server.url.clone()).await.unwrap();
    let [own, other] = ["arena", "other"].map(|zone| token(&["--role", "admin", "--zone", zone]));
    let request = authorised(OpenTimelineRequest { zone: "arena".into() }, Some(&own)).unwrap();
    let timeline = calls.open_timeline(request).await.unwrap().into_inner().timeline;
    for (token, is_refused) in [(&own, false), (&other, true)] {
        let (lanes, recall, draft) = (
            authorised(GetLanesRequest { timeline, ..Default::default() }, Some(token)).unwrap(),
            authorised(RecallRequest { timeline, ..Default::default() }, Some(token)).unwrap(),
            authorised(DraftScenarioRequest { timeline, ..Default::default() }, Some(token)).unwrap(),
        );
        let errors = [
            calls.get_lanes(lanes).await.err(),
            calls.recall(recall).await.err(),
            calls.draft_scenario(draft).await.err(),
        ];
        assert_eq!(
            errors.map(|error| error.is_some_and(|error| error.code() == Code::PermissionDenied)),
            [is_refused; 3]
        );
    }
}

#[tokio::test]
async fn only_an_admin_of_every_zone_edits_and_the_zone_takes_the_edit() {
    let world = World::arena();
    let server = Server::start(&["--content", world.path(), "--key", KEY]);
    let (mut calls, admin) =
        (WorkbenchServiceClient::connect(server.url.clone()).await.unwrap(), token(&["--role", "admin"]));
    let request = authorised(GetLayoutRequest { zone: "arena".into() }, Some(&admin)).unwrap();
    let layout = calls.get_layout(request).await.unwrap().into_inner();
    assert_eq!(
        layout.rows.iter().find(|row| row.id == "hare").map(|row| (&*row.file, row.row)),
        Some(("spawns.csv", 2))
    );
    let cells = LayoutCells { numbers: [("x".to_owned(), 15.25)].into(), ..Default::default() };
    let (zone, table, id, action) = ("arena".into(), "spawns".into(), "hare".into(), LayoutAction::Change.into());
    let edit = EditLayoutRequest { zone, version: layout.version, table, id, action, cells: Some(cells) };
    let mut send = async |token: Option<&str>| calls.edit_layout(authorised(edit.clone(), token).unwrap()).await;
    let refusals = [
        (None, Code::Unauthenticated),
        (Some(token(&["--player", "ada"])), Code::PermissionDenied),
        (Some(token(&["--role", "admin", "--zone", "arena"])), Code::PermissionDenied),
    ];
    for (token, code) in refusals {
        assert_eq!(send(token.as_deref()).await.unwrap_err().code(), code);
    }
    let done = send(Some(&admin)).await.unwrap().into_inner();
    assert_eq!(
        (&*done.text, send(Some(&admin)).await.unwrap_err().code()),
        ("changed hare in spawns.csv, row 2", Code::Aborted)
    );
    let mut zones = AdminServiceClient::connect(server.url.clone()).await.unwrap();
    let taken = async {
        loop {
            let request = authorised(DescribeZoneRequest { zone: "arena".into() }, Some(&admin)).unwrap();
            if zones
                .describe_zone(request)
                .await
                .unwrap()
                .get_ref()
                .spawns
                .iter()
                .any(|row| row.centre.unwrap().x == 15.25)
            {
                return;
            }
        }
    };
    tokio::time::timeout(PATIENCE, taken).await.unwrap();
    calls
        .undo_edit(authorised(UndoEditRequest { zone: "arena".into(), edit: done.edit }, Some(&admin)).unwrap())
        .await
        .unwrap();
    assert_says(&std::fs::read_to_string(format!("{}/spawns.csv", world.path())).unwrap(), "hare,arena,hare,12.5,10.5");
}

#[test]
fn a_trial_tells_one_fight_and_writes_a_page_in_which_names_are_only_text() {
    let (world, folder) = (World::arena(), tempfile::TempDir::new().unwrap());
    let (content, page) = (folder.path().join("<b>"), folder.path().join("report.html"));
    std::os::unix::fs::symlink(world.path(), &content).unwrap();
    let trial = |page: &str| {
        run(&["trial", content.to_str().unwrap(), "hare", "--fights", "3", "--timeline", "1", "--html", page, "--json"])
    };
    let report = trial(page.to_str().unwrap()).with_code(0).json();
    assert!(
        report["timeline"]
            .as_array()
            .unwrap()
            .iter()
            .any(|line| line["who"] == "hare" && line["text"] == "is killed by hero"),
        "{report}"
    );
    assert_eq!((&report["phases"][0]["phase"], report["reset_reasons"].is_array()), (&"phase 1".into(), true));
    let text = std::fs::read_to_string(&page).unwrap();
    assert!(text.contains("&lt;b&gt;") && text.contains("Time in each phase") && !text.contains("<b>"));
    assert_says(&trial(&format!("{}/rules.csv", world.path())).with_code(1).stderr, "is left as it is");
}
