//! What is said of a library: what it holds and lacks, and whether it is intact.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::{Kind, SourceFile, Tier, Tradition};
use takhrij_messages::{Message, json_name, msg};

use crate::storage::holding::SkippedFile;
use crate::storage::incomplete::IncompleteTier;

/// A work, and how much of it is held.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ListedWork {
    /// The work's id.
    pub work: String,
    /// Its title in Latin letters.
    pub title: String,
    /// Its title in Arabic.
    pub title_arabic: String,
    /// Its author.
    pub author: String,
    /// The year of his death (AH).
    pub died: Option<u32>,
    /// Whether that year is approximate.
    pub died_about: bool,
    /// His usual school.
    pub tradition: Tradition,
    /// The kind of book.
    pub kind: Kind,
    /// The smallest tier that has any of it.
    pub tier: Option<Tier>,
    /// Whether any of it is held.
    pub held: bool,
    /// Whether one edition has the whole work, and is held whole.
    pub whole: bool,
    /// The unpacked size of the files held.
    pub bytes: u64,
    /// The unpacked size of the files that adding it would fetch.
    pub bytes_to_add: u64,
    /// Its editions, held or not.
    pub editions: Vec<ListedEdition>,
    /// Its files that are stored but cannot be read.
    pub skipped: Vec<SkippedFile>,
}

/// An edition, and its terms.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ListedEdition {
    /// The edition's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The terms that it comes on.
    pub licence: String,
    /// Who made it.
    pub credit: String,
    /// What it lacks of the work.
    pub lacks: Option<String>,
    /// Whether any of its files is held.
    pub held: bool,
    /// Whether all its files are held.
    pub complete: bool,
}

/// The state of a library's files.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// How many source files were checked.
    pub files: usize,
    /// Those that are missing, or no longer have their blob id.
    pub damaged: Vec<SourceFile>,
    /// Whether the index is as it was written.
    pub index_intact: bool,
}

impl Verification {
    /// Whether nothing is wrong.
    pub fn is_intact(&self) -> bool {
        self.damaged.is_empty() && self.index_intact
    }
}

/// A [`Verification`] in plain words.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Health {
    /// Whether nothing is wrong.
    pub intact: bool,
    /// How many source files were checked.
    pub files: usize,
    /// What was wrong, a sentence each.
    pub problems: Vec<String>,
    /// Whether that has been mended since.
    pub repaired: bool,
}

/// What an export wrote.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Exported {
    /// The catalog's files.
    pub files: usize,
    /// The user's own books, which are in the folder `own`.
    pub own: usize,
    /// Books out of Python packages, which a mirror has no place for.
    pub left_out: usize,
}

impl IncompleteTier {
    /// A caution for whoever reads an answer.
    pub fn sentence(&self) -> String {
        self.message().to_string()
    }

    pub(crate) fn message(&self) -> Message {
        let (name, tier) = (json_name(self.tier), msg!(tier[self.tier]));
        msg!(tier_incomplete, name, tier, count = self.works.len())
    }
}
