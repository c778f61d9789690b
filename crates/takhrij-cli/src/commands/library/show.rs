//! `takhrij library show`.

use anyhow::Result;
use takhrij::questions::{self, Question};
use takhrij::{Edition, WorkOutline};

use crate::commands::show::death;
use crate::context::Context;
use crate::output::{self, Page, Tone};
use crate::query::Terminal;

pub(super) fn run(context: &Context, name: &str, depth: usize) -> Result<()> {
    let outline = questions::ShowWork { text: name.into() }.ask(&Terminal::open(context)?)?;
    output::show(context.json, &outline, |page| render(&outline, depth, page))
}

fn render(outline: &WorkOutline, depth: usize, page: &mut Page) {
    let work = &outline.work;
    page.line(0, Tone::Strong, &format!("{} [{}]", work.title, work.id));
    page.line(2, Tone::Plain, &work.title_arabic);
    if !work.author.is_empty() {
        page.line(
            2,
            Tone::Plain,
            &format!("By {}{}", work.author, death(work.died, work.died_about)),
        );
    }
    page.line(2, Tone::Plain, &format!("Tradition: {:?}. Kind: {:?}.", work.tradition, work.kind));
    work.disputed.iter().for_each(|note| page.line(2, Tone::Caution, note));
    work.editions.iter().for_each(|edition| render_edition(outline, edition, page));
    page.blank();
    if outline.more_to_add {
        page.line(
            0,
            Tone::Caution,
            &format!("To add what is not held: `takhrij library add {}`.", work.id),
        );
    }
    if let Some(start) = &outline.start {
        page.line(0, Tone::Plain, &format!("Its first passage: `takhrij show {start}`."));
    }
    let source = work.editions.iter().find(|e| Some(&e.id) == outline.contents_edition.as_ref());
    match source {
        Some(edition) => page.line(0, Tone::Strong, &format!("Contents, from {}", edition.name)),
        None if outline.held.is_empty() => {}
        None => page.line(0, Tone::Plain, "No edition held has headings."),
    }
    for heading in outline.contents.iter().filter(|heading| heading.depth <= depth) {
        let place = format!("{} [{}] ", heading.place(), heading.reference);
        let indent = 2 * heading.depth;
        page.hanging(indent, indent + 4, &[(Tone::Faint, &place), (Tone::Plain, &heading.heading)]);
        if let Some(english) = &heading.english {
            page.line(indent + 4, Tone::Plain, english);
        }
    }
    if outline.contents.iter().any(|heading| heading.depth > depth) {
        page.line(
            0,
            Tone::Faint,
            &format!("--depth {} shows the headings within these.", depth + 1),
        );
    }
}

fn render_edition(outline: &WorkOutline, edition: &Edition, page: &mut Page) {
    let state = match outline.held.iter().find(|held| held.id == edition.id) {
        Some(held) => {
            let extent = if held.complete { "held" } else { "held in part" };
            match held.passages {
                0 => format!(": {extent}"),
                passages => format!(": {extent}, {}", output::count(passages, "passage")),
            }
        }
        None => ": not held".into(),
    };
    page.blank();
    page.spans(0, &[(Tone::Strong, &edition.name), (Tone::Plain, &state)]);
    let facts = [
        ("Editor: ", edition.editor.as_ref()),
        ("Publisher: ", edition.publisher.as_ref()),
        ("Place: ", edition.place.as_ref()),
        ("Year: ", edition.year.as_ref()),
        ("Lacks: ", edition.lacks.as_ref()),
        ("No witness: ", edition.no_witness.as_ref()),
        ("Licence: ", Some(&edition.licence)),
        ("Credit: ", Some(&edition.credit)),
    ];
    let facts = facts.into_iter().filter_map(|(label, fact)| Some((label, fact?.as_str())));
    let faults = outline.known_faults.get(&edition.id).into_iter().flatten();
    for (label, fact) in facts.chain(faults.map(|&fault| ("Known fault: ", fault))) {
        page.hanging(2, 4, &[(Tone::Faint, label), (Tone::Plain, fact)]);
    }
}
