//! The footnotes of web pages: which links call them, and which elements they are.

use std::ops::Range;

use html5gum::{StartTag, Token};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{attribute, is_block, tokens};
use crate::documents::names::listed;

/// A longer link is words of the text, and no note's mark.
const LONGEST_MARK: usize = 6;
/// A closing tag is matched among so many open elements.
const REACH: usize = 64;
const VOID: [&str; 9] = ["br", "hr", "img", "meta", "link", "input", "wbr", "col", "source"];

/// The name of a page, and an id in it.
pub(crate) type Key = (String, String);

/// Those of one page, in order. Places are bytes of its source.
#[derive(Default)]
pub(crate) struct Notes {
    /// Where each call stands, its mark, and what it calls.
    pub(crate) calls: Vec<(usize, String, Key)>,
    pub(crate) notes: Vec<(Range<usize>, Key)>,
    /// The calls and the links back to them, which are no words of the text.
    marks: Vec<Range<usize>>,
}

struct Element {
    name: String,
    span: Range<usize>,
    ids: Vec<String>,
    target: Option<Key>,
    /// The lists of `markup.txt` that name one of its classes.
    kinds: Vec<&'static str>,
    /// The start of its letters and digits.
    mark: String,
    /// The innermost block around it.
    block: Option<usize>,
}

impl Notes {
    /// The notes of `pages`, each a name and a source. One may call a note in another.
    pub(crate) fn of(pages: &[(&str, &str)]) -> Vec<Self> {
        let all: Vec<_> = pages.iter().map(|(name, source)| elements(name, source)).collect();
        // A note's link back may look like a call, but it leads to a call that came before it.
        let (mut called, mut callers) = (FxHashSet::default(), FxHashSet::default());
        let mut found: Vec<Self> = Vec::new();
        for ((page, _), elements) in pages.iter().zip(&all) {
            let mut own = Self::default();
            for link in elements {
                let is_call = |key: &Key| {
                    callers.contains(key)
                        || listed("call id").iter().any(|start| key.1.starts_with(start))
                };
                let leads_back = link.target.as_ref().is_some_and(is_call);
                let is_short = link.mark.chars().count() <= LONGEST_MARK;
                let calls = |(_, id): &&Key| link.kinds.contains(&"call") || is_note_id(id);
                if link.kinds.contains(&"back") || leads_back && is_short {
                    own.marks.push(link.span.clone());
                } else if let Some(target) = link.target.as_ref().filter(calls).filter(|_| is_short)
                {
                    own.marks.push(link.span.clone());
                    own.calls.push((link.span.start, link.mark.clone(), target.clone()));
                    called.insert(target.clone());
                    callers.extend(link.ids.iter().map(|id| (file(page), id.clone())));
                }
            }
            own.marks.dedup_by(|inner, outer| inner.start < outer.end);
            found.push(own);
        }
        for (((page, _), elements), own) in pages.iter().zip(&all).zip(&mut found) {
            let mut notes = FxHashMap::default();
            for (at, element) in elements.iter().enumerate() {
                let mut keys = element.ids.iter().map(|id| (file(page), id.clone()));
                let is_block = is_block(&element.name);
                // An anchor stands for the paragraph that it opens.
                let block = if is_block {
                    Some(at)
                } else {
                    element.block.filter(|&at| elements[at].name == "p")
                };
                if let Some(key) = keys.find(|key| called.contains(key)) {
                    notes.insert(block.unwrap_or(at), key);
                } else if is_block && element.kinds.contains(&"note") {
                    notes.insert(at, Key::default());
                }
            }
            own.notes =
                notes.into_iter().map(|(at, key)| (elements[at].span.clone(), key)).collect();
            own.notes.sort_by_key(|(span, _)| span.start);
            // Of two that nest, the outer is the note, unless only the inner is called.
            let mut kept: Vec<(Range<usize>, Key)> = Vec::new();
            for note in own.notes.drain(..) {
                kept.pop_if(|last| {
                    note.0.start < last.0.end && last.1.1.is_empty() && !note.1.1.is_empty()
                });
                if kept.last().is_none_or(|last| last.0.end <= note.0.start) {
                    kept.push(note);
                }
            }
            own.notes = kept;
        }
        found
    }

