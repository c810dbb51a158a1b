//! One pass that compares the disk with the cache, reads what differs and records it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::cache::{Cache, FolderChanges, FolderRecord, FolderRecords, Lock, Trouble};
use super::ingest::{Held, ingest};
use super::reading::{Interest, Job, Outcome, Reader, Reading};
use super::{Report, SkipReason, Skipped};
use crate::error::Result;
use crate::project::walk::{Folder, FolderState, Rules, Sighting, Walker};
use crate::project::{Clock, Control, RootState, Workspace, paths};

/// Fewer files than this are parsed sooner than another process is waited for.
const MANY_FILES: usize = 32;
/// Far slower than parsing goes, so a wait for another process ends early only if that one is stuck or has more to do.
const WAIT_BYTES_PER_SECOND: u64 = 1 << 20;

pub(super) struct Refresh<'r> {
    pub workspace: &'r Workspace,
    pub rules: &'r Rules,
    pub reader: &'r Reader,
    pub cache: Option<&'r Cache>,
    pub control: &'r Control,
}

/// All that the walk reached, as it is now.
#[derive(Default)]
pub(super) struct Survey {
    /// Sorted by path.
    pub files: Vec<Found>,
    pub manifests: Vec<String>,
    pub held: Held,
    /// Holds what is known of folders and removed files; the rest follows from `files`.
    pub report: Report,
    /// Why not all of it was recorded.
    pub trouble: Option<Trouble>,
}

pub(super) struct Found {
    pub path: String,
    pub outcome: Outcome,
    pub changed: bool,
}

impl Refresh<'_> {
    pub fn run(&self, known: &FolderRecords) -> Result<Survey> {
        let Self { workspace, rules, reader, cache, control } = *self;
        let listing_of = |path: &str| known.get(path).map(|record| &record.listing);
        let walker =
            Walker { workspace, rules, detector: &reader.detector, control, clock: Clock::now(), known: &listing_of };
        let folders = walker.walk()?;

        let mut jobs = Vec::new();
        let mut plan = |path: &dyn Fn() -> String, name: &str, interest, sighting: &Sighting, last| {
            let reading = reader.recall(name, interest, sighting, last);
            if let (None, Sighting::File { size, stamp }) = (&reading, sighting) {
                jobs.push(Job { path: path(), interest, size: *size, stamp: *stamp });
            }
            reading
        };
        // Named files, then those of each folder. A gap stands for the next job.
        let file_count = folders.values().map(|folder| folder.sightings.len()).sum();
        let mut recalled = Vec::with_capacity(file_count);
        let named: Vec<_> = workspace.starting_points().filter(|root| root.state == RootState::File).collect();
        for root in &named {
            let sighting = walker.sight(&root.absolute);
            recalled.push(plan(&|| root.path.clone(), paths::split(&root.path).1, Interest::Named, &sighting, None));
        }
        for (path, folder) in &folders {
            let record = known.get(path);
            for (position, (file, sighting)) in folder.listing.files.iter().zip(&folder.sightings).enumerate() {
                let interest = match file {
                    _ if file.forced => Interest::Forced,
                    _ if file.words_only => Interest::Words,
                    _ => Interest::Walked,
                };
                let last = last_reading(record, position, &file.name);
                recalled.push(plan(&|| paths::child(path, &file.name), &file.name, interest, sighting, last));
            }
        }

        let _lock = cache.filter(|_| jobs.len() >= MANY_FILES).and_then(|cache| {
            let bytes: u64 = jobs.iter().map(|job| job.size).sum();
            Lock::wait(cache.file(), Duration::from_secs(1 + bytes / WAIT_BYTES_PER_SECOND), control)
        });
        let ingested = ingest(&jobs, reader, workspace, cache, control)?;
        let mut fresh = ingested.readings.into_iter().zip(ingested.parsed);
        let mut readings = recalled
            .into_iter()
            .map(|reading| reading.map(|old| (old, false)).or_else(|| fresh.next()).unwrap_or_default());

        let mut survey = Survey { held: ingested.held, trouble: ingested.trouble, ..Survey::default() };
        survey.files.reserve(file_count);
        let mut changes = FolderChanges::default();
        for (root, (reading, parsed)) in named.iter().zip(&mut readings) {
            // No folder's record keeps these documents alive.
            changes.retired += usize::from(parsed);
            survey.files.push(Found { path: root.path.clone(), outcome: reading.outcome, changed: parsed });
        }
        for (path, folder) in &folders {
            let own = readings.by_ref().take(folder.sightings.len()).map(|(reading, _)| reading).collect();
            survey.add_folder(path, folder, &folders);
            survey.add_files(path, folder, own, known, &mut changes);
        }
        // The sort is stable, so a named file wins over the same one as walked.
        survey.files.sort_by(|left, right| left.path.cmp(&right.path));
        survey.files.dedup_by(|later, first| later.path == first.path);

        if let (Some(cache), None) = (cache, &survey.trouble) {
            survey.trouble = cache.change_folders(&changes).and_then(|()| cache.merge_segments()).err();
            cache.trim_log();
        }
        Ok(survey)
    }
}

