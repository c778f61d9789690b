//! Learning a school's model from its books' routes, by expectation and maximisation: the names that
//! are spelled out settle their neighbours, and those settle theirs.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::book::{Book, Compiler};
use super::dates::{A_STEP, Date};
use super::mention::Mention;
use super::model::{Candidate, Extra, Known, Model, Place, Reckoner, State, UNLISTED};
use super::naming::Naming;
use super::people::Listed;

const ROUNDS: usize = 5;
/// Later books' first narrators are in none of the dictionaries, so their chains teach little.
const LATEST: u32 = 470;
/// A link counts for this power of the chance that its name alone gives, and for no less than this.
const PLAINNESS: f32 = 1.5;
const LEAST_PLAIN: f32 = 0.05;
/// One of many links with the same name, or the same two names, counts for their number to this power less.
const REPEATED_NAME: f32 = 0.3;
const REPEATED_STEP: f32 = 0.45;
/// What a link adds to a man's weight.
const A_USE: f32 = 3.0;
/// While learning, the better-known of two namesakes is favoured by this power of his weight.
const FAME: f32 = 0.2;
const BEAM: f32 = 1e-3;
/// The routes are weighed in this many shares, whatever the cores, so that sums come out the same.
const SHARES: usize = 2;
/// Evidence for a step loses this much, so that doubtful names are none for themselves.
const DISCOUNT: f32 = 0.05;
/// Smaller chances are not counted.
const LEAST: f32 = 0.02;
/// What an entry's word that one man narrated from another counts for, in routes.
const A_CRITICS_WORD: f32 = 3.0;

/// A mention, with its name taken apart.
enum Read {
    Named(Naming, bool, Vec<Candidate>),
    Is(State),
    Other(Mention),
}

struct Route {
    /// The state that it starts from: a compiler, or a pupil whom an entry names.
    start: State,
    compiler: Option<usize>,
    links: Vec<(u32, bool)>,
    /// What each link, and the step to it, count for as evidence.
    weights: Vec<[f32; 2]>,
}

#[derive(Default)]
struct Counts {
    uses: FxHashMap<State, f32>,
    steps: FxHashMap<(State, State), f32>,
}

/// Those found so far, by the son and by what the link calls his ancestor.
type Ancestors = FxHashMap<(State, usize, usize), Vec<Candidate>>;

pub(super) struct Learner<'a> {
    reckoner: Reckoner<'a>,
    compilers: &'a [Compiler],
    mentions: Vec<Read>,
    routes: Vec<Route>,
}

impl<'a> Learner<'a> {
    pub(super) fn new(
        reckoner: Reckoner<'a>,
        circles: &[Listed],
        books: &[Book],
        compilers: &'a [Compiler],
    ) -> Self {
        let (mut numbers, mut mentions) = (FxHashMap::<Mention, u32>::default(), Vec::new());
        let mut number = |mention: &Mention| {
            *numbers.entry(mention.clone()).or_insert_with(|| {
                mentions.push(Read::Other(mention.clone()));
                mentions.len() as u32 - 1
            })
        };
        let mut routes = Vec::new();
        for (at, book) in books.iter().enumerate().filter(|(_, it)| {
            it.school == reckoner.school && it.died.is_none_or(|year| year <= LATEST)
        }) {
            let own = Vec::from_iter(book.routes.mentions.iter().map(&mut number));
            let mut all = Vec::from_iter(book.routes.all().map(|(links, _)| links));
            all.sort_unstable();
            for same in all.chunk_by(|a, b| a == b) {
                routes.push(Route {
                    start: reckoner.state(Extra::Compiler(at)),
                    compiler: Some(at),
                    links: same[0]
                        .iter()
                        .map(|&(mention, gap)| (own[mention as usize], gap))
                        .collect(),
                    weights: Vec::new(),
                });
            }
        }
        let mut listed = Vec::new();
        for (person, _, circle) in circles.iter().filter(|it| it.1 == reckoner.school) {
            for (is_pupil, words) in [false, true]
                .into_iter()
                .zip(circle)
                .flat_map(|(side, all)| all.iter().map(move |it| (side, it)))
            {
                let name =
                    number(&Mention::Named { words: words.join(" ").into(), is_honoured: false });
                listed.push((*person, is_pupil, name));
            }
        }
        for (person, is_pupil, name) in listed {
            let (start, links) = match is_pupil {
                true => {
                    mentions.push(Read::Is(person));
                    let links = vec![(name, true), (mentions.len() as u32 - 1, false)];
                    (reckoner.state(Extra::AnyCompiler), links)
                }
                false => (person, vec![(name, false)]),
            };
            routes.push(Route { start, compiler: None, links, weights: Vec::new() });
        }
        mentions.par_iter_mut().for_each(|read| {
            if let Read::Other(Mention::Named { words, is_honoured }) = read {
                let naming = reckoner.naming(words);
                let bearers = reckoner.bearers_of(&naming, *is_honoured);
                *read = Read::Named(naming, *is_honoured, bearers);
            }
        });
        let mut learner = Self { reckoner, compilers, mentions, routes };
        learner.weigh_evidence();
        learner
    }

