//! Whether any witness gives a saying to the speaker whom a paste names. One saying often comes
//! from the Prophet in one book, and from an Imam in another.

use takhrij_text::token;
use takhrij_text::voice::Speaker;

use super::{Family, Member};
use crate::error::Result;
use crate::matching::changes::{Ascription, Misattribution};
use crate::storage::index::Index;
use crate::storage::witness::{Witness, is_critical};

/// A speaker is named within so many words before his own, or among the first that are matched.
const INTRODUCTION: usize = 40;
const OPENING: usize = 5;

impl Family {
    /// Whether a witness has what the first match made seem `wrong`. One that cannot be read may.
    pub(crate) fn clears(&self, index: &Index, wrong: &Misattribution) -> bool {
        let agrees = |member| gives_it_to(index, member, wrong.claimed).unwrap_or(true);
        !matches!(wrong.in_books, Ascription::Report | Ascription::Verse)
            && self.members.iter().any(agrees)
    }
}

fn gives_it_to(index: &Index, member: &Member, speaker: &Speaker) -> Result<bool> {
    let work = index.work(member.doc);
    // Critics discuss what circulates as the Prophet's, and seldom say so.
    if Speaker::of_work(&work.id) == Some(speaker) || speaker.is_prophet() && is_critical(work.kind)
    {
        return Ok(true);
    }
    let arabic = Witness::read(index, member.doc)?.arabic;
    let words = token::words(&arabic);
    let byte = |at: usize| words.get(at).map_or(arabic.len(), |word| word.span.start);
    let up_to = |at: usize, most: usize| {
        token::tokens(&arabic[byte(at.saturating_sub(most))..byte(at + OPENING)])
    };
    let near = up_to(member.shared.start, INTRODUCTION);
    // A long speech names others on its way, so there its own opening counts.
    let is_introduced = Speaker::all().iter().any(|any| any.is_named_in(&near));
    let opening = if is_introduced { near } else { up_to(member.text.start, usize::MAX) };
    Ok(speaker.is_named_last_in(&opening) && Speaker::told_of(&opening).is_none())
}
