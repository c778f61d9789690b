//! The words by which a line reads like the sender's own.

use std::sync::LazyLock;

use takhrij_text::data;
use takhrij_text::token::{self, Token};

const FILE: &str = include_str!("../../../data/senders.txt");
/// A longer passage may have "please" or "of the day" in it as a part of its story.
const LONGEST_APPEAL: usize = 50;

struct Cues(Vec<Vec<Token>>);

static OPENING: LazyLock<Cues> = LazyLock::new(|| Cues::read("opening"));
static ANYWHERE: LazyLock<Cues> = LazyLock::new(|| Cues::read("anywhere"));
static PRAYERS: LazyLock<Cues> = LazyLock::new(|| Cues::read("closing prayers"));
static BEFORE_PRAYERS: LazyLock<Cues> = LazyLock::new(|| Cues::read("before prayers"));

impl Cues {
    fn read(name: &'static str) -> Self {
        Self(
            data::section(FILE, name).flat_map(|line| line.split(';')).map(token::tokens).collect(),
        )
    }

    fn open(&self, words: &[Token]) -> bool {
        let own = || words.iter().map(|word| &word.folded);
        self.0.iter().any(|cue| own().take(cue.len()).eq(cue.iter().map(|word| &word.folded)))
    }

    fn are_in(&self, words: &[Token]) -> bool {
        (0..words.len()).any(|at| self.open(&words[at..]))
    }
}

pub(super) fn is_senders(words: &[Token]) -> bool {
    OPENING.open(words) || words.len() <= LONGEST_APPEAL && ANYWHERE.are_in(words)
}

/// Whether the `last` line is a prayer that the line `before` it does not call for.
pub(super) fn closes_with_prayer(before: &[Token], last: &[Token]) -> bool {
    PRAYERS.open(last) && !PRAYERS.open(before) && !BEFORE_PRAYERS.are_in(before)
}
