//! A family as takhrij arranges it: by wording, and by Companion and route.

use takhrij::{Account, AccountPlace, AccountRoute, Parallels};
use takhrij_messages::{Message, msg};
use takhrij_text::clip::{ends, head};

use crate::output::{Page, Tone, count, first_of};

pub(super) struct Screen<'a> {
    pub(super) page: &'a mut Page,
    pub(super) full: bool,
}

impl Screen<'_> {
    fn most(&self, on_a_screen: usize) -> usize {
        if self.full { usize::MAX } else { on_a_screen }
    }

    fn rest(&mut self, indent: usize, all: usize, on_a_screen: usize, noun: &str) {
        if let left @ 1.. = all.saturating_sub(self.most(on_a_screen)) {
            let line = format!("{} with --full.", count(left, &format!("more {noun}")));
            self.page.line(indent, Tone::Faint, &line);
        }
    }

    pub(super) fn family(&mut self, answer: &Parallels) {
        if !answer.sayings.is_empty() {
            self.page.heading(0, &msg!(sayings_within).to_string());
        }
        for (family, saying) in
            answer.sayings.iter().filter_map(|it| Some((it, it.saying.as_ref()?)))
        {
            self.page.line(2, Tone::Plain, &ends(&saying.arabic, 24));
            let size = format!(
                "{} in {}",
                count(family.counts.same(), "place"),
                count(family.works, "work")
            );
            self.page.line(
                4,
                Tone::Faint,
                &format!("{size}: `takhrij parallels {}`", saying.reference),
            );
        }
        for wordings in answer.wordings.chunk_by(|a, b| a.is_same == b.is_same) {
            let (title, most) =
                if wordings[0].is_same { (msg!(wordings), 6) } else { (msg!(other_wordings), 3) };
            self.page.heading(0, &title.to_string());
            for own in wordings.iter().take(self.most(most)) {
                let more = format!(
                    " · {}, as in {} [{}]",
                    count(own.places, "place"),
                    own.citation,
                    own.reference
                );
                self.page.hanging(
                    2,
                    4,
                    &[(Tone::Plain, &ends(&own.arabic, 30)), (Tone::Faint, &more)],
                );
            }
            self.rest(2, wordings.len(), most, "wording");
        }
        let (known, others): (Vec<_>, Vec<_>) =
            answer.accounts.iter().partition(|it| it.from.is_some());
        known.iter().take(self.most(8)).for_each(|account| self.account(account));
        let rest = known.iter().skip(self.most(8));
        let rest = rest.filter_map(|it| Some(format!("{} ({})", it.from.as_ref()?, it.places)));
        let rest = Vec::from_iter(rest).join(", ");
        if !rest.is_empty() {
            self.page.blank();
            self.page.hanging(0, 2, &[(Tone::Strong, "Also from "), (Tone::Plain, &rest)]);
        }
        others.into_iter().for_each(|account| self.account(account));
    }

    fn account(&mut self, account: &Account) {
        let title =
            account.from.as_ref().map_or(msg!(account_others), |name| msg!(account_from, name));
        self.page.heading(0, &format!("{title} · {}", count(account.places, "place")));
        for route in account.routes.iter().take(self.most(3)) {
            self.route(route, account.from.is_some());
        }
        self.rest(2, account.routes.len(), 3, "route");
    }

    fn route(&mut self, route: &AccountRoute, has_teller: bool) {
        let name = route.latin.as_ref().or(route.through.as_ref()).map(Message::from);
        let title = AccountRoute::title(name, has_teller);
        self.page.line(
            2,
            Tone::Plain,
            &format!("{title} · {}", count(route.places.len(), "place")),
        );
        let works = Vec::from_iter(route.places.chunk_by(|a, b| a.work == b.work));
        for places in works.iter().take(self.most(3)) {
            let more = |left| format!("{left} more");
            let all =
                first_of(places.iter().map(|it| self.place(it)), self.most(3), more).join("; ");
            self.page.hanging(
                4,
                6,
                &[(Tone::Plain, &format!("{}: ", places[0].title)), (Tone::Faint, &all)],
            );
        }
        self.rest(4, works.len(), 3, "work");
    }

    fn place(&self, place: &AccountPlace) -> String {
        let judged = place
            .judgments
            .iter()
            .map(|it| format!("{}: “{}”", it.by, head(&it.words, self.most(5))));
        let judged = Some(Vec::from_iter(judged).join(", ")).filter(|all| !all.is_empty());
        let judged = judged.map(|all| format!(" ({all})")).unwrap_or_default();
        format!("{} [{}]{judged}", place.place, place.reference).trim().to_owned()
    }
}
