//! Every place at which the books have a run of Arabic words, word for word.

use crate::storage::index::{BLOCK, DocId, Index};

/// Stops the search for a phrase that is made of the commonest words.
const MOST_BLOCKS: usize = 20_000;

/// A doc, and the word in it at which the phrase starts.
pub(crate) type Place = (DocId, usize);

/// How often the two rarest words of `forms` stand in the library: the cost of a search.
pub(crate) fn cost(index: &Index, forms: &[u32]) -> [u32; 2] {
    rarest(index, forms).map(|(count, ..)| count)
}

/// Each with its count, its stem and its place. The first word may lack the book's "and", and so
/// may have another stem: it is used only where there is no other.
fn rarest(index: &Index, forms: &[u32]) -> [(u32, u32, usize); 2] {
    let of = |(at, &form): (usize, &u32)| {
        let stem = index.arabic.form(form).stem;
        (index.arabic.stem(stem).count, stem, at)
    };
    let mut words: Vec<_> =
        forms.iter().enumerate().skip(usize::from(forms.len() > 1)).map(of).collect();
    words.sort_unstable();
    [0, 1].map(|at| words.get(at).or(words.first()).copied().unwrap_or_default())
}

/// Up to `most` places of `forms` in the authors' own text.
pub(crate) fn find(index: &Index, forms: &[u32], most: usize) -> Vec<Place> {
    let Some((&first, rest)) = forms.split_first() else { return Vec::new() };
    let [(_, rare, offset), (_, other, other_offset)] = rarest(index, forms);
    let apart = offset.abs_diff(other_offset) as u32 / BLOCK + 1;
    let mut others = index.arabic.blocks_with(other).peekable();
    let near = index.arabic.blocks_with(rare).filter(|&block| {
        while others.next_if(|&own| own + apart < block).is_some() {}
        others.peek().is_some_and(|&own| own <= block + apart)
    });
    let opens = |form: u32| {
        let bare = || index.arabic.spelling(form).strip_prefix(['و', 'ف']);
        form == first || bare() == Some(index.arabic.spelling(first))
    };
    let in_block = |block: u32| {
        let id = index.arabic.doc_of(block);
        let doc = index.doc(id);
        let words = if doc.by_editor() { &[] } else { index.forms(&doc) };
        let from = (block.saturating_sub(doc.first_block) * BLOCK) as usize;
        let starts = (from..from + BLOCK as usize).filter_map(move |at| at.checked_sub(offset));
        let has = move |&start: &usize| {
            words.get(start + 1..start + forms.len()) == Some(rest) && opens(words[start])
        };
        starts.filter(has).map(move |start| (id, start))
    };
    near.take(MOST_BLOCKS).flat_map(in_block).take(most).collect()
}
