//! The open library, and the one thread that replaces it while answers go on.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use takhrij::questions::Asker;
use takhrij::{Catalog, Holding, IncompleteTier, Inventory, Library, Stop};
use takhrij_messages::{Language, Locale, Message, msg};

use crate::failure::{Failure, Result};
use crate::librarian::{Addition, Librarian, Receipt, Setback};

/// How often to look whether another program has changed the library.
const LOOK_EVERY: Duration = Duration::from_secs(3);

#[derive(Debug, Clone)]
pub(crate) enum Job {
    Open,
    Add(Addition, Option<Arc<Contents>>),
    Remove(String),
}

/// What was made of an uploaded book.
#[derive(Debug)]
pub(crate) struct Contents {
    pub(crate) work: String,
    pub(crate) inventory: Inventory,
    /// In each language, what was skipped and what was guessed.
    pub(crate) notes: Vec<(Language, Vec<String>, Vec<String>)>,
}

#[derive(Debug, Clone)]
pub(crate) enum Activity {
    Idle,
    Doing(Job),
    Added(Addition, Option<Arc<Contents>>, Receipt),
    /// The title of the work.
    Removed(Message),
    Failed(Job, Setback),
}

/// What one request is answered from.
pub(crate) struct Books<'a> {
    pub(crate) open: Option<Library>,
    /// Due when nobody waits for the answer. `open` heeds it.
    pub(crate) stop: Stop,
    /// Whom the answers are worded for.
    pub(crate) locale: Locale,
    pub(crate) librarian: &'a dyn Librarian,
}

impl Asker for Books<'_> {
    type Error = Failure;
    const SERVES: bool = true;

    fn library(&self) -> Result<&Library> {
        self.open.as_ref().ok_or_else(Failure::no_library)
    }

    fn folder(&self) -> Result<PathBuf> {
        Ok(self.librarian.folder().to_owned())
    }

    fn catalog(&self) -> Result<&Catalog> {
        Ok(self.librarian.catalog())
    }

    fn locale(&self) -> Locale {
        self.locale
    }

    fn stop(&self) -> Stop {
        self.stop.clone()
    }
}

impl Books<'_> {
    pub(crate) fn incomplete(&self) -> Option<&IncompleteTier> {
        self.open.as_ref()?.incomplete()
    }
}

pub(crate) struct Shelf {
    librarian: Arc<dyn Librarian>,
    state: Arc<Mutex<State>>,
    jobs: mpsc::Sender<Job>,
}

