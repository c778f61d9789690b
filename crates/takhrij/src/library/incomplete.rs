//! What a library lacks of the tier that was asked for.

use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use takhrij_corpus::catalog::{Catalog, Tier, Work};

use super::layout::Layout;
use super::{Holding, Library};

/// The tier last asked for, where some of its files could not be had.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct IncompleteTier {
    /// The tier.
    pub tier: Tier,
    /// The ids of its works that are missing, or lack some of its files.
    pub works: Vec<String>,
    /// For a first run that was throttled: when the command line may take it up again, in seconds
    /// since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resume_at: Option<u64>,
}

impl IncompleteTier {
    /// A caution for whoever reads an answer.
    pub fn sentence(&self) -> String {
        let tier = format!("{:?}", self.tier).to_lowercase();
        let works = match self.works.len() {
            1 => "1 of its works is".to_owned(),
            count => format!("{count} of its works are"),
        };
        format!("The {tier} tier is incomplete: {works} missing or without some files.")
    }
}

/// Whether `held` is without some file that `tier` has of `work`.
pub(super) fn lacks(catalog: &Catalog, tier: Tier, work: &Work, held: Option<&Holding>) -> bool {
    let held = held.map_or(&[][..], |held| &held.files);
    let pinned = work.editions.iter().flat_map(|edition| catalog.files(&edition.id));
    pinned
        .filter(|file| file.tier <= tier)
        .any(|file| !held.iter().any(|held| held.part == file.part && held.edition == file.edition))
}

impl Library {
    /// What it lacked, when it was opened, of the tier last asked for.
    pub fn incomplete(&self) -> Option<&IncompleteTier> {
        self.incomplete.as_ref()
    }

    /// As [`Self::incomplete`], for the library in `folder` as it is now.
    pub fn incomplete_in(folder: impl AsRef<Path>) -> Option<IncompleteTier> {
        Layout::new(folder.as_ref()).incomplete()
    }
}
