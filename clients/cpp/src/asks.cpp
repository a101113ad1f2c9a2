// How the game rules on what monsters ask of it.
#include <vector>

#include "world.hpp"

void World::carry_out(const pb::Ask& ask) {
  Body* monster = find(ask.monster_id());
  if (!monster) return answer(ask.id(), pb::VERDICT_REFUSED);
  switch (ask.kind_case()) {
    case pb::Ask::kUse:
      return use(ask, *monster);
    case pb::Ask::kWalk:
      return start_walk(ask, *monster);
    case pb::Ask::kStop:
      monster->walk = {};
      return move(*monster, monster->position());
    case pb::Ask::kTeleport:
      monster->walk = {};
      return move(*monster, point(ask.teleport().position()));
    case pb::Ask::kSpawn: {
      pb::Actor::Monster kind;
      kind.set_type(ask.spawn().monster());
      Body& summon = enter_monster(kind, point(ask.spawn().position()), monster->id());
      if (ask.spawn().stay_ms() != 0) summon.leaves_at_ms = now_ms() + ask.spawn().stay_ms();
      return answer(ask.id(), pb::VERDICT_DONE);
    }
    case pb::Ask::kRestore:
      monster->actor.set_hp(monster->actor.max_hp());
      monster->actor.clear_statuses();
      // Entering someone who is known brings their HP and statuses up to date.
      *new_fact().mutable_enter() = monster->actor;
      return answer(ask.id(), pb::VERDICT_DONE);
    default:
      // A word, a question, or a kind that is newer than this host.
      return refuse(ask, *monster, pb::OBSTACLE_UNSPECIFIED);
  }
}

void World::use(const pb::Ask& ask, const Body& monster) {
  const pb::Ask::Use& wanted = ask.use();
  Body* target = find(wanted.target_id());
  if (target && pillar_between(monster.position(), target->position())) {
    return refuse(ask, monster, pb::OBSTACLE_NO_SIGHT);
  }
  // A basic attack has no row. For a plain skill, the ask has only the damage: its area and status are in the table.
  const auto found = table("skills").find(wanted.skill());
  const Row* skill = found == table("skills").end() ? nullptr : &found->second;
  std::vector<Body*> victims;
  if (const double radius = skill ? number(*skill, "area") : 0; radius > 0) {
    const Point centre = wanted.has_spot() ? point(wanted.spot()) : (target ? *target : monster).position();
    for (auto& entry : bodies_) {
      Body& body = entry.second;
      if (body.actor.has_player() && distance(body.position(), centre) <= radius) victims.push_back(&body);
    }
  } else if (target) {
    victims.push_back(target);
  }
  for (Body* victim : victims) {
    if (wanted.damage() > 0) strike(monster, *victim, wanted.damage(), wanted.skill());
    if (skill && !skill->at("status").empty()) afflict(monster, *victim, skill->at("status"));
  }
  answer(ask.id(), pb::VERDICT_DONE);
}

void World::start_walk(const pb::Ask& ask, Body& monster) {
  // It replaces the walk under way, even if it is refused.
  monster.walk = {};
  const auto& points = ask.walk().points();
  if (points.empty() || is_in_pillar(point(*points.rbegin()))) return refuse(ask, monster, pb::OBSTACLE_NO_PATH);
  // Only the end is binding, so the way there can go round a pillar.
  for (const auto& corner : points) {
    if (!is_in_pillar(point(corner))) monster.walk.points.push_back(point(corner));
  }
  monster.walk.speed = ask.walk().speed();
  monster.walk.ask_id = ask.id();
}

void World::refuse(const pb::Ask& ask, const Body& monster, pb::Obstacle obstacle) {
  log() << monster.name << " is refused: " << pb::Obstacle_Name(obstacle) << ".\n";
  answer(ask.id(), pb::VERDICT_REFUSED, obstacle);
}
