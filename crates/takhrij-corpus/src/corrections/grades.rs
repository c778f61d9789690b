//! Taking off the grades that are not their supposed author's, or not their report's.

use super::{Correction, DOCUMENT};
use crate::report::{Grade, Report};

/// Whether a grade has a term that finds fault with its report.
fn is_weak(grade: &Grade) -> bool {
    DOCUMENT.weak_terms.iter().any(|term| grade.grade.contains(term))
}

pub(super) fn mend(correction: &Correction, reports: &mut [Report]) {
    let ungraded: Vec<(&str, Vec<&str>)> = correction
        .ungraded
        .iter()
        .map(|(author, numbers)| (author.as_str(), numbers.split_whitespace().collect()))
        .collect();
    for Report { grades, locator, .. } in reports.iter_mut().filter(|r| !r.grades.is_empty()) {
        let weak = |author: &Option<String>| {
            grades.iter().find(|grade| Some(&grade.author) == author.as_ref()).map(is_weak)
        };
        // Two extracts of one scholar's note differ where he graded the parts of a report apart.
        let in_doubt = weak(&correction.wrong_grader)
            .zip(weak(&correction.copy_of))
            .is_some_and(|(copy, original)| copy != original);
        let number = locator.number.as_deref().unwrap_or_default();
        grades.retain(|Grade { author, grade, .. }| {
            let listed = |(whose, numbers): &(&str, Vec<&str>)| {
                (*whose == "all" || whose == author) && numbers.contains(&number)
            };
            !(correction.wrong_grader.as_ref() == Some(author)
                || in_doubt && correction.copy_of.as_ref() == Some(author)
                || correction.wrong_grade.as_ref().is_some_and(|(a, g)| (a, g) == (author, grade))
                || ungraded.iter().any(listed))
        });
    }
}
