use std::time::{Duration, Instant};

use aggrod_proto::v1::Frame;
use aggrod_sim::{Joiner, PlayerId, Zone, ZoneOptions};
use prost::Message as _;
use tokio_stream::StreamExt;

use super::clock::Clock;
use super::ending::Ending;
use super::pool::Job;
use super::runner::Runner;
use super::*;

fn zone(id: &'static str) -> Opening {
    let content = crate::sources::built_in().unwrap();
    let zone = Zone::open(content.clone(), id, ZoneOptions::default()).unwrap();
    Opening { id, instance: None, zone, content, buffer: Arc::default(), stopped_at_ms: None }
}

fn join(handle: &ZoneHandle) -> Arc<Outbox> {
    let (mut joiner, outbox) = (Joiner::new(PlayerId(1), "ada", "warden"), Arc::new(Outbox::default()));
    joiner.resumes = true;
    handle.send(Message::Join { joiner, session: String::new(), outbox: outbox.clone() }).unwrap();
    outbox
}

fn sit(outbox: &Arc<Outbox>, sequence: u32) -> Message {
    let (player, command) = (PlayerId(1), aggrod_sim::Command::Sit);
    Message::Command {
        player,
        outbox: outbox.clone(),
        input: aggrod_sim::Input::Command { player, sequence, actor: None, command },
    }
}

fn config() -> RunnerConfig {
    let [reconnect_grace, checkpoint_period] = [1, 5].map(Duration::from_secs);
    RunnerConfig {
        ticks_per_frame: 2,
        reconnect_grace,
        checkpoint_period,
        rewind: Duration::ZERO,
        journal: None,
        workers: Workers::default(),
        observer: None,
    }
}

/// A runner that is in no pool, to be stepped with any time.
pub(super) fn runner() -> Runner {
    Runner::new(zone("hollow_mill"), pool::Pool::start(0).unwrap(), config())
}

pub(super) fn step_to(runner: &mut Runner, start: Instant, tick: u64) {
    while runner.zone.current_tick() < tick {
        runner.step(start + Duration::from_millis(50 * (runner.zone.current_tick() + 1))).unwrap();
    }
}

#[tokio::test]
async fn a_client_that_never_reads_gets_a_snapshot_and_is_then_dropped() {
    let (mut runner, start) = (runner(), Instant::now());
    let outbox = join(&ZoneHandle::of(&runner));
    ZoneHandle::of(&runner).send(sit(&outbox, 7)).unwrap();
    step_to(&mut runner, start, 50);
    let mut frames = Frames::new(outbox.clone());
    let first = Frame::decode(frames.next().await.unwrap().unwrap()).unwrap();
    assert!(first.snapshot.is_some() && first.tick == 44, "what it missed is gone, but it got tick {}", first.tick);
    assert_eq!(first.results[0].sequence, 7, "but its results are not");

    step_to(&mut runner, start, 180);
    assert_eq!(outbox.reason().unwrap().kind, EndingKind::Overloaded);
    assert_eq!(runner.zone.body_of(PlayerId(1)), None);
}

#[test]
fn a_player_has_the_grace_time_to_come_back_to_the_same_life() {
    let (mut runner, start) = (runner(), Instant::now());
    let mut life_after = |ticks, end: fn(&Outbox, Ending)| {
        let outbox = join(&ZoneHandle::of(&runner));
        let tick = runner.zone.current_tick() + 2;
        step_to(&mut runner, start, tick);
        let life = runner.zone.body_of(PlayerId(1)).unwrap();
        end(&outbox, Ending::new(EndingKind::Cancelled, ""));
        step_to(&mut runner, start, tick + ticks);
        life
    };
    let lives = [
        life_after(20, Outbox::close),
        life_after(24, Outbox::close),
        life_after(0, Outbox::leave),
        life_after(0, Outbox::close),
    ];
    assert_eq!([lives[0] == lives[1], lives[1] == lives[2], lives[2] == lives[3]], [true, false, false]);
}

