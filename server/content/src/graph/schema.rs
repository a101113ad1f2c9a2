//! The JSON Schema of a graph's file, with which editors complete and check it.

use serde_json::{Map, Value, json};

use super::forms::{self, Field, Form, Shape};
use crate::schema::Kind;
use crate::words::{Pick, Takes};

/// It checks the form alone. Names, formulas and ranges are for `check`.
pub fn graph_schema() -> String {
    let common = || forms::DECORATORS.iter().chain(forms::FOR_PARENTS);
    let reference = |field: &Field| (field.name.to_owned(), json!({ "$ref": format!("#/definitions/{}", field.name) }));
    let form = |Form(own, others): &Form| {
        let mut schema = object(&[&[*own], *others].concat());
        schema["required"] = [own].into_iter().chain(others.iter().filter(|f| f.is_required)).map(|f| f.name).collect();
        if let Some(keys) = schema["properties"].as_object_mut() {
            keys.extend(common().map(reference));
        }
        schema
    };
    let bare = forms::all_forms().filter(|form| !form.0.is_required);
    let bare = bare.map(|form| json!({ "const": form.0.name, "description": form.0.about }));
    let nodes: Vec<_> = bare
        .chain([of_shape(Shape::Nodes), object(&[forms::SUBTASK]), json!({ "$ref": "#/definitions/parameter" })])
        .chain(forms::all_forms().map(form))
        .collect();
    let mut definitions: Map<_, _> = common().map(property).collect();
    definitions.insert("node".into(), json!({ "anyOf": nodes }));
    definitions.insert("parameter".into(), json!({ "type": "string", "pattern": "\\$" }));
    let mut schema = object(forms::FILE);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "aggrod behaviour graph".into();
    schema["definitions"] = definitions.into();
    format!("{schema}\n")
}

fn object(fields: &[Field]) -> Value {
    let required: Vec<_> = fields.iter().filter(|field| field.is_required).map(|field| field.name).collect();
    let properties: Map<_, _> = fields.iter().map(property).collect();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn property(field: &Field) -> (String, Value) {
    let mut options = vec![of_shape(field.shape)];
    options.extend((!field.is_required).then(|| json!({ "type": "null" })));
    (field.name.to_owned(), json!({ "description": field.about, "anyOf": options }))
}

fn of_shape(shape: Shape) -> Value {
    let (node, scalar) = (json!({ "$ref": "#/definitions/node" }), json!({ "type": ["string", "number", "boolean"] }));
    let list = |items: Value| json!({ "type": "array", "items": items });
    let one_or_list = |one: Value| json!({ "anyOf": [one, list(one.clone())] });
    let word = |words: Value| json!({ "anyOf": [{ "enum": words }, { "$ref": "#/definitions/parameter" }] });
    match (shape, shape.kind()) {
        (_, Some(Kind::Choice(choices))) => word(json!(choices)),
        (_, Some(Kind::Flag)) => word(json!([true, false, "yes", "no"])),
        (Shape::Cell(_) | Shape::Formula | Shape::Times, _) => scalar,
        (
            Shape::Argument(
                Takes::Name(_) | Takes::Skill(_) | Takes::Door | Takes::Memory | Takes::Marker | Takes::Condition,
            ),
            _,
        ) => scalar,
        (Shape::Argument(Takes::Target | Takes::Enemy | Takes::Anything), _) => {
            json!({ "type": "string", "examples": Pick::NAMES })
        }
        (Shape::Argument(Takes::Names(_) | Takes::Amount(_) | Takes::Formula | Takes::Destination), _) => {
            one_or_list(scalar)
        }
        (Shape::Nothing, _) => json!({ "type": "null" }),
        (Shape::Node, _) => node,
        (Shape::Nodes, _) => list(node),
        (Shape::Span, _) => one_or_list(scalar),
        (Shape::Score, _) => one_or_list(json!({ "anyOf": [scalar, object(forms::RESPONSE)] })),
        (Shape::Values | Shape::Argument(Takes::Assignments | Takes::Values), _) => {
            json!({ "type": "object", "additionalProperties": { "type": ["string", "number", "boolean", "null"] } })
        }
        (Shape::States, _) => {
            json!({ "type": "object", "additionalProperties": { "anyOf": [object(forms::STATE), { "type": "null" }] } })
        }
        (Shape::Tasks, _) => json!({ "type": "object", "additionalProperties": one_or_list(object(forms::METHOD)) }),
        (Shape::Places, _) => one_or_list(one_or_list(scalar)),
        (Shape::List(fields), _) => one_or_list(object(fields)),
    }
}
