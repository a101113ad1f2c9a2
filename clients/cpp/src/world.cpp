#include "world.hpp"

#include <utility>

namespace {

// What the bearer's statuses with this effect make of damage.
double factor(const Body& body, const std::string& effect) {
  double product = 1;
  for (const auto& status : body.actor.statuses()) product *= status.effect() == effect ? status.factor() : 1;
  return product;
}

template <class Test>
void drop_statuses(Body& body, Test test) {
  auto& statuses = *body.actor.mutable_statuses();
  statuses.erase(std::remove_if(statuses.begin(), statuses.end(), test), statuses.end());
}

}  // namespace

bool Body::is_held() const {
  return std::any_of(actor.statuses().begin(), actor.statuses().end(),
                     [](const auto& status) { return status.effect() == "stun" || status.effect() == "fear"; });
}

World::World(const pb::AttachResponse& welcome, uint32_t seed, std::ostream& log)
    : tables_(read_tables(welcome.content())),
      tick_(welcome.tick()),
      tick_rate_(welcome.welcome().tick_rate()),
      dice_(seed),
      log_(log) {}

Body* World::find(uint64_t id) {
  const auto found = bodies_.find(id);
  return found == bodies_.end() ? nullptr : &found->second;
}

std::ostream& World::log() const { return log_ << "[" << tick_ << "] "; }

Body& World::enter_player(const std::string& name, Point position, uint32_t hp, double armour) {
  Body body;
  body.name = name;
  body.armour = armour;
  body.actor.mutable_player()->set_name(name);
  return enter(std::move(body), position, hp);
}

Body& World::enter_monster(const pb::Actor::Monster& monster, Point position, uint64_t owner_id) {
  const Row& row = table("monsters").at(monster.type());
  Body body;
  body.name = row.at("name");
  body.armour = 2 * number(row, "level");
  *body.actor.mutable_monster() = monster;
  body.actor.set_owner_id(owner_id);
  return enter(std::move(body), position, static_cast<uint32_t>(number(row, "hp")));
}

Body& World::enter(Body body, Point position, uint32_t hp) {
  body.actor.set_id(++last_id_);
  *body.actor.mutable_position() = vec3(position);
  body.actor.set_hp(hp);
  body.actor.set_max_hp(hp);
  *new_fact().mutable_enter() = body.actor;
  log() << body.name << " enters with " << hp << " HP.\n";
  return bodies_[last_id_] = std::move(body);
}

void World::strike(const Body& source, Body& victim, double power, const std::string& skill, float threat_factor) {
  // aggrod trusts its host, so it is for the game to spare a monster on its way home.
  if (!victim.is_alive() || victim.is_returning) return;
  const double roll = 0.8 + static_cast<double>(dice_() % 401) / 1000;
  const double raw = power * roll * factor(source, "damage_dealt") * factor(victim, "damage_taken");
  const auto damage = static_cast<uint32_t>(std::ceil(raw * 100 / (100 + victim.armour)));
  victim.actor.set_hp(victim.actor.hp() - std::min(damage, victim.actor.hp()));
  auto& hit = *new_fact().mutable_hit();
  hit.set_source_id(source.id());
  hit.set_target_id(victim.id());
  hit.set_skill(skill);
  hit.set_damage(damage);
  hit.set_hp(victim.actor.hp());
  if (source.actor.has_player()) hit.set_threat_factor(threat_factor);
  if (!victim.is_alive()) {
    // A Sync needs the killer, in case a restored zone has missed the death.
    victim.actor.set_killer_id(source.id());
    victim.actor.clear_statuses();
    victim.walk = {};
  }
}

