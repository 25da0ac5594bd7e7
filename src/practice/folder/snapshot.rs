//! A copy of a laid-out step that can be put back, at the same path, far faster than a cold start.

use std::io;
use std::path::Path;

use crate::fault::{Fault, Result};
use crate::practice::folder::marker::{Marker, Places};
use crate::practice::folder::{Practice, background};
use crate::practice::tree::{self, Listing, Scratch};

pub struct Snapshot {
    places: Places,
    marker: Marker,
    /// For the practice folder and the private one: the copy, and a listing for detecting changes.
    parts: Vec<(Scratch, Listing)>,
}

impl Snapshot {
    pub fn take(practice: &Practice) -> Result<Self> {
        let places = practice.places.clone();
        let part = |folder: &Path| {
            let copy = Scratch::within(&places.state)?;
            let listing = tree::list(folder);
            tree::copy(folder, copy.path()).map(|()| (copy, listing))
        };
        let parts: io::Result<Vec<_>> =
            [&places.root, &places.private].into_iter().map(|dir| part(dir)).collect();
        let parts = parts.map_err(|error| Fault::reading(&places.root, &error))?;
        Ok(Self { marker: Marker { background: None, ..practice.marker.clone() }, places, parts })
    }

    /// The practice folder as it was.
    pub fn path(&self) -> &Path {
        self.parts.first().map_or(&self.places.root, |(copy, _)| copy.path())
    }

    /// Puts everything back. Opening the step again then restarts its background command.
    pub fn restore(&mut self) -> Result<()> {
        background::stop(&self.places.root);
        for (folder, (copy, listing)) in
            [&self.places.root, &self.places.private].into_iter().zip(&mut self.parts)
        {
            tree::revert(folder, listing, copy.path()).map_err(|error| Fault::writing(folder, &error))?;
            *listing = tree::list(folder);
        }
        self.places.save(&self.marker)
    }
}
