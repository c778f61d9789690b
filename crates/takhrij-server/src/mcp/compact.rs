//! Answers cut down for an assistant, whose room is short. Every cut is marked, and a `ref` leads
//! to the whole.

use serde_json::{Value, json};
use takhrij::{
    ChangeKind, Link, Match, Meaning, Quote, QuotedVerse, Reason, Standing, Verdict, Witness,
};
use takhrij_text::input::repair;

use crate::failure::Result;
use crate::questions::{
    Audit, Chain, Footnote, Narrator, Parallels, Question, Search, Show, Trace,
};
use crate::shelf::Books;
use takhrij_text::clip::{head, slice};

const CAUTION: &str = "Found does not mean authentic, and not found does not mean fabricated.";

pub(super) trait Compact: Question {
    fn compact(self, books: &Books) -> Result<Value>;
}

/// Without the fields that say nothing.
pub(super) fn pruned(value: Value) -> Value {
    let says =
        |value: &Value| !value.is_null() && value.as_array().is_none_or(|all| !all.is_empty());
    match value {
        Value::Array(all) => all.into_iter().map(pruned).collect(),
        Value::Object(all) => {
            all.into_iter().filter(|field| says(&field.1)).map(|(k, v)| (k, pruned(v))).collect()
        }
        value => value,
    }
}

/// The answer as JSON, with what every front end leads with before the rest.
pub(super) fn written(answer: &Value) -> String {
    const FIRST: [&str; 3] = ["verdict", "summary", "brief"];
    let Some(fields) = answer.as_object() else { return answer.to_string() };
    let mut fields = Vec::from_iter(fields);
    fields
        .sort_by_key(|field| FIRST.iter().position(|name| name == field.0).unwrap_or(FIRST.len()));
    let field = |(name, value): (&String, &Value)| format!("{}:{value}", json!(name));
    format!("{{{}}}", Vec::from_iter(fields.into_iter().map(field)).join(","))
}

fn list<T>(all: impl IntoIterator<Item = T>, most: usize, each: impl FnMut(T) -> Value) -> Value {
    all.into_iter().take(most).map(each).collect()
}

fn place(witness: &Witness) -> Value {
    json!({
        "ref": witness.reference,
        "citation": witness.short_citation(),
        "author": witness.byline(),
        "in_critics_book": witness.is_in_critics_book().then_some(true),
        "disputed": witness.disputed,
    })
}

