//! The library commands and the user's model, for the server to call.

use std::path::{Path, PathBuf};

use anyhow::Result;
use takhrij::{Catalog, Library, Stop, Update};
use takhrij_messages::{Message, msg};
use takhrij_server::{
    Addition, Excerpt, Librarian, MachineTranslation, Receipt, Setback, Stage, Translator,
};

use super::change;
use crate::context::Context;
use crate::install::fetch::Unfetched;
use crate::install::{self, addition, pending};
use crate::model::Model;
use crate::output::{self, count, progress};

pub(crate) struct LibraryCommands {
    context: Context,
    folder: PathBuf,
    catalog: Catalog,
    model: Option<Model>,
}

impl LibraryCommands {
    pub(crate) fn new(context: &Context, model: Option<Model>) -> Result<Self> {
        let (folder, catalog) = (context.folder()?, context.catalog()?.clone());
        Ok(Self { context: context.clone(), folder, catalog, model })
    }

    /// Unlike the command, it keeps what came, since a page has no other way to get that much.
    fn receipt(&self, addition: &Addition) -> Result<Receipt> {
        let mut receipt = Receipt::default();
        let own = |update: &mut Update| {
            if let Some(book) = &addition.book {
                let is_new = update.add_book(&self.catalog, book)?;
                let known = self.catalog.work(&book.work.id).unwrap_or(&book.work);
                receipt.added.extend(is_new.then(|| known.id.clone()));
            }
            Ok(())
        };
        let done = addition::run(&self.context, addition, own, |_| Ok(()))?;
        let lacking = done.missing.iter().chain(&done.partial);
        receipt.lacking = lacking.map(|(work, lack)| (work.id.clone(), *lack)).collect();
        let whole =
            done.added.iter().filter(|work| done.partial.iter().all(|it| it.0.id != work.id));
        receipt.added.extend(whole.map(|work| work.id.clone()));
        if let Err(wrong) = done.shortfall.refuse_wrong_files() {
            receipt.detail = wrong.fault;
        } else if done.shortfall.missing > 0 && !self.context.offline {
            let files = count(done.shortfall.missing, "file");
            receipt.detail = format!("{files} could not be had: {}", done.shortfall.cause());
        }
        if !receipt.detail.is_empty() {
            output::warn(&receipt.detail);
        }
        Ok(receipt)
    }
}

/// The terminal is told too, since nobody may be looking at the page.
fn setback(error: anyhow::Error) -> Setback {
    let detail = format!("{error:#}");
    output::warn(&detail);
    let cause = match (error.downcast_ref::<takhrij::Error>(), error.downcast_ref::<Unfetched>()) {
        (Some(error), _) => Setback::from(error).cause,
        (_, Some(unfetched)) => msg!(no_books_came, why = msg!(lack[unfetched.lack])),
        _ => Message::Nothing,
    };
    Setback::new(cause, detail)
}

impl Librarian for LibraryCommands {
    fn folder(&self) -> &Path {
        &self.folder
    }

    fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn open(&self) -> Result<Library, String> {
        self.set_up().map_err(|setback| setback.detail)
    }

    fn add(&self, name: &str) -> Result<(), String> {
        let mut addition = Addition::default();
        addition.names.push(name.into());
        self.fetch(&addition).map(drop).map_err(|setback| setback.detail)
    }

    fn remove(&self, work: &str) -> Result<(), String> {
        self.take_out(work).map_err(|setback| setback.detail)
    }

    fn progress(&self) -> Option<(Stage, u64, u64)> {
        progress::current()
    }

    fn set_up(&self) -> Result<Library, Setback> {
        install::open(&self.context).map_err(setback)
    }

    fn fetch(&self, addition: &Addition) -> Result<Option<Receipt>, Setback> {
        self.receipt(addition).map(Some).map_err(setback)
    }

    fn take_out(&self, work: &str) -> Result<(), Setback> {
        change::take_out(&self.context, &[work.into()]).map(drop).map_err(setback)
    }

    fn interrupted(&self) -> Option<Addition> {
        pending::interrupted(&self.folder)
    }

    fn forget_interrupted(&self) {
        pending::forget(&self.folder);
    }

    fn translator(&self) -> Option<&dyn Translator> {
        self.model.is_some().then_some(self)
    }
}

impl Translator for LibraryCommands {
    /// A page does not give the server's address or its own words, so the terminal does.
    fn translate(&self, excerpt: &Excerpt, stop: &Stop) -> Result<MachineTranslation, Message> {
        let made = self.model.as_ref().ok_or(msg!(model_not_set))?.translate(excerpt, stop);
        if let Some(cause) = made.as_ref().err().filter(|_| !stop.is_due()) {
            output::warn(&cause.to_string());
        }
        made
    }
}
