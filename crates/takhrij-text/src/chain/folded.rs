//! Reading chains where only an index's folded words are at hand, each given by its place. It is
//! less sure than reading the text, for lack of punctuation.

use super::Kind;
use super::cursor::{Cursor, Source};
use super::grammar::walk_from;
use super::name::Name as Written;
use super::steps::{Step, Tie, Walk};
use super::vocabulary::{CIRCUMSTANCE, GAP, LINKING, SAY, SON, THAT, THAT_HE};
use crate::names::Name;

/// How many words the chain takes that opens at the first word, or after it where that is a verb of
/// citing. In the middle of a passage, only two narrators who are plainly so make a chain.
pub fn length<'a>(word: impl Fn(usize) -> Option<&'a str>) -> Option<usize> {
    let word = |at| word(at).map(|word| word as &str);
    let words = Cursor::new(Source::Folded(&word));
    let is_sure = |step: &&Step| {
        step.name.plain && step.name.kind != Kind::Prophet && step.tie != Tie::Beside
    };
    let mut walks = (0..2).map(|start| walk_from(&words, start));
    let walk = walks.find(|walk| walk.steps.iter().filter(is_sure).count() > 1)?;
    Some(words.index(walk.matn))
}

/// The named narrators in all the words, which titles and long asides may break into several chains.
/// An empty name stands for a gap.
pub fn narrators<'a>(word: impl Fn(usize) -> Option<&'a str>) -> Vec<Name> {
    let word = |at| word(at).map(|word| word as &str);
    let words = Cursor::new(Source::Folded(&word));
    let read = |name: &Written| {
        Name::from_words(name.words.clone().map(|at| match words.folded(at) {
            first if name.joined && at == name.words.start => {
                first.get('و'.len_utf8()..).unwrap_or(first)
            }
            word => word,
        }))
    };
    let (mut names, mut at) = (Vec::new(), 0);
    while !words.folded(at).is_empty() {
        let mut walk = walk_from(&words, at);
        // "Zayd said" alone names a speaker, and tells nothing of the route.
        if walk.steps.iter().all(|step| words.is(step.term.start, SAY)) {
            walk = Walk::default();
        }
        for step in &walk.steps {
            names.extend((step.passed & GAP != 0).then(Name::default));
            names.extend((step.name.kind == Kind::Named).then(|| read(&step.name)));
        }
        let source = walk.steps.is_empty().then(|| named_source(&words, at)).flatten();
        names.extend(source.as_ref().map(read));
        at = source.map_or(walk.matn, |name| name.words.end).max(at + 1);
    }
    names
}

/// A man who is named with his father and then quoted, as a late book names its source.
fn named_source(words: &Cursor, at: usize) -> Option<Written> {
    words.name(at).filter(|name| {
        let is_quoted = words.is(name.words.end, LINKING | THAT | THAT_HE | CIRCUMSTANCE);
        name.plain && is_quoted && name.words.clone().any(|at| words.is(at, SON))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token;

    fn read(text: &str) -> (Option<usize>, Vec<Name>) {
        let words = token::words(text);
        let word = |at: usize| words.get(at).map(|word| word.folded.as_str());
        (length(word), narrators(word))
    }

    #[test]
    fn the_names_the_gaps_and_the_end_are_found() {
        let names = ["زيد بن بكر", "عبد الله", "", "خالد"].map(Name::new).into();
        let chain = "حدثنا زيد بن بكر وعبد الله 12 عن أبيه رفعه إلى خالد قال نزل المطر";
        assert_eq!(read(chain), (Some(13), names));
        assert_eq!(read("أخرج زيد بن بكر عن خالد قال نزل المطر").0, Some(7));
    }

    #[test]
    fn a_source_is_a_narrator_but_prose_has_none() {
        assert_eq!(read("زيد بن بكر في دفتره"), (None, vec![Name::new("زيد بن بكر")]));
        assert_eq!(read("زيد بن بكر باع داره"), (None, vec![]));
        assert_eq!(read("قال خالد نزل المطر"), (None, vec![]));
        assert_eq!(read("أنا بائع أنا خباز أنا نجار").0, None);
    }
}
