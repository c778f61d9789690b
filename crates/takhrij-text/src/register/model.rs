//! Who narrates from whom in one school's books, and by which names: a hidden Markov model whose
//! states are people.
//!
//! A few more states stand for those whom no dictionary has, one for each generation. They take a
//! name whose bearers all lived at the wrong time.

use serde::{Deserialize, Serialize};

use super::book::{Compiler, School};
use super::dates::Date;
use super::mention::Mention;
use super::naming::{Naming, Parts};
use super::person::{Bearers, Person};

/// The years in which the unlisted are taken to have died.
pub(super) const UNLISTED: [f32; 12] =
    [45.0, 90.0, 130.0, 170.0, 210.0, 250.0, 295.0, 345.0, 400.0, 460.0, 530.0, 620.0];
/// A name has at most so many candidates.
const MOST_CANDIDATES: usize = 24;
const DECADES: usize = 90;

pub(super) type State = u32;
/// A state that may stand at a link, and how likely it is to be called as that link is.
pub(super) type Candidate = (State, f32);

/// What has been learned of one state.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Known {
    /// The sum of the evidence for his teachers.
    pub(super) uses: f32,
    /// How much he narrates, by his entries and by the chains.
    pub(super) weight: f32,
    pub(super) date: Date,
    /// How often he narrates from each state, in their order.
    pub(super) teachers: Vec<(State, f32)>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Model {
    /// The people, then the [`Extra`] states, then the compiler of each book.
    pub(super) states: Vec<Known>,
    /// For each decade of a pupil's death, the weight of all his possible teachers, and that after a gap.
    pub(super) reach: Vec<[f32; 2]>,
}

/// The states after the people.
#[derive(Clone, Copy)]
pub(super) enum Extra {
    Prophet,
    /// Stands for "his father" among a man's teachers.
    Father,
    AnyCompiler,
    Unlisted(usize),
    Compiler(usize),
}

/// A link, with those who may stand at it.
pub(super) enum Place<'a> {
    Among(&'a [Candidate]),
    /// The ancestor of the one before, so many generations up.
    Ancestor(&'static [(usize, f32)]),
}

pub(super) const FATHER: &[(usize, f32)] = &[(1, 1.0)];
pub(super) const GRANDFATHER: &[(usize, f32)] = &[(2, 1.0)];
/// After "his father", "his grandfather" may be either man's.
pub(super) const EITHER: &[(usize, f32)] = &[(1, 1.0), (2, 0.2)];

/// A model with the people that it is of.
#[derive(Clone, Copy)]
pub(super) struct Reckoner<'a> {
    pub(super) people: &'a [Person],
    pub(super) parts: &'a Parts,
    pub(super) bearers: &'a Bearers,
    pub(super) model: &'a Model,
    pub(super) school: School,
}

pub(super) fn count_of(counts: &[(u32, f32)], key: u32) -> f32 {
    counts.binary_search_by_key(&key, |own| own.0).map_or(0.0, |at| counts[at].1)
}

impl Model {
    pub(super) fn with_reach(mut self, narrators: usize) -> Self {
        // Few dates are distinct, once they are rounded.
        let mut weights = rustc_hash::FxHashMap::<(u16, u16), f32>::default();
        for Known { weight, date, .. } in &self.states[..narrators] {
            *weights
                .entry(((date.year / 5.0).round() as u16, (date.doubt / 10.0).round() as u16))
                .or_default() += weight;
        }
        let mut weights = Vec::from_iter(weights);
        weights.sort_by_key(|own| own.0);
        let reach = |decade: usize, gap: f32| {
            let pupil = Date::new(10.0 * decade as f32, 10.0);
            let each = weights.iter().map(|&((year, doubt), weight)| {
                weight
                    * pupil.step_to(Date::new(5.0 * f32::from(year), 10.0 * f32::from(doubt)), gap)
            });
            each.sum::<f32>()
        };
        self.reach = (0..DECADES).map(|decade| [reach(decade, 0.0), reach(decade, 1.0)]).collect();
        self
    }
}

