use aggrod_proto::v1::intent::{Action, MoveTo, Stop, UseSkill};
use aggrod_proto::v1::{Intent, JoinRequest, PlayRequest, Refusal, event};
use tonic::Code;

use crate::support::*;

#[tokio::test]
async fn a_cheat_is_refused_with_its_reason_and_changes_nothing() {
    let world = World::arena();
    let server = Server::start(&["--content", world.path()]);
    let mut bob = Player::join(&server, "bob").await;
    let mut ada =
        Player::try_join(&server, JoinRequest { player_class: "slow".into(), ..named("ada") }, None).await.unwrap();
    bob.until(|bob| bob.world.get(ada.id()).is_some()).await;
    let (hare, ogre, seen_before) = (ada.find("hare").unwrap(), ada.find("ogre").unwrap(), bob.events.len());

    for (action, refusal) in [
        (attack(ogre), Refusal::OutOfRange),
        (attack(bob.id()), Refusal::WrongTarget),
        (attack(ada.id()), Refusal::WrongTarget),
        (attack(u64::MAX), Refusal::UnknownTarget),
        (attack(0), Refusal::Malformed),
        (move_to(25.5, 10.5, false), Refusal::Blocked),
        (move_to(20.5, 10.5, true), Refusal::Blocked),
        (move_to(-1.0, 3e38, true), Refusal::Blocked),
        (move_to(f32::NAN, 10.5, false), Refusal::NotANumber),
        (move_to(10.5, f32::INFINITY, true), Refusal::NotANumber),
        (Action::MoveTo(MoveTo::default()), Refusal::Malformed),
        (Action::UseSkill(UseSkill { skill: "smite".into(), target_id: hare }), Refusal::UnknownSkill),
    ] {
        assert_eq!(ada.act(action.clone()).await, refusal, "{action:?}");
    }
    let as_bob = Intent { actor_id: bob.id(), action: Some(move_to(5.0, 5.0, false)), ..Intent::default() };
    assert_eq!(ada.intend(as_bob).await, Refusal::NotYourEntity);
    assert_eq!(ada.intend(Intent::default()).await, Refusal::Malformed);
    bob.until(|bob| bob.world.tick > ada.world.tick).await;
    assert_eq!(bob.events[seen_before..], [], "a witness saw nothing happen");

    assert_eq!(ada.act(attack(hare)).await, Refusal::Unspecified);
    assert_eq!(ada.act(attack(hare)).await, Refusal::OnCooldown);
    bob.until(|bob| bob.world.tick > ada.world.tick).await;
    let is_hit =
        |event: &&aggrod_proto::v1::Event| event.entity_id == hare && matches!(event.kind, Some(event::Kind::Hit(_)));
    assert_eq!((bob.events.iter().filter(is_hit).count(), bob.world.get(hare).unwrap().entity.hp), (1, 90));
}

#[tokio::test]
async fn intents_beyond_the_rate_are_refused_and_a_flood_ends_the_stream() {
    let server = Server::start(&["--intents-per-second", "1"]);
    let batch = |count| {
        let intents =
            (0..count).map(|sequence| Intent { sequence, action: Some(Action::Stop(Stop {})), ..Intent::default() });
        PlayRequest { intents: intents.collect(), ..PlayRequest::default() }
    };
    let mut ada = Player::join(&server, "ada").await;
    ada.requests.send(batch(10)).unwrap();
    let mut results = Vec::new();
    while results.len() < 10 {
        results.extend(ada.frame().await.results);
    }
    assert_eq!(results.iter().filter(|result| result.refusal() == Refusal::RateLimited).count(), 8);

    ada.requests.send(batch(65)).unwrap();
    assert_eq!(ada.ending().await.code(), Code::InvalidArgument);

    let mut bob = Player::join(&server, "bob").await;
    (0..2000).for_each(|_| _ = bob.requests.send(batch(64)));
    assert_says(bob.ending().await.message(), "far more intents");
}
