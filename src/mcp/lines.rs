//! Lines of input to messages. The SDK's reader drops a line that does not parse, and its sender would wait for ever.

use std::fmt;
use std::io::{self, BufRead, Read};

use rmcp::ErrorData;
use rmcp::model::{ClientJsonRpcMessage, RequestId, ServerJsonRpcMessage};
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

/// The longest request. A diff is the largest thing that a client sends.
const MAX_REQUEST_BYTES: usize = 16 * 1024 * 1024;

pub(super) enum Line {
    Message(Box<ClientJsonRpcMessage>),
    /// The reply to a line that is no message.
    Refusal(Box<ServerJsonRpcMessage>),
    /// A blank line, or a faulty notification or response, which the protocol forbids to answer.
    Nothing,
}

/// `None` at the end of the input.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_REQUEST_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
    if bytes.len() == MAX_REQUEST_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        let problem = format!("the request is over {} MiB; send less", MAX_REQUEST_BYTES >> 20);
        return Ok(Some(refusal(line, ErrorData::invalid_request(problem, None))));
    }
    Ok(Some(match serde_json::from_slice(line) {
        Ok(message) => Line::Message(message),
        Err(_) if line.is_empty() => Line::Nothing,
        Err(cause) if cause.is_data() => {
            refusal(line, ErrorData::invalid_request("this is not one JSON-RPC 2.0 request", None))
        }
        Err(cause) => refusal(line, ErrorData::parse_error(format!("this is not valid JSON: {cause}"), None)),
    }))
}

fn refusal(line: &[u8], error: ErrorData) -> Line {
    let mut outline = Outline::default();
    let is_whole = serde_json::Deserializer::from_slice(line).deserialize_map(&mut outline).is_ok();
    let is_notification = is_whole && outline.has_method && !outline.has_id;
    if is_notification || outline.is_response {
        return Line::Nothing;
    }
    Line::Refusal(Box::new(ServerJsonRpcMessage::error(error, outline.id)))
}

/// What the top-level keys of a line say, as far as they can be read.
#[derive(Default)]
struct Outline {
    id: Option<RequestId>,
    has_id: bool,
    has_method: bool,
    is_response: bool,
}

impl<'de> Visitor<'de> for &mut Outline {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(key) = entries.next_key::<String>()? {
            self.has_method |= key == "method";
            self.is_response |= key == "result" || key == "error";
            if key == "id" {
                self.has_id = true;
                self.id = entries.next_value()?;
            } else {
                // Skipping is lenient: it passes lone surrogates and any depth of nesting.
                entries.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}
