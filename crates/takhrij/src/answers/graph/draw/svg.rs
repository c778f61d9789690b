//! The graph as a picture.

use maud::{Markup, PreEscaped, html};
use takhrij_text::token;

use super::layout::Layout;
use crate::answers::graph::{Graph, Node, NodeKind};
use crate::answers::printable::printable;

const WIDTH: f32 = 200.0;
const HEIGHT: f32 = 50.0;
const MARGIN: f32 = 20.0;
/// How far a line runs from a box before it branches.
const STEM: f32 = 14.0;
const HEADER: f32 = 50.0;
/// With more lanes than this, generations run to the right and not downward, unless they are many.
const MOST_COLUMNS: f32 = 6.0;
/// The letters that fit in a box, in Arabic and in Latin.
const LETTERS: (usize, usize) = (27, 29);

const STYLE: &str = "text{font-family:'Noto Sans','Noto Naskh Arabic',sans-serif;font-size:11px;\
fill:#222;text-anchor:middle}.name{font-family:'Noto Naskh Arabic',serif;font-size:15px}\
.term{font-family:'Noto Naskh Arabic','Noto Sans',serif;font-size:12px}\
.note{text-anchor:start;font-size:13px}.mark{font-weight:bold}\
rect{fill:#fff;stroke:#444}.book{fill:#e8e8e8}.unnamed{stroke-dasharray:3 3}.common{stroke-width:3.5;stroke:#000}.partial{stroke-width:2}\
path{fill:none;stroke:#555;stroke-width:1.2}.further{stroke:#aaa;stroke-width:.9}.gap{stroke-dasharray:8 5}.inferred{stroke-dasharray:2 3}";
const LEGEND: &str = "Heavy box: common link. Half as heavy: partial common link. \
Grey box: book. Dashed box: not named. \
Dashed line: narrators left out. Dotted line: inferred.";

type Point = (f32, f32);

/// Turns layers and lanes into points.
struct Grid {
    downward: bool,
}

impl Grid {
    /// `side` is -1 where edges enter a layer, 0 at its middle, and 1 where they leave.
    fn point(&self, layer: usize, side: f32, lane: f32) -> Point {
        let (deep, gutter, broad) =
            if self.downward { (HEIGHT, 40.0, WIDTH + 16.0) } else { (WIDTH, 76.0, HEIGHT + 10.0) };
        let along = layer as f32 * (deep + gutter) + deep * (1.0 + side) / 2.0;
        let (x, y) = if self.downward { (lane * broad, along) } else { (along, lane * broad) };
        (x + MARGIN, y + MARGIN)
    }

    /// A branch that turns at right angles, so that a teacher's pupils share one stem.
    fn elbow(&self, (x0, y0): Point, (x, y): Point) -> String {
        match self.downward {
            true => format!("V{:.0}H{x:.0}V{y:.0}", y0 + STEM),
            false => format!("H{:.0}V{y:.0}H{x:.0}", x0 + STEM),
        }
    }

    fn curve(&self, (x0, y0): Point, (x, y): Point) -> String {
        let (mx, my) = ((x0 + x) / 2.0, (y0 + y) / 2.0);
        let [a, b, c, d] =
            if self.downward { [x0, my, x, my] } else { [mx - 15.0, y0, mx - 25.0, y] };
        format!("C{a:.0} {b:.0} {c:.0} {d:.0} {x:.0} {y:.0}")
    }
}

