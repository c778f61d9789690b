//! A trace as CommonMark, to send on.

use itertools::Itertools;
use takhrij_messages::msg;
use takhrij_text::clip::{ends, slice};

use super::{BriefLine, Change, Match, Searched, Trace};
use crate::answers::markdown::escaped;
use crate::{ChangeKind, CheckedCitation, Meaning, Span, Standing, Verdict, Witness};

impl Trace {
    /// The whole answer as Markdown. `paste` is the text that was traced.
    pub fn to_markdown(&self, paste: &str) -> String {
        let mut blocks = vec!["# Where this text stands in the books".to_owned()];
        blocks.extend(self.shared_notices().iter().map(|notice| line(&escaped(notice))));
        if self.quotations.is_empty() {
            blocks.extend(self.blocks(paste));
        }
        for (number, one) in (1..).zip(&self.quotations) {
            blocks.push(format!("## Quotation {number} of {}", self.quotations.len()));
            let lowered =
                |block: String| if block.starts_with('#') { format!("#{block}") } else { block };
            blocks.extend(one.blocks(&one.own_part(paste)).into_iter().map(lowered));
        }

        let Searched { works, titles, not_held, incomplete } =
            &self.first_missed().unwrap_or(self).searched;
        let mut searched = format!("Works searched: {works}.");
        for (label, titles) in [("", titles), ("Large works not held: ", not_held)] {
            searched
                .extend((!titles.is_empty()).then(|| format!(" {label}{}.", titles.join(", "))));
        }
        searched.extend(incomplete.iter().map(|tier| format!(" {}", tier.sentence())));
        let caveat =
            msg!(saved_footer).then(msg!(saved_caveat).when(!self.is_of_verses())).to_string();
        blocks.extend(["## What this does and does not say".into(), escaped(&searched), caveat]);
        blocks.join("\n\n") + "\n"
    }

    /// The answer to one quotation.
    fn blocks(&self, paste: &str) -> Vec<String> {
        let is_found = self.verdict == Verdict::Found;
        let first = self.shown();
        let traced = escaped(&ends(&slice(paste, self.span), 30));
        let mut blocks = vec![strong(&self.summary)];
        blocks.extend(Some(list(self.brief.iter().map(brief))).filter(|all| !all.is_empty()));
        blocks.push(format!("The words traced: “{traced}”"));
        blocks.extend(self.notices.iter().map(|notice| line(&escaped(notice))));
        blocks.extend(first.map(|first| self.sources(&first.witness)));
        blocks.extend(self.standing.iter().flat_map(standing));
        blocks.extend(section("Its citations", self.citations.iter().map(citation)));
        blocks.push("## The text as it was received".into());
        blocks.push(marked(
            paste,
            first.map_or(&[], |first| &first.unsupported),
            "**not in the book:** ",
        ));
        if let Some(first) = first {
            blocks.extend(report(first, is_found));
            let changes = first.changes.iter().filter(|change| change.kind != ChangeKind::Spelling);
            let changes = changes.map(|change| difference(paste, &first.witness.arabic, change));
            blocks.extend(section("The text against the book", changes));
            blocks.extend(self.splices.iter().flat_map(|splice| report(&splice.source, true)));
            let others = self.matches.iter().skip(1).filter(|other| other.same_as_first);
            let heading = if is_found { "Also in" } else { "That text is also in" };
            blocks.extend(section(heading, others.map(other_witness)));
        }
        blocks
    }

    fn sources(&self, first: &Witness) -> String {
        let closest =
            if self.verdict == Verdict::Found { "Closest wording" } else { "Similar text" };
        let family = self.family.as_ref().filter(|family| family.counts.same() > 1);
        let earliest = family.and_then(|family| family.earliest.as_ref());
        let named = [(closest, Some(first)), ("Earliest source held", earliest)];
        let named = named.into_iter().filter_map(|(label, witness)| {
            let (citation, by) = (witness?.short_citation(), witness?.byline());
            let by = if by.is_empty() { by } else { format!(", by {by}") };
            let by = witness?.cautions().iter().fold(by, |by, caution| format!("{by} ({caution})"));
            Some(format!("{label}: {}{}", strong(&citation), escaped(&by)))
        });
        list(named.chain(family.map(|family| family.sentence())))
    }
}

fn brief(line: &BriefLine) -> String {
    let words = line.quotation.iter().map(|words| quoted(words));
    let from = line.quoted_from.iter().map(|from| escaped(&format!("— {from}")));
    let parts = [strong(&line.topic.heading().to_string()), escaped(&line.text)];
    parts.into_iter().chain(words).chain(from).filter(|part| !part.is_empty()).join(" ")
}

