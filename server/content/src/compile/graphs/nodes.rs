//! Files, subtrees and the nodes that hold others.

use std::collections::BTreeMap;
use std::rc::Rc;

use aggrod_graph::{BRANCHES_MAX, Choice, Kind};

use super::reader::{Reader, Scope};
use super::{BYTES_IN_ALL_MAX, DEPTH_MAX, NODES_IN_ALL_MAX, NODES_PER_GRAPH_MAX, PARAMETERS_MAX, VARIABLES_MAX};
use crate::graph::forms::{self, Field, Form};
use crate::graph::yaml::{Data, Spot, Yaml};
use crate::graph::{Factor, Node, Words};
use crate::problem::{did_you_mean, quoted};
use crate::words::{Traits, VerbWord};
use crate::{Curve, Finish, Key, Millis, Type, Variable};

/// A node as it is written.
pub(super) struct Written<'y> {
    pub form: &'static Form,
    /// The whole of it: a map, or its key alone.
    pub map: &'y Yaml,
    /// What stands after its own key.
    pub value: &'y Yaml,
}

pub(super) fn takes_time(node: &Node) -> bool {
    node.can_take_time(&|task| task.call.takes_time())
}

/// Whether a node that repeats would act ten times a second, with nothing to hold it back.
pub(in crate::compile) fn acts_at_every_thought(node: &Node) -> bool {
    fn first_hindrance_or_act(node: &Node) -> Option<bool> {
        match &node.kind {
            Kind::Gate(..) | Kind::Check(_) => Some(false),
            Kind::Task(task) => task.call.word.is(Traits::SPEAKS | Traits::SPAWNS).then_some(true),
            _ => node.children().into_iter().find_map(first_hindrance_or_act),
        }
    }
    !takes_time(node) && first_hindrance_or_act(node) == Some(true)
}

