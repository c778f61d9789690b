//! A report's whole text, where a page has many in a row.

use maud::{Markup, html};
use takhrij::Witness;
use takhrij::markup::{meaning, parts};
use takhrij_messages::say;

use crate::failure::Result;
use crate::questions::Asker;
use crate::web::Visit;

/// Its translation comes first for a reader who has no Arabic.
pub(super) fn text(visit: &Visit, witness: &Witness) -> Result<Markup> {
    let view = &visit.view;
    let own = witness.translation(view.language.code());
    // A report that is held only in translation is shown in whichever it has.
    let translation = own.or(witness.translations.first().filter(|_| witness.arabic.is_empty()));
    Ok(html! {
        @if let Some(translation) = translation { (parts::translation(view, translation)) }
        @if !witness.arabic.is_empty() { p.arabic lang="ar" dir="rtl" { (witness.arabic) } }
        @if witness.incomplete { p.faint { (say!(view, breaks_off)) } }
        @if translation.is_none() { (gloss(visit, witness, &witness.arabic)?) }
    })
}

/// A machine gloss of some `arabic` of this witness, folded away. Empty for a reader of Arabic.
pub(super) fn gloss(visit: &Visit, witness: &Witness, arabic: &str) -> Result<Markup> {
    let wanted = visit.view.wants_meanings().then_some(visit.books.library()?);
    let gloss = wanted.map(|library| library.gloss_in(&witness.work, arabic)).transpose()?;
    Ok(html! { @if let Some(gloss) = gloss.flatten() { (meaning::folded(&visit.view, &gloss)) } })
}
