//! The directions in which a search looks from one point.

use glam::DVec2;

/// Counter-clockwise from the first direction to the second, which is under half a turn. Both are included.
#[derive(Clone, Copy)]
pub(super) struct Cone(DVec2, DVec2);

impl Cone {
    pub fn between(first: DVec2, second: DVec2) -> Option<Cone> {
        (first.perp_dot(second) > 0.0).then_some(Cone(first, second))
    }

    /// Where a path that comes in along `way` can go on, if it is to stay taut around a wall with these two faces.
    pub fn around(way: DVec2, [first, second]: [DVec2; 2]) -> Option<Cone> {
        let to_the_left = Cone::between(way, first).filter(|_| way.perp_dot(second) >= 0.0);
        to_the_left.or(Cone::between(second, way).filter(|_| way.perp_dot(first) <= 0.0))
    }

    pub fn holds(self, way: DVec2) -> bool {
        self.0.perp_dot(way) >= 0.0 && way.perp_dot(self.1) >= 0.0
    }

    pub fn within(self, other: Cone) -> Option<Cone> {
        let inner = |own, others| if other.holds(own) { Some(own) } else { self.holds(others).then_some(others) };
        Cone::between(inner(self.0, other.0)?, inner(self.1, other.1)?)
    }

    /// The length of the shortest way from its tip to `goal` that touches, within it, the line through `a` and `b`.
    /// All three are relative to the tip.
    pub fn length_through(self, [a, b]: [DVec2; 2], goal: DVec2) -> f64 {
        let edge = b - a;
        let short_of_line = edge.perp_dot(goal - a).max(0.0);
        let goal = goal - edge.perp() * (2.0 * short_of_line / edge.length_squared());
        if self.holds(goal) {
            return goal.length();
        }
        let by = |way: DVec2| {
            let end = way * (a.perp_dot(edge) / way.perp_dot(edge));
            end.length() + end.distance(goal)
        };
        by(self.0).min(by(self.1))
    }
}