impl<'a> Reader<'a> {
    /// A whole file. `given` is the `with` of the node that uses it, and that node's scope.
    pub fn file(&mut self, scope: &Scope<'a>, given: Option<(&Yaml, &Scope<'a>)>) -> Node {
        let (yaml, was_within) = (&scope.source.yaml, self.bytes_in_all <= BYTES_IN_ALL_MAX);
        self.bytes_in_all += scope.source.bytes;
        if self.bytes_in_all > BYTES_IN_ALL_MAX {
            if was_within {
                let most = BYTES_IN_ALL_MAX >> 20;
                self.error(
                    scope,
                    yaml.spot,
                    format!("all graphs can be at most {most} MiB, with their subtrees in place"),
                );
            }
            self.found.errors += 1;
            return stand_in(scope, yaml.spot);
        }
        self.check_keys(scope, yaml, "a graph", forms::FILE);
        let root = self.arguments(scope, given).and_then(|arguments| {
            let scope = Scope { arguments: Rc::new(arguments), ..scope.clone() };
            self.declare(&scope);
            Some(self.node(&scope, yaml.get("do")?, &[]))
        });
        root.unwrap_or_else(|| stand_in(scope, yaml.spot))
    }

    fn arguments(
        &mut self,
        scope: &Scope<'a>,
        given: Option<(&Yaml, &Scope<'a>)>,
    ) -> Option<BTreeMap<&'a str, String>> {
        let (parameters, errors) = (self.named(scope, scope.source.yaml.get("parameters")), self.found.errors);
        let (id, mut arguments) = (scope.source.id, BTreeMap::new());
        let lists = [(scope, parameters)].into_iter();
        let mut lists = lists.chain(given.and_then(|(node, user)| Some((user, node.get("with")?.entries()))));
        if let Some((scope, extra)) = lists.find_map(|(scope, list)| Some((scope, list.get(PARAMETERS_MAX)?))) {
            return self.fail(scope, extra.spot, format!("a graph can have at most {PARAMETERS_MAX} parameters"));
        }
        for parameter in parameters {
            let argument = given.and_then(|(node, user)| Some((node.get("with")?.get(&parameter.key)?, user)));
            let text = match (argument, given, &parameter.value.data) {
                (Some((argument, user)), ..) => self.text(user, argument),
                (None, Some((node, user)), Data::Nothing) => {
                    self.fail(user, node.spot, format!("{id} needs {} under `with`", quoted(&parameter.key)))
                }
                _ => self.text(scope, &parameter.value),
            };
            arguments.extend(text.map(|text| (parameter.key.as_str(), text)));
        }
        if let Some((node, user)) = given {
            let names = || parameters.iter().map(|parameter| parameter.key.as_str());
            for entry in self.named(user, node.get("with")).iter().filter(|entry| names().all(|name| name != entry.key))
            {
                let hint = did_you_mean(&entry.key, names());
                self.error(user, entry.spot, format!("{id} has no parameter {}{hint}", quoted(&entry.key)));
            }
        }
        (self.found.errors == errors).then_some(arguments)
    }

    fn declare(&mut self, scope: &Scope<'a>) {
        for entry in self.named(scope, scope.source.yaml.get("variables")) {
            let Some(text) = self.text(scope, &entry.value) else { continue };
            let known = self.found.variables.iter().find(|known| known.name == *entry.key);
            match (Variable::declare(&entry.key, &text), known) {
                (Err(message), _) => self.error(scope, entry.spot, message),
                (Ok(new), Some(known)) if new == *known => {}
                (Ok(_), Some(_)) => {
                    self.error(scope, entry.spot, "a graph that uses this one starts this variable otherwise")
                }
                (Ok(_), None) if self.found.variables.len() == VARIABLES_MAX => {
                    self.error(scope, entry.spot, format!("a monster can have at most {VARIABLES_MAX} variables"));
                }
                (Ok(new), None) => self.found.variables.push(new),
            }
        }
    }

    /// `extra` is what its parent reads from it.
    pub fn node(&mut self, scope: &Scope<'a>, yaml: &Yaml, extra: &[Field]) -> Node {
        let scope = Scope { depth: scope.depth + 1, ..scope.clone() };
        let node = self.count(&scope, yaml.spot).and_then(|()| match &yaml.data {
            Data::List(_) => Some(Node::new(self.sequence(&scope, yaml), scope.label(yaml.spot, "list", "sequence"))),
            _ => {
                let written = self.written(&scope, yaml, extra)?;
                self.decorated(scope.clone(), &written)
            }
        });
        node.unwrap_or_else(|| stand_in(&scope, yaml.spot))
    }

    /// A limit is reported where it is passed, and nothing more of the graph is read.
    pub fn count(&mut self, scope: &Scope, spot: Spot) -> Option<()> {
        (self.found.nodes, self.nodes_in_all) = (self.found.nodes + 1, self.nodes_in_all + 1);
        if self.nodes_in_all == NODES_IN_ALL_MAX + 1 {
            self.error(scope, spot, format!("all graphs together can have at most {NODES_IN_ALL_MAX} nodes"));
        } else if self.found.nodes == NODES_PER_GRAPH_MAX + 1 {
            let graph = scope.users.first().map_or(scope.source.id, |user| user.0);
            self.error(
                scope,
                spot,
                format!("{graph} has over {NODES_PER_GRAPH_MAX} nodes, with its subtrees in place"),
            );
        }
        let is_within = self.found.nodes <= NODES_PER_GRAPH_MAX && self.nodes_in_all <= NODES_IN_ALL_MAX;
        self.found.errors += usize::from(!is_within);
        is_within.then_some(())?;
        self.check_depth(scope, spot)
    }

    pub fn check_depth(&mut self, scope: &Scope, spot: Spot) -> Option<()> {
        let too_deep = || format!("nodes can nest at most {DEPTH_MAX} deep, with decorators and subtrees in place");
        if scope.depth > DEPTH_MAX { self.fail(scope, spot, too_deep()) } else { Some(()) }
    }

    fn written<'y>(&mut self, scope: &Scope, yaml: &'y Yaml, extra: &[Field]) -> Option<Written<'y>> {
        static BLANK: Yaml = Yaml { data: Data::Nothing, spot: Spot { line: 0, column: 0 } };
        let form_of = |key: &str| forms::all_forms().find(|form| form.0.name == key);
        let hint = |key: &str| did_you_mean(key, forms::all_forms().map(|form| form.0.name));
        if !matches!(yaml.data, Data::Map(_)) {
            let key = self.text(scope, yaml)?;
            return match (form_of(&key), extra.iter().find(|field| field.is_required)) {
                (None, _) => self.fail(scope, yaml.spot, format!("{} is no node{}", quoted(&key), hint(&key))),
                (Some(form), _) if form.0.is_required => self.fail(scope, yaml.spot, format!("write `{key}: …`")),
                (_, Some(field)) => self.fail(scope, yaml.spot, format!("this needs `{}`", field.name)),
                (Some(form), None) => Some(Written { form, map: yaml, value: &BLANK }),
            };
        }
        let mut own = yaml.entries().iter().filter_map(|entry| Some((entry, form_of(&entry.key)?)));
        let Some((entry, form)) = own.next() else {
            let is_known = |key: &str| forms::DECORATORS.iter().chain(extra).any(|field| field.name == key);
            return match yaml.entries().iter().find(|entry| !is_known(&entry.key)) {
                Some(entry) if entry.key == forms::SUBTASK.name => {
                    self.fail(scope, entry.spot, "`task` can only stand right in the `do` of a method")
                }
                Some(entry) if forms::all_forms().flat_map(|form| form.1).any(|field| field.name == entry.key) => self
                    .fail(
                        scope,
                        entry.spot,
                        format!("`{}` goes beside a node's own key; is there a dash too many?", entry.key),
                    ),
                Some(entry) => {
                    self.fail(scope, entry.spot, format!("{} is no node{}", quoted(&entry.key), hint(&entry.key)))
                }
                None => self.fail(scope, yaml.spot, "this does not say what to do; add `do: …`, or another node's key"),
            };
        };
        if let Some((second, _)) = own.next() {
            let message = format!("this node is `{}` already; start another with a dash", entry.key);
            return self.fail(scope, second.spot, message);
        }
        self.check_keys(
            scope,
            yaml,
            &format!("`{}`", entry.key),
            &[&[form.0], form.1, forms::DECORATORS, extra].concat(),
        );
        if matches!(
            (form.0.shape, &entry.value.data),
            (forms::Shape::Nothing, Data::Text(_) | Data::List(_) | Data::Map(_))
        ) {
            self.error(scope, entry.value.spot, format!("`{}` takes no value", entry.key));
        }
        Some(Written { form, map: yaml, value: &entry.value })
    }

    fn children(&mut self, scope: &Scope<'a>, list: &Yaml, extra: &[Field]) -> Vec<Node> {
        if list.items().is_empty() {
            self.error(scope, list.spot, "this needs one or more nodes");
        }
        list.items().iter().map(|item| self.node(scope, item, extra)).collect()
    }

    fn sequence(&mut self, scope: &Scope<'a>, list: &Yaml) -> Kind<Words> {
        let children = self.children(scope, list, &[]);
        self.warn_of_unreached_steps(scope, &children, list);
        Kind::Sequence(children)
    }

    fn branches(&mut self, scope: &Scope<'a>, list: &Yaml, extra: &[Field]) -> Vec<Node> {
        if let Some(item) = list.items().get(BRANCHES_MAX) {
            self.error(scope, item.spot, format!("this can have at most {BRANCHES_MAX} children"));
        }
        self.children(scope, list, extra)
    }

    /// A node without its decorators.
    pub fn plain(&mut self, scope: &Scope<'a>, written: &Written) -> Option<Node> {
        let Written { form: Form(own, fields), map, value } = *written;
        let kind = match own.name {
            "do" => return Some(self.node(scope, value, &[])),
            "use" => return self.subtree(scope, written),
            "selector" => {
                let children = self.children(&Scope { is_under_selector: true, ..scope.clone() }, value, &[]);
                self.warn_of_unwatched_branches(scope, &children, value);
                Kind::Selector(children)
            }
            "sequence" => self.sequence(scope, value),
            "simple_parallel" => {
                let both = [self.node(scope, value, &[]), self.node(scope, map.get("background")?, &[])];
                self.warn_of_spinning(scope, &both[1], map.get("background")?.spot);
                Kind::Parallel {
                    both: both.into(),
                    is_delayed: self.field(scope, map, fields, "finish") == Some(Finish::Delayed),
                }
            }
            "layers" => {
                let layers = self.branches(scope, value, &[]);
                layers
                    .iter()
                    .zip(value.items())
                    .for_each(|(layer, item)| self.warn_of_spinning(scope, layer, item.spot));
                Kind::Layers(layers)
            }
            "random" => {
                let children = self.branches(scope, value, &[forms::WEIGHT]);
                let weights =
                    value.items().iter().map(|item| self.field(scope, item, &[forms::WEIGHT], "weight").unwrap_or(1));
                Kind::Random(weights.zip(children).collect())
            }
            "utility" => self.utility(scope, written),
            "tasks" | "goals" | "predict" => {
                let (planner, children) = self.planner(scope, written)?;
                return Some(Node::planned(
                    planner,
                    children,
                    scope.label(map.spot, "node", self.title(scope, written)),
                ));
            }
            "states" => Kind::Machine(self.states(scope, value)),
            "check" => Kind::Check(self.formula(scope, value, Type::Flag)?),
            "succeed" | "fail" => Kind::Check((own.name == "succeed").to_string().parse().ok()?),
            "wait_until" => Kind::WaitUntil(self.formula(scope, value, Type::Flag)?),
            "wait" => self.wait(scope, value)?,
            name => match VerbWord::named(name) {
                Some(verb) => Kind::Task(self.task(scope, written, verb)?),
                None => return self.fail(scope, map.spot, format!("this version cannot run `{name}`")),
            },
        };
        Some(Node::new(kind, scope.label(map.spot, "node", self.title(scope, written))))
    }

    /// Its key, and its own value where that is short.
    fn title(&mut self, scope: &Scope, written: &Written) -> String {
        let (own, value) = (written.form.0, written.value);
        let parts: Vec<_> = match (own.shape, &value.data) {
            (
                forms::Shape::Node
                | forms::Shape::Nodes
                | forms::Shape::States
                | forms::Shape::Tasks
                | forms::Shape::List(_),
                _,
            ) => Vec::new(),
            (_, Data::Map(entries)) => {
                entries.iter().filter_map(|entry| self.fill_in(scope, entry.spot, &entry.key)).collect()
            }
            _ => value.items().iter().filter_map(|item| self.text(scope, item)).collect(),
        };
        format!("{} {}", own.name, parts.join(", ")).trim_end().to_owned()
    }

    fn subtree(&mut self, scope: &Scope<'a>, written: &Written) -> Option<Node> {
        let id: Key = self.field(scope, written.map, &[written.form.0], "use")?;
        let Some(source) = self.sources.get(&id) else {
            self.found.errors += 1;
            return None;
        };
        let users = [&scope.users[..], &[(scope.source.id, written.map.spot.line)]].concat();

        if let Some(first) = users.iter().position(|user| user.0 == id) {
            let ring: Vec<_> = users[first..].iter().map(|user| user.0.as_str()).chain([id.as_str()]).collect();
            return self.fail(scope, written.value.spot, format!("a graph cannot use itself: {}", ring.join(" uses ")));
        }
        let inner = Scope {
            source,
            users: users.into(),
            path: scope.key(written.map.spot, "use"),
            arguments: Default::default(),
            ..scope.clone()
        };
        Some(self.file(&inner, Some((written.map, scope))))
    }

    fn wait(&mut self, scope: &Scope, value: &Yaml) -> Option<Kind<Words>> {
        let ends: Option<Vec<Millis>> = value.items().iter().map(|end| self.cell(scope, end, forms::SECONDS)).collect();
        match ends?[..] {
            [time] => Some(Kind::Wait { least: time.0, most: time.0 }),
            [least, most] if least <= most => Some(Kind::Wait { least: least.0, most: most.0 }),
            _ => self.fail(scope, value.spot, "write a time, or [least, most]"),
        }
    }

    fn utility(&mut self, scope: &Scope<'a>, written: &Written) -> Kind<Words> {
        let mut choices = Vec::new();
        for (node, item) in self.branches(scope, written.value, &[forms::SCORE]).into_iter().zip(written.value.items())
        {
            let factors = item.get("score").map_or(&[][..], Yaml::items);
            if factors.is_empty() && (item.get("score").is_some() || matches!(item.data, Data::List(_))) {
                self.error(scope, item.spot, "this needs a `score`");
            }
            choices
                .push(Choice { score: factors.iter().filter_map(|factor| self.factor(scope, factor)).collect(), node });
        }
        Kind::Utility { choices, margin: self.field(scope, written.map, written.form.1, "margin").unwrap_or(0.1) }
    }

    fn factor(&mut self, scope: &Scope, yaml: &Yaml) -> Option<Factor> {
        self.count(scope, yaml.spot)?;
        if !matches!(yaml.data, Data::Map(_)) {
            return Some(Factor { of: self.formula(scope, yaml, Type::Number)?, response: None });
        }
        self.check_keys(scope, yaml, "a response curve", forms::RESPONSE);
        let [from, to] = ["from", "to"].map(|end| self.field::<f64>(scope, yaml, forms::RESPONSE, end));
        let curve = self.field(scope, yaml, forms::RESPONSE, "curve").unwrap_or(Curve::Linear);
        let of = self.formula(scope, yaml.get("of")?, Type::Number)?;
        if from? == to? {
            return self.fail(scope, yaml.spot, "`from` and `to` must differ");
        }
        Some(Factor { of, response: Some((from?, to?, curve)) })
    }

    pub fn warn_of_spinning(&mut self, scope: &Scope, node: &Node, spot: Spot) {
        if self.found.errors == 0 && acts_at_every_thought(node) {
            self.warn(
                scope,
                spot,
                "this repeats and takes no time, so it acts ten times a second; add a `wait` or a `cooldown`",
            );
        }
    }

    /// For a service, a transition, or entering a state.
    pub fn instant(&mut self, scope: &Scope<'a>, yaml: &Yaml) -> Node {
        let node = self.node(scope, yaml, &[]);
        if takes_time(&node) {
            self.error(scope, yaml.spot, "this must take no time, so it cannot wait, move or cast");
        }
        node
    }
}

/// Takes the place of a node that could not be read.
fn stand_in(scope: &Scope, spot: Spot) -> Node {
    Node::new(Kind::Sequence(Vec::new()), scope.label(spot, "node", ""))
}
