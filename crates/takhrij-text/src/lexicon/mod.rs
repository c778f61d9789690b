//! Learning which words render which, from reports and their translations.

mod agreement;
mod bitext;
mod diagonal;

pub use bitext::Bitext;

/// The odds that a word renders nothing.
const UNLINKED: f32 = 0.15;
/// Added to each denominator, so that a rare word does not claim all its neighbours (Moore 2004).
const DAMPING: f32 = 3.0;
const SMALLEST_COUNT: f32 = 0.02;

/// For each term number, the Arabic stems that it renders and how often, most often first.
pub fn learn(bitext: &Bitext) -> Vec<Vec<(u32, f32)>> {
    learn_with_links(bitext).0
}

/// For one translated word: the position in its report of the word that it renders, and how sure
/// that is, from 0 to 1.
#[doc(hidden)]
pub type WordLink = (u32, f32);

/// As [`learn`], and the link of each translated word in turn, those of the guides aside.
#[doc(hidden)]
pub fn learn_with_links(bitext: &Bitext) -> (Vec<Vec<(u32, f32)>>, Vec<WordLink>) {
    let bands = bitext.diagonal();
    let (mut lists, choices) = diagonal::learn(bitext, &bands);
    let mut surest = agreement::refine(bitext, &bands, &choices, &mut lists).into_iter();
    drop((bands, choices));
    let mut links = vec![(0, 0.0); bitext.target.len()];
    for pair in &bitext.pairs {
        for (link, (at, share)) in links[pair.target.clone()].iter_mut().zip(&mut surest) {
            *link = (at.saturating_sub(pair.source.start as u32), share);
        }
    }
    links.drain(..bitext.guide_words);
    for list in &mut lists {
        list.retain(|entry| entry.1 >= SMALLEST_COUNT);
        list.iter_mut().for_each(|entry| entry.0 = bitext.stems[entry.0 as usize]);
        list.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    }
    (lists, links)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_keep_company_are_linked_despite_order_and_an_untranslated_chain() {
        let mut bitext = Bitext::default();
        for n in 0..200u32 {
            let text: Vec<u32> = (0..6).map(|k| (n * 7 + k * (n % 11 + 1)) % 31).collect();
            let source = [40, 41, 42, 43, 44, 45, 46, 47].into_iter().chain(text.iter().copied());
            let mut target = text.clone();
            target.swap(1, 2);
            bitext.push(source, 8, target);
        }
        let lexicon = learn(&bitext);
        assert_eq!(lexicon.len(), 31);
        for (term, links) in lexicon.iter().enumerate() {
            assert_eq!(links[0].0 as usize, term);
        }
    }

    #[test]
    fn guides_are_not_counted() {
        let mut bitext = Bitext::default();
        (0..50).for_each(|n| bitext.push([n % 5, 5 + n % 7], 0, [n % 5, 5 + n % 7]));
        bitext.take_as_guides();
        bitext.push([0, 20], 0, [0, 20]);
        let lexicon = learn(&bitext);
        assert!(lexicon[1].is_empty());
        assert_eq!((lexicon[0][0].0, lexicon[20][0].0), (0, 20));
    }

    #[test]
    fn nothing_is_learned_from_nothing() {
        assert!(learn(&Bitext::default()).is_empty());
    }
}
