//! What scholars have said of a saying, gathered over its whole family.

pub(crate) mod books;

use itertools::Itertools;
use takhrij_corpus::report::{Grade, Role};
use takhrij_text::judgment::{self, JudgmentClass, Scholar, Style, Subject, class_of_grade};

use crate::error::Result;
use crate::families::{Family, Member, Relation};
use crate::halves;
use crate::storage::index::Index;
use crate::storage::witness::{Witness, is_critical};

/// A report is a longer text than a saying if it has this many words beyond it.
const LONGER: usize = 12;
/// A related report with this share of the words may be another wording, for all that we can tell.
const NEARLY: f32 = 0.7;

/// A text with less of a saying, and other words instead, may be another one. No judgment of it is given.
const SURE: f32 = 0.8;
/// The same, for so few words in a longer text.
const SURE_PHRASE: f32 = 0.9;
const A_PHRASE: usize = 5;

/// The witnesses that bear on a saying's standing.
pub(crate) struct Gathered {
    /// In the order of the data file.
    pub(crate) inclusions: Vec<Included>,
    /// Other books of that kind, which have a part of it, or a related report.
    pub(crate) nearly_included: Vec<Witness>,
    pub(crate) places: Vec<Place>,
    /// The saying's usual words. `None` for a whole report.
    pub(crate) saying: Option<String>,
    pub(crate) is_only_in_critics_books: bool,
}

pub(crate) struct Included {
    pub(crate) witness: Witness,
    pub(crate) claim: &'static str,
    pub(crate) places: usize,
}

/// A witness that has judgments, or is a critic's entry.
pub(crate) struct Place {
    pub(crate) witness: Witness,
    /// The byte at which the saying ends in it.
    pub(crate) end: usize,
    pub(crate) verdicts: Vec<Verdict>,
}

/// One scholar's judgment in one place.
pub(crate) struct Verdict {
    /// `None` for a data set's grader whom our list lacks.
    pub(crate) scholar: Option<&'static Scholar>,
    pub(crate) name: String,
    pub(crate) words: String,
    pub(crate) term: String,
    pub(crate) class: Option<JudgmentClass>,
    pub(crate) about: Subject,
    pub(crate) origin: Origin,
}

#[derive(PartialEq)]
pub(crate) enum Origin {
    OwnBook,
    Quoted,
    /// A grade, with where the data set has it from.
    Grade(Option<String>),
}

impl Gathered {
    pub(crate) fn new(index: &Index, family: &Family) -> Result<Self> {
        let bears = |member: &&Member| {
            let work = index.work(member.doc);
            let book = books::judging(&work.id);
            let is_graded = || index.copies(member.doc).iter().any(|&it| index.doc(it).is_graded());
            match member.relation {
                Relation::Related => false,
                Relation::Partial => {
                    book.is_some_and(|book| matches!(book.style, Style::Entries | Style::Digest))
                }
                _ if is_critical(work.kind) => true,
                _ if is_distant(family, member) => false,
                _ => book.is_some() || is_graded(),
            }
        };
        let mut members = Vec::from_iter(family.members.iter().filter(bears));
        // The earliest book that quotes a judge is the nearest to him.
        members.sort_by_key(|member| (index.died(member.doc), member.doc));
        let places = halves::map(members, |member| place(index, family, member));
        let inclusions = inclusions(index, family)?;
        // That a whole report is not in a book says little, where its sayings are.
        let is_lacking = |[work, _]: &[&str; 2]| match family.is_of_saying() {
            true => inclusions.is_empty(),
            false => inclusions.iter().all(|own| own.witness.work != *work),
        };
        let nearest = |[work, _]: [&str; 2]| {
            let members = family.members.iter().filter(|it| index.work(it.doc).id == work);
            members
                .filter(|it| it.share >= NEARLY || it.relation == Relation::Partial)
                .max_by(|a, b| a.share.total_cmp(&b.share))
        };
        let nearly = books::sound_only().filter(is_lacking).filter_map(nearest);
        Ok(Self {
            nearly_included: nearly
                .map(|it| Witness::read(index, it.doc))
                .collect::<Result<_>>()?,
            saying: family.saying.as_ref().map(|words| words.text(index)).transpose()?,
            inclusions,
            places: places.into_iter().flatten_ok().collect::<Result<_>>()?,
            is_only_in_critics_books: family.is_only_in_critics_books(index),
        })
    }

    /// Adds the books that have one of the `sayings` within a report.
    pub(crate) fn with_sayings(mut self, index: &Index, sayings: &[Family]) -> Result<Self> {
        for saying in sayings {
            for Included { witness, .. } in inclusions(index, saying)? {
                let mut known =
                    self.inclusions.iter().map(|own| &own.witness).chain(&self.nearly_included);
                if known.all(|own| own.work != witness.work) {
                    self.nearly_included.push(witness);
                }
            }
        }
        Ok(self)
    }

