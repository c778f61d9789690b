//! Asking the register who stands in a route, and who bears a name.

use std::sync::LazyLock;

use super::Register;
use super::book::{Compiler, School};
use super::mention::{Mention, Step};
use super::model::{Candidate, Extra, Place, Reckoner, State, Weighed, count_of};
use super::words::FILE;
use crate::{data, token};

/// A link is taken to be a man whose chance there is this.
const SURE: f32 = 0.9;
/// One with less is not even a candidate.
const POSSIBLE: f32 = 0.002;
const BEAM: f32 = 1e-6;
/// The weight of a man whom many chains bear out, and of one whom a single word may mean.
const WELL_KNOWN: [f32; 2] = [25.0, 100.0];
/// Evidence for a step that the copies of one chain cannot give.
const TIED: f32 = 1.2;
/// The odds by which a name tells a man from the unlisted.
const TELLING: f32 = 4.0;

/// A link, its candidates, and whether there is a gap before it.
pub(super) type Link<'a> = (&'a Mention, &'a [Candidate], bool);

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

    /// Weighs a `route` of a `book`.
    pub(super) fn weigh_route(
        &self,
        book: Option<(usize, &Compiler)>,
        route: &[Link],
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
    pub(super) fn guesses(
        &self,
        compiler: Option<&Compiler>,
        route: &[Link],
        weighed: &Weighed,
    ) -> Vec<Guess> {
        let likeliest = |at: usize| {
            let states = weighed.columns.get(at)?.states.iter();
            states.max_by(|a, b| a.1.total_cmp(&b.1)).map(|own| own.0)
        };
        let mut all = Vec::<Guess>::new();
        for (at, column) in weighed.columns[1..].iter().enumerate() {
            let above = route[at + 1..].iter().take_while(|it| *it.0 != Mention::Prophet).count();
            let date = |state: State| self.model.states[state as usize].date;
            let is_person = |own: &&Candidate| {
                (own.0 as usize) < self.people.len()
                    && own.1 >= POSSIBLE
                    && date(own.0).has_room_for(above)
            };
            let mut people = Vec::from_iter(column.states.iter().filter(is_person));
            people.sort_by(|a, b| b.1.total_cmp(&a.1));
            let (mention, candidates, _) = route[at];
            let is_open = self.school == School::Imami
                && is_disputed(mention, route.get(at + 1).map(|it| it.0));
            let is_borne_out = |person: State| match mention {
                _ if at == 0 && compiler.is_some_and(|it| it.is_too_late_for(date(person))) => {
                    false
                }
                Mention::Named { words, .. } => {
                    self.is_borne_out(person, words, candidates, [likeliest(at), likeliest(at + 2)])
                }
                _ => all.last().is_some_and(|son| son.person.is_some()),
            };
            let person =
                people.first().filter(|own| own.1 >= SURE && !is_open && is_borne_out(own.0));
            all.push(Guess {
                person: person.map(|own| own.0 as usize),
                candidates: people.into_iter().map(|own| own.0 as usize).collect(),
            });
        }
        all.resize(route.len(), Guess::default());
        all
    }

    /// A little-known man may have been learned from nothing but copies of this very chain. So his name
    /// must tell him from the unlisted by itself, or other evidence must tie him to a neighbour.
    fn is_borne_out(
        &self,
        person: State,
        name: &str,
        candidates: &[Candidate],
        [pupil, teacher]: [Option<State>; 2],
    ) -> bool {
        let known = |state: State| &self.model.states[state as usize];
        let is_tied = |pupil: Option<State>, teacher: Option<State>| {
            pupil.zip(teacher).is_some_and(|(a, b)| {
                a != self.state(Extra::AnyCompiler) && count_of(&known(a).teachers, b) >= TIED
            })
        };
        let (own, date) = (&self.people[person as usize], known(person).date);
        let weight = |&(state, fit): &Candidate| match state {
            _ if state == person => {
                (fit * own.expected(School::Sunni).max(own.expected(School::Imami)), 0.0)
            }
            _ if (state as usize) < self.people.len()
                || (known(state).date.year - date.year).abs() > 30.0 =>
            {
                (0.0, 0.0)
            }
            _ => (0.0, fit * known(state).weight),
        };
        let (his, unlisted) =
            candidates.iter().map(weight).fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
        let ties = [
            is_tied(pupil, Some(person)),
            is_tied(Some(person), teacher.filter(|&it| (it as usize) < self.people.len())),
        ];
        let (naming, is_one_word) = (self.naming(name), !name.contains(' '));
        let goes_by_it = naming.all().any(|part| own.naming.known_by.contains(&part));
        let is_well_known = known(person).weight >= WELL_KNOWN[usize::from(is_one_word)];
        let is_wholly_his = naming.all().all(|part| own.naming.all().any(|his| his == part));
        if naming.has_other_ancestor(&own.naming) {
            return ties == [true; 2];
        }
        ties.contains(&true)
            || (is_wholly_his || own.is_imam)
                && (is_well_known || his >= TELLING * unlisted && (!is_one_word || goes_by_it))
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
            let links = Vec::from_iter(links);
            let weighed =
                reckoner.weigh_route(book, &links, BEAM, |son, up| reckoner.ancestors(son, up));
            let guesses = reckoner.guesses(book.map(|own| own.1), &links, &weighed);
            (weighed.columns.len(), weighed.likelihood, guesses)
        };
        let schools = [School::Sunni, School::Imami].into_iter();
        let schools = schools.filter(|&it| !self.models[it as usize].states.is_empty());
        let schools = schools.filter(|&it| book.is_none_or(|own| own.1.school == it));
        let best = schools.map(weigh).max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        best.map_or_else(|| vec![Guess::default(); route.len()], |best| best.2)
    }

    /// Those who bear a `name`, each with how likely he is to be meant, the likeliest first.
    pub fn find(&self, name: &str) -> Vec<(usize, f32)> {
        let (mut all, folded) = (self.bearers(name), token::fold(name));
        let whole = data::rows(FILE, "famous").find(|[short, _]| token::fold(short) == folded);
        if let Some(&(famous, weight)) =
            whole.map(|[_, name]| self.bearers(name)).unwrap_or_default().first()
        {
            let most = all.first().map_or(weight, |own| weight.max(own.1));
            all.retain(|own| own.0 != famous);
            all.insert(0, (famous, most));
        }
        all
    }

    fn bearers(&self, name: &str) -> Vec<(usize, f32)> {
        let reckoner = self.reckoner(School::Sunni);
        let words = Vec::from_iter(token::words(name).into_iter().map(|word| word.folded));
        let naming = reckoner.naming(&words.join(" "));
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