    /// A short name that is taken for the wrong man would confirm itself a thousand times. So a link
    /// counts as far as its name alone tells who he is, and hardly more for being repeated.
    fn weigh_evidence(&mut self) {
        let model = self.model(&[], None);
        let reckoner = Reckoner { model: &model, ..self.reckoner };
        let plainness = |(read, candidates): (&Read, &Vec<Candidate>)| {
            let weights = candidates
                .iter()
                .map(|&(state, fit)| (state, fit * model.states[state as usize].weight));
            let (listed, unlisted): (Vec<_>, Vec<_>) =
                weights.clone().partition(|own| (own.0 as usize) < reckoner.people.len());
            let best = listed
                .iter()
                .map(|own| own.1)
                .fold(unlisted.iter().map(|own| own.1).sum(), f32::max);
            match read {
                Read::Named(..) => (best
                    / weights.map(|own| own.1).sum::<f32>().max(f32::MIN_POSITIVE))
                .powf(PLAINNESS)
                .max(LEAST_PLAIN),
                Read::Is(_) | Read::Other(Mention::Prophet) => 1.0,
                Read::Other(_) => 0.5,
            }
        };
        let plain =
            Vec::from_iter(self.mentions.iter().zip(&self.candidates(&reckoner)).map(plainness));
        let pair = |route: &Route, at: usize| match at.checked_sub(1) {
            Some(before) => (route.links[before].0, route.links[at].0),
            None => (u32::MAX - route.start, route.links[at].0),
        };
        let (mut uses, mut pairs) = (vec![0.0f32; plain.len()], FxHashMap::<_, f32>::default());
        for route in &self.routes {
            for at in 0..route.links.len() {
                uses[route.links[at].0 as usize] += 1.0;
                *pairs.entry(pair(route, at)).or_default() += 1.0;
            }
        }
        for route in &mut self.routes {
            let weights = (0..route.links.len()).map(|at| {
                let (pupil, teacher) = pair(route, at);
                let (own, times) = (plain[teacher as usize], pairs[&(pupil, teacher)]);
                let both = own * plain.get(pupil as usize).unwrap_or(&1.0);
                let critic = if route.compiler.is_none() { A_CRITICS_WORD } else { 1.0 };
                [
                    own * uses[teacher as usize].powf(-REPEATED_NAME),
                    critic * both * times.powf(-REPEATED_STEP),
                ]
            });
            route.weights = weights.collect();
        }
    }

    pub(super) fn learn(&self) -> Model {
        let (mut model, mut ancestors) =
            (self.model(&[], None), vec![Ancestors::default(); SHARES]);
        for _ in 0..ROUNDS {
            let reckoner = Reckoner { model: &model, ..self.reckoner };
            let candidates = self.candidates(&reckoner);
            let count = |(share, ancestors)| {
                self.count(
                    &reckoner,
                    &candidates,
                    self.routes.iter().skip(share).step_by(SHARES),
                    ancestors,
                )
            };
            let counts: Vec<Counts> = ancestors.par_iter_mut().enumerate().map(count).collect();
            model = self.model(&counts, Some(&model));
        }
        model
    }

    fn candidates(&self, reckoner: &Reckoner) -> Vec<Vec<Candidate>> {
        let candidates = |read: &Read| match read {
            Read::Named(naming, is_honoured, bearers) => {
                reckoner.candidates(naming, *is_honoured, bearers)
            }
            Read::Is(person) => vec![(*person, 1.0)],
            Read::Other(mention) => reckoner.nameless(mention),
        };
        self.mentions.par_iter().map(candidates).collect()
    }

