//! Whether any witness gives a saying to the speaker whom a paste names. One saying often comes
//! from the Prophet in one book, and from an Imam in another.

use takhrij_text::token;
use takhrij_text::voice::Speaker;

use super::{Family, Member};
use crate::error::Result;
use crate::matching::changes::{Ascription, Misattribution};
use crate::storage::index::Index;
use crate::storage::witness::{Witness, is_critical};

/// The first words that are matched may still name the speaker.
const OPENING: usize = 5;

impl Family {
    /// Whether a witness has what the first match made seem `wrong`. One that cannot be read may.
    pub(crate) fn clears(&self, index: &Index, wrong: &Misattribution) -> bool {
        let agrees = |member| gives_it_to(index, member, wrong.claimed).unwrap_or(true);
        !matches!(wrong.in_books, Ascription::Report | Ascription::Verse)
            && self.members.iter().filter(|own| own.relation.is_same()).any(agrees)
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
    let end = words.get(member.shared.start + OPENING).map_or(arabic.len(), |word| word.span.start);
    let before = token::tokens(&arabic[..end]);
    Ok(speaker.is_named_last_in(&before) && Speaker::told_of(&before).is_none())
}