impl Survey {
    fn add_folder(&mut self, path: &str, folder: &Folder, all: &BTreeMap<String, Folder>) {
        let (listing, report) = (&folder.listing, &mut self.report);
        match &folder.state {
            FolderState::Ignored => report.ignored_folders.push(path.to_owned()),
            FolderState::Unreadable(cause) => {
                report.skipped.push(Skipped {
                    path: path.to_owned(),
                    reason: SkipReason::Unreadable,
                    detail: cause.clone(),
                });
            }
            FolderState::Open | FolderState::Partial | FolderState::Vanished => {}
        }
        let ignored = listing.ignored_folders.iter().map(|name| paths::child(path, name));
        report.ignored_folders.extend(ignored.filter(|ignored| !all.contains_key(ignored)));
        if let Some(cause) = &listing.git_failure {
            report.git_failed = true;
            let notice = format!("files that git tracks despite its ignore rules were not read: {cause}");
            report.notices.extend(Some(notice).filter(|notice| !report.notices.contains(notice)));
        }
        report.non_code_files += listing.non_code_files as usize;
        report
            .hidden_by_rule
            .extend(listing.hidden_by_rule.iter().map(|(name, rule)| (paths::child(path, name), rule.clone())));
        report.passed_over.extend(listing.passed_over.iter().map(|name| paths::child(path, name)));
        self.manifests.extend(listing.manifests.iter().map(|name| paths::child(path, name)));
    }

    /// Takes in a folder's files, and notes in `changes` how its record differs from the known one.
    fn add_files(
        &mut self,
        path: &str,
        folder: &Folder,
        readings: Vec<Reading>,
        known: &FolderRecords,
        changes: &mut FolderChanges,
    ) {
        let record = known.get(path);
        let mut kept = 0;
        for (position, (file, reading)) in folder.listing.files.iter().zip(&readings).enumerate() {
            let last = last_reading(record, position, &file.name).and_then(|last| last.outcome.indexed());
            let pair = last.zip(reading.outcome.indexed());
            let is_same = pair.is_some_and(|(last, now)| last.facts_hash == now.facts_hash);
            kept += usize::from(pair.is_some());
            self.files.push(Found {
                path: paths::child(path, &file.name),
                outcome: reading.outcome.clone(),
                changed: !is_same,
            });
        }
        let has_listing =
            |record: &FolderRecord| matches!(folder.listing, Cow::Borrowed(_)) || record.listing == *folder.listing;
        if record.is_some_and(|record| has_listing(record) && record.readings == readings) {
            return;
        }
        let in_use: FxHashSet<_> = documents(&readings).collect();
        changes.stored.push((path.to_owned(), FolderRecord { listing: folder.listing.clone().into_owned(), readings }));

        let Some(record) = record else { return };
        self.report.removed += indexed_files(record) - kept;
        changes.retired += documents(&record.readings).filter(|document| !in_use.contains(document)).count();
        let lost = record.listing.subfolders().filter(|name| !folder.listing.enters(name));
        let mut lost: Vec<_> = lost.map(|name| paths::child(path, name)).collect();
        while let Some(path) = lost.pop() {
            if let Some(record) = known.get(&path) {
                lost.extend(record.listing.subfolders().map(|name| paths::child(&path, name)));
                self.report.removed += indexed_files(record);
                changes.retired += documents(&record.readings).count();
                changes.removed.push(path);
            }
        }
    }
}

/// `position` is where the file is now, and most likely was.
fn last_reading<'k>(record: Option<&'k FolderRecord>, position: usize, name: &str) -> Option<&'k Reading> {
    let FolderRecord { listing, readings } = record?;
    if listing.files.get(position).is_some_and(|file| file.name == name) {
        return readings.get(position);
    }
    readings.get(listing.files.binary_search_by(|file| file.name.as_str().cmp(name)).ok()?)
}

fn documents(readings: &[Reading]) -> impl Iterator<Item = u32> {
    readings.iter().filter_map(|reading| reading.outcome.document())
}

fn indexed_files(record: &FolderRecord) -> usize {
    record.readings.iter().filter(|reading| reading.outcome.indexed().is_some()).count()
}