impl Reckoner<'_> {
    pub(super) fn state(&self, extra: Extra) -> State {
        let after = match extra {
            Extra::Unlisted(at) => at,
            Extra::Prophet => UNLISTED.len(),
            Extra::Father => UNLISTED.len() + 1,
            Extra::AnyCompiler => UNLISTED.len() + 2,
            Extra::Compiler(at) => UNLISTED.len() + 3 + at,
        };
        (self.people.len() + after) as State
    }

    fn date(&self, state: State) -> Date {
        self.model.states[state as usize].date
    }

    pub(super) fn unlisted(&self, chance: f32) -> impl Iterator<Item = Candidate> {
        (0..UNLISTED.len()).map(move |at| (self.state(Extra::Unlisted(at)), chance))
    }

    /// All whose name this can be, with how well it fits each.
    pub(super) fn bearers_of(&self, naming: &Naming, is_honoured: bool) -> Vec<Candidate> {
        let first = naming.given.or(naming.kunyas.first().copied()).or(naming.all().next());
        let bearers = first.map_or(&[][..], |part| self.bearers.of(part));
        let fit = |&at: &u32| {
            let person = &self.people[at as usize];
            let fit = naming.fit(&person.naming, self.parts);
            // In his own school's books an Imam is hardly named without the honorific, but by
            // the kunya or title that he goes by.
            let fit = match (person.is_imam, is_honoured, self.school) {
                (true, true, _) => 100.0 * fit * fit.min(0.08) / 0.08,
                (true, false, School::Imami) if naming.given.is_none() && fit >= 0.3 => fit,
                (true, false, School::Imami) => 0.01 * fit,
                (true, false, _) if naming.given.is_none() => 0.03 * fit,
                _ => fit,
            };
            (fit > 0.0).then_some((at, fit))
        };
        let mut all = Vec::from_iter(bearers.iter().filter_map(fit));
        let is_imam = |own: &Candidate| self.people[own.0 as usize].is_imam;
        if is_honoured && all.iter().any(is_imam) {
            all.retain(is_imam);
        }
        all
    }

    /// The likeliest of the `bearers` of a name, and the unlisted.
    pub(super) fn candidates(
        &self,
        naming: &Naming,
        is_honoured: bool,
        bearers: &[Candidate],
    ) -> Vec<Candidate> {
        let states = &self.model.states;
        let weight = |own: &Candidate| own.1 * states[own.0 as usize].weight;
        let mut all = bearers.to_vec();
        all.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        let least = all.first().map_or(0.0, weight) * 1e-5;
        all.truncate(all.partition_point(|own| weight(own) >= least).min(MOST_CANDIDATES));
        let is_imam =
            is_honoured && all.first().is_some_and(|own| self.people[own.0 as usize].is_imam);
        all.extend(self.unlisted(naming.chance(self.parts) * if is_imam { 0.01 } else { 1.0 }));
        all
    }

    /// How likely `pupil` is to narrate from a state. A `gap` of 1 leaves anyone between them out.
    fn step(&self, pupil: State, gap: f32) -> impl Fn(State) -> f32 {
        let Known { uses, date, teachers, .. } = &self.model.states[pupil as usize];
        let [near, far] = self.model.reach[((date.year / 10.0) as usize).min(DECADES - 1)];
        let reach = (1.0 - gap) * near + gap * far;
        let seen = if gap >= 1.0 || teachers.is_empty() { 0.0 } else { *uses };
        let trust = 1.0 + 0.05 * seen;
        move |teacher| {
            let other = &self.model.states[teacher as usize];
            let usual = other.weight * date.step_to(other.date, gap) / reach;
            let count = if seen > 0.0 { count_of(teachers, teacher) } else { 0.0 };
            (count + trust * usual) / (seen + trust)
                * if teacher == pupil && (pupil as usize) < self.people.len() { 0.01 } else { 1.0 }
        }
    }

    /// Who the ancestor of `son` may be, with the odds that their names give for it.
    pub(super) fn ancestors(&self, son: State, generations: &[(usize, f32)]) -> Vec<Candidate> {
        let mut all = Vec::from_iter(self.unlisted(1.0));
        let Some(person) = self.people.get(son as usize) else { return all };
        for &(up, chance) in generations {
            let Some((&own, line)) = person.naming.line.get(up - 1..).and_then(<[_]>::split_first)
            else {
                continue;
            };
            for &at in self.bearers.of(own).iter().filter(|&&at| at != son) {
                let other = &self.people[at as usize].naming;
                let mut ancestor = Naming { line: line.to_vec(), ..Naming::default() };
                if other.given == Some(own) {
                    ancestor.given = Some(own);
                } else if other.kunyas.contains(&own) {
                    ancestor.kunyas.push(own);
                    ancestor.given = line.first().copied().filter(|&it| other.given == Some(it));
                    ancestor.line.drain(..usize::from(ancestor.given.is_some()));
                } else {
                    continue;
                }
                let shared = person.naming.bynames.iter().filter(|it| other.bynames.contains(it));
                ancestor.bynames.extend(shared);
                let odds = ancestor.agreement(other, self.parts).filter(|&odds| odds > 0.0);
                all.extend(odds.map(|odds| (at, chance * odds.min(20.0).exp())));
            }
        }
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut listed = 0..MOST_CANDIDATES;
        all.retain(|own| own.0 as usize >= self.people.len() || listed.next().is_some());
        all
    }

    /// How likely it is that `son` narrates from each of his possible `ancestors`.
    fn steps_to(&self, son: State, mut ancestors: Vec<Candidate>) -> Vec<Candidate> {
        let step = self.step(son, 0.0);
        ancestors.iter_mut().for_each(|own| own.1 *= step(own.0));
        let all: f32 = ancestors.iter().map(|own| own.1).sum();
        ancestors.retain(|own| own.1 > 1e-3 * all);
        let Known { uses, teachers, .. } = &self.model.states[son as usize];
        let is_usual = (count_of(teachers, self.state(Extra::Father)) + 0.2) / (uses + 4.0);
        let is_usual = if teachers.is_empty() { 0.05 } else { is_usual };
        ancestors.iter_mut().for_each(|own| own.1 *= is_usual / all);
        ancestors
    }

    /// Weighs every way through a route that starts from a `compiler`, but those whose chance so far
    /// falls below `beam`. Each place has the chance of a gap before it.
    pub(super) fn weigh(
        &self,
        compiler: State,
        places: &[(Place, f32)],
        beam: f32,
        prior: impl Fn(State) -> f32,
        mut ancestors: impl FnMut(State, &'static [(usize, f32)]) -> Vec<Candidate>,
    ) -> Weighed {
        let mut columns = vec![Column { states: vec![(compiler, 1.0)], steps: Vec::new() }];
        let mut likelihood = 0.0;
        for (place, gap) in places {
            let before = &columns[columns.len() - 1].states;
            let (mut states, mut steps) = (Vec::<Candidate>::new(), Vec::new());
            match place {
                Place::Among(candidates) => {
                    let latest = before
                        .iter()
                        .filter(|own| own.1 > beam)
                        .map(|own| self.date(own.0).year)
                        .fold(0.0, f32::max);
                    let could_be = |own: &&Candidate| {
                        self.date(own.0).year - 2.0 * self.date(own.0).doubt < latest + 30.0
                    };
                    states.extend(
                        candidates
                            .iter()
                            .filter(could_be)
                            .map(|&(state, fit)| (state, fit * prior(state))),
                    );
                    steps.reserve(before.len() * states.len());
                    for (from, &(pupil, chance)) in (0..).zip(before).filter(|it| it.1.1 > beam) {
                        let step = self.step(pupil, *gap);
                        steps.extend(
                            (0..)
                                .zip(&states)
                                .map(|(to, own)| (from, to, chance * own.1 * step(own.0))),
                        );
                    }
                }
                Place::Ancestor(generations) => {
                    for (from, &(son, chance)) in (0..).zip(before).filter(|it| it.1.1 > beam) {
                        for (state, step) in self.steps_to(son, ancestors(son, generations)) {
                            let to = states
                                .iter()
                                .position(|own| own.0 == state)
                                .unwrap_or(states.len());
                            states.resize(states.len().max(to + 1), (state, 0.0));
                            steps.push((from, to as u16, chance * step));
                        }
                    }
                }
            }
            states.iter_mut().for_each(|own| own.1 = 0.0);
            let all: f64 = steps.iter().map(|step| f64::from(step.2)).sum();
            if all <= 0.0 {
                break;
            }
            likelihood += all.ln() as f32;
            steps.iter_mut().for_each(|step| step.2 = (f64::from(step.2) / all) as f32);
            steps.retain(|step| step.2 > 0.1 * beam);
            steps.iter().for_each(|step| states[usize::from(step.1)].1 += step.2);
            columns.push(Column { states, steps });
        }
        // From the end back: what follows a link changes the chances of those who may stand at it.
        let mut later: Vec<f32> =
            columns[columns.len() - 1].states.iter().map(|own| own.1).collect();
        for at in (1..columns.len()).rev() {
            let mut earlier = vec![0.0; columns[at - 1].states.len()];
            let Column { states, steps } = &mut columns[at];
            for (from, to, chance) in steps {
                *chance *= later[usize::from(*to)] / states[usize::from(*to)].1;
                earlier[usize::from(*from)] += *chance;
            }
            states.iter_mut().zip(&later).for_each(|(own, &chance)| own.1 = chance);
            later = earlier;
        }
        Weighed { columns, likelihood }
    }
}

