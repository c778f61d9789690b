//! What passes between the copies of a report once they are linked.

use super::{Links, Member};
use crate::catalog::{Edition, Format};
use crate::corrections::Corrections;
use crate::readers::skeleton::skeleton;
use crate::report::{Report, Translation};

type Editions<'a> = [(&'a Edition, Vec<Report>)];

/// A record with less than this share of its copy's length, and no full stop, breaks off.
const CUT: f32 = 0.7;

pub(super) fn settle(editions: &mut Editions, links: Links) -> Links {
    drop_copied_slips(editions, &links);
    for copies in &links.copies {
        lend(editions, copies);
        mark_cut(editions, copies);
    }
    let places: Vec<Vec<Option<usize>>> =
        editions.iter_mut().map(|(edition, reports)| drop_spent(edition, reports)).collect();
    let moved = |(edition, report): Member| {
        let witness = editions[edition].0.no_witness.is_none();
        Some((edition, places[edition][report].filter(|_| witness)?))
    };
    let copies =
        links.copies.into_iter().map(|group| group.into_iter().filter_map(moved).collect());
    Links {
        copies: copies.filter(|group: &Vec<_>| group.len() > 1).collect(),
        overlaps: links
            .overlaps
            .iter()
            .filter_map(|&[a, b]| Some([moved(a)?, moved(b)?]))
            .collect(),
    }
}

/// The data sets copy each other, so where one has a slipped translation the others' is not trusted.
fn drop_copied_slips(editions: &mut Editions, links: &Links) {
    for edition in 0..editions.len() {
        for (anchor, language) in Corrections::of(&editions[edition].0.id).slips() {
            let at = editions[edition].1.binary_search_by_key(&anchor, |report| report.anchor);
            let group =
                links.copies.iter().find(|group| at.is_ok_and(|at| group.contains(&(edition, at))));
            for &(other, at) in group.into_iter().flatten().filter(|member| member.0 != edition) {
                editions[other].1[at].translations.retain(|one| one.language != language);
            }
        }
    }
}

fn lend(editions: &mut Editions, copies: &[Member]) {
    let (owners, lenders): (Vec<Member>, Vec<Member>) =
        copies.iter().partition(|&&(edition, at)| {
            editions[edition].0.no_witness.is_none() && !editions[edition].1[at].arabic.is_empty()
        });
    let Some(&(home, place)) = owners.first() else { return };
    for (edition, at) in lenders {
        let (edition, reports) = &mut editions[edition];
        let lender = &mut reports[at];
        let translations = std::mem::take(&mut lender.translations);
        let mut grades = std::mem::take(&mut lender.grades);
        lender.locator.in_book = lender.locator.in_book.filter(|_| edition.follows.is_none());
        // An edition that follows another has its grades from the same table.
        grades.retain(|_| edition.follows.is_none());
        if edition.no_witness.is_some() {
            grades.iter_mut().for_each(|grade| grade.source = Some(edition.name.clone()));
        }
        // A scholar's own book is believed over a data set's extract from it.
        for &(edition, at) in &owners {
            let replaced = |author: &String| grades.iter().any(|grade| grade.author == *author);
            editions[edition].1[at].grades.retain(|grade| !replaced(&grade.author));
        }
        let report = &mut editions[home].1[place];
        report.grades.extend(grades);
        for translation in translations {
            let same = |known: &Translation| {
                known.language == translation.language && known.translator == translation.translator
            };
            if !report.translations.iter().any(same) {
                report.translations.push(translation);
            }
        }
    }
}

/// In a source that cuts its records, a whole copy shows up those that seem whole by themselves.
fn mark_cut(editions: &mut Editions, copies: &[Member]) {
    let length = |&(edition, at): &Member| skeleton(&editions[edition].1[at].arabic).len() as f32;
    let unfinished = |&&(edition, at): &&Member| {
        let (edition, reports) = &editions[edition];
        reports[at].arabic.ends_with(|c: char| !".\"»”؟!)]}".contains(c))
            && Corrections::of(&edition.id).breaks_off()
    };
    let is_cut = |member: &&Member| copies.iter().any(|other| length(member) < CUT * length(other));
    let cut: Vec<Member> = copies.iter().filter(unfinished).filter(is_cut).copied().collect();
    cut.into_iter().for_each(|(edition, at)| editions[edition].1[at].incomplete = true);
}

/// Drops the reports that have lent all they had, and gives each report's new index.
fn drop_spent(edition: &Edition, reports: &mut Vec<Report>) -> Vec<Option<usize>> {
    // Releases have given out `ref`s to hadith-db's lines, which must still open.
    let only_lends = edition.no_witness.is_some()
        || edition.follows.is_some() && edition.format != Format::HadithDb;
    let (mut places, mut kept) = (Vec::with_capacity(reports.len()), 0..);
    reports.retain_mut(|report| {
        if edition.follows.is_some() && report.arabic.is_empty() {
            // What found no report to render cannot be checked against any.
            report.translations.clear();
        }
        let keep = !only_lends || !report.translations.is_empty() && !report.arabic.is_empty();
        places.push(if keep { kept.next() } else { None });
        keep
    });
    places
}
