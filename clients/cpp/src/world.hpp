// The game's own state: who is where, with what HP. Each change also goes into the next batch, as a fact.
#pragma once

#include <deque>
#include <map>
#include <ostream>
#include <random>
#include <string>

#include "aggrod/v1/host.pb.h"
#include "level.hpp"
#include "tables.hpp"

namespace pb = aggrod::v1;

struct Walk {
  std::deque<Point> points;  // Empty while it stands.
  double speed = 0;
  uint64_t ask_id = 0;  // To answer on arrival. A player's walk has none.
};

struct Body {
  pb::Actor actor;  // Kept up to date, so that a Sync is a copy of it.
  std::string name;
  double armour = 0;
  Walk walk;
  bool is_returning = false;
  uint64_t leaves_at_ms = 0;  // 0 for one that stays.

  uint64_t id() const { return actor.id(); }
  Point position() const { return point(actor.position()); }
  bool is_alive() const { return actor.hp() > 0; }
  // Whether it can neither strike nor walk as it likes.
  bool is_held() const;
};

class World {
 public:
  World(const pb::AttachResponse& welcome, uint32_t seed, std::ostream& log);

  const Table& table(const std::string& name) const { return tables_.at(name); }
  // Null for someone who is gone.
  Body* find(uint64_t id);
  uint64_t now_ms() const { return tick_ * 1000 / tick_rate_; }
  // Starts a line of the log.
  std::ostream& log() const;

  Body& enter_player(const std::string& name, Point position, uint32_t hp, double armour);
  Body& enter_monster(const pb::Actor::Monster& monster, Point position, uint64_t owner_id = 0);
  void strike(const Body& source, Body& victim, double power, const std::string& skill = "", float threat_factor = 1);

  // Applies a response's events, and carries out its asks. A snapshot has no news for a host that enters everyone.
  void read(const pb::AttachResponse& response);
  // Runs one tick of walks and timers.
  void advance();
  // All that has happened since the last one. A zone that is new or restored needs the Sync.
  pb::Batch take_batch(bool with_sync);

 private:
  pb::Fact& new_fact() { return *batch_.add_facts(); }
  Body& enter(Body body, Point position, uint32_t hp);
  void apply(const pb::Event& event);
  void afflict(const Body& source, Body& bearer, const std::string& status_id);
  void move(Body& body, Point position);
  void walk_on(Body& body);
  void answer(uint64_t ask_id, pb::Verdict verdict, pb::Obstacle obstacle = pb::OBSTACLE_UNSPECIFIED);

  // In asks.cpp.
  void carry_out(const pb::Ask& ask);
  void use(const pb::Ask& ask, const Body& monster);
  void start_walk(const pb::Ask& ask, Body& monster);
  void refuse(const pb::Ask& ask, const Body& monster, pb::Obstacle obstacle);

  Tables tables_;
  // Ordered, so that the same seed gives the same batches.
  std::map<uint64_t, Body> bodies_;
  pb::Batch batch_;
  uint64_t last_id_ = 0, sequence_ = 0, tick_;
  uint32_t tick_rate_;
  std::mt19937 dice_;
  std::ostream& log_;
};
