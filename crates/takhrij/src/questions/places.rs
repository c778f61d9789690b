//! The bare list of a family's places, without the work that `parallels` does on its standing.

use super::library::Library;
use crate::answers::family::Parallel;
use crate::answers::family::build::parallel;
use crate::error::Result;
use crate::families::copying::Sources;

impl Library {
    /// Every place where a report stands, its own first. `text` is as for [`Self::parallels`].
    #[doc(hidden)]
    pub fn places(&self, text: &str) -> Result<Vec<Parallel>> {
        self.books.vouch(|| {
            let index = &self.books;
            let Ok(family) = self.family(text)? else { return Ok(Vec::new()) };
            let family = family.widened(index);
            let sources = Sources::new(index, &family);
            let mut members = Vec::from_iter(&family.members);
            members.sort_by_key(|member| member.doc != family.anchor);
            let read = |member| index.stop.check().and_then(|()| parallel(index, &sources, member));
            members.into_iter().map(read).collect()
        })
    }
}