fn with(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

fn report(witness: &Witness, arabic: &str, words: usize) -> Value {
    let english = witness.translation("en");
    json!({
        "ref": witness.reference,
        "citation": witness.short_citation(),
        "about": witness.about(),
        "incomplete": witness.incomplete.then_some(true),
        "disputed": witness.disputed,
        "arabic": head(arabic, words),
        "translation": english.map(|one| json!({"text": head(&one.text, words), "by": one.translator})),
        "grades": list(&witness.grades, 6, |one| json!({"grade": one.grade, "by": one.author})),
    })
}

/// With at most `most` scholars.
fn standing(standing: &Standing, most: usize) -> Value {
    let (judgments, left) = standing.digest(most);
    json!({
        "saying": standing.saying,
        "summary": standing.summary,
        "caution": standing.caution,
        "included_in": list(&standing.included_in, 6, |one| json!({"ref": one.reference, "citation": one.citation})),
        "judgments": list(&judgments, most, |digest| {
            let one = digest.first;
            json!({"by": one.by, "words": one.words, "class": one.class, "about": one.about, "ref": one.reference, "quoted_by": one.quoted_by})
        }),
        "more_judgments": (left > 0).then_some(left),
    })
}

fn verses(verses: &[QuotedVerse]) -> Value {
    list(verses, 20, |verse| json!(verse.number))
}

/// Each with its label, so that no gloss is quoted as a translation.
fn meanings(all: &[Meaning], words: usize) -> Value {
    list(
        all,
        4,
        |one| json!({"source": one.source, "label": one.label, "text": head(&one.text, words)}),
    )
}

fn matched(found: &Match, paste: &str) -> Value {
    let arabic = &found.witness.arabic;
    let changes = found.changes.iter().filter(|change| change.kind < ChangeKind::Spelling);
    let differences = list(changes, 8, |change| {
        json!({
            "kind": change.kind,
            "summary": change.summary,
            "paste": change.paste.map(|span| head(&slice(paste, span), 20)),
            "book": change.arabic.map(|span| head(&slice(arabic, span), 20)),
            "book_means": meanings(&change.meanings, 30),
        })
    });
    let comment = found.comment.map(|span| head(&slice(arabic, span), 60));
    let more = json!({"means": meanings(&found.meanings, 120), "differences": differences, "author_goes_on": comment, "verses": verses(&found.verses)});
    with(report(&found.witness, &slice(arabic, found.matched), 120), more)
}

impl Compact for Trace {
    fn compact(self, books: &Books) -> Result<Value> {
        let (trace, paste) = (self.ask(books)?, repair(&self.text)?.text);
        // A candidate that is not the source must not reach an assistant as one.
        let first = |verdict| trace.matches.first().filter(|_| trace.verdict == verdict);
        let also = trace.matches.iter().skip(1).filter(|other| other.same_as_first);
        let also = also.filter(|_| trace.verdict == Verdict::Found);
        let common = trace.matches.iter().filter(|_| trace.reason == Some(Reason::TooCommon));
        let family = trace.family.as_ref();
        Ok(json!({
            "verdict": trace.verdict,
            "summary": trace.summary,
            "brief": trace.brief,
            "caution": (!trace.is_of_verses()).then_some(CAUTION),
            "notices": trace.notices,
            "standing": trace.standing.as_ref().map(|own| standing(own, 6)),
            "source": first(Verdict::Found).map(|found| matched(found, &paste)),
            "similar_text": first(Verdict::Similar).map(|found| with(matched(found, &paste), json!({"grades": null}))),
            "other_parts": list(&trace.splices, 3, |splice| matched(&splice.source, &paste)),
            "also_in": list(also, self.limit.unwrap_or(5), |other| place(&other.witness)),
            "for_example_in": list(common, 5, |other| place(&other.witness)),
            "other_quotations": list(trace.quotations.iter().skip(1), 12, |one| {
                let source = one.matches.first().filter(|_| one.verdict == Verdict::Found);
                json!({"summary": one.summary, "brief": one.brief, "span": one.span, "standing": one.standing.as_ref().map(|own| standing(own, 2)), "source": source.map(|found| matched(found, &paste))})
            }),
            "family": family.map(|family| family.sentence()),
            "earliest": family.and_then(|family| family.earliest.as_ref()).map(place),
            "citations": list(&trace.citations, 20, |checked| {
                json!({"text": checked.citation.text, "status": checked.status, "summary": checked.summary})
            }),
            "works_searched": trace.searched.works,
        }))
    }
}

impl Compact for Audit {
    fn compact(self, books: &Books) -> Result<Value> {
        let mut audit = self.ask(books)?;
        // So that no problem is among those that the list has no room for.
        audit.quotes.sort_by_key(|quote| quote.group);
        let finding = |quote: &Quote| {
            let source = quote.source.as_ref();
            json!({
                "line": quote.line,
                "text": head(&quote.text, 16),
                "kind": quote.kind,
                "status": quote.status,
                "problem": quote.problem,
                "group": quote.group,
                "label": quote.label,
                "cite_as": quote.correction.as_ref().map(|own| &own.citation),
                "summary": quote.summary,
                "ref": source.map(|source| &source.reference),
                "book_wording": source.filter(|_| quote.problem).map(|source| head(&source.wording, 80)),
                "caution": quote.caution(),
                "remarks": quote.remarks(),
                "differences": list(&quote.differences, 4, |one| json!(head(&one.to_string(), 60))),
                "citations": list(&quote.citations, 6, |one| json!(one.to_string())),
            })
        };
        Ok(json!({
            "summary": audit.summary,
            "notices": audit.notices,
            "problems": audit.problems,
            "untraced": list(&audit.untraced, 20, |own| json!({"line": own.line, "text": head(&own.text, 16)})),
            "total": audit.quotes.len(),
            "quotes": list(&audit.quotes, 50, finding),
        }))
    }
}

impl Compact for Show {
    fn compact(self, books: &Books) -> Result<Value> {
        let shown = self.ask(books)?;
        let words = if shown.total == 1 { usize::MAX } else { 80 };
        let reports = list(&shown.reports, 10, |passage| {
            let witness = &passage.witness;
            let more = json!({
                "chapter": witness.chapter.last(),
                "chapter_english": witness.chapter_english.last(),
                "editions": witness.editions(),
                "means": witness.translation("en").is_none().then(|| meanings(&passage.meanings, words)),
                "standing": passage.standing.as_ref().map(|own| standing(own, 6)),
                "verses": verses(&passage.verses),
                "previous": passage.previous.as_ref().map(|other| &other.reference),
                "next": passage.next.as_ref().map(|other| &other.reference),
            });
            with(report(witness, &witness.arabic, words), more)
        });
        Ok(json!({"total": shown.total, "reports": reports, "remarks": shown.remarks}))
    }
}

impl Compact for Search {
    fn compact(self, books: &Books) -> Result<Value> {
        let found = self.ask(books)?;
        let hits = list(&found.hits, usize::MAX, |hit| {
            let snippets = list(&hit.snippets, 2, |snippet| json!(snippet.text));
            with(place(&hit.witness), json!({"snippets": snippets}))
        });
        let takhrij::SearchResults { total, page, pages, advice, .. } = found;
        Ok(json!({"total": total, "page": page, "pages": pages, "hits": hits, "advice": advice}))
    }
}

impl Compact for Parallels {
    fn compact(mut self, books: &Books) -> Result<Value> {
        self.per_page.get_or_insert(20);
        let found = self.ask(books)?;
        Ok(json!({
            "summary": found.summary,
            "caution": "Many books are not many routes, and a count says nothing of authenticity.",
            "closest": found.closest.as_ref().map(place),
            "earliest": found.family.as_ref().and_then(|family| family.earliest.as_ref()).map(place),
            "standing": found.standing.as_ref().map(|own| standing(own, 12)),
            "companions": list(&found.accounts, 12, |one| json!({"from": one.from, "places": one.places})),
            "sayings_within": list(&found.sayings, 8, |one| json!({"saying": one.saying, "places": one.counts.same()})),
            "total": found.total,
            "page": found.page,
            "pages": found.pages,
            "matches": list(&found.matches, usize::MAX, |one| {
                let from = one.from.as_ref().map(|from| &from.author);
                with(place(&one.witness), json!({"relation": one.relation, "has_it_from": from}))
            }),
            "critics": list(&found.critics, 4, |one| {
                json!({"ref": one.reference, "author": one.author, "citation": one.citation, "goes_on": head(&one.text, 40)})
            }),
        }))
    }
}

impl Compact for Footnote {
    fn compact(self, books: &Books) -> Result<Value> {
        let footnote = self.ask(books)?;
        Ok(json!({"summary": footnote.summary, "caution": CAUTION, "clauses": footnote.clauses}))
    }
}

impl Compact for Chain {
    fn compact(self, books: &Books) -> Result<Value> {
        let isnad = self.ask(books)?;
        let link = |link: &Link| {
            let person = link.identity.as_ref().and_then(|identity| identity.person.as_ref());
            json!({
                "name": link.name,
                "latin": link.latin,
                "term": link.term,
                "after_gap": link.gap.then_some(true),
                "inferred": link.inferred.then_some(true),
                "entry": person.and_then(|person| person.entries.first()).map(|one| &one.reference),
                "taken_to_be": person.map(|it| json!({"id": it.id, "name": it.name, "died": it.died})),
                "judgments": person.map(|it| list(&it.judgments, 3, |own| json!({"by": own.by, "words": own.words}))),
            })
        };
        Ok(json!({
            "summary": isnad.summary,
            "report": isnad.report.as_ref().map(place),
            "total": isnad.chains.len(),
            "chains": list(&isnad.chains, 4, |route| list(route, usize::MAX, link)),
        }))
    }
}

impl Compact for Narrator {
    fn compact(self, books: &Books) -> Result<Value> {
        let found = self.ask(books)?;
        let entry = |one: &Witness| with(place(one), json!({"says": head(&one.arabic, 50)}));
        Ok(json!({
            "summary": found.summary,
            "name": found.name,
            "total": found.total,
            "people": list(&found.people, 3, |person| {
                let (entries, total) = (list(&person.entries, 6, entry), person.entries.len());
                json!({
                    "id": person.id,
                    "name": person.name,
                    "latin": person.latin,
                    "died": person.died,
                    "judgments": person.judgments,
                    "entries": entries,
                    "total": total,
                })
            }),
            "teachers": list(&found.teachers, 6, |one| json!(one.name)),
            "pupils": list(&found.pupils, 6, |one| json!(one.name)),
        }))
    }
}
