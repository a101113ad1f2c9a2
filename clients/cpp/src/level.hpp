// What the game's level has and aggrod's map lacks: round pillars. The floor is flat, so y is left out.
#pragma once

#include <algorithm>
#include <cmath>

#include "aggrod/v1/entity.pb.h"

struct Point {
  double x = 0, z = 0;

  Point operator+(Point other) const { return {x + other.x, z + other.z}; }
  Point operator-(Point other) const { return {x - other.x, z - other.z}; }
  Point operator*(double factor) const { return {x * factor, z * factor}; }
  double dot(Point other) const { return x * other.x + z * other.z; }
};

inline Point point(const aggrod::v1::Vec3& from) { return {from.x(), from.z()}; }

inline aggrod::v1::Vec3 vec3(Point from) {
  aggrod::v1::Vec3 vector;
  vector.set_x(static_cast<float>(from.x));
  vector.set_z(static_cast<float>(from.z));
  return vector;
}

inline double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.z - b.z); }

inline constexpr Point pillars[] = {{53, 20}, {30, 20}};
inline constexpr double pillar_radius = 1;

// The first pillar that the line touches, or null.
inline const Point* pillar_between(Point from, Point to) {
  const Point line = to - from;
  for (const Point& pillar : pillars) {
    const double share = line.dot(line) > 0 ? std::clamp((pillar - from).dot(line) / line.dot(line), 0.0, 1.0) : 0;
    if (distance(from + line * share, pillar) < pillar_radius) return &pillar;
  }
  return nullptr;
}

inline bool is_in_pillar(Point spot) { return pillar_between(spot, spot) != nullptr; }

// Goes straight towards the goal, or else along the side of the pillar that is in the way.
inline Point step(Point from, Point goal, double length) {
  const double left = distance(from, goal);
  const Point next = left <= length ? goal : from + (goal - from) * (length / left);
  const Point* pillar = pillar_between(from, next);
  if (!pillar || is_in_pillar(from)) return next;
  const Point side = Point{pillar->z - from.z, from.x - pillar->x} * (length / distance(from, *pillar));
  return side.dot(goal - from) >= 0 ? from + side : from - side;
}
