//! The register of narrators, which is unpacked when it is first asked.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use takhrij_messages::Message;
use takhrij_text::register::{Circle, Register};

use super::file::{Array, Lists, Reader};
use crate::error::Result;

/// What a chain shows of an entry: its book and place, and its author.
pub(crate) type Label = Arc<[Message; 2]>;

pub(crate) struct People {
    packed: Array<u8>,
    /// One list for each person.
    circles: Lists<u8>,
    register: OnceLock<Register>,
    /// By doc. The same few hundred men are in most chains, and reading their entries takes longest.
    labels: Mutex<FxHashMap<u32, Label>>,
}

impl People {
    pub(super) fn open(file: &Reader) -> Result<Self> {
        Ok(Self {
            packed: file.array("register")?,
            circles: file.lists("register.circles")?,
            register: OnceLock::new(),
            labels: Mutex::default(),
        })
    }

    pub(crate) fn register(&self) -> &Register {
        self.register.get_or_init(|| postcard::from_bytes(self.packed.all()).unwrap_or_default())
    }

    pub(crate) fn circle(&self, person: usize) -> Circle {
        postcard::from_bytes(self.circles.at(person as u32)).unwrap_or_default()
    }

    /// The label of the entry `doc`, which is `read` only once.
    pub(crate) fn label(&self, doc: u32, read: impl FnOnce() -> Result<Label>) -> Result<Label> {
        let labels = || self.labels.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = labels().get(&doc) {
            return Ok(known.clone());
        }
        let label = read()?;
        labels().insert(doc, label.clone());
        Ok(label)
    }

    /// The register and the circles as the index has them.
    pub(super) fn stored(&self) -> (&[u8], impl Iterator<Item = &[u8]>) {
        let people = 0..self.register().people().len() as u32;
        (self.packed.all(), people.map(|person| self.circles.at(person)))
    }
}
