//! How a front follows long work, and stops it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, Result};

/// Clones share one cancellation flag.
#[derive(Clone, Default)]
pub(crate) struct Control {
    cancelled: Arc<AtomicBool>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How far a task has got. Its last report has `done == total`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Progress {
    /// A word or two, such as `indexing`.
    pub task: &'static str,
    pub done: usize,
    pub total: usize,
}

impl Control {
    /// `listener` is called often, and from any thread.
    pub fn with_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Fails once the work has been cancelled.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::cancelled()) } else { Ok(()) }
    }

    pub fn report(&self, task: &'static str, done: usize, total: usize) {
        if let Some(listener) = &self.listener {
            listener(Progress { task, done, total });
        }
    }
}
