//! Negations that a translation lost or added.
//!
//! Translators turn them around freely ("only" for "not... except", "unable" for "cannot"), so one
//! is named only where the word that it negates is linked, and nothing on the other side could
//! stand for it.

use std::ops::Range;

use itertools::Itertools;
use takhrij_text::decisive::{Role, affirms, has_role, is_negation, is_negative};
use takhrij_text::decisive::{knows_negations, negates_within_verbs};
use takhrij_text::language::Language;
use takhrij_text::paste::{Part, Pause, is_framing};

use super::decisive::negation;
use super::{ChangeKind, Difference, Facing, Published};

/// How many words from its verb a translation may put a negation: mostly, and within one sentence.
const NEAR: usize = 8;
const FAR: usize = 25;
/// A negation stands at most this many words before the verb that it plainly belongs to.
const GOVERNS: usize = 4;
/// How many Arabic words after a negation its "except" or "until" may stand.
const LIMITED_WITHIN: usize = 14;
/// The evidence from which a word surely renders a verb, and not its opposite.
const SURE: f32 = 3.5;
/// The shares of their renderings from which the lexicon shows a word to hold a negation: a word
/// of the paste, and an Arabic one.
const HOLDS_ONE: f32 = 0.25;
const PUT_WITH_ONE: f32 = 0.05;

/// The share of the Arabic words around a negation that a close rendering links.
const CLOSELY: f32 = 0.4;

struct Negations<'a> {
    both: &'a Facing<'a>,
    published: &'a Published,
    language: &'static Language,
}

pub(super) fn in_rendering(both: &Facing, language: &'static Language) -> Vec<Difference> {
    if !knows_negations(language.code()) {
        return Vec::new();
    }
    // Translations are compared by their stems, which lose such a negation.
    let nothing = Published::default();
    let published = if negates_within_verbs(language.code()) { &nothing } else { both.published };
    let sides = Negations { both, published, language };
    let matched = &both.correspondence.matched;
    let quoted = (0..both.words().len()).filter(|&at| sides.is_quoted(at));
    let theirs = matched.start.saturating_sub(2)..matched.end;
    let mut lost: Vec<usize> =
        theirs.filter(|&there| sides.is_lost(there) || sides.is_left_out(there)).collect();
    lost.retain(|&there| !sides.is_said_both_ways(there) && !sides.is_overreached(there));
    lost.extend(quoted.clone().filter_map(|at| sides.lost_before(at)));
    lost.retain(|&there| !sides.is_doubled(there) && !sides.is_reversed(there));
    lost.sort_unstable();
    lost.dedup();
    if sides.is_turned_round(&lost) {
        lost.clear();
    }
    let added = quoted.filter(|&at| sides.is_added(at)).map(|at| negation(at..at + 1, 0..0));
    lost.into_iter().map(|there| negation(0..0, there..there + 1)).chain(added).collect()
}

