//! Cutting a paste and its report into rows that face each other: a turn of speech, or a paragraph.

use std::collections::HashSet;
use std::sync::LazyLock;

use takhrij_text::token;

use crate::offsets::Span;

/// A paragraph with more words is cut at a sentence, so that the two sides stay level.
const LONG_ROW: usize = 45;
/// In letters. Only a longer row ends where the Arabic has neither a pause nor a new turn.
const UNBROKEN: usize = 240;
/// How far into a sentence its verb of speech may stand.
const CUE_WITHIN: usize = 5;
const STOPS: [char; 5] = ['.', '!', '?', '؟', '۔'];

static CUES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let lines =
        include_str!("../../../data/turns.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).map(token::fold).collect()
});

/// A stretch of the paste beside a stretch of the report. Either may be empty.
#[derive(Debug, PartialEq)]
pub(super) struct Row {
    pub(super) paste: Span,
    pub(super) arabic: Span,
}

/// The rows cover both texts whole and in order.
#[derive(Debug, PartialEq)]
pub(super) struct Rows {
    /// The paste's lead-in, and the chain or whatever else comes before the match.
    pub(super) before: Row,
    pub(super) turns: Vec<Row>,
    pub(super) after: Row,
}

/// What stands between spaces.
struct Word {
    start: usize,
    opens_line: bool,
    opens_sentence: bool,
    follows_pause: bool,
    is_cue: bool,
    is_arabic: bool,
    /// "Then", which belongs to the turn that follows it.
    is_then: bool,
}

fn words(text: &str) -> Vec<Word> {
    let (mut words, mut start) = (Vec::new(), 0);
    let (mut line, mut stop, mut pause) = (false, false, false);
    for piece in text.split_inclusive(char::is_whitespace) {
        if piece.contains(char::is_alphanumeric) {
            let letters: String = piece.chars().filter(|c| c.is_alphabetic()).collect();
            let folded = token::fold(&letters);
            words.push(Word {
                start,
                opens_line: line,
                opens_sentence: stop,
                follows_pause: stop || pause,
                is_cue: CUES.contains(&folded),
                is_arabic: folded.starts_with(|c| ('\u{0621}'..='\u{064A}').contains(&c)),
                is_then: folded == "ثم",
            });
            (line, stop, pause) = (false, false, false);
        }
        let ending = piece.rsplit(char::is_alphanumeric).next().unwrap_or_default();
        // "b." and "v." end no sentence.
        stop |= ending.contains(STOPS) && piece.chars().filter(|c| c.is_alphabetic()).count() != 1;
        pause |= ending.contains([',', '،', ';', '؛', ':']);
        line |= piece.ends_with('\n');
        start += piece.chars().count();
    }
    words
}

/// Whether a turn of Arabic opens at this word.
fn opens_turn(words: &[Word], at: usize) -> bool {
    let is_cue = |at: usize| words.get(at).is_some_and(|word| word.is_cue);
    let follows = at > 0 && (words[at - 1].is_then || words[at - 1].is_cue);
    (is_cue(at) && !follows) || (words[at].is_then && is_cue(at + 1))
}

/// Where the paste's rows start, after the first.
fn paste_cuts(paste: &str) -> Vec<usize> {
    let words = words(paste);
    // Hard wraps break lines in the middle of sentences, and paragraphs do not.
    let lines = words.iter().filter(|word| word.opens_line);
    let is_wrapped =
        2 * lines.clone().filter(|word| !word.follows_pause).count() > lines.count() + 2;
    let (mut cuts, mut last) = (Vec::new(), 0);
    for (at, word) in words.iter().enumerate().skip(1) {
        let sentence = words[at + 1..].iter().take_while(|next| !next.opens_sentence);
        let speaks = word.is_cue || sentence.take(CUE_WITHIN - 1).any(|next| next.is_cue);
        if word.opens_line && (!is_wrapped || word.opens_sentence)
            || word.opens_sentence && (speaks || at - last > LONG_ROW)
            || word.is_arabic && at - last > 2 && opens_turn(&words, at)
        {
            cuts.push(word.start);
            last = at;
        }
    }
    cuts
}

/// The most links that run forward in both texts.
fn in_order(links: &[Row]) -> Vec<&Row> {
    let mut links: Vec<&Row> = links.iter().collect();
    links.sort_by_key(|link| link.paste);
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
    for (at, link) in links.iter().enumerate() {
        let length = ends.partition_point(|&end| links[end].arabic[0] < link.arabic[0]);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) if links[*end].arabic[0] == link.arabic[0] => {}
            Some(end) => *end = at,
            None => ends.push(at),
        }
    }
    let run = std::iter::successors(ends.last().copied(), |&at| before[at]);
    let mut run: Vec<&Row> = run.map(|at| links[at]).collect();
    run.reverse();
    run
}