#[test]
fn an_empty_zone_parks_and_loses_no_time() {
    let (mut runner, start) = (runner(), Instant::now());
    step_to(&mut runner, start, 3);
    let next = runner.step(start + Duration::from_secs(6)).unwrap();
    assert!(next.parked_until.unwrap() > start + Duration::from_secs(60));

    join(&ZoneHandle::of(&runner));
    assert!(!runner.try_park());
    runner.step(start + Duration::from_secs(60)).unwrap();
    let status = ZoneHandle::of(&runner).status();
    assert_eq!((status.tick, status.players, status.lost_ms), (1200, 1, 0));
}

#[test]
fn under_overload_game_time_slows_and_says_so() {
    let start = Instant::now();
    let mut clock = Clock::new(start, 0, 20.0);
    clock.note_start(1, start + Duration::from_millis(60));
    assert_eq!((clock.late_ticks, clock.lost), (0, Duration::ZERO));
    clock.note_start(2, start + Duration::from_millis(1350));
    assert_eq!((clock.late_ticks, clock.lost), (1, Duration::from_secs(1)));
    assert_eq!(clock.due(3), start + Duration::from_millis(1150));
}

#[test]
fn a_full_inbox_refuses() {
    let handle = ZoneHandle::of(&runner());
    handle.close(Ending::unavailable("gone"));
    assert_eq!(handle.send(Message::Orders(Vec::new())).unwrap_err().message, "gone");

    let runner = runner();
    let accepted = (0..100_000).take_while(|_| ZoneHandle::of(&runner).send(sit(&Arc::default(), 0)).is_ok());
    assert_eq!(accepted.count(), 65_536);
}

#[tokio::test]
async fn a_new_stream_gets_no_result_of_the_one_that_it_replaces() {
    let (mut runner, start) = (runner(), Instant::now());
    let old = join(&ZoneHandle::of(&runner));
    ZoneHandle::of(&runner).send(sit(&old, 1)).unwrap();
    let new = join(&ZoneHandle::of(&runner));
    [sit(&old, 2), sit(&new, 3)].into_iter().for_each(|message| ZoneHandle::of(&runner).send(message).unwrap());
    step_to(&mut runner, start, 2);
    let frame = Frame::decode(Frames::new(new).next().await.unwrap().unwrap()).unwrap();
    assert_eq!(frame.results.iter().map(|result| result.sequence).collect::<Vec<_>>(), [3]);
}

#[test]
fn looking_changes_nothing() {
    let hashes = [false, true].map(|is_watched| {
        let (mut runner, start) = (runner(), Instant::now());
        let mut joiner = Joiner::new(PlayerId(1), "ada", "warden");
        joiner.position = Some(glam::Vec3::new(20.0, 0.0, 20.0));
        ZoneHandle::of(&runner).send(Message::Orders(vec![aggrod_sim::Input::Join(joiner)])).unwrap();
        let mut happenings = 0;
        for tick in 1..=400 {
            step_to(&mut runner, start, tick);
            happenings += if is_watched { runner.look().since(0).happenings.len() } else { 0 };
        }
        assert_eq!(happenings > 0, is_watched);
        runner.zone.state_hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_pause_loses_no_time_and_a_speed_scales_it() {
    let (mut runner, start) = (runner(), Instant::now());
    let at = |ms| start + Duration::from_millis(ms);
    ZoneHandle::of(&runner).send(Message::Orders(vec![aggrod_sim::Input::StayAwake(true)])).unwrap();
    step_to(&mut runner, start, 2);
    assert_eq!(runner.add_steps(3), 5);
    (0..10).for_each(|_| _ = runner.step(at(60_000)));
    assert_eq!(runner.zone.current_tick(), 5);

    runner.set_pace(aggrod_proto::v1::Pace { paused: false, speed: 4.0 });
    (0..20).for_each(|_| _ = runner.step(at(60_100)));
    let status = ZoneHandle::of(&runner).status();
    assert_eq!((status.tick, status.lost_ms), (13, 0));
}
