//! What a library lacks of the tier that was asked for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use takhrij_corpus::catalog::{Catalog, Tier, Work};

use super::holding::Holding;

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

/// Whether `held` is without some file that `tier` has of `work`.
pub(super) fn lacks(catalog: &Catalog, tier: Tier, work: &Work, held: Option<&Holding>) -> bool {
    let held = held.map_or(&[][..], |held| &held.files);
    catalog
        .files_of(work)
        .filter(|file| file.tier <= tier)
        .any(|file| !held.iter().any(|held| held.part == file.part && held.edition == file.edition))
}
