//! The one file walk.
//!
//! It takes each folder's [`Listing`] from the last walk while that is still good, so a warm walk is a `stat` for
//! each folder and each code or text file. Links are never followed, so it ends, and it stays inside its roots.

mod checkout;
mod git_settings;
mod ignores;
mod listing;
mod patterns;
mod rules;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io::{self, ErrorKind};
use std::path::Path;

use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

pub(crate) use checkout::{absent_submodules, in_main_checkout, is_sparse};
use ignores::{Ignores, is_linked_worktree};
pub(crate) use listing::Listing;
use listing::{Markers, read_entries};
pub(crate) use rules::Rules;
use rules::Standing;

use super::{Clock, Control, Detector, Root, RootState, Stamp, Workspace, paths};
use crate::error::Result;

pub(crate) struct Walker<'w> {
    pub workspace: &'w Workspace,
    pub rules: &'w Rules,
    pub detector: &'w Detector,
    pub control: &'w Control,
    pub clock: Clock,
    /// The listing that an earlier walk made of a folder.
    pub known: &'w (dyn Fn(&str) -> Option<&'w Listing> + Sync),
}

/// A folder that the walk reached.
pub(crate) struct Folder<'w> {
    /// Borrowed if the known one was still good.
    pub listing: Cow<'w, Listing>,
    /// One for each of the listing's files.
    pub sightings: Vec<Sighting>,
    pub state: FolderState,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum FolderState {
    Open,
    /// Entered only for what is tracked or forced in it.
    Partial,
    /// Skipped for what it turned out to be, such as a virtual environment.
    Ignored,
    Unreadable(String),
    Vanished,
}

/// What `stat` says of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Sighting {
    File { size: u64, stamp: Option<Stamp> },
    Link,
    Unreadable(String),
    Vanished,
}

struct Visit {
    path: String,
    standing: Standing,
    ignores: Option<Ignores>,
    is_root: bool,
}