/// `links` pair words of the two texts, and `matched` is the stretch of `arabic` that they lie in.
pub(super) fn rows(paste: &str, arabic: &str, matched: Span, links: &[Row]) -> Rows {
    let (links, cuts, book) = (in_order(links), paste_cuts(paste), words(arabic));
    let ends = (paste.chars().count(), arabic.chars().count());
    let (first, last) = match (links.first(), links.last()) {
        (Some(first), Some(last)) => (first.paste[0], last.paste[0]),
        _ => (0, ends.0),
    };
    let word_at = |place: usize| book.partition_point(|word| word.start <= place);
    let opening =
        word_at(matched[0]).checked_sub(1).filter(|&at| at > 0).map_or(0, |at| book[at].start);
    // A last word or two stay with their sentence.
    let rest = &book[word_at(matched[1].saturating_sub(1))..];
    let is_tail = rest.len() <= 2 && !rest.iter().any(|word| word.follows_pause);
    let closing = rest.first().filter(|_| !is_tail).map_or(ends.1, |word| word.start);
    let mut points = vec![(cuts.iter().copied().rfind(|&cut| cut <= first).unwrap_or(0), opening)];
    let mut used = 0;
    for &cut in cuts.iter().filter(|&&cut| first < cut && cut <= last) {
        let next = links.partition_point(|link| link.paste[0] < cut);
        let Some([earlier, later]) = next.checked_sub(1).and_then(|at| links.get(at..=next)) else {
            continue;
        };
        let (from, to) = (word_at(earlier.arabic[0]), word_at(later.arabic[0]));
        let (row_paste, row_arabic) = points[points.len() - 1];
        let free = |at: &usize| {
            book.get(*at).is_some_and(|one| row_arabic < one.start && one.start < closing)
        };
        // The two languages order a turn's words otherwise, so its opening may lie a little beyond.
        let seam = ((from..to).filter(free).find(|&at| opens_turn(&book, at)))
            .or((from..to).filter(free).find(|&at| book[at].follows_pause))
            .or((to..to + 2).filter(free).find(|&at| opens_turn(&book, at)))
            .or((from..to).rfind(free).filter(|_| cut - row_paste > UNBROKEN));
        if let Some(seam) = seam.map(|at| book[at].start).filter(|_| next > used) {
            points.push((cut, seam));
            used = next;
        }
    }
    let end =
        (cuts.iter().copied().find(|&cut| cut > last).unwrap_or(ends.0), closing.max(opening));
    points.push(end);
    let row = |from: (usize, usize), to: (usize, usize)| Row {
        paste: [from.0, to.0],
        arabic: [from.1, to.1],
    };
    Rows {
        before: row((0, 0), points[0]),
        turns: points.windows(2).map(|pair| row(pair[0], pair[1])).collect(),
        after: row(end, ends),
    }
}

#[cfg(test)]
mod tests {
    use takhrij_text::clip::slice;

    use super::*;

    const ARABIC: &str = "حدثنا زيد قال: سألت الخباز عن الخبز فقال نفد الدقيق قلت متى تخبز ثم قال غدا باكرا. وأغلق الباب";

    fn span(text: &str, word: &str) -> Span {
        let start = text[..text.find(word).unwrap()].chars().count();
        [start, start + word.chars().count()]
    }

    fn set(paste: &str, pairs: &[(&str, &str)]) -> Vec<[String; 2]> {
        let link = |(a, b): &(&str, &str)| Row { paste: span(paste, a), arabic: span(ARABIC, b) };
        let matched = [span(ARABIC, "سألت")[0], span(ARABIC, "باكرا")[1]];
        let Rows { before, turns, after } =
            rows(paste, ARABIC, matched, &pairs.iter().map(link).collect::<Vec<_>>());
        let all = [before].into_iter().chain(turns).chain([after]);
        all.map(|row| [slice(paste, row.paste), slice(ARABIC, row.arabic)]).collect()
    }

    #[test]
    fn a_dialogue_is_set_turn_by_turn_despite_a_stray_link() {
        let paste = "I asked the baker for bread. He said: no flour. I said: when? He replied: tomorrow.\nShare this";
        let links = [
            ("baker", "الخباز"),
            ("for", "باكرا"),
            ("bread", "الخبز"),
            ("flour", "الدقيق"),
            ("when", "متى"),
            ("tomorrow", "غدا"),
        ];
        let expected = [
            ["", "حدثنا زيد قال: "],
            ["I asked the baker for bread. ", "سألت الخباز عن الخبز "],
            ["He said: no flour. ", "فقال نفد الدقيق "],
            ["I said: when? ", "قلت متى تخبز "],
            ["He replied: tomorrow.\n", "ثم قال غدا باكرا. "],
            ["Share this", "وأغلق الباب"],
        ];
        assert_eq!(set(paste, &links), expected);
    }

    #[test]
    fn no_letter_is_lost_or_repeated_whatever_the_links() {
        let paste = "🌹 One.\n\nHe said two.\nthree\nfour";
        let links = [("four", "زيد"), ("One", "الباب"), ("two", "زيد"), ("three", "غدا")];
        for count in 0..=links.len() {
            let rows = set(paste, &links[..count]);
            let side = |at: usize| rows.iter().map(|row| &*row[at]).collect::<String>();
            assert_eq!([side(0), side(1)], [paste, ARABIC]);
        }
    }
}
