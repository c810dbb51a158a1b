//! The folders that the client has open.
#![expect(deprecated, reason = "the newest revision deprecates roots, but clients still name the project with them")]

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rmcp::RoleServer;
use rmcp::model::{CallToolRequestParams, InputRequest, InputRequiredResult, ListRootsRequest, ListRootsResult};
use rmcp::service::RequestContext;

use crate::project::paths;

/// A client that offers roots and then does not give them must not hold up the call.
const PATIENCE: Duration = Duration::from_secs(3);
const INPUT_KEY: &str = "roots";

#[derive(Default)]
pub(super) struct ClientRoots {
    known: Mutex<Option<Vec<PathBuf>>>,
}

pub(super) enum Roots {
    Known(Vec<PathBuf>),
    /// Without a session the server cannot ask. It replies with this, and the client repeats the call with its roots.
    Needed(InputRequiredResult),
}

impl ClientRoots {
    pub async fn get(&self, call: &CallToolRequestParams, context: &RequestContext<RoleServer>) -> Roots {
        if context.client_capabilities().is_none_or(|capabilities| capabilities.roots.is_none()) {
            return Roots::Known(Vec::new());
        }
        if context.protocol_version().is_some_and(|version| !version.has_initialize()) {
            let Some(responses) = &call.input_responses else {
                let question = (INPUT_KEY.to_owned(), InputRequest::ListRoots(ListRootsRequest::default()));
                return Roots::Needed(InputRequiredResult::from_input_requests([question].into()));
            };
            let list = responses.get(INPUT_KEY).and_then(|list| serde_json::from_value(list.clone()).ok());
            return Roots::Known(folders(list));
        }
        let known = self.known().clone();
        if let Some(known) = known {
            return Roots::Known(known);
        }
        let list = tokio::time::timeout(PATIENCE, context.peer.list_roots()).await;
        Roots::Known(self.known().insert(folders(list.ok().and_then(Result::ok))).clone())
    }

    pub fn forget(&self) {
        *self.known() = None;
    }

    fn known(&self) -> MutexGuard<'_, Option<Vec<PathBuf>>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn folders(list: Option<ListRootsResult>) -> Vec<PathBuf> {
    let places = list.into_iter().flat_map(|list| list.roots).filter_map(|root| local_path(&root.uri));
    places.filter(|place| place.is_dir()).map(|folder| paths::resolved(&folder)).collect()
}

/// The path in a `file:` URI of this machine.
fn local_path(uri: &str) -> Option<PathBuf> {
    let encoded = uri.strip_prefix("file://localhost").or(uri.strip_prefix("file://"))?.strip_prefix('/')?;
    let mut pieces = encoded.split('%');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].iter().chain(&piece.as_bytes()[2..])),
            None => bytes.extend(b"%".iter().chain(piece.as_bytes())),
        }
    }
    // On Windows the path begins with its drive.
    Some(PathBuf::from(if cfg!(windows) { "" } else { "/" }).join(String::from_utf8(bytes).ok()?))
}

#[cfg(all(test, unix))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

        #[test]
        fn an_encoded_path_is_decoded(name in "[^/]*") {
            let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
            prop_assert_eq!(local_path(&format!("file:///a/{encoded}")), Some(format!("/a/{name}").into()));
        }

        #[test]
        fn any_uri_gives_an_absolute_path_or_none(rest in "[/%é2f.a]*") {
            let path = local_path(&["file://", &rest].concat());
            prop_assert!(path.is_none_or(|path| path.is_absolute()));
        }
    }
}