/// The chance of each state at one link, and of each step to it from the link before.
pub(super) struct Column {
    pub(super) states: Vec<Candidate>,
    pub(super) steps: Vec<(u16, u16, f32)>,
}

pub(super) struct Weighed {
    /// The compiler's first.
    pub(super) columns: Vec<Column>,
    /// Its logarithm.
    pub(super) likelihood: f32,
}

impl Place<'_> {
    /// The place of a `mention` that goes by kinship, after the one `before`.
    pub(super) fn of_kin(mention: Option<&Mention>, before: Option<&Mention>) -> Option<Self> {
        Some(Self::Ancestor(match (mention?, before) {
            (Mention::Father, _) => FATHER,
            (Mention::Grandfather, Some(Mention::Father)) => EITHER,
            (Mention::Grandfather, _) => GRANDFATHER,
            _ => return None,
        }))
    }
}

impl Reckoner<'_> {
    pub(super) fn naming(&self, words: &str) -> Naming {
        Naming::read(&Vec::from_iter(words.split(' ')), true, |part| self.parts.find(part)).naming
    }

    pub(super) fn nameless(&self, mention: &Mention) -> Vec<Candidate> {
        match mention {
            Mention::Prophet => vec![(self.state(Extra::Prophet), 1.0)],
            _ => self.unlisted(1.0).collect(),
        }
    }

    /// Ibn Hajar lists all who are in the Six Books, and says in which.
    pub(super) fn prior(&self, compiler: Option<&Compiler>, state: State) -> f32 {
        let Some(book) = compiler.and_then(|own| own.siglum) else { return 1.0 };
        match self.people.get(state as usize).map(|person| person.sigla) {
            Some(Some(sigla)) if sigla & book != 0 => 1.0,
            Some(Some(_)) => 0.03,
            Some(None) => 0.01,
            None => 0.1,
        }
    }
}
