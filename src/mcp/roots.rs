//! The folders that the client has open.
#![expect(deprecated, reason = "the newest revision deprecates roots, but clients still name the project with them")]

use std::path::PathBuf;
use std::time::Duration;

use rmcp::RoleServer;
use rmcp::model::{CallToolRequestParams, InputRequest, InputRequiredResult, ListRootsRequest, ListRootsResult};
use rmcp::service::RequestContext;
use tokio::sync::watch;

use crate::project::paths;

/// A client that offers roots and then does not give them must not hold up the call.
const PATIENCE: Duration = Duration::from_secs(3);
/// For a client that has let one wait run out.
const LATER_PATIENCE: Duration = Duration::from_millis(500);
const INPUT_KEY: &str = "roots";

#[derive(Default)]
pub(super) struct ClientRoots {
    state: watch::Sender<State>,
}

#[derive(Default)]
struct State {
    /// How often the client has said that its roots changed. An answer to an earlier question is dropped.
    changes: u64,
    known: Option<Vec<PathBuf>>,
    was_slow: bool,
}

pub(super) enum Roots {
    Known(Vec<PathBuf>),
    /// The client has roots, but has not given them. The next call asks again.
    Withheld,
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
        if self.known().is_none() {
            self.ask(context).await;
        }
        self.known().map_or(Roots::Withheld, Roots::Known)
    }

    pub fn forget(&self) {
        self.state.send_modify(|state| *state = State { changes: state.changes + 1, ..State::default() });
    }

    /// Waits a little for an answer to this question or an earlier one. One that comes later serves the next call.
    async fn ask(&self, context: &RequestContext<RoleServer>) {
        let (peer, shared, mut updates) = (context.peer.clone(), self.state.clone(), self.state.subscribe());
        let (changes, was_slow) = (updates.borrow().changes, updates.borrow().was_slow);
        let question = tokio::spawn(async move {
            let Ok(list) = peer.list_roots().await else { return };
            shared.send_modify(|state| {
                if state.changes == changes {
                    state.known = Some(folders(Some(list)));
                }
            });
        });
        tokio::select! {
            _ = question => {}
            _ = updates.wait_for(|state| state.known.is_some()) => {}
            () = tokio::time::sleep(if was_slow { LATER_PATIENCE } else { PATIENCE }) => {}
        }
        self.state.send_modify(|state| state.was_slow = state.known.is_none());
    }

    fn known(&self) -> Option<Vec<PathBuf>> {
        self.state.borrow().known.clone()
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
