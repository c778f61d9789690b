//! Asking the register who stands in a route, and who bears a name.

use std::sync::LazyLock;

use super::Register;
use super::book::{Compiler, School};
use super::mention::{Mention, Step};
use super::model::{Candidate, Column, Extra, Place, Reckoner, Weighed};
use super::words::FILE;
use crate::{data, token};

/// A link is taken to be a man whose chance there is this.
const SURE: f32 = 0.9;
/// One with less is not even a candidate.
const POSSIBLE: f32 = 0.002;
const BEAM: f32 = 1e-6;

/// Who may stand at one link, as places among [`Register::people`].
#[derive(Debug, Clone, Default)]
pub struct Guess {
    /// The one man whom the name, the neighbours and the dates leave.
    pub person: Option<usize>,
    /// All who may be meant, the likeliest first.
    pub candidates: Vec<usize>,
}

/// Whether the critics themselves dispute who is meant by a `name`, before that of his `teacher`.
fn is_disputed(name: &Mention, teacher: Option<&Mention>) -> bool {
    static NAMES: LazyLock<Vec<[String; 2]>> =
        LazyLock::new(|| data::rows(FILE, "disputed").map(|row| row.map(token::fold)).collect());
    let is = |mention: Option<&Mention>, name: &str| matches!(mention, Some(Mention::Named { words, is_honoured: false }) if words == name);
    NAMES.iter().any(|[own, next]| is(Some(name), own) && (next.is_empty() || is(teacher, next)))
}

impl Reckoner<'_> {
    pub(super) fn candidates_for(&self, mention: &Mention) -> Vec<Candidate> {
        let Mention::Named { words, is_honoured } = mention else { return self.nameless(mention) };
        let naming = self.naming(words);
        self.candidates(&naming, *is_honoured, &self.bearers_of(&naming, *is_honoured))
    }

    /// Weighs a `route` of a `book`. Each of its links comes with its candidates, and with whether there
    /// is a gap before it.
    pub(super) fn weigh_route(
        &self,
        book: Option<(usize, &Compiler)>,
        route: &[(&Mention, &[Candidate], bool)],
        beam: f32,
        ancestors: impl FnMut(u32, &'static [(usize, f32)]) -> Vec<Candidate>,
    ) -> Weighed {
        let compiler = book.map(|own| own.1);
        let place = |at: usize| {
            let (mention, candidates, is_gap) = route[at];
            let kin = Place::of_kin(Some(mention), at.checked_sub(1).map(|at| route[at].0));
            (kin.unwrap_or(Place::Among(candidates)), Compiler::gap(compiler, at, is_gap))
        };
        let start = self.state(book.map_or(Extra::AnyCompiler, |own| Extra::Compiler(own.0)));
        let places = Vec::from_iter((0..route.len()).map(place));
        self.weigh(start, &places, beam, |state| self.prior(compiler, state), ancestors)
    }

    /// One for each link of the `route` that was `weighed`.
    pub(super) fn guesses(&self, route: &[&Mention], weighed: &Weighed) -> Vec<Guess> {
        let guess = |(at, column): (usize, &Column)| {
            let is_person =
                |own: &&Candidate| (own.0 as usize) < self.people.len() && own.1 >= POSSIBLE;
            let mut people = Vec::from_iter(column.states.iter().filter(is_person));
            people.sort_by(|a, b| b.1.total_cmp(&a.1));
            let is_open =
                self.school == School::Imami && is_disputed(route[at], route.get(at + 1).copied());
            Guess {
                person: people
                    .first()
                    .filter(|own| own.1 >= SURE && !is_open)
                    .map(|own| own.0 as usize),
                candidates: people.into_iter().map(|own| own.0 as usize).collect(),
            }
        };
        let mut all = Vec::from_iter(weighed.columns[1..].iter().enumerate().map(guess));
        all.resize(route.len(), Guess::default());
        all
    }
}

impl Register {
    /// Who may stand at each link of a `route` in the work with this id, or in any.
    pub fn identify(&self, work: Option<&str>, route: &[Step]) -> Vec<Guess> {
        let book = self.compilers.iter().enumerate().find(|(_, own)| Some(own.id.as_str()) == work);
        let weigh = |school: School| {
            let reckoner = self.reckoner(school);
            let candidates =
                Vec::from_iter(route.iter().map(|step| reckoner.candidates_for(&step.0)));
            let links =
                route.iter().zip(&candidates).map(|(step, own)| (&step.0, &own[..], step.1));
            let ancestors = |son, up| reckoner.ancestors(son, up);
            (reckoner, reckoner.weigh_route(book, &Vec::from_iter(links), BEAM, ancestors))
        };
        let schools = [School::Sunni, School::Imami].into_iter();
        let schools = schools.filter(|&it| !self.models[it as usize].states.is_empty());
        let schools = schools.filter(|&it| book.is_none_or(|own| own.1.school == it));
        let best = schools.map(weigh).max_by(|(_, a), (_, b)| {
            a.columns.len().cmp(&b.columns.len()).then(a.likelihood.total_cmp(&b.likelihood))
        });
        match best {
            Some((reckoner, best)) => {
                reckoner.guesses(&Vec::from_iter(route.iter().map(|it| &it.0)), &best)
            }
            None => vec![Guess::default(); route.len()],
        }
    }

    /// Those who bear a `name`, each with how likely he is to be meant, the likeliest first.
    pub fn find(&self, name: &str) -> Vec<(usize, f32)> {
        let reckoner = self.reckoner(School::Sunni);
        let naming = reckoner.naming(&token::fold(name));
        let first = naming.given.or(naming.kunyas.first().copied()).or(naming.all().next());
        let rate = |&at: &u32| {
            let person = &self.people[at as usize];
            let has_all = naming.all().all(|part| person.naming.all().any(|own| own == part));
            let fame = person.reports as f32 + person.notice.iter().sum::<f32>();
            (at as usize, naming.fit(&person.naming, &self.parts) * fame, has_all)
        };
        let bearers = first.map_or(&[][..], |part| reckoner.bearers.of(part)).iter();
        let mut all = Vec::from_iter(bearers.map(rate).filter(|own| own.1 > 0.0));
        // An entry may lack a byname that someone knows him by, but not the father.
        let has_whole = all.iter().any(|own| own.2);
        let has_father = |at: usize| {
            naming.line.first().is_none_or(|it| {
                let own = &self.people[at].naming;
                own.line.contains(it) || own.called_after.contains(it)
            })
        };
        all.retain(|own| {
            own.2
                || !has_whole && has_father(own.0) && naming.all().count() > 2
                || naming.given.is_none() && has_father(own.0) && naming.all().count() == 1
        });
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        all.into_iter().map(|(at, weight, _)| (at, weight)).collect()
    }
}
