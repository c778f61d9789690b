//! `takhrij parallels`.

mod arranged;

use takhrij::{FamilySummary, Parallel, Parallels, Relation, questions};

use super::show::{cautions, cited, death, translation_label};
use crate::Status;
use crate::context::Context;
use crate::filter::FilterArguments;
use crate::input::Input;
use crate::output::{Page, Tone};
use crate::query::Query;
use takhrij_text::clip::{ends, head, slice};

/// Matches on a page for people.
const ON_A_SCREEN: usize = 30;
const CAVEAT: &str = "Many books are not many routes, and a count says nothing of authenticity. \
    `takhrij compare REF` sets the wordings side by side, and `takhrij footnote` writes the takhrij.";

#[derive(clap::Args)]
#[command(
    after_help = "TEXT is a ref, or a saying or report in any language that `takhrij trace` reads.

Examples:
  takhrij parallels \"love for your brother what you love for yourself\"
  takhrij parallels --file message.txt --tradition imami --page 2"
)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(super) input: Input,
    /// Show every judgment, route and lead, or with --page each match's wording
    #[arg(long)]
    full: bool,
    /// List the matches one by one, by relation and date, and show this page of them
    #[arg(long, value_name = "N")]
    page: Option<usize>,
    /// Matches on a page [default: 30, or 200 under --json and --batch]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    #[command(flatten)]
    filter: FilterArguments,
}

impl Query for Arguments {
    type Question = questions::Parallels;

    fn question(&self, context: &Context, text: String) -> Self::Question {
        let for_people = !context.json && !self.input.is_batch();
        let per_page = self.per_page.or(for_people.then_some(ON_A_SCREEN));
        questions::Parallels { text, page: self.page, per_page, filters: self.filter.filters() }
    }

    fn status(answer: &Parallels) -> Status {
        Status::done_if(!answer.matches.is_empty())
    }

    fn render(&self, _: &str, answer: &Parallels, page: &mut Page) {
        page.line(0, Tone::Strong, &answer.summary);
        let (Some(closest), Some(family)) = (&answer.closest, &answer.family) else { return };
        cited(page, 0, (Tone::Faint, "Closest wording: "), closest);
        if answer.page == 1 {
            sources(family, self.most(60), page);
            answer
                .standing
                .iter()
                .for_each(|it| super::standing::render(it, self.most(8), 0, page));
        }
        if self.page.is_none() && self.per_page.is_none() {
            return self.arranged(answer, family, page);
        }
        for group in answer.matches.chunk_by(|a, b| a.relation == b.relation) {
            page.heading(0, group[0].relation.label());
            for work in group.chunk_by(|a, b| a.witness.work == b.witness.work) {
                self.work(work, page);
            }
        }
        page.blank();
        let Parallels { page: number, pages, total, .. } = answer;
        if number < pages {
            let more = format!(
                "Page {number} of {pages}, {total} matches. For more, add --page {}.",
                number + 1
            );
            page.line(0, Tone::Plain, &more);
        } else if answer.matches.is_empty() && *total > 0 {
            page.line(
                0,
                Tone::Caution,
                &format!("There is no page {number}; the last is {pages}."),
            );
        }
        page.line(0, Tone::Faint, CAVEAT);
    }
}

impl Arguments {
    fn most(&self, on_a_screen: usize) -> usize {
        if self.full { usize::MAX } else { on_a_screen }
    }

    fn arranged(&self, answer: &Parallels, family: &FamilySummary, page: &mut Page) {
        arranged::Screen { page, full: self.full }.family(answer);
        self.leads(answer, page);
        page.blank();
        let others = family.counts.of(Relation::Partial) + family.counts.of(Relation::Related);
        let others = if others > 0 { ", partial quotations and related reports too" } else { "" };
        page.line(0, Tone::Plain, &format!("--page 1 lists the matches one by one{others}."));
        page.line(0, Tone::Faint, CAVEAT);
    }

    fn work(&self, matches: &[Parallel], page: &mut Page) {
        let work = &matches[0].witness;
        let critic = if work.is_in_critics_book() { " · a critic's book" } else { "" };
        let by = format!(" · {}{}{critic}", work.author, death(work.died, work.died_about));
        page.hanging(2, 6, &[(Tone::Plain, &work.title), (Tone::Faint, &by)]);
        for found in matches {
            let place = found.witness.place();
            let mut line = if place.is_empty() { "no page or number".to_owned() } else { place };
            for fact in found.standing().map(|fact| fact.to_string()) {
                line.extend((!fact.is_empty()).then(|| format!(" · {fact}")));
            }
            let reference = format!(" [{}]", found.witness.reference);
            page.hanging(4, 6, &[(Tone::Plain, &line), (Tone::Faint, &reference)]);
            if let Some(span) = found.matched.filter(|_| self.full) {
                page.line(6, Tone::Plain, &slice(&found.witness.arabic, span));
            }
        }
    }

    fn leads(&self, answer: &Parallels, page: &mut Page) {
        if !answer.leads.is_empty() {
            page.heading(0, "Leads from editors' notes, unchecked");
        }
        for lead in answer.leads.iter().take(self.most(2)) {
            let editor = lead.editor.as_deref().unwrap_or("name unknown");
            let whose = format!("The editor ({editor}) of {}: ", lead.citation);
            page.hanging(
                2,
                4,
                &[(Tone::Faint, &whose), (Tone::Plain, &head(&lead.text, self.most(40)))],
            );
        }
        if let left @ 1.. = answer.leads.len().saturating_sub(self.most(2)) {
            page.line(2, Tone::Faint, &format!("{left} more with --full."));
        }
    }
}

/// The earliest source, and a translation of up to `words` words under its own source's name.
fn sources(family: &FamilySummary, words: usize, page: &mut Page) {
    if let Some(earliest) = family.earliest.as_ref().filter(|_| family.counts.same() > 1) {
        cited(page, 0, (Tone::Faint, "Earliest source held: "), earliest);
        cautions(earliest, page);
    }
    if let Some(next) = &family.earliest_undisputed {
        cited(page, 0, (Tone::Faint, "Earliest source of undisputed date: "), next);
    }
    if let Some(earlier) = &family.earlier_by_other_route {
        cited(page, 0, (Tone::Faint, "Earlier, from another narrator: "), earlier);
        cautions(earlier, page);
    }
    let Some(witness) = &family.translated else { return };
    cited(
        page,
        0,
        (Tone::Faint, "Translated in another witness, whose wording may differ: "),
        witness,
    );
    if let Some(translation) = witness.translation("en").filter(|_| words > 0) {
        let label = translation_label("en", translation.translator.as_deref()) + ": ";
        page.spans(2, &[(Tone::Faint, &label), (Tone::Plain, &ends(&translation.text, words))]);
    }
}

/// A family in two or three lines.
pub(super) fn summary(family: &FamilySummary, page: &mut Page) {
    let hint = " `takhrij parallels` lists them.";
    let others = family.counts.same() + family.counts.partial > 1;
    page.spans(
        0,
        &[(Tone::Plain, &family.sentence()), (Tone::Faint, if others { hint } else { "" })],
    );
    sources(family, 0, page);
}