impl Negations<'_> {
    fn ours(&self, at: usize) -> &str {
        self.both.words().get(at).map_or("", |word| &word.token.folded)
    }

    fn theirs(&self, there: usize) -> &str {
        self.both.arabic.get(there).map_or("", |word| &word.folded)
    }

    fn is(&self, role: Role, at: usize) -> bool {
        has_role(role, self.language.code(), self.ours(at))
    }

    fn is_quoted(&self, at: usize) -> bool {
        self.both.words()[at].part == Part::Text
    }

    fn links(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.both.correspondence.links.iter().copied()
    }

    /// The paste's sentence around the word `at`, as far as a negation could reach.
    fn sentence(&self, at: usize) -> Range<usize> {
        let words = self.both.words();
        let opens = |at: &usize| words[*at].pause >= Pause::Sentence;
        let (first, last) = (at.saturating_sub(FAR), (at + FAR).min(words.len()));
        (first..=at).rfind(opens).unwrap_or(first)..(at + 1..last).find(opens).unwrap_or(last)
    }

    /// "Are we not...?" is no denial.
    fn is_in_question(&self, at: usize) -> bool {
        let rest = &self.both.text[self.both.words()[at].token.span.end..];
        matches!(rest.chars().find(|c| ".!?؟۔".contains(*c)), Some('?' | '؟'))
    }

    /// The paste's words for what the Arabic word `there` negates.
    fn verbs(&self, there: usize) -> impl Iterator<Item = usize> + Clone {
        let verb = match self.both.is_fused(there) {
            true => there,
            false => there + 1 + usize::from(self.theirs(there + 1) == "من"),
        };
        self.links().filter(move |link| link.1 == verb).map(|link| link.0)
    }

    /// Whether the negation `there` opens a phrase such as "does not cease".
    fn is_affirming(&self, there: usize) -> bool {
        let joined = self.theirs(there).split_once("لا").filter(|_| self.both.is_fused(there));
        affirms(joined.map_or(self.theirs(there + 1), |(_, verb)| verb))
    }

    /// Whether "except" or "until" follows the negation `there`.
    fn is_limited(&self, there: usize) -> bool {
        let after = (there + 1..=there + LIMITED_WITHIN).map(|at| self.theirs(at));
        let is_another = |word: &str| is_negation("ar", word) && !word.starts_with('و');
        after.take_while(|word| !is_another(word)).any(|w| has_role(Role::Limit, "ar", w))
    }

    /// "It does not end until he leaves" is fairly put as "he leaves before it ends".
    fn is_reversed(&self, there: usize) -> bool {
        let until = (there + 1..=there + GOVERNS).find(|&own| self.theirs(own) == "حتي");
        let mut second = self.links().filter(|link| Some(link.1) == until.map(|own| own + 1));
        second.any(|(verb, _)| (verb..=verb + GOVERNS).any(|at| self.ours(at) == "before"))
    }

    /// Whether the paste's word `at` surely renders an Arabic one that limits no negation.
    fn renders_another(&self, at: usize) -> bool {
        self.links().any(|(ours, theirs)| {
            ours == at
                && !has_role(Role::Limit, "ar", self.theirs(theirs))
                && self.both.evidence(ours, theirs) >= SURE
        })
    }

    /// "Leaving what is not his" is fairly put with no negation at all.
    fn is_doubled(&self, there: usize) -> bool {
        let stem = there.checked_sub(2).map(|verb| self.theirs(verb).trim_end_matches('ه'));
        stem.is_some_and(|verb| has_role(Role::Leaving, "ar", verb))
            && has_role(Role::Relative, "ar", self.theirs(there - 1))
    }

    /// "He does not reap who does not sow" is fairly put with neither negation, of which some are `lost`.
    fn is_turned_round(&self, lost: &[usize]) -> bool {
        let both = self.both;
        let is_second =
            |there: usize| there > 0 && self.theirs(there - 1) == "من" && both.negates(there);
        let first_of = |second: usize| {
            (second.saturating_sub(GOVERNS + 1)..second).find(|&own| both.negates(own))
        };
        let seconds = both.correspondence.matched.clone().filter(|&there| is_second(there));
        let pair = seconds.filter_map(|second| Some([first_of(second)?, second])).next();
        pair.is_some_and(|pair| lost.iter().all(|own| pair.contains(own)))
            && !(0..both.words().len()).any(|at| is_negation(self.language.code(), self.ours(at)))
    }

    /// "Do not laugh much, for much laughter..." may be quoted by its second half alone: the report
    /// has the verb without a negation too, and the paste has it fewer times than the report does.
    fn is_said_both_ways(&self, there: usize) -> bool {
        let both = self.both;
        let root = |at: usize| Some(both.index.arabic.stem(both.stem(at)?).root);
        let Some(verb) = root(there + 1).filter(|_| !both.is_fused(there)) else { return false };
        let near = there.saturating_sub(FAR)..(there + FAR).min(both.arabic.len());
        let uses: Vec<usize> = near.filter(|&at| root(at) == Some(verb)).collect();
        let rendered = self.links().filter(|link| uses.contains(&link.1)).map(|link| link.0);
        // Neighbouring words may render one together.
        let rendered: Vec<usize> = rendered.sorted().collect();
        let times = rendered.chunk_by(|a, b| b - a <= 2).count();
        let is_plain = |&&at: &&usize| at != there + 1 && (at == 0 || !both.negates(at - 1));
        (1..=uses.iter().filter(is_plain).count()).contains(&times)
    }

    /// Whether the clause of the negation `there` is only the next one, or the one before, into which
    /// a stray link has drawn the match: its one linked word is far out of the paste's order.
    fn is_overreached(&self, there: usize) -> bool {
        let links = self.links().filter(|link| self.is_quoted(link.0));
        let clause = there..=there + GOVERNS;
        let (own, rest): (Vec<_>, Vec<_>) = links.partition(|link| clause.contains(&link.1));
        let Ok(&(verb, _)) = own.iter().unique_by(|link| link.1).exactly_one() else {
            return false;
        };
        let crossing = rest.iter().filter(|link| (link.0 < verb) != (link.1 < there));
        rest.iter().map(|link| link.1 < there).all_equal() && crossing.count() >= 2
    }

    /// Whether the paste has an unlinked word where the verb after the negation `there` would stand.
    /// If not, it leaves out the whole clause.
    fn has_word_for_verb(&self, there: usize) -> bool {
        let before = self.links().filter(|link| link.1 < there).max_by_key(|link| link.1);
        let after = self.links().filter(|link| link.1 > there).min_by_key(|link| link.1);
        // The rest of the clause must be there too.
        if after.is_none_or(|link| {
            link.1 > there + GOVERNS || self.both.evidence(link.0, link.1) < SURE
        }) {
            return false;
        }
        let ends = [before.map_or(0, |link| link.0), after.map_or(0, |link| link.0)];
        let (first, last) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        (first.saturating_sub(1)..(last + 2).min(self.both.words().len())).any(|at| {
            self.is_quoted(at)
                && !self.language.is_empty_word(self.ours(at))
                && self.links().all(|link| link.0 != at)
        })
    }

    /// Whether the Arabic word `there` is a negation that the paste has nothing for.
    fn is_lost(&self, there: usize) -> bool {
        let (word, mut verbs) = (self.theirs(there), self.verbs(there));
        // The word for "what" is "not" where it opens a speech, or is limited.
        let is_doubtful = has_role(Role::Relative, "ar", word);
        // Before a noun it asks what that is.
        let opens_speech = (there == 0 || is_framing(self.theirs(there - 1)))
            && !self.theirs(there + 1).starts_with("ال");
        let negates = self.both.negates(there)
            || is_doubtful
                && self.language.code() == "en"
                && (opens_speech || self.is_limited(there));
        let lacks_it = |verb: usize| {
            let sentence = self.sentence(verb);
            let mut before = (sentence.start..verb).filter(|&at| self.is_quoted(at));
            // Without its limit, "not... except" was turned into a plain statement.
            let limits = |at: usize| self.is(Role::Limit, at) && !self.renders_another(at);
            let is_turned = self.is_limited(there) && !(verb..sentence.end).any(limits);
            !(is_turned
                || is_doubtful && before.any(|at| self.is(Role::Relative, at))
                || self.is_rendered(there, verb)
                || self.is_carried(there, verb))
        };
        let is_sure =
            |verb: usize| (there + 1..there + 3).any(|own| self.both.evidence(verb, own) >= SURE);
        negates
            && !self.is_affirming(there)
            && !self.both.is_parted(there + 1)
            && verbs.clone().any(is_sure)
            && verbs.all(lacks_it)
    }

    /// Whether the plain negation `there` lies among words that are closely rendered, by sentences
    /// with nothing negative in them. Its own verb then need not be linked.
    fn is_left_out(&self, there: usize) -> bool {
        let (both, code) = (self.both, self.language.code());
        let matched = &both.correspondence.matched;
        if !both.negates(there) || self.is_affirming(there) || both.is_parted(there + 1) {
            return false;
        }
        let around = there.saturating_sub(GOVERNS).max(matched.start)
            ..(there + 2 + GOVERNS).min(matched.end.max(there + 2));
        let links = self.links().filter(|link| around.contains(&link.1) && self.is_quoted(link.0));
        let places = links.clone().map(|link| link.0);
        let Some((first, last)) = places.clone().min().zip(places.max()) else { return false };
        let linked = around.clone().filter(|&own| links.clone().any(|link| link.1 == own));
        let verb = self.verbs(there).min().or(both.facing_arabic(there)).unwrap_or(first);
        let mut sentences = self.sentence(first).start..self.sentence(last).end;
        let is_limit = |at: usize| at > verb && self.is(Role::Limit, at);
        let is_doubted = |other: &Difference| {
            other.arabic.contains(&there)
                || other.paste.start < sentences.end && sentences.start < other.paste.end
        };
        linked.clone().count() as f32 >= CLOSELY * around.len() as f32
            && linked.clone().any(|own| own > there)
            && (self.verbs(there).next().is_some() || self.has_word_for_verb(there))
            && !around.clone().any(|own| own != there && both.negates(own))
            && !both.correspondence.differences.iter().any(is_doubted)
            && (!self.is_limited(there) || sentences.clone().any(is_limit))
            && !self.is_in_question(verb)
            && !self.published.has(verb.saturating_sub(1)..verb + 2)
            && !sentences.any(|at| {
                is_negative(code, self.ours(at)) && !is_limit(at) || self.holds(at, there)
            })
    }

    /// Whether a negation around the paste's `verb` renders that `there`, or none is called for.
    fn is_rendered(&self, there: usize, verb: usize) -> bool {
        let (both, sentence) = (self.both, self.sentence(verb));
        let ahead = if self.language.is_verb_final() { FAR } else { NEAR };
        let mut near = sentence.start.min(verb.saturating_sub(NEAR))..verb + ahead;
        let renders = |at: usize| {
            is_negation(self.language.code(), self.ours(at)) && !self.is_spent(at, there, verb)
        };
        let is_unrendered = |other: &Difference| {
            other.kind == ChangeKind::Added
                && other.paste.start < verb + GOVERNS
                && verb < other.paste.end + GOVERNS
        };
        let is_one = |at: usize| is_negation(self.language.code(), self.ours(at));
        // In "she did not feed it" the word that follows the Arabic negation comes first.
        let is_linked_beside = self
            .links()
            .any(|(at, own)| own == there && is_one(at) && (verb..=verb + 2).contains(&at));
        // "No worry, grief or harm befalls him" negates a verb that is far off.
        let opens_both = there <= both.correspondence.matched.start
            && (sentence.start..verb).find(|&at| self.is_quoted(at)).is_some_and(is_one);
        !self.is_quoted(verb)
            || self.is_in_question(verb)
            || self.published.has(verb.saturating_sub(NEAR).max(sentence.start)..verb + 2)
            || near.any(renders)
            || is_linked_beside
            || opens_both
            || both.correspondence.differences.iter().any(is_unrendered)
    }

    /// Whether a word such as "only" or "unable" may stand for the negation `there`.
    fn is_carried(&self, there: usize, verb: usize) -> bool {
        let (code, sentence) = (self.language.code(), self.sentence(verb));
        let ahead = if self.language.is_verb_final() { FAR } else { NEAR };
        let is_free = |at: usize| {
            let mut links = self.links().filter(|link| link.0 == at).peekable();
            links.peek().is_none()
                || links.any(|(_, own)| {
                    own.abs_diff(there + 1) <= 1
                        || is_negative("ar", self.theirs(own)) && own + 2 >= there
                })
        };
        let is_held = |at: usize| {
            let mut shared = self.published.beside_lost.iter();
            shared.any(|words| words.contains(&at) && words.contains(&verb))
        };
        (sentence.start..sentence.end.min(verb + ahead)).any(|at| {
            self.is_quoted(at)
                && !is_held(at)
                && !is_negation(code, self.ours(at))
                && (is_negative(code, self.ours(at)) || self.holds(at, there))
                && (at <= verb || !self.is(Role::Limit, at))
                && is_free(at)
        })
    }

    /// Whether the paste's word `at` often renders the negation `there`, as "unaware" does.
    fn holds(&self, at: usize, there: usize) -> bool {
        let stem = self.both.stem(there);
        let senses = self.both.term(at).into_iter().flat_map(|term| &term.senses);
        is_negation("ar", self.theirs(there))
            && !self.language.is_common_word(self.ours(at))
            && !self.is(Role::Limit, at)
            && senses.into_iter().any(|sense| Some(sense.0) == stem && sense.1 >= HOLDS_ONE)
    }

    /// Whether the paste's negation `at` renders another than that `there`, whose verb is `verb`.
    fn is_spent(&self, at: usize, there: usize, verb: usize) -> bool {
        // One "not" may serve several verbs that "and" joins.
        let is_joined = self.theirs(there).starts_with('و') && self.sentence(verb).contains(&at);
        let takes = |other: usize| {
            other != there
                && (self.both.negates(other) || has_role(Role::Relative, "ar", self.theirs(other)))
                && self.both.stem(other + 1) != self.both.stem(there + 1)
                && self.verbs(other).any(|own| at < own && own <= at + GOVERNS && own != verb)
        };
        let governs = at < verb && verb <= at + GOVERNS;
        // "I see it as nothing but" follows its verb.
        let is_limited = verb < at && self.is(Role::Limit, at + 1);
        !is_joined && !governs && !is_limited && (there.saturating_sub(FAR)..there + FAR).any(takes)
    }

    /// The Arabic for a negation that stood before the paste's word `at`, by the paste's own grammar
    /// ("he does know") or by a held translation. Arabic such as "dislikes" then counts as well.
    fn lost_before(&self, at: usize) -> Option<usize> {
        let (both, word) = (self.both, self.ours(at));
        let is_stranded = at > 0
            && self.is(Role::Auxiliary, at - 1)
            && both.words()[at].pause == Pause::None
            && !both.words()[at].capital
            && (word == "have" || !self.language.is_common_word(word))
            && !(self.is(Role::Object, at) || is_negative(self.language.code(), word))
            && !["s", "ing", "ly"].iter().any(|ending| word.ends_with(ending));
        if !is_stranded && !self.published.lost.contains(&at) {
            return None;
        }
        let centre = both.facing(at)?;
        let near = centre.saturating_sub(GOVERNS)..(centre + GOVERNS).min(both.arabic.len());
        let is_doubtful = |there| has_role(Role::Relative, "ar", self.theirs(there));
        let is_plain = |there| both.negates(there);
        let negative = near.filter(|&there| {
            is_plain(there) || is_doubtful(there) || is_stranded && self.is_put_with_one(there)
        });
        let there = negative
            .min_by_key(|&there| (!is_plain(there), is_doubtful(there), there.abs_diff(centre)))?;
        let is_turned = self.is_affirming(there) || !is_stranded && self.is_carried(there, at);
        (!is_turned && !self.is_rendered(there, at)).then_some(there)
    }

    /// Whether translators often put the Arabic word `there` in negative words.
    fn is_put_with_one(&self, there: usize) -> bool {
        let (lexicon, code) = (&self.both.index.translations, self.language.code());
        let language = lexicon.number(code);
        let Some((stem, language)) = self.both.stem(there).zip(language) else { return false };
        let (mut negations, mut all) = (0.0, 0.0);
        for entry in lexicon.meanings(stem, language) {
            all += entry.count;
            let word = lexicon.spelling(entry.number);
            let negates = if negates_within_verbs(code) { is_negation } else { is_negative };
            if negates(code, word) && !has_role(Role::Limit, code, word) {
                negations += entry.count;
            }
        }
        negations > PUT_WITH_ONE * all
    }

    /// Whether the paste's word `at` is a negation that the Arabic has nothing for.
    fn is_added(&self, at: usize) -> bool {
        let (both, words) = (self.both, self.both.words());
        if !is_negation(self.language.code(), self.ours(at))
            || self.is_in_question(at)
            || self.is(Role::Idiom, at + 1)
            || self.published.has(at.saturating_sub(1)..at + 2)
        {
            return false;
        }
        let same_clause =
            |verb: usize| words[at + 1..=verb].iter().all(|word| word.pause == Pause::None);
        let next = self.links().find(|link| link.0 > at && link.0 <= at + 3 && same_clause(link.0));
        // Where the negation is in the verb or after it, the next word is another clause's.
        let own = self.links().filter(|link| link.0 <= at && at <= link.0 + 3).last();
        let own = own.filter(|&(ours, theirs)| both.evidence(ours, theirs) >= SURE);
        let next = if negates_within_verbs(self.language.code()) { own } else { next };
        let Some((_, verb)) = next else { return false };
        let matched = &both.correspondence.matched;
        let first = matched.start.saturating_sub(2).max(verb.saturating_sub(LIMITED_WITHIN));
        let is_doubtful = |there| has_role(Role::Relative, "ar", self.theirs(there));
        let is_plain = |there| both.negates(there);
        let hints = |there| {
            is_plain(there)
                || is_negative("ar", self.theirs(there)) && !is_framing(self.theirs(there))
        };
        let near = verb.saturating_sub(GOVERNS).max(first)..=verb;
        let in_arabic = near.clone().any(|there| hints(there) || is_doubtful(there))
            || (verb..verb + GOVERNS).any(is_plain)
            || self.is_put_with_one(verb);
        // Unless a held translation shows otherwise, it may be further off, or be what a word that
        // the paste does not render means.
        let may_be = || {
            let is_particle = |there| self.theirs(there).chars().count() <= 2;
            let is_linked = |there| {
                !matched.contains(&there)
                    || is_particle(there)
                    || self.links().any(|l| l.1 == there)
            };
            let is_own = |&(ours, theirs): &(usize, usize)| {
                ours == at && theirs.abs_diff(verb) <= NEAR && is_plain(theirs)
            };
            (first..verb).any(hints)
                || (at..self.sentence(at).end).any(|later| self.is(Role::Limit, later))
                || (verb..verb + NEAR).any(|there| has_role(Role::Limit, "ar", self.theirs(there)))
                || (verb..matched.end.min(verb + NEAR))
                    .any(|there| hints(there) && !is_doubtful(there))
                || self.links().any(|link| is_own(&link))
                || !(verb.saturating_sub(1)..verb + 2)
                    .all(|there| is_linked(there) || is_doubtful(there))
        };
        !in_arabic && (self.published.added.contains(&at) || !may_be())
    }
}
