//! The progress bar, which appears only on a terminal and only for work that takes a while.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::project::{Control, Progress};

/// Quicker work shows no bar, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Default, Clone)]
pub(super) struct Bar {
    drawn: Arc<Mutex<Option<ProgressBar>>>,
}

impl Bar {
    pub fn control(&self) -> Control {
        if !io::stderr().is_terminal() {
            return Control::default();
        }
        let (bar, start) = (self.clone(), Instant::now());
        Control::default().with_progress(move |progress| {
            if progress.done >= progress.total {
                bar.clear();
            } else if start.elapsed() >= PATIENCE {
                bar.draw(progress);
            }
        })
    }

    pub fn clear(&self) {
        if let Some(bar) = self.drawn.lock().unwrap_or_else(PoisonError::into_inner).take() {
            bar.finish_and_clear();
        }
    }

    fn draw(&self, Progress { task, done, total }: Progress) {
        let mut drawn = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        let bar = drawn.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} [{bar:30}] {human_pos}/{human_len}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
            ProgressBar::new(total as u64).with_style(style).with_message(task)
        });
        bar.set_position(done as u64);
    }
}
