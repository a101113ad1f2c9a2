//! The inspector's copy of the protocol is generated, and kept in the repository so that a build needs no Node.

use std::fmt::Write;

use prost::Message;
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{DescriptorProto, FieldDescriptorProto, FileDescriptorSet};

/// `.aggrod.v1.Decision.Flee` becomes `DecisionFlee`.
fn short(name: &str) -> String {
    name.trim_start_matches(".aggrod.v1.").replace('.', "")
}

fn camel(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap().to_owned();
    words.fold(first, |text, word| text + &word[..1].to_uppercase() + &word[1..])
}

/// Its type on the wire, and in JavaScript.
fn types_of(field: &FieldDescriptorProto) -> (String, String) {
    let plain = |wire: &str, js: &str| (wire.to_owned(), js.to_owned());
    match field.r#type() {
        Type::Message | Type::Enum => (short(field.type_name()), short(field.type_name())),
        Type::Uint32 | Type::Uint64 => plain("uint", "number"),
        Type::Fixed64 => plain("fixed64", "bigint"),
        Type::Float => plain("float", "number"),
        Type::Double => plain("double", "number"),
        Type::Bool => plain("bool", "boolean"),
        Type::String => plain("string", "string"),
        Type::Bytes => plain("bytes", "Uint8Array"),
        other => panic!("the inspector's codec has no {other:?}"),
    }
}

#[derive(Default)]
struct Text {
    typedefs: String,
    messages: String,
    enums: String,
    calls: String,
}

impl Text {
    fn add_message(&mut self, outer: &str, message: &DescriptorProto) {
        let (name, mut properties, mut fields) = (format!("{outer}{}", message.name()), Vec::new(), Vec::new());
        for field in &message.field {
            let ((wire, js), key) = (types_of(field), camel(field.name()));
            let (count, property) = match field.label() {
                Label::Repeated => ("many", format!("{key}: {js}[]")),
                _ if field.oneof_index.is_some() || field.r#type() == Type::Message => {
                    ("maybe", format!("{key}?: {js}"))
                }
                _ => ("one", format!("{key}: {js}")),
            };
            properties.push(property);
            fields.push(format!("[{}, \"{key}\", \"{wire}\", \"{count}\"]", field.number()));
        }
        writeln!(self.typedefs, "/** @typedef {{{{{}}}}} {name} */", properties.join(", ")).unwrap();
        writeln!(self.messages, "  {name}: [{}],", fields.join(", ")).unwrap();
        message.nested_type.iter().for_each(|nested| self.add_message(&name, nested));
    }
}

fn generate() -> String {
    let mut text = Text::default();
    let files = FileDescriptorSet::decode(aggrod_proto::DESCRIPTORS).unwrap().file;
    for file in files.into_iter().filter(|file| !["/host", "/fact"].iter().any(|name| file.name().contains(name))) {
        file.message_type.iter().for_each(|message| text.add_message("", message));
        for list in &file.enum_type {
            assert!(list.value.iter().zip(0..).all(|(value, number)| value.number() == number));
            let words = list
                .value
                .iter()
                .map(|value| format!("\"{}\"", value.name().split_once('_').unwrap().1.to_lowercase()));
            let words: Vec<_> = words.collect();
            writeln!(text.typedefs, "/** @typedef {{{}}} {} */", words.join(" | "), list.name()).unwrap();
            writeln!(text.enums, "  {}: [{}],", list.name(), words.join(", ")).unwrap();
        }
        for (service, call) in
            file.service.iter().flat_map(|service| service.method.iter().map(move |call| (service, call)))
        {
            let (request, response) = (short(call.input_type()), short(call.output_type()));
            assert_eq!(
                [&request, &response].map(String::as_str),
                ["Request", "Response"].map(|end| call.name().to_owned() + end)
            );
            writeln!(text.calls, " *   \"{}/{}\": [{request}, {response}],", service.name(), call.name()).unwrap();
        }
    }
    let Text { typedefs, messages, enums, calls } = text;
    format!(
        "// Generated from proto/. To write it again, run the tests with AGGROD_BLESS=1.\n\n{typedefs}\n\
         /**\n * @typedef {{{{\n{calls} * }}}} Calls\n */\n\n\
         /** @type {{Record<string, [number, string, string, \"one\" | \"maybe\" | \"many\"][]>}} */\n\
         export const MESSAGES = {{\n{messages}}};\n\n\
         /** @type {{Record<string, string[]>}} */\nexport const ENUMS = {{\n{enums}}};\n"
    )
}

#[test]
fn the_inspector_has_the_current_protocol() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/inspector/src/wire/protocol.js");
    if std::env::var_os("AGGROD_BLESS").is_some() {
        std::fs::write(file, generate()).unwrap();
    }
    let is_current = std::fs::read_to_string(file).unwrap().replace("\r\n", "\n") == generate();
    assert!(is_current, "{file} is out of date; run the tests with AGGROD_BLESS=1 to write it again");
}