void World::afflict(const Body& source, Body& bearer, const std::string& status_id) {
  if (!bearer.is_alive()) return;
  const Row& row = table("statuses").at(status_id);
  drop_statuses(bearer, [&](const auto& status) { return status.id() == status_id; });
  auto& status = *bearer.actor.add_statuses();
  status.set_id(status_id);
  status.set_effect(row.at("effect"));
  status.set_remaining_ms(static_cast<uint32_t>(number(row, "duration") * 1000));
  status.set_source_id(source.id());
  if (!row.at("factor").empty()) status.set_factor(static_cast<float>(number(row, "factor")));
  auto& start = *new_fact().mutable_status_start();
  start.set_target_id(bearer.id());
  *start.mutable_status() = status;
  log() << bearer.name << " gains " << status_id << ".\n";
}

void World::move(Body& body, Point position) {
  *body.actor.mutable_position() = vec3(position);
  auto& fact = *new_fact().mutable_move();
  fact.set_id(body.id());
  *fact.mutable_position() = body.actor.position();
  fact.set_walking(body.actor.has_player() && !body.walk.points.empty());
}

void World::walk_on(Body& body) {
  auto& points = body.walk.points;
  Point position = body.position();
  double length = body.walk.speed / tick_rate_;
  while (!points.empty() && distance(position, points.front()) <= length) {
    length -= distance(position, points.front());
    position = points.front();
    points.pop_front();
  }
  move(body, points.empty() ? position : step(position, points.front(), length));
  if (points.empty()) answer(body.walk.ask_id, pb::VERDICT_DONE);
}

void World::answer(uint64_t ask_id, pb::Verdict verdict, pb::Obstacle obstacle) {
  if (ask_id == 0) return;
  auto& fact = *new_fact().mutable_answer();
  fact.set_ask_id(ask_id);
  fact.set_verdict(verdict);
  fact.set_obstacle(obstacle);
}

void World::apply(const pb::Event& event) {
  Body* body = find(event.entity_id());
  // The first tick removes the monsters that the zone opened with, of whom the game has never heard.
  if (!body) return;
  if (event.has_removed()) {
    bodies_.erase(event.entity_id());
  } else if (event.has_stance()) {
    body->is_returning = event.stance().mode() == pb::MODE_RETURNING;
  } else if (event.has_died()) {
    const Body* earner = find(event.died().credit_id());
    log() << body->name << " dies. The credit goes to " << (earner ? earner->name : "nobody") << ".\n";
  } else if (event.decision().has_line()) {
    log() << body->name << " says: " << event.decision().line().text() << "\n";
  }
}

void World::read(const pb::AttachResponse& response) {
  tick_ = response.tick();
  if (response.has_content()) tables_ = read_tables(response.content());
  for (const auto& fault : response.ignored()) log() << "Ignored: " << fault.ShortDebugString() << "\n";
  for (const auto& warning : response.warnings()) log() << "Warning: " << warning.ShortDebugString() << "\n";
  for (const auto& event : response.events()) apply(event);
  for (const auto& ask : response.asks()) carry_out(ask);
  // As rulings, the outcomes count as of the tick that asked.
  batch_.mutable_rulings()->MergeFrom(batch_.facts());
  batch_.clear_facts();
}

void World::advance() {
  const uint32_t tick_ms = 1000 / tick_rate_;
  for (auto entry = bodies_.begin(); entry != bodies_.end();) {
    Body& body = entry->second;
    // The zone counts these down too, so it needs no `status_end`.
    drop_statuses(body, [&](const auto& status) { return status.remaining_ms() <= tick_ms; });
    for (auto& status : *body.actor.mutable_statuses()) status.set_remaining_ms(status.remaining_ms() - tick_ms);
    if (!body.walk.points.empty()) walk_on(body);
    const bool leaves = body.leaves_at_ms != 0 && body.leaves_at_ms <= now_ms();
    if (leaves) new_fact().mutable_leave()->set_id(body.id());
    entry = leaves ? bodies_.erase(entry) : std::next(entry);
  }
}

pb::Batch World::take_batch(bool with_sync) {
  batch_.set_sequence(++sequence_);
  if (with_sync) {
    batch_.mutable_sync()->set_complete(true);
    for (const auto& entry : bodies_) *batch_.mutable_sync()->add_actors() = entry.second.actor;
  }
  return std::exchange(batch_, {});
}