fn meaning(meaning: &Meaning) -> String {
    format!("{}: {}", escaped(&meaning.label), quoted(&meaning.text))
}

fn standing(standing: &Standing) -> Vec<String> {
    let mut blocks = vec![format!("## {}", msg!(standing))];
    blocks.extend(
        standing.saying.iter().map(|words| format!("{} {}", msg!(standing_of), quoted(words))),
    );
    blocks.push(standing.caution.as_deref().map_or_else(|| escaped(&standing.summary), strong));
    let books = standing.included_in.iter();
    let books = books.map(|book| format!("{}. {}", strong(&book.citation), escaped(&book.claim)));
    let judgments = standing.digest(usize::MAX).0.into_iter().map(|digest| {
        let own = digest.first;
        let meaning = own.meaning.iter().map(|meaning| format!("{meaning}. ")).collect::<String>();
        let more = escaped(&format!("{meaning}{}", own.whereabouts()));
        format!("{} ({}): {}. {more}", strong(&own.by), own.judge_facts(), quoted(&own.words))
    });
    blocks.extend(Some(list(books.chain(judgments))).filter(|list| !list.is_empty()));
    blocks
}

fn citation(checked: &CheckedCitation) -> String {
    let status = &checked.label;
    let said: Vec<String> = [&checked.summary]
        .into_iter()
        .chain(&checked.alternatives)
        .map(|said| escaped(said))
        .collect();
    format!("{}: **{status}**. {}", quoted(&checked.citation.text), said.join(" "))
}

/// Grades are given only for a source. Those of a similar text would be taken for the paste's.
fn report(Match { witness, omitted, meanings, .. }: &Match, is_source: bool) -> Vec<String> {
    let mut blocks = vec![
        format!("## {}", escaped(&witness.short_citation())),
        escaped(&format!("{}. {}.", witness.about(), witness.editions())),
        marked(&witness.arabic, omitted, ""),
    ];
    if let Some(translation) = witness.translation("en") {
        let by =
            translation.translator.as_ref().map(|name| format!("Translated by {}:", escaped(name)));
        blocks.extend([
            by.unwrap_or("Translator unknown:".into()),
            marked(&translation.text, &[], ""),
        ]);
    } else {
        blocks.extend(meanings.iter().map(meaning));
    }
    let grades = witness
        .grades
        .iter()
        .map(|grade| format!("{}: {}", escaped(&grade.author), quoted(&grade.grade)));
    blocks.extend(section("Grades, as quoted", grades).filter(|_| is_source));
    blocks
}

fn difference(paste: &str, arabic: &str, change: &Change) -> String {
    let is_grave = change.kind <= ChangeKind::Speaker;
    let mut item = if is_grave { strong(&change.summary) } else { escaped(&change.summary) };
    for (side, text, span) in [("text", paste, change.paste), ("book", arabic, change.arabic)] {
        item.extend(
            span.map(|span| format!(" The {side}: {}", quoted(&ends(&slice(text, span), 24)))),
        );
    }
    item.extend(change.meanings.iter().map(|one| format!(" {}", meaning(one))));
    item
}

fn other_witness(Match { witness, comment, .. }: &Match) -> String {
    let comment = comment.map(|span| quoted(&slice(&witness.arabic, span))).unwrap_or_default();
    format!("{}. {}. {comment}", strong(&witness.short_citation()), escaped(&witness.about()))
}

/// `text` as a block quotation, with its rising `spans` in brackets that open with `label`.
fn marked(text: &str, spans: &[Span], label: &str) -> String {
    let (mut marked, mut done) = (String::new(), 0);
    let stretch = |span| escaped(&slice(text, span));
    for &[start, end] in spans {
        marked += &format!("{}⟦{label}{}⟧", stretch([done, start]), stretch([start, end]));
        done = end;
    }
    format!("> {}", line(&(marked + &stretch([done, usize::MAX]))))
}

fn section(heading: &str, items: impl Iterator<Item = String>) -> Option<String> {
    Some(list(items)).filter(|list| !list.is_empty()).map(|list| format!("## {heading}\n\n{list}"))
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| format!("- {}", line(&item))).collect::<Vec<_>>().join("\n")
}

fn strong(text: &str) -> String {
    format!("**{}**", escaped(text))
}

fn quoted(text: &str) -> String {
    format!("“{}”", escaped(text))
}

/// A dash or a plus at the start would open a list, as would digits and a dot or a bracket.
fn line(text: &str) -> String {
    let text = text.trim();
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    if rest.starts_with(['.', ')', '-', '+']) {
        format!("{digits}\\{rest}")
    } else {
        text.to_owned()
    }
}
