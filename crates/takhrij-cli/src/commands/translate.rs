//! `takhrij translate`.

use anyhow::{Result, anyhow, bail};
use serde::Serialize;
use serde_json::json;
use takhrij::questions::{self, Question};
use takhrij::{Saying, Span, Stop, Witness};
use takhrij_messages::msg;
use takhrij_server::{Excerpt, MachineTranslation, Translator};

use crate::context::Context;
use crate::output::{self, Page, Tone};
use crate::query::Terminal;
use crate::{Status, model};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  takhrij translate Bukhari 13 --model http://localhost:8080
  takhrij translate Kamal al-Din p 250 --model 'http://localhost:11434#gemma3' --language fr")]
pub(crate) struct Arguments {
    /// A ref, or a citation as typed. Only the book's own text is sent to the model
    #[arg(required = true, value_name = "REF_OR_CITATION")]
    place: Vec<String>,
    /// The language to translate into, by its code
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
    #[command(flatten)]
    model: model::ModelArguments,
}

#[derive(Serialize)]
struct Translated<'a> {
    #[serde(skip)]
    witness: &'a Witness,
    #[serde(rename = "ref")]
    reference: &'a str,
    span: Span,
    arabic: String,
    language: &'static str,
    #[serde(flatten)]
    made: MachineTranslation,
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    let Some(model) = arguments.model.model()? else { bail!(msg!(model_not_set)) };
    if context.offline {
        bail!("--offline connects to nothing, not even to a model on this machine; leave it out");
    }
    let place = arguments.place.join(" ");
    let span = Saying::split(&place).map(|(_, span)| span);
    let shown = questions::Show { text: place }.ask(&Terminal::open(context)?)?;
    shown.remarks.iter().for_each(|remark| output::note(remark));
    let mut parts = Vec::new();
    for passage in &shown.reports {
        let excerpts = Excerpt::parts(&passage.witness, span, &arguments.language);
        parts
            .extend(excerpts.map_err(|e| anyhow!(e))?.into_iter().map(|it| (&passage.witness, it)));
    }
    // A model is slow, so each part is printed as it comes.
    let mut all: Vec<Translated> = Vec::new();
    for (witness, excerpt) in parts {
        let made = model.translate(&excerpt, &Stop::new()).map_err(|cause| anyhow!(cause))?;
        let (Excerpt { arabic, span, into, .. }, reference) = (excerpt, &*witness.reference);
        let one = Translated { witness, reference, span, arabic, language: into.code(), made };
        if !context.json {
            output::show(false, &(), |page| one.render(all.last(), page))?;
        }
        all.push(one);
    }
    let answer = json!({"machine_translations": all, "remarks": shown.remarks});
    output::show(context.json, &answer, |_| {})?;
    Ok(Status::done_if(!all.is_empty()))
}

impl Translated<'_> {
    fn render(&self, before: Option<&Self>, page: &mut Page) {
        if before.is_some() {
            page.line(0, Tone::Plain, "");
        }
        if before.is_none_or(|before| before.reference != self.reference) {
            super::show::heading(self.witness, page);
        }
        page.line(2, Tone::Plain, &self.arabic);
        page.blank();
        let label = msg!(model_made, model = &self.made.model)
            .then(msg!(model_cut_short).when(self.made.cut_short));
        page.line(2, Tone::Caution, &label.to_string());
        page.line(2, Tone::Plain, &self.made.text);
    }
}