impl Graph {
    /// The graph as an SVG picture that needs no other file.
    pub fn to_svg(&self) -> String {
        let (shapes, (width, height)) = self.shapes(None, &|_| None);
        let (width, height) = (width.max(820.0), height + HEADER);
        let picture = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } role="img" {
                title { (printable(&self.summary)) }
                style { (PreEscaped(STYLE)) }
                rect width="100%" height="100%" style="stroke:none" {}
                (text("note mark", (MARGIN, 24.0), &clip(&self.summary, (width / 7.6) as usize)))
                (text("note", (MARGIN, 44.0), LEGEND))
                g transform={ "translate(0 " (HEADER) ")" } { (shapes) }
            }
        };
        picture.into_string() + "\n"
    }

    /// The picture alone, as an element for a page that styles its classes. A node is a link to
    /// the address that `link` gives it.
    pub fn to_inline_svg(&self, link: impl Fn(&Node) -> Option<String>) -> String {
        self.inline(None, &link)
    }

    /// As [`Self::to_inline_svg`], for a reader who came from the witness at `reference`. Its
    /// nodes and lines have the class `own`, and its book has the id `this-report`.
    pub fn to_inline_svg_from(
        &self,
        reference: &str,
        link: impl Fn(&Node) -> Option<String>,
    ) -> String {
        self.inline(Some(reference), &link)
    }

    fn inline(&self, own: Option<&str>, link: &dyn Fn(&Node) -> Option<String>) -> String {
        let (shapes, (width, height)) = self.shapes(own, link);
        html! { svg width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } { (shapes) } }.into_string()
    }

    /// The lines and boxes, and the room that they take.
    fn shapes(&self, own: Option<&str>, link: &dyn Fn(&Node) -> Option<String>) -> (Markup, Point) {
        let is_own = |id: usize| self.nodes[id].refs.iter().any(|one| Some(&**one) == own);
        let layout = Layout::new(self);
        let deepest = layout.layers.iter().copied().max().unwrap_or(0);
        let grid = Grid { downward: layout.breadth <= MOST_COLUMNS.max(0.7 * deepest as f32) };
        let (mut lines, mut route, mut terms) = (Vec::new(), Vec::new(), Vec::new());
        for (at, edge) in self.edges.iter().enumerate() {
            let (Some(&from), Some(&to)) =
                (layout.layers.get(edge.teacher), layout.layers.get(edge.pupil))
            else {
                continue;
            };
            let mut last = grid.point(from, 1.0, layout.lanes[edge.teacher]);
            let end = grid.point(to, -1.0, layout.lanes[edge.pupil]);
            let mut path = format!("M{:.0} {:.0}", last.0, last.1);
            if layout.main[at] {
                path += &grid.elbow(last, end);
            } else {
                if to > from + 1 {
                    path += &grid.curve(last, grid.point(from + 1, -1.0, layout.passes[at]));
                    last = grid.point(to - 1, 1.0, layout.passes[at]);
                    path += &format!("L{:.0} {:.0}", last.0, last.1);
                }
                path += &grid.curve(last, end);
            }
            let classes = [
                (!layout.main[at], "further"),
                (edge.inferred && !edge.gap, "inferred"),
                (edge.gap, "gap"),
                (own.is_some_and(|own| edge.refs.iter().any(|one| one == own)), "own"),
            ];
            let class: Vec<&str> = classes.iter().filter(|c| c.0).map(|c| c.1).collect();
            let title = printable(&edge.label(usize::MAX, self.locale));
            let line = html! { path class=(class.join(" ")) d=(path) { title { (title) } } "\n" };
            // Pupils share a stem, so the reader's own route is drawn over the others.
            if class.contains(&"own") { &mut route } else { &mut lines }.push(line);
            // A further teacher's term would lie among other lines, so only its title has it.
            if let Some(term) = edge.terms.first().filter(|_| layout.main[at]) {
                let at = if grid.downward {
                    (end.0 + 28.0, end.1 - 8.0)
                } else {
                    (end.0 - 30.0, end.1 - 8.0)
                };
                terms.push(text("term", at, &clip(term, 9)));
            }
        }
        let shapes = html! {
            @for shape in lines.iter().chain(&route).chain(&terms) { (shape) }
            @for (id, node) in self.nodes.iter().enumerate() {
                @let drawn = draw(node, is_own(id), grid.point(layout.layers[id], 0.0, layout.lanes[id]));
                @match link(node) { Some(address) => a.known[node.person.is_some()] href=(address) { (drawn) }, None => (drawn) }
            }
        };
        let (right, bottom) = grid.point(deepest, 1.0, layout.breadth);
        (shapes, ((right + MARGIN).round(), (bottom + MARGIN).round()))
    }
}

fn draw(node: &Node, is_own: bool, (x, y): Point) -> Markup {
    let (class, round) = match node.kind {
        _ if node.common_link => ("common", 10),
        _ if node.partial_common_link => ("partial", 10),
        NodeKind::Book => ("book", 0),
        NodeKind::Unnamed => ("unnamed", 10),
        _ => ("", 10),
    };
    let names = [&node.name].into_iter().chain(&node.latin).chain(&node.variants);
    let title = printable(&names.map(String::as_str).collect::<Vec<_>>().join(" | "));
    let name = |y| text("name", (x, y), &clip(&node.name, LETTERS.0));
    let latin = |class, y, words: &str| text(class, (x, y), &clip(words, LETTERS.1));
    let words = match (node.kind, &node.latin) {
        (NodeKind::Book, Some(citation)) => {
            let (title, place) = citation.split_once([',', '،']).unwrap_or((citation, ""));
            vec![latin("mark", y - 3.0, &clip(title, 27)), latin("", y + 14.0, place)]
        }
        (_, Some(known)) => vec![name(y - 2.0), latin("", y + 18.0, known)],
        (_, None) => vec![name(y + 5.0)],
    };
    let (left, top) = (x - WIDTH / 2.0, y - HEIGHT / 2.0);
    html! {
        g class=[is_own.then_some("own")] id=[(is_own && node.kind == NodeKind::Book).then_some("this-report")] {
            title { (title) }
            rect class=(class) x=(left.round()) y=(top.round()) width=(WIDTH) height=(HEIGHT) rx=(round) {}
            @for line in words { (line) }
        }
    }
}

fn text(class: &str, (x, y): Point, words: &str) -> Markup {
    // Without a mark of direction, the dots of a cut Arabic name would stand at its start.
    let is_arabic = words.trim_start().starts_with(|c| ('\u{0600}'..='\u{06FF}').contains(&c));
    html! {
        text class=(class) x=(x.round()) y=(y.round()) direction=[is_arabic.then_some("rtl")] {
            (printable(words)) @if is_arabic { "\u{200F}" }
        }
        "\n"
    }
}

/// The whole words that fit in `most` letters. Vowel marks take no room.
fn clip(text: &str, most: usize) -> String {
    let room = |word: &str| {
        let plain = word.is_ascii();
        1 + if plain { word.len() } else { token::letters(word).chars().count() }
    };
    let (mut kept, mut used) = (Vec::new(), 0);
    for word in text.split_whitespace() {
        used += room(word);
        if used > most + 1 && !kept.is_empty() {
            return kept.join(" ") + "…";
        }
        kept.push(word);
    }
    kept.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vowel_marks_take_no_room_in_a_label() {
        assert_eq!(clip("زَيْدُ بْنُ بَكْرٍ", 10), "زَيْدُ بْنُ بَكْرٍ");
        assert_eq!(clip("زيد بن بكر الخباز", 10), "زيد بن بكر…");
    }

    #[test]
    fn text_is_escaped() {
        assert!(text("", (0.0, 0.0), "<a & \"b\"\u{1}").0.contains(">&lt;a &amp; &quot;b&quot; <"));
    }
}