impl<'w> Walker<'w> {
    /// Every folder reached from the workspace's roots, by its path in the project.
    pub fn walk(&self) -> Result<BTreeMap<String, Folder<'w>>> {
        let mut roots: Vec<_> = self.workspace.starting_points().filter(|root| root.state != RootState::File).collect();
        roots.sort_by_key(|root| &root.absolute);
        let mut all = BTreeMap::<String, Folder>::new();
        for root in roots {
            let has_files =
                |(path, folder): (&String, &Folder)| paths::is_within(path, &root.path) && folder.has_files();
            let is_reached = all.get(&root.path).is_some_and(|folder| folder.state == FolderState::Open);
            if is_reached && all.iter().any(has_files) {
                continue;
            }
            let standing = self.rules.at_root(&root.path);
            let mut folders = self.walk_from(root, standing)?;
            // A root that the user names is never ignored, so `include` cannot leave nothing of it.
            let is_named = !root.path.is_empty() && !self.workspace.config().root.contains(&root.given);
            if is_named && !standing.included && !folders.iter().any(|(_, folder)| folder.has_files()) {
                folders = self.walk_from(root, Standing { included: true, ..standing })?;
            }
            all.append(&mut folders.into_iter().collect());
        }
        Ok(all)
    }

    pub fn sight(&self, file: &Path) -> Sighting {
        match file.symlink_metadata() {
            Ok(metadata) if metadata.is_file() => {
                Sighting::File { size: metadata.len(), stamp: self.clock.stamp(&metadata) }
            }
            Ok(metadata) if metadata.is_symlink() => Sighting::Link,
            Ok(_) => Sighting::Unreadable("it is not a regular file".into()),
            Err(error) if has_vanished(&error) => Sighting::Vanished,
            Err(error) => Sighting::Unreadable(error.to_string()),
        }
    }

    /// Goes level by level, so that no depth of folders can overflow the stack.
    fn walk_from(&self, root: &Root, standing: Standing) -> Result<Vec<(String, Folder<'w>)>> {
        let ignores = Ignores::above(&root.absolute, self.clock);
        let mut level = vec![Visit { path: root.path.clone(), standing, ignores, is_root: true }];
        let mut folders = Vec::new();
        while !level.is_empty() {
            self.control.check()?;
            let visited: Vec<_> = level.par_drain(..).map(|visit| self.visit(visit)).collect();
            folders.reserve(visited.len());
            for (visit, folder) in visited {
                level.extend(folder.listing.folders.iter().map(|(name, standing)| Visit {
                    path: paths::child(&visit.path, name),
                    standing: *standing,
                    ignores: visit.ignores.as_ref().map(|ignores| ignores.entering(name)),
                    is_root: false,
                }));
                folders.push((visit.path, folder));
            }
        }
        Ok(folders)
    }

    fn visit(&self, mut visit: Visit) -> (Visit, Folder<'w>) {
        let place = self.workspace.absolute(&visit.path);
        let (listing, state) = self.list(&mut visit, &place).unwrap_or_else(|error| {
            let state =
                if has_vanished(&error) { FolderState::Vanished } else { FolderState::Unreadable(error.to_string()) };
            (Cow::default(), state)
        });
        let sightings = listing.files.iter().map(|file| self.sight(&paths::on_disk(&place, &file.name))).collect();
        (visit, Folder { listing, sightings, state })
    }

    /// Also adds to `visit` what the folder itself says of the rules.
    fn list(&self, visit: &mut Visit, place: &Path) -> io::Result<(Cow<'w, Listing>, FolderState)> {
        let metadata = place.symlink_metadata()?;
        if !metadata.is_dir() {
            return Err(ErrorKind::NotADirectory.into());
        }
        let stamp = self.clock.stamp(&metadata);
        let known = (self.known)(&visit.path).filter(|known| stamp.is_some() && known.stamp == stamp);
        let entries = if known.is_none() { read_entries(place)? } else { Vec::new() };
        let markers = known.map_or_else(|| Markers::among(&entries), |known| known.markers);

        let state = self.enter(visit, place, markers);
        let rules = FxBuildHasher.hash_one((
            (self.rules.digest, self.detector.digest(), visit.ignores.as_ref().map(Ignores::digest)),
            (visit.standing, visit.may_hold_output(), state == FolderState::Ignored),
        ));
        let tracking = visit.ignores.as_ref().and_then(Ignores::tracking_stamp);
        let is_good = |known: &&Listing| known.rules == rules && known.tracking.is_none_or(|old| Some(old) == tracking);
        if let Some(known) = known.filter(is_good) {
            return Ok((Cow::Borrowed(known), state));
        }
        let mut listing = Listing { stamp, markers, rules, ..Listing::default() };
        if state != FolderState::Ignored {
            listing = self.sort_entries(visit, if known.is_some() { read_entries(place)? } else { entries }, listing);
        }
        Ok((Cow::Owned(listing), state))
    }

    fn enter(&self, visit: &mut Visit, place: &Path, markers: Markers) -> FolderState {
        if !visit.is_root && (markers.generated || (markers.git && is_linked_worktree(place))) {
            match self.rules.despite_skip(visit.standing, &visit.path) {
                Some(standing) => visit.standing = standing,
                None => return FolderState::Ignored,
            }
        }
        if markers.git && !visit.is_root {
            visit.ignores = Some(Ignores::at_top(place, self.clock));
            visit.standing.tracked_only = false;
        }
        // A tool that made a folder often has it ignore itself, which must not empty a root.
        if let Some(ignores) = visit.ignores.as_mut().filter(|_| markers.ignore_file && !markers.generated) {
            ignores.add_own(place);
        }
        if visit.standing.shut || visit.standing.tracked_only || visit.standing.words_only {
            FolderState::Partial
        } else {
            FolderState::Open
        }
    }
}

impl Folder<'_> {
    fn has_files(&self) -> bool {
        self.listing.files.iter().any(|file| file.may_be_code)
    }
}

impl Visit {
    fn may_hold_output(&self) -> bool {
        self.is_root && self.ignores.is_none()
    }
}

pub(crate) fn has_vanished(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