    pub(crate) fn verdicts(&self) -> impl Iterator<Item = (&Witness, &Verdict)> {
        self.places.iter().flat_map(|place| place.verdicts.iter().map(|it| (&place.witness, it)))
    }
}

fn is_distant(family: &Family, member: &Member) -> bool {
    family.is_of_saying() && member.share < SURE
}

fn inclusions(index: &Index, family: &Family) -> Result<Vec<Included>> {
    let mut all = Vec::new();
    for [work, claim] in books::sound_only() {
        let mut members = Vec::from_iter(family.same().filter(|it| index.work(it.doc).id == work));
        // The first of the nearest, and a report before a heading or a remark that quotes it.
        members.sort_by_key(|it| {
            (it.follows.is_some(), it.share < 0.9, index.doc(it.doc).chain == 0, it.doc)
        });
        for member in members.iter().take(3) {
            let witness = Witness::read(index, member.doc)?;
            if witness.role == Role::Report {
                all.push(Included { witness, claim, places: members.len() });
                break;
            }
        }
    }
    Ok(all)
}

fn place(index: &Index, family: &Family, member: &Member) -> Result<Option<Place>> {
    index.stop.check()?;
    let witness = Witness::read(index, member.doc)?;
    // An author's prose may be a table of contents.
    let book = books::judging(&witness.work).filter(|_| witness.role == Role::Report);
    let is_part =
        member.relation == Relation::Partial || family.is_of_saying() && !member.has_both_ends;
    let mut verdicts = Vec::new();
    if let Some(book) = book.filter(|_| member.follows.is_none()) {
        for judged in judgment::read(&witness.arabic, member.shared.clone(), book) {
            let may_be_other = member.relation == Relation::Partial || is_distant(family, member);
            if may_be_other && !judged.is_alone || is_part && !judged.is_in_own_entry {
                continue;
            }
            verdicts.push(Verdict {
                scholar: Some(judged.by),
                name: judged.by.name.to_owned(),
                words: witness.arabic[judged.words].split_whitespace().join(" "),
                term: witness.arabic[judged.term].to_owned(),
                class: judged.class,
                about: if is_part { Subject::Part } else { judged.about },
                origin: if judged.by == book.author { Origin::OwnBook } else { Origin::Quoted },
            });
        }
    }
    let beyond = member.text.len().saturating_sub(member.shared.len());
    let is_longer = member.follows.is_none() && beyond > LONGER + member.shared.len() / 2;
    let is_longer = is_longer && family.is_of_saying();
    let about = if is_longer { Subject::LongerText } else { Subject::Chain };
    let about = if is_part { Subject::Part } else { about };
    // A scholar's own book goes before a data set that shortens him.
    if !witness.grades.is_empty() && !member.is_after_report {
        let grades = witness.grades.iter().sorted_by_key(|grade| grade.grade.is_ascii());
        verdicts.extend(grades.map(|grade| of_grade(grade, about)));
    }
    // A few like words in a long text may be a figure of speech that two reports share.
    let is_phrase = member.shared.len() <= A_PHRASE && member.share < SURE_PHRASE;
    let is_alone = |other: &Member| other.text.len() <= other.shared.len() + LONGER / 2;
    let is_chance = member.shared.len() <= 2 && !family.same().any(is_alone);
    if member.follows.is_none() && (is_phrase || is_chance) {
        verdicts.retain(|own| own.about != Subject::LongerText);
    }

    let mut kept: Vec<Verdict> = Vec::new();
    for verdict in verdicts {
        let repeats = |own: &Verdict| {
            own.name == verdict.name
                && (own.class == verdict.class
                    || verdict.class.is_none()
                    || matches!(own.origin, Origin::Grade(_)) && own.class.is_none())
        };
        if !kept.iter().any(repeats) {
            kept.push(verdict);
        }
    }
    let is_entry =
        is_critical(witness.kind) && witness.role == Role::Report && member.relation.is_same();
    let end = member.passage().bytes(&witness.arabic).map_or(0, |bytes| bytes.end);
    Ok((is_entry || !kept.is_empty()).then_some(Place { witness, end, verdicts: kept }))
}

fn of_grade(grade: &Grade, about: Subject) -> Verdict {
    let (scholar, (class, term)) = (Scholar::named(&grade.author), class_of_grade(&grade.grade));
    Verdict {
        name: scholar.map_or(&*grade.author, |known| known.name).to_owned(),
        scholar,
        words: grade.grade.clone(),
        term: term.to_owned(),
        class,
        about,
        origin: Origin::Grade(grade.source.clone()),
    }
}
