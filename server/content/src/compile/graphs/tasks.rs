//! The leaves that do something.

use std::sync::Arc;

use super::nodes::Written;
use super::reader::{Reader, Scope};
use crate::formula;
use crate::graph::forms::{ACTIONS, Shape};
use crate::graph::yaml::{Data, Yaml};
use crate::graph::{Deed, Footing, Goal, Placement, Task};
use crate::parse::{TypedRow, defaults_of};
use crate::schema::{Kind, Value, choice};
use crate::tables::RuleRow;
use crate::{Action, Formula, Key, Millis, Rule, Target, Type};

const FIXATION: Millis = Millis(3000);
const COVER_METRES: f32 = 8.0;
const PLACING_METRES: f32 = 30.0;
const CLEARANCE_METRES: f32 = 8.0;
/// How near to a place, and to someone, counts as there.
const ARRIVAL_METRES: (f32, f32) = (0.1, 1.5);

impl Reader<'_> {
    pub fn task(&mut self, scope: &Scope, written: &Written) -> Option<Task> {
        let (own, fields, map) = (written.form.0, written.form.1, written.map);
        let deed = match own.name {
            name if ACTIONS.iter().any(|form| form.0.name == name) => Deed::Act(self.action(scope, written)?),
            "attack" => Deed::Attack,
            "fight" => Deed::Fight,
            "idle" => Deed::Idle,
            "chase" => Deed::Chase(self.field(scope, map, &[own], own.name)),
            "back_off" => Deed::BackOff(self.field(scope, map, &[own], own.name)),
            "move_to" => {
                let (within, goal) = (self.field(scope, map, fields, "within"), self.goal(scope, written.value)?);
                let usual = if matches!(goal, Goal::Someone(_)) { ARRIVAL_METRES.1 } else { ARRIVAL_METRES.0 };
                Deed::MoveTo(goal, within.unwrap_or(usual))
            }
            "patrol" => Deed::Patrol,
            "wander" => Deed::Wander,
            "stand" => Deed::Stand(self.field(scope, map, &[own], own.name)),
            "fixate" => match self.field(scope, map, &[own], own.name)? {
                target if Target::is_friend(target) => {
                    return self.fail(scope, written.value.spot, format!("{target} is no enemy"));
                }
                target => Deed::Fixate(target, self.field(scope, map, fields, "duration").unwrap_or(FIXATION)),
            },
            "set" => Deed::Set(self.assignments(scope, written.value)),
            "stand_down" => Deed::StandDown,
            "advance" => Deed::Advance,
            "find_cover" => Deed::FindCover(self.field(scope, map, &[own], own.name).unwrap_or(COVER_METRES)),
            "part" => Deed::Part,
            "place" => Deed::Place(self.placement(scope, written)?.into()),
            "withdraw" => Deed::Withdraw(self.field(scope, map, &[own], own.name)),
            "order" => Deed::Order(self.field(scope, map, &[own], own.name)?, self.field(scope, map, fields, "group")),
            _ => Deed::GiveUp,
        };
        self.found.needs_body |= match &deed {
            Deed::Stand(_) => false,
            Deed::Act(rule) if matches!(rule.action, Action::Summon | Action::Teleport) => true,
            deed => deed.is_bodily(),
        };
        let task = Task { deed, manner: scope.manner, guard: scope.guard.clone() };
        let footing = task.footing(Footing::Free);
        if task.is_offence() && (footing == Footing::Free || self.found.footing.is_none()) {
            self.found.footing = Some(footing);
        }
        Some(task)
    }

    fn placement(&mut self, scope: &Scope, written: &Written) -> Option<Placement> {
        let (own, fields, map) = (written.form.0, written.form.1, written.map);
        Some(Placement {
            count: map.get("count").and_then(|yaml| self.formula(scope, yaml, Type::Number)),
            group: self.field(scope, map, fields, "group"),
            centre: map.get("at").and_then(|yaml| self.point(scope, yaml)),
            radius: self.field(scope, map, fields, "within").unwrap_or(PLACING_METRES),
            clearance: self.field(scope, map, fields, "beyond").unwrap_or(CLEARANCE_METRES),
            monster: self.field(scope, map, &[own], own.name)?,
        })
    }

    fn point(&mut self, scope: &Scope, yaml: &Yaml) -> Option<glam::Vec3> {
        match self.goal(scope, yaml)? {
            Goal::Point(point) => Some(point),
            _ => self.fail(scope, yaml.spot, "write a point, [x, z] or [x, y, z]"),
        }
    }

    /// It becomes a row of `rules`, to be checked and carried out as one.
    fn action(&mut self, scope: &Scope, written: &Written) -> Option<Arc<Rule>> {
        let (own, errors) = (written.form.0, self.found.errors);
        let mut values = defaults_of(RuleRow::TABLE);
        let mut put = |column: &str, value: Value| {
            let at = RuleRow::TABLE.columns.iter().position(|known| known.name == column);
            let is_list = |at: usize| RuleRow::TABLE.columns[at].is_list && value != Value::Blank;
            at.into_iter()
                .for_each(|at| values[at] = if is_list(at) { Value::List(vec![value.clone()]) } else { value.clone() });
        };
        ["monster", "name", "action"].into_iter().for_each(|column| put(column, Value::Text(own.name.to_owned())));
        for field in [&own].into_iter().chain(written.form.1) {
            let yaml =
                written.map.get(field.name).filter(|yaml| field.is_required || !matches!(yaml.data, Data::Nothing));
            if let (Some(yaml), Shape::Rule(column), Some(kind)) = (yaml, field.shape, field.shape.kind()) {
                put(column, self.value(scope, yaml, kind).unwrap_or(Value::Blank));
            }
        }
        let (row, actions) = (RuleRow::from_values(&values).filter(|_| self.found.errors == errors)?, self.actions);
        let rule =
            Arc::new(self.as_row(scope, written.map.spot, |place, problems| actions.resolve(&row, place, problems)));
        self.found.acts.push(rule.clone());
        Some(rule)
    }

    fn goal(&mut self, scope: &Scope, yaml: &Yaml) -> Option<Goal> {
        let words: Option<Vec<_>> = yaml.items().iter().map(|item| self.text(scope, item)).collect();
        let text = words?.join(" ");
        let read = |kind| crate::cell::read_one(kind, &text).ok();
        let point = read(Kind::Point).and_then(|value| crate::cell::FromValue::from_value(&value)).map(Goal::Point);
        let someone = read(choice::<Target>().kind).and_then(|value| value.to_string().parse().ok()).map(Goal::Someone);
        let goal = match &*text {
            "home" => Some(Goal::Home),
            "cover" => Some(Goal::Cover),
            "peek" => Some(Goal::Peek),
            "before_leader" => Some(Goal::BeforeLeader),
            _ => point.or(someone),
        };
        goal.or_else(|| {
            self.fail(
                scope,
                yaml.spot,
                "write home, cover, peek, before_leader, a point [x, z] or [x, y, z], or a target such as owner",
            )
        })
    }

    fn assignments(&mut self, scope: &Scope, yaml: &Yaml) -> Vec<(Key, Formula)> {
        let entries = self.named(scope, Some(yaml));
        let assignment = |entry: &crate::graph::yaml::Entry| {
            self.count(scope, entry.spot)?;
            let name = Key::from(&self.fill_in(scope, entry.spot, &entry.key)?);
            match formula::find(name, &self.found.variables).map(|variable| variable.kind) {
                Ok(kind) => Some((name, self.formula(scope, &entry.value, kind)?)),
                Err(_) => {
                    let hint = crate::did_you_mean(&name, self.found.variables.iter().map(|known| known.name.as_str()));
                    self.fail(scope, entry.spot, format!("{} is not among the `variables`{hint}", crate::quoted(&name)))
                }
            }
        };
        entries.iter().filter_map(assignment).collect()
    }
}
