//! The open library, and the one thread that replaces it while answers go on.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use takhrij::questions::Asker;
use takhrij::{Catalog, Holding, IncompleteTier, Library, Stop};
use takhrij_messages::{Locale, msg};

use crate::failure::{Failure, Result};
use crate::translator::Translator;

/// How often to look whether another program has changed the library.
const LOOK_EVERY: Duration = Duration::from_secs(3);

/// Whoever can get books, since this crate connects to nothing. Errors are worded for the user.
pub trait Librarian: Send + Sync + 'static {
    /// The library's folder.
    fn folder(&self) -> &Path;
    /// The works that can be had.
    fn catalog(&self) -> &Catalog;
    /// Opens the library, after setting one up if there is none.
    fn open(&self) -> Result<Library, String>;
    /// Adds a tier, or the work with this id.
    fn add(&self, name: &str) -> Result<(), String>;
    /// Removes the work with this id.
    fn remove(&self, work: &str) -> Result<(), String>;
    /// How far the call under way has come, with the steps done and the steps in all.
    fn progress(&self) -> Option<(Stage, u64, u64)>;
    /// The user's own model, if one is set.
    fn translator(&self) -> Option<&dyn Translator> {
        None
    }
}

/// A part of a change to the library.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// Files are being fetched. A step is a byte.
    Fetching,
    /// Works are being cut into reports. A step is a work.
    Reading,
    /// The lexicons are being learned. It has no steps.
    Learning,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Job {
    Open,
    Add(String),
    Remove(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Activity {
    Idle,
    Doing(Job),
    /// Whether the library changed.
    Done(bool),
    Failed(String),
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
            keeper.work(&Job::Open);
            drop(opened);
            loop {
                match queue.recv_timeout(LOOK_EVERY) {
                    Ok(job) => keeper.work(&job),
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
    fn work(&mut self, job: &Job) {
        let done = match job {
            Job::Open => self.librarian.open().map(|library| {
                let holdings = Library::holdings(&self.folder).unwrap_or_default();
                self.held = (holdings, library.incomplete().cloned());
                lock(&self.state).library = Some(library);
                Activity::Idle
            }),
            // An add that was throttled fails, but keeps what it got.
            Job::Add(name) => self.librarian.add(name).and(self.refresh()),
            Job::Remove(work) => self.librarian.remove(work).and_then(|()| self.refresh()),
        };
        lock(&self.state).activity = done.unwrap_or_else(Activity::Failed);
    }

    /// Opens the library anew if it has changed. Requests under way keep the one that they have.
    fn refresh(&mut self) -> Result<Activity, String> {
        let holdings = Library::holdings(&self.folder).map_err(|error| error.to_string())?;
        let (changed, is_empty) =
            (holdings != self.held.0, !holdings.iter().any(Holding::is_searched));
        let held = (holdings, Library::incomplete_in(&self.folder));
        if held == self.held {
            return Ok(Activity::Done(false));
        }
        let library = (!is_empty).then(|| Library::open(&self.folder)).transpose();
        // Even on failure, or a rebuild that cannot succeed would be tried at every look.
        self.held = held;
        let library = library.map_err(|error| error.to_string())?;
        let mut state = lock(&self.state);
        state.library = library;
        if matches!(state.activity, Activity::Failed(_)) {
            state.activity = Activity::Idle;
        }
        Ok(Activity::Done(changed))
    }
}
