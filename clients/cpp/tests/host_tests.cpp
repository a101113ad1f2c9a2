// What the fight alone does not show: threads, failures, and the asks that it never brings.
//   host_tests CONTENT
#include <future>
#include <iostream>
#include <sstream>

#include "fight.hpp"
#include "world.hpp"

#define EXPECT(condition) \
  if (!(condition)) throw std::runtime_error("line " + std::to_string(__LINE__) + ": " #condition)

namespace {

pb::Hello hello_to(const std::string& zone) {
  pb::Hello hello;
  hello.set_zone(zone);
  hello.set_host_moves(true);
  hello.set_host_spawns(true);
  for (const char* table : {"monsters", "skills", "statuses"}) hello.add_tables(table);
  return hello;
}

// A real zone with the king alone in it.
struct Stage {
  explicit Stage(const aggrod::Content& content)
      : zone(aggrod::Zone::open(content, hello_to("sunken_barrow"))),
        world(zone.welcome(), 1, log),
        king(enter_king()) {
    tick();
  }

  Body& enter_king() {
    pb::Actor::Monster monster;
    monster.set_type("barrow_king");
    monster.add_overrides("speed = 1.25");
    return world.enter_monster(monster, {57, 22});
  }

  void tick(const pb::Batch& more = {}) {
    pb::Batch batch = world.take_batch(false);
    batch.MergeFrom(more);
    world.read(zone.tick(batch));
    world.advance();
  }

  template <class Test>
  bool tick_until(Test test) {
    for (int i = 0; i < 1000 && !test(); ++i) tick();
    return test();
  }

  // As if the king had asked it.
  void ask(pb::Ask own) {
    own.set_monster_id(king.id());
    pb::AttachResponse response;
    response.set_tick(world.now_ms() / 50);
    *response.add_asks() = own;
    world.read(response);
  }

  pb::Entity as_the_zone_has(uint64_t id) { return zone.explain(id).monster(); }
  bool has_logged(const std::string& text) const { return log.str().find(text) != std::string::npos; }

  std::ostringstream log;
  aggrod::Zone zone;
  World world;
  Body& king;
};

template <class Call>
bool fails(AggrodStatus status, const std::string& text, Call call) {
  try {
    call();
    return false;
  } catch (const aggrod::Error& error) {
    return error.status == status && std::string(error.what()).find(text) != std::string::npos;
  }
}

void two_zones_on_two_threads_do_what_each_does_alone(const aggrod::Content& content) {
  const auto transcript_of = [&](uint32_t seed) {
    std::ostringstream log, transcript;
    EXPECT(fight(content, {seed, "", &transcript}, log));
    return transcript.str();
  };
  // The threads go first, so that they are the ones to meet whatever the library sets up at first use.
  auto first = std::async(std::launch::async, transcript_of, 1);
  auto second = std::async(std::launch::async, transcript_of, 2);
  const std::string one = first.get(), two = second.get();
  EXPECT(one != two);
  EXPECT(one == transcript_of(1));
  EXPECT(two == transcript_of(2));
}

void failures_have_a_status_and_a_text(const aggrod::Content& content, const std::string& path) {
  Stage stage(content);
  const std::string saved = stage.zone.save(), cut = saved.substr(0, saved.size() / 2);
  EXPECT(fails(AGGROD_BAD_CONTENT, "absent", [&] { return aggrod::Content(path + "/absent"); }));
  EXPECT(fails(AGGROD_NOT_FOUND, "atlantis", [&] { aggrod::Zone::open(content, hello_to("atlantis")); }));
  EXPECT(fails(AGGROD_NOT_FOUND, "99", [&] { stage.zone.explain(99); }));
  EXPECT(fails(AGGROD_BAD_SAVE, "saved zone", [&] { aggrod::Zone::restore(content, hello_to("sunken_barrow"), cut); }));
  EXPECT(fails(AGGROD_IO_ERROR, "absent", [&] { stage.zone.start_recording(path + "/absent/file"); }));
}

void a_zone_outlives_its_content(const std::string& path) {
  Stage stage{aggrod::Content(path)};
  stage.zone.take_content(aggrod::Content(path));
  stage.tick();
  EXPECT(stage.as_the_zone_has(stage.king.id()).hp() == 2400);
}

void faults_and_warnings_are_logged(const aggrod::Content& content) {
  Stage stage(content);
  pb::Batch mistakes;
  mistakes.add_facts()->mutable_reset()->set_monster_id(99);
  auto& move = *mistakes.add_facts()->mutable_move();
  move.set_id(stage.king.id());
  *move.mutable_position() = vec3({57, 2});
  stage.tick(mistakes);
  EXPECT(stage.has_logged("Ignored: sequence: 2 entity_id: 99 flaw: FLAW_UNKNOWN_ID"));
  EXPECT(stage.has_logged("Warning: sequence: 2 index: 1 entity_id: 1 kind: WARNING_KIND_OFF_THE_FLOOR"));
}

void a_monster_walks_round_a_pillar_and_home_again(const aggrod::Content& content) {
  Stage stage(content);
  Body& king = stage.king;
  // The pillar is right between them.
  const Body& hero = stage.world.enter_player("Hero", {49, 18}, 100000, 0);
  stage.world.strike(hero, king, 100);
  EXPECT(stage.tick_until([&] { return !king.walk.points.empty(); }));
  EXPECT(king.walk.speed == 1.25 && king.actor.hp() < 2400);
  const auto has_come = [&] { return distance(king.position(), hero.position()) < 3; };
  EXPECT(stage.tick_until([&] { return has_come() || is_in_pillar(king.position()); }));
  EXPECT(!is_in_pillar(king.position()));

  pb::Batch reset;
  reset.add_facts()->mutable_reset()->set_monster_id(king.id());
  stage.tick(reset);
  EXPECT(stage.tick_until([&] { return king.is_returning; }));
  const uint32_t hp = king.actor.hp();
  stage.world.strike(hero, king, 100);
  EXPECT(king.actor.hp() == hp);
  EXPECT(stage.tick_until([&] { return !king.is_returning && stage.as_the_zone_has(king.id()).hp() == 2400; }));
  EXPECT(king.actor.hp() == 2400 && distance(king.position(), {57, 22}) < 0.5);
}

void a_status_changes_damage_and_ends_on_both_sides(const aggrod::Content& content) {
  Stage stage(content);
  pb::Ask ask;
  ask.mutable_use()->set_skill("frenzy");
  ask.mutable_use()->set_target_id(stage.king.id());
  stage.ask(ask);
  Body& hero = stage.world.enter_player("Hero", {4, 22}, 10000, 0);
  stage.world.strike(stage.king, hero, 1000);
  EXPECT(hero.actor.hp() < 10000 - 1200 && hero.actor.hp() >= 10000 - 1800);
  stage.tick();
  EXPECT(stage.as_the_zone_has(stage.king.id()).statuses_size() == 1);
  EXPECT(stage.tick_until([&] { return stage.king.actor.statuses().empty(); }));
  stage.tick();
  EXPECT(stage.as_the_zone_has(stage.king.id()).statuses().empty());
}

void rarer_asks_are_carried_out_or_refused(const aggrod::Content& content) {
  Stage stage(content);
  pb::Ask teleport, spawn, word;
  *teleport.mutable_teleport()->mutable_position() = vec3({44, 22});
  stage.ask(teleport);
  spawn.mutable_spawn()->set_monster("bone_sentry");
  *spawn.mutable_spawn()->mutable_position() = vec3({45, 22});
  spawn.mutable_spawn()->set_stay_ms(500);
  stage.ask(spawn);
  stage.tick();
  EXPECT(stage.as_the_zone_has(stage.king.id()).position().x() == 44);
  const uint64_t summon = stage.king.id() + 1;
  EXPECT(stage.as_the_zone_has(summon).owner_id() == stage.king.id());
  EXPECT(stage.tick_until([&] { return !stage.world.find(summon); }));
  stage.tick();
  EXPECT(fails(AGGROD_NOT_FOUND, "no monster", [&] { stage.zone.explain(summon); }));

  word.set_id(7);
  word.mutable_word()->set_name("juggle");
  stage.ask(word);
  const pb::Batch batch = stage.world.take_batch(false);
  EXPECT(batch.rulings_size() == 1 && batch.rulings(0).answer().verdict() == pb::VERDICT_REFUSED);
}

}  // namespace

int main(int argc, char** argv) try {
  EXPECT(argc == 2);
  const aggrod::Content content(argv[1]);
  two_zones_on_two_threads_do_what_each_does_alone(content);
  failures_have_a_status_and_a_text(content, argv[1]);
  a_zone_outlives_its_content(argv[1]);
  faults_and_warnings_are_logged(content);
  a_monster_walks_round_a_pillar_and_home_again(content);
  a_status_changes_damage_and_ends_on_both_sides(content);
  rarer_asks_are_carried_out_or_refused(content);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "host_tests: " << error.what() << "\n";
  return 1;
}
