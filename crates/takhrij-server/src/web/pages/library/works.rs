//! The list of works, and its filter.

use maud::{Markup, html};
use takhrij::ListedWork;
use takhrij::markup::{address, parts};
use takhrij_messages::{Message, json_name, msg, say};
use takhrij_text::token;

use super::change::button;
use crate::web::Visit;

/// Folded, and without the final h that some write and some do not.
fn words(text: &str) -> Vec<String> {
    let tokens = token::tokens(text).into_iter().filter(|token| token.folded != "al");
    let bare = |word: &str| word.strip_suffix("ah").map_or(word.into(), |stem| format!("{stem}a"));
    tokens.map(|token| bare(&token.folded)).collect()
}

fn author_arabic<'a>(visit: &'a Visit, work: &ListedWork) -> &'a str {
    visit.work(&work.work).map_or("", |known| &known.author_arabic)
}

/// Those with every typed word somewhere in their title or author, in either script.
fn filtered<'a>(visit: &Visit, all: &'a [ListedWork]) -> Vec<&'a ListedWork> {
    let given = |name| visit.request.field(name).filter(|value| !value.is_empty());
    let (typed, asked) = (given("q").unwrap_or_default(), words(given("q").unwrap_or_default()));
    let is_named = |work: &ListedWork| {
        let names = [&*work.title, &work.title_arabic, &work.author, author_arabic(visit, work)];
        let there = words(&names.join(" ")).join(" ");
        work.work == typed.trim()
            || asked.iter().all(|word| there.contains(word.trim_start_matches("ال")))
    };
    let fits = |work: &&ListedWork| {
        given("held").is_none_or(|held| (held == "yes") == work.held)
            && given("shelf").is_none_or(|kind| kind == json_name(work.kind))
            && given("school").is_none_or(|school| school == json_name(work.tradition))
            && (asked.is_empty() || is_named(work))
    };
    all.iter().filter(fits).collect()
}

fn filter(visit: &Visit, all: &[ListedWork]) -> Markup {
    let view = &visit.view;
    let choice = |name: &str, mut options: Vec<(String, Message)>| {
        options.sort_by(|a, b| a.0.cmp(&b.0));
        options.dedup();
        html! {
            select name=(name) aria-label=(say!(view, shelf_filter[name])) {
                option value="" { (say!(view, shelf_any[name])) }
                @for (value, label) in options {
                    option value=(value) selected[visit.request.field(name) == Some(&value)] { (view.say(&label)) }
                }
            }
        }
    };
    let kinds = all.iter().map(|work| (json_name(work.kind), msg!(kinds[work.kind])));
    let schools =
        all.iter().map(|work| (json_name(work.tradition), msg!(tradition[work.tradition])));
    html! {
        form.shelf-filter role="search" action="/library#works" {
            div.line {
                input type="search" name="q" value=[visit.request.field("q")] dir="auto"
                    aria-label=(say!(view, shelf_filter["q"])) placeholder=(say!(view, shelf_filter["q"]));
                button { (say!(view, shelf_apply)) }
            }
            div.choices {
                (choice("held", vec![("yes".into(), msg!(shelf_held)), ("no".into(), msg!(can_be_added))]))
                (choice("shelf", kinds.collect()))
                (choice("school", schools.collect()))
            }
        }
    }
}

pub(super) fn list(visit: &Visit, all: &[ListedWork]) -> Markup {
    let (view, found) = (&visit.view, filtered(visit, all));
    let (held, more): (Vec<&ListedWork>, Vec<_>) = found.iter().partition(|work| work.held);
    html! {
        div #works {
            (filter(visit, all))
            p.faint #shown role="status" {
                @if found.is_empty() { (say!(view, shelf_none)) }
                @else if found.len() < all.len() { (say!(view, shelf_shown, count = found.len(), all = all.len())) }
            }
            div #shelves {
                @if !held.is_empty() { section #held { h2 { (say!(view, shelf_held)) } (shelves(visit, held)) } }
                @if !more.is_empty() { section #more { h2 { (say!(view, can_be_added)) } (shelves(visit, more)) } }
            }
        }
    }
}

/// The works by their kind, and then by their authors' deaths.
fn shelves(visit: &Visit, mut works: Vec<&ListedWork>) -> Markup {
    works.sort_by_key(|work| (work.kind as u8, work.died.unwrap_or(u32::MAX)));
    html! {
        @for shelf in works.chunk_by(|a, b| a.kind == b.kind) {
            div.shelf {
                h3 { (say!(visit.view, kinds[shelf[0].kind])) " " bdi.faint { (shelf.len()) } }
                ul.rows { @for work in shelf { li { (row(visit, work)) } } }
            }
        }
    }
}

fn row(visit: &Visit, work: &ListedWork) -> Markup {
    let view = &visit.view;
    let title = view.either(&work.title, &work.title_arabic);
    let author = view.either(&work.author, author_arabic(visit, work));
    let size = view.size(if work.held { work.bytes } else { work.bytes_to_add });
    html! {
        div {
            p {
                a href=(address::work(&work.work)) { bdi { (title) } }
                @if work.held && !work.whole { " " span.status { (say!(view, held_in_part)) } }
            }
            p.faint { (parts::facts([author, view.death(work.died, work.died_about), parts::school(view, work.tradition), size])) }
        }
        @if work.held { (button(visit, "remove", &work.work, say!(view, remove), &title)) }
        @else { (button(visit, "add", &work.work, say!(view, add), &title)) }
    }
}