struct State {
    library: Option<Library>,
    activity: Activity,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shelf {
    /// Returns as soon as a sound library is open, and does not wait for one that has to be made.
    pub(crate) fn start(librarian: Arc<dyn Librarian>) -> io::Result<Self> {
        let state = State { library: None, activity: Activity::Doing(Job::Open) };
        let state = Arc::new(Mutex::new(state));
        let ((jobs, queue), (opened, wait)) = (mpsc::channel(), mpsc::channel::<()>());
        let mut keeper = Keeper {
            folder: librarian.folder().to_owned(),
            librarian: librarian.clone(),
            state: state.clone(),
            held: (Vec::new(), None),
        };
        thread::Builder::new().name("librarian".into()).spawn(move || {
            keeper.work(Job::Open);
            drop(opened);
            loop {
                match queue.recv_timeout(LOOK_EVERY) {
                    Ok(job) => keeper.work(job),
                    Err(RecvTimeoutError::Timeout) => drop(keeper.refresh()),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        })?;
        let held = Library::holdings(librarian.folder()).is_ok_and(|held| !held.is_empty());
        let tick = Duration::from_millis(20);
        while held
            && wait.recv_timeout(tick) == Err(RecvTimeoutError::Timeout)
            && librarian.progress().is_none()
        {}
        Ok(Self { librarian, state, jobs })
    }

    pub(crate) fn books(&self, stop: &Stop, locale: Locale) -> Books<'_> {
        let open =
            lock(&self.state).library.as_ref().map(|library| library.for_asker(stop, locale));
        Books { open, stop: stop.clone(), locale, librarian: &*self.librarian }
    }

    pub(crate) fn librarian(&self) -> &dyn Librarian {
        &*self.librarian
    }

    pub(crate) fn activity(&self) -> Activity {
        lock(&self.state).activity.clone()
    }

    pub(crate) fn is_busy(&self) -> bool {
        matches!(lock(&self.state).activity, Activity::Doing(_))
    }

    pub(crate) fn begin(&self, job: Job) -> Result<()> {
        let mut state = lock(&self.state);
        if matches!(state.activity, Activity::Doing(_)) {
            let cause = msg!(library_busy);
            return Err(Failure::new(axum::http::StatusCode::CONFLICT, cause));
        }
        self.jobs.send(job.clone()).map_err(|_| Failure::fault(msg!(library_unchangeable)))?;
        state.activity = Activity::Doing(job);
        Ok(())
    }
}

struct Keeper {
    folder: PathBuf,
    librarian: Arc<dyn Librarian>,
    state: Arc<Mutex<State>>,
    /// What the library held and lacked when it was last opened.
    held: (Vec<Holding>, Option<IncompleteTier>),
}

impl Keeper {
    fn work(&mut self, mut job: Job) {
        // After a panic the page would else show its progress for ever.
        let done = catch_unwind(AssertUnwindSafe(|| self.attempt(&job)));
        let done = done.unwrap_or_else(|_| Err(Setback::new(msg!(request_failed), String::new())));
        if let Job::Add(addition, _) = &mut job {
            addition.book = None;
        }
        lock(&self.state).activity = done.unwrap_or_else(|cause| Activity::Failed(job, cause));
    }

    fn attempt(&mut self, job: &Job) -> Result<Activity, Setback> {
        let before = self.held.0.clone();
        match job {
            Job::Open => {
                let library = self.librarian.set_up()?;
                let holdings = Library::holdings(&self.folder).unwrap_or_default();
                self.held = (holdings, library.incomplete().cloned());
                lock(&self.state).library = Some(library);
                Ok(Activity::Idle)
            }
            Job::Add(addition, contents) => {
                // An add that fails may keep what it got.
                let (receipt, refreshed) = (self.librarian.fetch(addition), self.refresh());
                let receipt = receipt?.unwrap_or_else(|| {
                    let new = self.held.0.iter().filter(|held| !before.contains(held));
                    let added = new.map(|held| held.work.id.clone()).collect();
                    Receipt { added, ..Receipt::default() }
                });
                let addition = Addition { book: None, ..addition.clone() };
                refreshed.map(|()| Activity::Added(addition, contents.clone(), receipt))
            }
            Job::Remove(id) => {
                self.librarian.take_out(id)?;
                self.refresh()?;
                let work = before.iter().map(|held| &held.work).find(|work| work.id == *id);
                let title = work.map(|work| Message::name(&work.title, &work.title_arabic));
                Ok(Activity::Removed(title.unwrap_or(id.into())))
            }
        }
    }

    /// Opens the library anew if it has changed. Requests under way keep the one that they have.
    fn refresh(&mut self) -> Result<(), Setback> {
        let holdings = Library::holdings(&self.folder).map_err(|error| Setback::from(&error))?;
        let is_empty = !holdings.iter().any(Holding::is_searched);
        let held = (holdings, Library::incomplete_in(&self.folder));
        let is_overwritten =
            lock(&self.state).library.as_ref().is_some_and(Library::is_overwritten);
        // To rebuild an index that is still being copied would sweep the copy away.
        let is_whole = || matches!(Library::open_current(&self.folder), Ok(Some(_)));
        let is_new = if is_overwritten { is_whole() } else { held != self.held };
        if !is_new {
            return Ok(());
        }
        let library = (!is_empty).then(|| Library::open(&self.folder)).transpose();
        // Even on failure, or a rebuild that cannot succeed would be tried at every look.
        self.held = held;
        let library = library.map_err(|error| Setback::from(&error))?;
        let mut state = lock(&self.state);
        state.library = library;
        // What was said of the last change may no longer be true.
        if !matches!(state.activity, Activity::Doing(_)) {
            state.activity = Activity::Idle;
        }
        Ok(())
    }
}
