//! The wordings of a report's witnesses, in a column each.

use maud::{Markup, html};
use takhrij_messages::{json_name, say};

use super::parts;
use super::view::View;
use crate::answers::printable::printable;
use crate::{Collated, Collation, CollationRow};

/// `actions` stand above the table.
pub fn answer(view: &View, collation: &Collation, actions: &Markup) -> Markup {
    let Some(base) = &collation.base else {
        return html! { p.lead { (view.said(&collation.summary)) } };
    };
    html! {
        p.column { (view.said(&collation.summary)) " " (say!(view, wording_lead, base)) }
        (actions)
        div.scroller tabindex="0" role="region" aria-label=(say!(view, tab_wording)) {
            table.collation {
                thead { tr { @for Collated { siglum, witness, .. } in &collation.witnesses {
                    th scope="col" title=(witness.reference) {
                        span.siglum { (siglum) } " " (parts::link(view, witness))
                        p.faint { (parts::facts([view.say(&witness.author_name()), view.death(witness.died, witness.died_about)])) }
                    }
                } } }
                tbody { @for row in &collation.rows { (readings(view, collation, row)) } }
            }
        }
    }
}

fn readings(view: &View, collation: &Collation, row: &CollationRow) -> Markup {
    html! {
        tr { @for (one, cell) in collation.witnesses.iter().zip(&row.cells) {
            @let reading = row.readings.iter().find(|reading| reading.witnesses.contains(&one.siglum));
            @let variant = reading.and_then(|reading| reading.variant);
            td data-variant=[variant.map(json_name)] { div {
                span lang="ar" dir="rtl" { (printable(cell)) }
                @if let Some(variant) = variant { small { (say!(view, variant[variant])) } }
            } }
        } }
    }
}
