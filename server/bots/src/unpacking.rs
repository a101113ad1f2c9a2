//! Reading a frame an event at a time. A decoded event is large, and a list of them costs a bot more than its mind does.

use aggrod_proto::EVENTS_FIELD;
use aggrod_proto::v1::Frame;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint};
use prost::{DecodeError, Message};

/// The frame without its events, and the bytes of each of those.
pub(crate) fn split(mut bytes: &[u8]) -> Result<(Frame, Vec<&[u8]>), DecodeError> {
    let (mut frame, mut events) = (Frame::default(), Vec::with_capacity(bytes.len() / 16));
    while !bytes.is_empty() {
        let (field, wire_type) = decode_key(&mut bytes)?;
        let mut body = bytes;
        let is_event = (field, wire_type) == (EVENTS_FIELD, WireType::LengthDelimited);
        match is_event
            .then(|| decode_varint(&mut body))
            .transpose()?
            .and_then(|length| body.split_at_checked(length as usize))
        {
            Some((event, rest)) => {
                events.push(event);
                bytes = rest;
            }
            // This also reports an event that is cut short.
            None => frame.merge_field(field, wire_type, &mut bytes, DecodeContext::default())?,
        }
    }
    Ok((frame, events))
}

#[cfg(test)]
mod tests {
    use aggrod_proto::v1::Event;

    use super::*;

    #[test]
    fn the_parts_are_those_of_a_whole_frame_and_a_cut_one_is_refused() {
        let events = vec![Event { entity_id: 7, tick: 3, ..Event::default() }, Event::default()];
        let rest = Frame { tick: 3, marks_gone: vec![9], ..Frame::default() };
        let bytes = Frame { events: events.clone(), ..rest.clone() }.encode_to_vec();
        let (frame, parts) = split(&bytes).unwrap();
        assert_eq!((frame, parts.into_iter().map(|part| Event::decode(part).unwrap()).collect()), (rest, events));
        assert!(split(&bytes[..8]).is_err());
    }
}
