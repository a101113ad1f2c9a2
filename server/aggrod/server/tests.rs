use std::sync::atomic::{AtomicBool, Ordering};

use aggrod_sim::{Input, Joiner, PlayerId, Zone};

use super::*;
use crate::runtime::Message;
use crate::settings::Layer;

async fn until<T>(mut poll: impl AsyncFnMut() -> Option<T>) -> T {
    let found = async {
        loop {
            match poll().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    };
    tokio::time::timeout(Duration::from_secs(60), found).await.unwrap()
}

fn hp_of(zone: &Zone, spawn: &str) -> Option<u32> {
    zone.entities().find(|entity| entity.spawn.is_some_and(|own| own == spawn)).map(|entity| entity.hp)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_restores_one_zone_and_a_second_starts_it_afresh() {
    let is_armed = Arc::new(AtomicBool::new(false));
    let armed = is_armed.clone();
    let trap =
        move |zone: &Zone| assert!(zone.definition().id != "sunken_barrow" || !armed.swap(false, Ordering::Relaxed));
    let mut settings =
        Layer::for_content(crate::sources::built_in().unwrap(), Some("127.0.0.1:0".into()), Default::default())
            .unwrap();
    settings.checkpoint_period = Duration::ZERO;
    let (server, stop) = (Server::start(settings, Some(Arc::new(trap))).await.unwrap(), CancellationToken::new());
    let service = server.service.clone();
    let running = tokio::spawn(server.run(stop.clone()));
    let [barrow, other] = ["sunken_barrow", "hollow_mill"].map(|id| service.zones.get(id).unwrap());

    let id_of = |zone: &Zone, spawn: &str| {
        zone.entities().find(|entity| entity.spawn.is_some_and(|own| own == spawn)).unwrap().id
    };
    let [king, acolyte] =
        barrow.ask(move |runner| ["throne", "throne_left"].map(|spawn| id_of(&runner.zone, spawn))).await.unwrap();
    let join = Input::Join(Joiner::new(PlayerId(1), "ada", "warden"));
    let orders = vec![join, Input::SetHp { entity: king, hp: 2000 }, Input::SetHp { entity: acolyte, hp: 0 }];
    barrow.send(Message::Orders(orders)).unwrap();
    until(async || barrow.ask(|runner| hp_of(&runner.zone, "throne")).await.unwrap().filter(|&hp| hp == 2000)).await;

    for king_hp in [2000, 2400] {
        let old = service.zones.get("sunken_barrow").unwrap();
        is_armed.store(true, Ordering::Relaxed);
        _ = old.ask(|runner| runner.add_steps(1)).await;
        let new = until(async || service.zones.get("sunken_barrow").filter(|zone| !Arc::ptr_eq(zone, &old))).await;
        let found =
            new.ask(|runner| ["throne", "throne_left"].map(|spawn| hp_of(&runner.zone, spawn).unwrap_or(0))).await;
        assert_eq!(found.unwrap(), [king_hp, 0]);
    }
    assert!(other.is_running() && Arc::ptr_eq(&other, &service.zones.get("hollow_mill").unwrap()));
    stop.cancel();
    running.await.unwrap().unwrap();
}

/// No content is known to make a tick without end, so an observer stands in for one.
#[tokio::test(flavor = "multi_thread")]
async fn a_tick_without_end_is_seen_holds_up_no_other_zone_and_fails_a_shutdown() {
    let (is_armed, latch) = (Arc::new(AtomicBool::new(false)), Arc::new(std::sync::OnceLock::<()>::new()));
    let (armed, closed) = (is_armed.clone(), latch.clone());
    let trap = move |zone: &Zone| {
        if zone.definition().id == "sunken_barrow" && armed.swap(false, Ordering::Relaxed) {
            closed.wait();
        }
    };
    let content = crate::sources::built_in().unwrap();
    let mut settings = Layer::for_content(content.clone(), Some("127.0.0.1:0".into()), Default::default()).unwrap();
    (settings.threads, settings.tick_timeout) = (1, Duration::from_secs(6));
    let (server, stop) = (Server::start(settings, Some(Arc::new(trap))).await.unwrap(), CancellationToken::new());
    let service = server.service.clone();
    let running = tokio::spawn(server.run(stop.clone()));
    let jam = async || {
        let zone = service.zones.get("sunken_barrow").unwrap();
        is_armed.store(true, Ordering::Relaxed);
        _ = zone.ask(|runner| runner.add_steps(1)).await;
        until(async || zone.is_stuck().then_some(())).await;
        zone
    };

    let stuck = jam().await;
    assert!(!service.zones.are_all_well() && stuck.status().why_still.contains("its tick has been running"));
    let age = || crate::metrics::METRICS.tick_age_seconds.get_or_create(&[("zone", "sunken_barrow")]).get();
    until(async || (age() > 1.0).then_some(())).await;
    let mut sheets = aggrod_content::Sheets::of(&content.tables);
    let hash = aggrod_content::ContentHash::from_bytes([7; 32]);
    sheets.keep_hash(hash);
    *service.edition.lock() = rpc::Edition::new(2, aggrod_content::check(sheets).content.unwrap().into());
    let other = service.zones.get("hollow_mill").unwrap();
    until(async || (other.ask(|runner| runner.zone.content().hash).await.unwrap() == hash).then_some(())).await;

    let restored = until(async || service.zones.get("sunken_barrow").filter(|zone| !Arc::ptr_eq(zone, &stuck))).await;
    assert!(stuck.has_ended() && restored.content().hash == hash && service.zones.are_all_well());

    jam().await;
    stop.cancel();
    assert!(running.await.unwrap().unwrap_err().to_string().ends_with("earlier checkpoint: sunken_barrow"));
    latch.set(()).unwrap();
}
