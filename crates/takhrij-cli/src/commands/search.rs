//! `takhrij search`.

use anyhow::Result;
use takhrij::questions::{self, Question};
use takhrij::{SearchHit, SearchResults, Snippet};

use super::show::{heading, translation_label};
use crate::Status;
use crate::context::Context;
use crate::filter::FilterArguments;
use crate::output::{self, Page, Tone};
use crate::query::Terminal;

/// Words of a translation shown under a hit in the Arabic.
const OPENING: usize = 30;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Words, "exact phrases" and -exclusions, best in one quoted argument: 'dates "ripe figs" -oil'
    #[arg(required = true)]
    query: Vec<String>,
    /// Search this language only: ar, en, fr, ...
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Also search the editors' introductions and loose notes
    #[arg(long)]
    editors: bool,
    /// The page of hits to show [default: 1]
    #[arg(long, value_name = "N")]
    page: Option<usize>,
    /// Hits on a page [default: 10]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    #[command(flatten)]
    filter: FilterArguments,
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    let &Arguments { editors, page, per_page, .. } = arguments;
    let (text, language) = (arguments.query.join(" "), arguments.language.clone());
    let question = questions::Search {
        text,
        language,
        editors,
        page,
        per_page,
        filters: arguments.filter.filters(),
    };
    let results = question.ask(&Terminal::open(context)?)?;
    output::show(context.json, &results, |page| render(&results, page))?;
    Ok(Status::done_if(!results.hits.is_empty()))
}

fn render(results: &SearchResults, page: &mut Page) {
    let is_paged = !results.hits.is_empty() && results.pages != 1;
    let which = is_paged.then(|| format!(", page {} of {}", results.page, results.pages));
    let total = output::count(results.total, "hit");
    page.line(0, Tone::Strong, &format!("{total}{}.", which.unwrap_or_default()));
    results.advice.iter().for_each(|advice| page.line(2, Tone::Plain, advice));
    results.hits.iter().for_each(|hit| render_hit(hit, page));
    if !results.hits.is_empty() {
        let more = format!(" For more, add --page {}.", results.page + 1);
        let more = if results.page < results.pages { &more } else { "" };
        page.blank();
        page.line(0, Tone::Faint, &format!("`takhrij show REF` gives a hit in full.{more}"));
    }
}

fn render_hit(SearchHit { witness, snippets, .. }: &SearchHit, page: &mut Page) {
    page.blank();
    heading(witness, page);
    snippets.iter().for_each(|snippet| render_snippet(snippet, page));
    let english = witness.translation("en");
    if let Some(english) = english.filter(|_| snippets.iter().all(|s| s.language == "ar")) {
        let mut words: Vec<&str> = english.text.split_whitespace().take(OPENING + 1).collect();
        words.iter_mut().skip(OPENING).for_each(|word| *word = "…");
        let label = translation_label("en", english.translator.as_deref()) + " begins: ";
        page.spans(2, &[(Tone::Faint, &label), (Tone::Plain, &words.join(" "))]);
    }
}

/// Hits stand between asterisks, so that they show without colour too.
fn render_snippet(snippet: &Snippet, page: &mut Page) {
    let mut spans: Vec<(Tone, String)> = Vec::new();
    if snippet.language != "ar" {
        let label = translation_label(&snippet.language, snippet.translator.as_deref());
        spans.push((Tone::Faint, label + ": "));
    }
    let (mut letters, mut done) = (snippet.text.chars(), 0);
    for &[start, end] in &snippet.marks {
        let mut take = |count| letters.by_ref().take(count).collect::<String>();
        spans.push((Tone::Plain, take(start.saturating_sub(done))));
        spans.push((Tone::Strong, format!("*{}*", take(end.saturating_sub(start)))));
        done = end;
    }
    spans.push((Tone::Plain, letters.collect()));
    page.spans(2, &spans.iter().map(|(tone, text)| (*tone, text.as_str())).collect::<Vec<_>>());
}