    pub(crate) fn is_mark(&self, byte: usize) -> bool {
        let next = self.marks.partition_point(|mark| mark.end <= byte);
        self.marks.get(next).is_some_and(|mark| mark.contains(&byte))
    }

    pub(crate) fn is_note(&self, byte: usize) -> bool {
        let next = self.notes.partition_point(|(note, _)| note.end <= byte);
        self.notes.get(next).is_some_and(|(note, _)| note.contains(&byte))
    }
}

fn is_note_id(id: &str) -> bool {
    let numbered = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || ":-".contains(c));
    listed("note id").iter().any(|start| id.strip_prefix(start).is_some_and(numbered))
        && !id.contains("ref")
        && !id.ends_with("anc")
}

fn file(path: &str) -> String {
    path.rsplit('/').next().unwrap_or_default().to_owned()
}

/// Word calls `_ftn1` and LibreOffice `sdfootnote1sym`, an anchor in the note `ftn1` or `sdfootnote1`.
fn plain(id: &str) -> String {
    id.trim_start_matches('_').trim_end_matches("sym").to_owned()
}

impl Element {
    fn new(page: &str, tag: &StartTag<usize>, block: Option<usize>) -> Self {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let classes =
            ["class", "epub:type", "role"].map(|key| attribute(tag, key)).join(" ").to_lowercase();
        let has = |list: &&str| classes.split(' ').any(|class| listed(list).contains(&class));
        let href = attribute(tag, "href");
        let href = percent_encoding::percent_decode_str(&href).decode_utf8_lossy();
        // A page that a browser saved names itself by its address on the web.
        let key = |(path, id): (&str, &str)| {
            (file(if path.is_empty() || page.is_empty() { page } else { path }), plain(id))
        };
        let ids = ["id", "name"].map(|key| plain(&attribute(tag, key)));
        Self {
            span: tag.span.start..tag.span.end,
            ids: ids.into_iter().filter(|id| !id.is_empty()).collect(),
            target: href.split_once('#').filter(|_| name == "a").map(key),
            kinds: ["call", "back", "note"].into_iter().filter(has).collect(),
            mark: String::new(),
            name,
            block,
        }
    }
}

/// The blocks of a page, and the elements that may bear on its notes, in the order of their starts.
fn elements(page: &str, source: &str) -> Vec<Element> {
    let (mut all, mut open) = (Vec::<Element>::new(), Vec::<usize>::new());
    // Without a link within the page or the name of a note, it has none.
    if !source.contains('#') && !source.contains("note") {
        return all;
    }
    for token in tokens(source) {
        let near = open.len().saturating_sub(REACH)..open.len();
        let innermost =
            |test: &dyn Fn(&str) -> bool| near.clone().rfind(|&at| test(&all[open[at]].name));
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                if tag.self_closing && name != "a" || VOID.contains(&&name[..]) {
                    continue;
                }
                // HTML lets the end of a paragraph or an item go unsaid.
                let item = innermost(&|own| matches!(own, "li" | "ol" | "ul"));
                let item = item.filter(|&at| name == "li" && all[open[at]].name == "li");
                let block = innermost(&is_block);
                let paragraph = block.filter(|&at| is_block(&name) && all[open[at]].name == "p");
                let element = Element::new(page, &tag, block.map(|at| open[at]));
                if name != "a" && !is_block(&name) && element.ids.is_empty() {
                    continue;
                }
                for closed in open.drain(item.or(paragraph).unwrap_or(open.len())..) {
                    all[closed].span.end = tag.span.start;
                }
                open.extend((!tag.self_closing).then_some(all.len()));
                all.push(element);
            }
            Token::EndTag(tag) => {
                let Some(at) = innermost(&|own| own.as_bytes() == &tag.name[..]) else { continue };
                open.drain(at..).for_each(|closed| all[closed].span.end = tag.span.end);
            }
            Token::String(text) => {
                let Some(link) = innermost(&|own| own == "a") else { continue };
                let text = String::from_utf8_lossy(&text);
                all[open[link]]
                    .mark
                    .extend(text.chars().filter(|c| c.is_alphanumeric()).take(LONGEST_MARK + 1));
            }
            _ => {}
        }
    }
    open.into_iter().for_each(|unclosed| all[unclosed].span.end = source.len());
    all
}
