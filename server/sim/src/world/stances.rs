//! Who is whose enemy, and who exists for whom.

use aggrod_content::tables::PLAYERS_FACTION;
use aggrod_content::{Formula, Monster};

use super::Scene;
use crate::store::{Body, Sides};

impl<'a> Scene<'a> {
    pub fn player_sides(&self) -> Sides {
        1 << self.catalog.side_of(PLAYERS_FACTION.into()) | self.state.other_player_sides
    }

    /// A player, or the one whose pet it is.
    pub fn person_of<'b>(&self, body: &'b Body) -> Option<&'b Body>
    where
        'a: 'b,
    {
        if body.is_pet() { self.state.bodies.get(body.owner?) } else { Some(body) }.filter(|body| body.is_player())
    }

    /// What its `hostile_to` says of someone, if it has one and that is about them.
    pub fn verdict_on(&self, body: &Body, other: &Body) -> Option<bool> {
        let kind = (!body.is_player()).then(|| self.catalog.monster(self.state.brains[body.id].kind))?;
        let formula = kind.ai.hostile_to.as_ref()?;
        Some(self.value_of(formula, Some(body), Some(self.person_of(other)?)) != 0.0)
    }

    pub fn is_enemy(&self, body: &Body, other: &Body) -> bool {
        self.verdict_on(body, other).unwrap_or(self.catalog.enemies_of(body.side) >> other.side & 1 != 0)
    }

    /// Its `exists_for`, or else that of its summoner or of its first form.
    pub fn privacy_of(&self, body: &Body) -> Option<&'a Formula> {
        self.private_type_of(body)?.ai.exists_for.as_ref()
    }

    pub fn private_type_of(&self, body: &Body) -> Option<&'a Monster> {
        if !self.catalog.has_private_types || body.is_player() || body.is_pet() {
            return None;
        }
        let own = self.catalog.monster(self.state.brains[body.id].kind);
        let other = || {
            let id = body.extras.as_ref()?.private_as?;
            self.catalog.find(|content| Some(&content.monsters[content.monster_index(&id)?]))
        };
        Some(own).filter(|own| own.ai.exists_for.is_some()).or_else(other)
    }

    /// Whether each exists for the other. A monster that not all players have exists for no monster but its like.
    #[inline]
    pub fn meets(&self, one: &Body, other: &Body) -> bool {
        !self.catalog.has_private_types || self.share_a_world(one, other)
    }

    fn share_a_world(&self, one: &Body, other: &Body) -> bool {
        let admits = |formula, body| {
            self.person_of(body).is_some_and(|player| self.value_of(formula, None, Some(player)) != 0.0)
        };
        match (self.privacy_of(one), self.privacy_of(other)) {
            (None, None) => true,
            (Some(own), Some(other)) => own.text == other.text,
            (Some(formula), None) => admits(formula, other),
            (None, Some(formula)) => admits(formula, one),
        }
    }
}
