//! Word's automatic numbering. The file has only the rules, so the paragraphs must be counted.

use rustc_hash::FxHashMap;

use super::styles::{Properties, Styles};
use super::{Node, attribute, walk_current};
use crate::documents::Result;

const LEVELS: usize = 9;
const LONGEST_PATTERN: usize = 100;

#[derive(Default, Clone)]
struct Level {
    start: u32,
    /// Whether it is shown in anything but digits, which no citation would use.
    lettered: bool,
    /// Such as `%1.%2 -`.
    pattern: String,
    /// The style whose paragraphs are at this level.
    style: Option<String>,
    /// Whether it counts on after a paragraph of a higher level.
    continuous: bool,
}

/// A list, or a scheme that lists share.
#[derive(Default)]
struct Rules {
    scheme: Option<u32>,
    /// The style that has the list whose scheme this one stands for.
    link: Option<String>,
    levels: FxHashMap<usize, Level>,
    /// The levels that start again at this list's first paragraph.
    restarts: FxHashMap<usize, u32>,
}

#[derive(Default)]
pub(super) struct Numbering {
    lists: FxHashMap<u32, Rules>,
    schemes: FxHashMap<u32, Rules>,
    /// By scheme, since lists that share one count on from each other.
    counts: FxHashMap<u32, [Option<u32>; LEVELS]>,
}

impl Numbering {
    pub(super) fn read(xml: &str) -> Result<Self> {
        let (mut all, mut rules, mut level) = (Self::default(), Rules::default(), Level::default());
        let (mut id, mut depth) = (0, 0);
        walk_current(xml, |node| {
            match node {
                Node::Open(name, element) => {
                    let text = || attribute(element, "val");
                    let number =
                        |key| attribute(element, key).and_then(|it| it.parse::<u32>().ok());
                    match name {
                        b"abstractNum" => id = number("abstractNumId").unwrap_or(0),
                        b"num" => id = number("numId").unwrap_or(0),
                        b"abstractNumId" => rules.scheme = number("val"),
                        b"numStyleLink" => rules.link = text(),
                        b"lvl" | b"lvlOverride" => depth = number("ilvl").unwrap_or(0) as usize,
                        b"startOverride" => {
                            rules.restarts.extend(number("val").map(|n| (depth, n)))
                        }
                        b"start" => level.start = number("val").unwrap_or(0),
                        b"pStyle" => level.style = text(),
                        b"lvlRestart" => level.continuous = number("val") == Some(0),
                        b"lvlText" => level.pattern = text().unwrap_or_default(),
                        b"numFmt" => {
                            level.lettered = !text().is_some_and(|it| {
                                it.starts_with("decimal") || it == "hindiNumbers"
                            });
                        }
                        _ => {}
                    }
                }
                Node::Close(b"lvl") => drop(rules.levels.insert(depth, std::mem::take(&mut level))),
                Node::Close(b"num") => drop(all.lists.insert(id, std::mem::take(&mut rules))),
                Node::Close(b"abstractNum") => {
                    drop(all.schemes.insert(id, std::mem::take(&mut rules)))
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(all)
    }

    /// Counts a paragraph, and returns the number that Word shows before it.
    pub(super) fn next(&mut self, paragraph: &Properties, styles: &Styles) -> Option<String> {
        let id = paragraph.list?;
        let mut scheme = self.lists.get(&id)?.scheme?;
        if let Some(link) = &self.schemes.get(&scheme)?.link {
            let mut linked = Properties::default();
            linked.style = Some(link.clone());
            scheme = self.lists.get(&styles.complete(&linked).list?)?.scheme?;
        }
        let (Rules { levels, restarts, .. }, shared) =
            (self.lists.get_mut(&id)?, self.schemes.get(&scheme)?);
        let level = |depth: usize| levels.get(&depth).or(shared.levels.get(&depth));
        let has_style = |&depth: &usize| {
            level(depth).is_some_and(|it| it.style.is_some() && it.style == paragraph.style)
        };
        let depth = paragraph.level.or_else(|| (0..LEVELS).find(has_style)).unwrap_or(0);
        let (own, counts) = (level(depth)?, self.counts.entry(scheme).or_default());
        let following = counts.get(depth)?.map_or(own.start, |last| last.saturating_add(1));
        counts[depth] = Some(restarts.remove(&depth).unwrap_or(following));
        for (deeper, count) in counts.iter_mut().enumerate().skip(depth + 1) {
            count.take_if(|_| !level(deeper).is_some_and(|it| it.continuous));
        }

        let mut label = Some(&own.pattern)
            .filter(|it| it.len() <= LONGEST_PATTERN && it.contains('%'))?
            .clone();
        for (depth, count) in counts.iter().enumerate() {
            let place = format!("%{}", depth + 1);
            if label.contains(&place) {
                let level = level(depth).filter(|level| !level.lettered)?;
                label = label.replace(&place, &count.unwrap_or(level.start).to_string());
            }
        }
        Some(label)
    }
}
