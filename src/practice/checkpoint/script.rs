//! Runs the learner's work in a throwaway copy of the practice folder, once the screen has read it.

use std::path::Path;

use crate::bundle::schema::checkpoint::Check;
use crate::disk;
use crate::practice::checkpoint::{Found, Judge, Miss};
use crate::practice::tree::{self, Scratch};
use crate::screen::{Clearance, Screening};

impl Judge<'_> {
    pub(super) fn script(&self, check: &Check) -> Result<(), Miss> {
        let miss = |found| Miss::new(check, found);
        let (_scratch, copy) = self.throwaway(check).map_err(miss)?;
        let stdout = copy.run_script(check).map_err(miss)?;
        copy.compare(check, &stdout).map_err(miss)?;
        copy.all(&check.then)
    }

    pub(super) fn throwaway(&self, check: &Check) -> Result<(Scratch, Self), Found> {
        let (practice, original) = self.scene.practice.zip(self.isolation.as_ref()).ok_or(Found::Missing)?;
        let inside = Path::new(self.step.dir.as_deref().unwrap_or_default());
        let fill = |root: &Path| {
            tree::copy(&original.root, root)?;
            tree::make_folders(root, inside)?;
            tree::write_files(root, &check.files_from_top(&inside.to_string_lossy()))
        };
        let (scratch, copy) = practice.elsewhere(fill).map_err(|fault| Found::trouble(&fault.cause()))?;
        Ok((scratch, Self { dir: copy.root.join(inside), isolation: Some(copy.isolation), ..*self }))
    }

    pub(super) fn run_script(&self, check: &Check) -> Result<String, Found> {
        let line = self.track.commands_of(check).0.unwrap_or_default();
        let (isolation, surroundings) = (self.isolation.as_ref().ok_or(Found::Missing)?, self.surroundings());
        let screening = disk::screen(self.library, line, self.track.language(), &surroundings);
        // The author's line counts as confirmed. The learner's scripts that it runs do not.
        let is_authors = screening.findings.iter().all(|finding| finding.script.is_none());
        let confirmed = is_authors || disk::is_contained(&screening, &isolation.confinement());
        let cleared = screening.clear(Clearance { confirmed, may_interact: true });
        let cleared = cleared.ok_or_else(|| held_back(&screening))?;
        self.stdout_of(&cleared, surroundings.env, isolation.confinement(), check.exit.unwrap_or(0))
    }
}

fn held_back(screening: &Screening) -> Found {
    let whys: Vec<&str> = screening.findings.iter().take(3).map(|finding| finding.why.as_str()).collect();
    let script = screening.findings.iter().find_map(|finding| finding.script.clone());
    Found::HeldBack { script, why: whys.join(" ") }
}
