//! `serve --content` takes each save.

use aggrod_proto::v1::event::Kind;
use tonic::Code;

use crate::support::*;

fn count(player: &Player, kind: &str) -> usize {
    player.world.all().filter(|seen| seen.entity.kind == kind).count()
}

#[tokio::test]
async fn a_cast_and_its_summons_outlast_their_rows_and_broken_content_changes_nothing() {
    let world = World::arena();
    world.write("skills.csv", "id,range,damage,delay_before_atk,delay_after_atk\nhex,20,7,4,0\n");
    world.write(
        "rules.csv",
        "monster,action,conditions,skill,summon,count\nwitch,skill,,hex,,\nwitch,summon,on_engage,,imp,2\n",
    );
    let server = Server::start(&["--content", world.path()]);
    let mut ada = Player::join(&server, "ada").await;
    let (witch, hare) = (ada.find("witch").unwrap(), ada.find("hare").unwrap());
    ada.hit(witch, 1).await;

    world.write("rules.csv", "monster,action\n");
    world.write("skills.csv", "id\n");
    world.replace("monsters.csv", "imp,100,1,0,,\n", "");
    world.replace("spawns.csv", "far,arena,imp,70.5,10.5\n", "");
    world.replace("monsters.csv", "hare,100", "hare,300");
    ada.until(|ada| ada.world.get(hare).unwrap().entity.max_hp == 300).await;
    ada.until(|ada| ada.events.iter().any(|event| matches!(&event.kind, Some(Kind::Hit(hit)) if hit.skill == "hex")))
        .await;
    assert_eq!([count(&ada, "witch"), count(&ada, "imp"), count(&ada, "wolf")], [1, 2, 2]);

    let hash = server.status()["hash"].clone();
    world.replace("monsters.csv", "hare,300", "hare,lots");
    server.log_with("\"lots\" is not a number");
    assert_eq!(server.status()["hash"], hash);
    world.replace("monsters.csv", "hare,lots", "hare,400");
    ada.until(|ada| ada.world.get(hare).unwrap().entity.max_hp == 400).await;
}

#[tokio::test]
async fn a_new_map_starts_its_zone_again_and_keeps_its_players() {
    let world = World::arena();
    let server = Server::start(&["--content", world.path()]);
    let mut ada = Player::join(&server, "ada").await;
    ada.act(move_to(5.5, 15.5, false)).await;
    ada.until(|ada| ada.world.me().unwrap().position.x == 5.5).await;
    let (first_life, epoch) = (ada.id(), ada.frame().await.epoch);

    world.replace("maps/arena.txt", "#", ".");
    ada.until(|ada| ada.id() != first_life).await;
    assert!(ada.frame().await.epoch != epoch && ada.world.me().unwrap().position.x == 5.5);
    assert_eq!(ada.act(move_to(30.5, 15.5, false)).await, aggrod_proto::v1::Refusal::Unspecified);
}

#[tokio::test]
async fn zones_come_and_go_with_their_rows() {
    let world = World::arena();
    let server = Server::start(&["--content", world.path()]);
    let join = |zone: &str| aggrod_proto::v1::JoinRequest { zone: zone.to_owned(), ..named("ada") };
    let mut ada = Player::try_join(&server, join("other"), None).await.unwrap();
    world.replace("zones.csv", "other,", "third,");
    assert_eq!(ada.ending().await.code(), Code::NotFound);
    wait_for("the new zone", PATIENCE, || (server.status()["zones"][1]["name"] == "third").then_some(()));
    Player::try_join(&server, join("third"), None).await.unwrap();
}
