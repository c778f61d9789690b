//! Finding the work that the user names.

use anyhow::{Result, bail};
use takhrij::Work;
use takhrij_text::token;

use crate::output::first_of;

const MOST_OFFERED: usize = 6;

/// The one of `works` with this id or title, or with these words in its title and author.
///
/// `unknown` words the failure, and `listing` is the command that lists `works`.
pub(crate) fn work<'a>(
    name: &str,
    works: &[&'a Work],
    unknown: &str,
    listing: &str,
) -> Result<&'a Work> {
    let asked = words(name);
    let within = |text: String| {
        let there = words(&text);
        !asked.is_empty() && asked.iter().all(|word| there.contains(word))
    };
    let tests: [&dyn Fn(&Work) -> bool; 4] = [
        &|w| w.other_ids.iter().chain([&w.id]).any(|id| id.eq_ignore_ascii_case(name.trim())),
        &|w| !asked.is_empty() && [&w.title, &w.title_arabic].iter().any(|t| words(t) == asked),
        &|w| within(format!("{} {}", w.title, w.title_arabic)),
        &|w| within(format!("{} {} {} {}", w.title, w.title_arabic, w.author, w.author_arabic)),
    ];
    for test in tests {
        match works.iter().copied().filter(|work| test(work)).collect::<Vec<_>>()[..] {
            [] => {}
            [work] => return Ok(work),
            ref several => {
                bail!("`{name}` fits several works; give one of their ids: {}", offer(several))
            }
        }
    }
    let mut near: Vec<_> = works.iter().map(|&work| (likeness(name, &asked, work), work)).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cited.cmp(&a.1.cited)));
    let near: Vec<_> =
        near.iter().take(3).filter(|near| near.0 >= 0.6).map(|near| near.1).collect();
    let nearest =
        if near.is_empty() { String::new() } else { format!(" Nearest: {}.", offer(&near)) };
    bail!("{unknown} `{name}`.{nearest} `{listing}` shows them all")
}

fn offer(works: &[&Work]) -> String {
    let named = works.iter().map(|work| format!("{} ({})", work.id, work.title));
    first_of(named, MOST_OFFERED, |more| format!("and {more} more")).join(", ")
}

/// Folded words without the article, or the final h that some write and some do not.
fn words(text: &str) -> Vec<String> {
    let bare = |word: &str| word.trim_start_matches("ال").trim_end_matches('h').to_owned();
    let words = token::tokens(text).into_iter().filter(|token| token.folded != "al");
    words.map(|token| bare(&token.folded)).collect()
}

fn likeness(name: &str, asked: &[String], work: &Work) -> f64 {
    let known =
        words(&[&*work.title, &work.title_arabic, &work.author, &work.author_arabic].join(" "));
    let alike = strsim::normalized_damerau_levenshtein;
    let best = |word: &String| known.iter().map(|other| alike(word, other)).fold(0.0, f64::max);
    let by_words = asked.iter().map(best).sum::<f64>() / asked.len().max(1) as f64;
    by_words.max(alike(&name.to_lowercase(), &work.id.to_lowercase()))
}
