#include "fight.hpp"

#include <google/protobuf/util/delimited_message_util.h>

#include <utility>

#include "world.hpp"

namespace {

constexpr uint64_t longest_fight_ms = 300'000;

struct Hero {
  uint64_t id;
  double power, range;
  float threat_factor;
  uint64_t ready_at_ms = 0;
};

pb::Hello make_hello() {
  pb::Hello hello;
  hello.set_zone("sunken_barrow");
  hello.set_host_moves(true);
  hello.set_host_spawns(true);
  for (const char* table : {"monsters", "skills", "spawns", "statuses"}) hello.add_tables(table);
  return hello;
}

// Naming its row gives a monster that row's home and group.
uint64_t enter_from_row(World& world, const std::string& spawn) {
  const Row& row = world.table("spawns").at(spawn);
  pb::Actor::Monster monster;
  monster.set_type(row.at("monster"));
  monster.set_spawn(spawn);
  return world.enter_monster(monster, {number(row, "x"), number(row, "z")}).id();
}

// One that no row knows of. Its second waypoint is inside a pillar, so it learns to skip that.
void enter_watchman(World& world) {
  pb::Actor::Monster monster;
  monster.set_type("bone_sentry");
  monster.add_overrides("temperament = passive");
  monster.add_overrides("wander_speed = 2.5");
  monster.set_skip_fade_in(true);
  for (const Point corner : {Point{36, 22}, Point{30, 20}, Point{26, 22}}) {
    auto& waypoint = *monster.mutable_patrol()->add_waypoints();
    *waypoint.mutable_position() = vec3(corner);
    waypoint.set_pause_ms(3000);
  }
  world.enter_monster(monster, {26, 22}).name = "The watchman";
}

Hero enter_hero(World& world, Hero hero, const std::string& name, Point post, uint32_t hp, double armour) {
  Body& body = world.enter_player(name, post - Point{4, 0}, hp, armour);
  body.walk = {{post}, 5};
  hero.id = body.id();
  return hero;
}

// In place of a player's input: once at their post, they strike the king every second.
void play(World& world, Hero& hero, Body& king) {
  const Body* body = world.find(hero.id);
  if (!body || !body->is_alive() || body->is_held() || !body->walk.points.empty()) return;
  if (world.now_ms() < hero.ready_at_ms || distance(body->position(), king.position()) > hero.range) return;
  if (pillar_between(body->position(), king.position())) return;
  world.strike(*body, king, hero.power, "", hero.threat_factor);
  hero.ready_at_ms = world.now_ms() + 1000;
}

void explain(const World& world, const pb::Explanation& mind) {
  world.log() << mind.monster().name() << " has " << mind.monster().hp() << " HP.\n";
  for (const auto& foe : mind.aggro()) world.log() << "  Threat of " << foe.name() << ": " << foe.threat() << "\n";
  for (const auto& past : mind.decisions()) world.log() << "  " << past.age_ms() << " ms ago: " << past.text() << "\n";
}

void transcribe(std::ostream* transcript, const pb::AttachRequest& request, const pb::AttachResponse& response) {
  const auto write = google::protobuf::util::SerializeDelimitedToOstream;
  if (transcript && !(write(request, transcript) && write(response, transcript))) {
    throw std::runtime_error("cannot write the transcript");
  }
}

}  // namespace

bool fight(const aggrod::Content& content, const FightOptions& options, std::ostream& log) {
  pb::AttachRequest opening;
  *opening.mutable_hello() = make_hello();
  AggrodOptions zone_options{};
  zone_options.seed = options.seed;
  auto zone = aggrod::Zone::open(content, opening.hello(), zone_options);
  World world(zone.welcome(), options.seed, log);

  bool needs_sync = false, has_restored = false;
  // A recording ends with its zone, so a restored one starts another.
  const auto begin = [&](const std::string& name) {
    if (!options.recordings.empty()) zone.start_recording(options.recordings + "/" + name + ".aggrec");
    transcribe(options.transcript, opening, zone.welcome());
    needs_sync = true;
  };
  begin("opened");

  const uint64_t king_id = enter_from_row(world, "throne");
  enter_from_row(world, "throne_left");
  enter_from_row(world, "throne_right");
  enter_watchman(world);
  Hero heroes[] = {enter_hero(world, {0, 30, 3, 2}, "Tank", {50, 22}, 4000, 60),
                   enter_hero(world, {0, 45, 20, 1}, "Archer", {45, 23}, 1500, 10)};

  while (world.now_ms() < longest_fight_ms) {
    pb::AttachRequest request;
    *request.mutable_batch() = world.take_batch(std::exchange(needs_sync, false));
    const pb::AttachResponse response = zone.tick(request.batch());
    transcribe(options.transcript, request, response);
    world.read(response);

    Body* king = world.find(king_id);
    if (!king || !king->is_alive()) {
      zone.stop_recording();
      return true;
    }
    if (!has_restored && king->actor.hp() < king->actor.max_hp() / 2) {
      explain(world, zone.explain(king_id));
      // A game would save every few seconds, and restore after a crash.
      zone.stop_recording();
      zone = aggrod::Zone::restore(content, opening.hello(), zone.save());
      begin("restored");
      has_restored = true;
      world.log() << "The zone is saved and restored.\n";
    }
    world.advance();
    for (Hero& hero : heroes) play(world, hero, *king);
  }
  zone.stop_recording();
  return false;
}
