//! Learning which words render which, from reports and their translations.
//!
//! IBM Model 1 with a prior for links near the diagonal, then rounds in which the two directions
//! must agree (Liang, Taskar and Klein 2006) and the diagonal bends to follow the surest links.
//! The work is arranged by translated word, so that its counts fit one dense array and the inner
//! loop needs no hashing.

mod bitext;
mod learn;

pub use bitext::Bitext;
pub use learn::learn;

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
    fn nothing_is_learned_from_nothing() {
        assert!(learn(&Bitext::default()).is_empty());
    }
}