    fn count<'r>(
        &self,
        reckoner: &Reckoner,
        candidates: &[Vec<Candidate>],
        routes: impl Iterator<Item = &'r Route>,
        ancestors: &mut Ancestors,
    ) -> Counts {
        let mut counts = Counts::default();
        let fame = Vec::from_iter(reckoner.model.states.iter().enumerate().map(|(at, own)| {
            if at < reckoner.people.len() { (own.weight / 100.0).powf(FAME) } else { 1.0 }
        }));
        for Route { start, compiler, links, weights } in routes {
            let compiler = compiler.map(|at| &self.compilers[at]);
            let mention = |at: usize| match &self.mentions[links[at].0 as usize] {
                Read::Other(mention) => Some(mention),
                _ => None,
            };
            let place = |at: usize| {
                let among = || Place::Among(&candidates[links[at].0 as usize]);
                let place = Place::of_kin(mention(at), at.checked_sub(1).and_then(mention));
                (place.unwrap_or_else(among), Compiler::gap(compiler, at, links[at].1))
            };
            let places = Vec::from_iter((0..links.len()).map(place));
            let ancestors = |son, up: &'static [(usize, f32)]| {
                let known = ancestors.entry((son, up.len(), up[0].0));
                known.or_insert_with(|| reckoner.ancestors(son, up)).clone()
            };
            let prior = |state: State| reckoner.prior(compiler, state) * fame[state as usize];
            let mut weighed = reckoner.weigh(*start, &places, BEAM, prior, ancestors);
            for column in &mut weighed.columns {
                sharpen(&mut column.states, |own| &mut own.1);
                sharpen(&mut column.steps, |own| &mut own.2);
            }
            for (at, pair) in weighed.columns.windows(2).enumerate() {
                let [of_link, of_step] = weights[at];
                for &(state, chance) in pair[1].states.iter().filter(|own| own.1 > LEAST) {
                    *counts.uses.entry(state).or_default() += of_link * chance;
                }
                let mut add =
                    |step, chance| *counts.steps.entry(step).or_default() += of_step * chance;
                for &(from, to, chance) in
                    pair[1].steps.iter().filter(|own| own.2 > LEAST && !links[at].1)
                {
                    let (pupil, teacher) =
                        (pair[0].states[usize::from(from)].0, pair[1].states[usize::from(to)].0);
                    add((pupil, teacher), chance);
                    if matches!(places[at].0, Place::Ancestor(_)) {
                        add((pupil, reckoner.state(Extra::Father)), chance);
                    }
                    if at == 0 && compiler.is_some() {
                        add((reckoner.state(Extra::AnyCompiler), teacher), chance);
                    }
                }
            }
        }
        counts
    }

    /// The model that some `counts` give, which were made with the one `before`.
    fn model(&self, counts: &[Counts], before: Option<&Model>) -> Model {
        let Reckoner { people, school, .. } = self.reckoner;
        let known =
            |weight: f32, date: Date| Known { uses: 0.0, weight, date, teachers: Vec::new() };
        let listed = people.iter().map(|person| {
            let last = person.known_by.min(420.0);
            known(
                person.expected(school),
                person.date.unwrap_or(Date::new(0.6 * last, 0.25 * last)),
            )
        });
        let mut states = Vec::from_iter(listed);
        let all: f32 = states.iter().map(|own| own.weight).sum();
        states.extend(
            UNLISTED
                .map(|year| known((0.03 * all).max(300.0), Date::new(year, 15.0 + year / 40.0))),
        );
        states.push(known(0.05 * all.max(3000.0), Date::new(11.0, 1.0)));
        let narrators = states.len();
        states.extend([known(0.0, Date::new(0.0, 0.0)), known(0.0, Date::new(500.0, 100.0))]);
        states.extend(self.compilers.iter().map(|it| known(0.0, it.date())));

        for (&state, count) in counts.iter().flat_map(|own| &own.uses) {
            states[state as usize].weight += A_USE * count;
        }
        let mut steps = Vec::from_iter(counts.iter().flat_map(|own| &own.steps));
        steps.sort_by_key(|own| own.0);
        let steps = steps.chunk_by(|a, b| a.0 == b.0);
        let steps = steps.map(|same| (*same[0].0, same.iter().map(|own| own.1).sum::<f32>()));
        // For the undated: how often each has a dated neighbour, and the years that those suggest.
        let mut years = vec![(0.0, 0.0); people.len()];
        let father = self.reckoner.state(Extra::Father);
        for ((pupil, teacher), count) in steps {
            for (own, other, step) in [(pupil, teacher, A_STEP), (teacher, pupil, -A_STEP)] {
                let date = before.map(|model| model.states[other as usize].date);
                if let Some((sum, date)) = years
                    .get_mut(own as usize)
                    .zip(date.filter(|it| it.doubt < 30.0 && other != father))
                {
                    *sum = (
                        sum.0 + count.sqrt().min(count),
                        sum.1 + count.sqrt().min(count) * (date.year + step),
                    );
                }
            }
            let own = &mut states[pupil as usize];
            let is_unlisted = (people.len()..narrators).contains(&(pupil as usize));
            let discount = DISCOUNT;
            if count > discount && !is_unlisted {
                own.teachers.push((teacher, count - discount));
                own.uses += if teacher == father { 0.0 } else { count };
            }
        }
        for (own, (count, sum)) in states.iter_mut().zip(years) {
            let Date { year, doubt } = own.date;
            if doubt > 20.0 && count > 1.5 {
                // What his entries suggest counts as a few neighbours, and many as no more than a few.
                let (trust, seen) = (3000.0 / (doubt * doubt), f32::min(count, 10.0));
                let year = (trust * year + seen * sum / count) / (trust + seen);
                own.date = Date::new(year, (60.0 / (trust + seen).sqrt()).clamp(18.0, doubt));
            }
        }
        Model { states, reach: Vec::new() }.with_reach(narrators)
    }
}

/// Left alone, two namesakes would share the same links for ever. This lets the likelier one have them.
fn sharpen<T>(all: &mut [T], chance: fn(&mut T) -> &mut f32) {
    let sum: f32 = all.iter_mut().map(|own| chance(own).powi(2)).sum();
    all.iter_mut().map(chance).for_each(|own| *own *= *own / sum);
}
