//! OpenDocument's automatic numbers. The file has only the rules, so the items must be counted.

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;

use super::{Node, attribute};

const LEVELS: usize = 10;
const LONGEST_AFFIX: usize = 50;

/// A level that is shown in digits. No citation would use a letter or a bullet.
struct Level {
    start: u32,
    /// How many levels its number shows, as two in `3.1`.
    shown: usize,
    prefix: String,
    suffix: String,
}

#[derive(Default)]
pub(super) struct Lists {
    /// By the name of the style, and the depth from 0.
    levels: FxHashMap<(String, usize), Level>,
    defined: Option<String>,
    /// The counts of each list, which those that continue it share.
    counts: Vec<[Option<u32>; LEVELS]>,
    by_id: FxHashMap<String, usize>,
    last_by_style: FxHashMap<String, usize>,
    /// The style and the counts of each list that is open.
    open: Vec<(String, usize)>,
    /// If an item waits for its first paragraph, the number that it is given, if any.
    item: Option<Option<u32>>,
}

fn number(element: &BytesStart, name: &str) -> Option<u32> {
    attribute(element, name)?.parse().ok()
}

impl Lists {
    /// Takes in a node of the styles.
    pub(super) fn define(&mut self, node: &Node) {
        match node {
            Node::Open(b"list-style", style) => self.defined = attribute(style, "name"),
            Node::Close(b"list-style") => self.defined = None,
            Node::Open(b"list-level-style-number", own) => {
                let text = |name| attribute(own, name).filter(|it| it.len() <= LONGEST_AFFIX);
                let depth = number(own, "level").and_then(|it| (it as usize).checked_sub(1));
                let level = Level {
                    start: number(own, "start-value").unwrap_or(1),
                    shown: number(own, "display-levels").unwrap_or(1).max(1) as usize,
                    prefix: text("num-prefix").unwrap_or_default(),
                    suffix: text("num-suffix").unwrap_or_default(),
                };
                if text("num-format").is_some_and(|it| it.starts_with(['1', '١', '۱'])) {
                    self.levels.extend(self.defined.clone().zip(depth).zip(Some(level)));
                }
            }
            _ => {}
        }
    }

    /// Takes in a node of the text.
    pub(super) fn follow(&mut self, node: &Node) {
        match node {
            Node::Open(b"list", list) => self.enter(list),
            Node::Close(b"list") => drop(self.open.pop()),
            Node::Open(b"list-item", item) => self.item = Some(number(item, "start-value")),
            Node::Close(b"list-item") => self.item = None,
            _ => {}
        }
    }

    fn enter(&mut self, list: &BytesStart) {
        let (outer_style, outer) = self.open.last().cloned().unzip();
        let style = attribute(list, "style-name").or(outer_style).unwrap_or_default();
        let continued = match attribute(list, "continue-list") {
            Some(id) => self.by_id.get(&id),
            None => attribute(list, "continue-numbering")
                .filter(|it| it == "true")
                .and_then(|_| self.last_by_style.get(&style)),
        };
        let counts = outer.or(continued.copied()).unwrap_or_else(|| {
            self.counts.push(Default::default());
            self.counts.len() - 1
        });
        self.by_id.extend(attribute(list, "id").zip(Some(counts)));
        self.last_by_style.insert(style.clone(), counts);
        self.open.push((style, counts));
        self.item = None;
    }

    /// Counts a paragraph, and returns the number that is shown before it.
    pub(super) fn next(&mut self) -> Option<String> {
        let (given, (style, counts)) = self.item.take().zip(self.open.last())?;
        let (depth, counts) = (self.open.len() - 1, &mut self.counts[*counts]);
        let level = |depth| self.levels.get(&(style.clone(), depth));
        let start = level(depth).map_or(1, |level| level.start);
        let following = counts.get(depth)?.map_or(start, |last| last.saturating_add(1));
        counts[depth..].fill(None);
        counts[depth] = Some(given.unwrap_or(following));

        let Level { shown, prefix, suffix, .. } = level(depth)?;
        let shown = ((depth + 1).saturating_sub(*shown)..=depth)
            .map(|depth| Some(counts[depth].unwrap_or(level(depth)?.start).to_string()));
        Some(format!("{prefix}{}{suffix}", shown.collect::<Option<Vec<_>>>()?.join(".")))
    }
}
