//! Reading a chat completion, whether it is streamed or comes whole.

use std::io::{self, BufRead};

use serde_json::Value;
use takhrij::Stop;
use takhrij_server::MachineTranslation;
use ureq::Timeout;

/// A small model may say one thing until its time is up. This many times in a row, over this many
/// bytes, is taken for that.
const RUT: (usize, usize) = (6, 400);

/// Why there is no translation.
#[derive(Debug)]
pub(super) enum Fault {
    Unreachable(String),
    Slow,
    BrokeOff(String),
    Refused(u16, String),
    NotUnderstood,
    NoModel,
    Several(Vec<String>),
    Empty,
    Stopped,
}

impl Fault {
    /// Of an error that came before any answer.
    pub(super) fn unreachable(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(Timeout::Connect | Timeout::Resolve) => {
                Self::Unreachable("it does not answer".into())
            }
            ureq::Error::Timeout(_) => Self::Slow,
            ureq::Error::Protocol(_) => Self::NotUnderstood,
            ureq::Error::Io(cause) => Self::Unreachable(cause.to_string()),
            error => Self::Unreachable(error.to_string()),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match ureq::Error::from(error) {
            ureq::Error::Timeout(_) => Self::Slow,
            ureq::Error::Io(cause) => Self::BrokeOff(cause.to_string()),
            error => Self::BrokeOff(error.to_string()),
        }
    }
}

/// What a server says went wrong.
pub(super) fn complaint(answer: &Value) -> Option<String> {
    answer["error"]["message"].as_str().or(answer["error"].as_str()).map(Into::into)
}

#[derive(Default)]
struct Gathered {
    made: MachineTranslation,
    has_ended: bool,
}

impl Gathered {
    /// `part` is where this kind of answer has its words.
    fn add(&mut self, answer: &Value, part: &str) -> Result<(), Fault> {
        if let Some(cause) = complaint(answer) {
            return Err(Fault::BrokeOff(cause));
        }
        let choice = &answer.get("choices").ok_or(Fault::NotUnderstood)?[0];
        self.made.text += choice[part]["content"].as_str().unwrap_or_default();
        if let Some(model) = answer["model"].as_str().filter(|model| !model.trim().is_empty()) {
            self.made.model = model.into();
        }
        if let Some(reason) = choice["finish_reason"].as_str().filter(|it| !it.is_empty()) {
            (self.has_ended, self.made.cut_short) = (true, reason != "stop");
        }
        Ok(())
    }

    fn finish(mut self, asked: &str) -> Result<MachineTranslation, Fault> {
        // Some models think aloud first, and some servers pass that on.
        let text = self.made.text.rsplit("</think>").next().unwrap_or_default().trim();
        if text.is_empty() || text.starts_with("<think>") {
            return Err(Fault::Empty);
        }
        self.made.text = text.into();
        let name = if self.made.model.is_empty() { asked } else { &self.made.model };
        // llama.cpp may name a model by its file, whose folder is no visitor's business.
        let is_file = name.ends_with(".gguf") || name.starts_with('/');
        let name = name.rsplit(['/', '\\']).next().filter(|_| is_file).unwrap_or(name);
        self.made.model = name.into();
        Ok(self.made)
    }
}

/// `asked` is the model's name, for a server that does not repeat it.
pub(super) fn whole(answer: &Value, asked: &str) -> Result<MachineTranslation, Fault> {
    let mut gathered = Gathered::default();
    gathered.add(answer, "message")?;
    gathered.finish(asked)
}

/// Where a text that ends by repeating itself had said all that once.
fn before_rut(text: &str) -> Option<usize> {
    let (bytes, (times, least)) = (text.as_bytes(), RUT);
    (1..=least.min(bytes.len() / times)).find_map(|period| {
        let back = || bytes.iter().rev();
        let again = back().zip(back().skip(period)).take_while(|(a, b)| a == b).count();
        (again + period >= least.max(times * period))
            .then(|| text.floor_char_boundary(text.len() - again))
    })
}

pub(super) fn streamed(
    events: impl BufRead,
    asked: &str,
    stop: &Stop,
) -> Result<MachineTranslation, Fault> {
    let mut gathered = Gathered::default();
    for line in events.lines() {
        if stop.is_due() {
            return Err(Fault::Stopped);
        }
        match line?.strip_prefix("data:").map(str::trim) {
            Some("[DONE]") => return gathered.finish(asked),
            Some(data) if !data.is_empty() => {
                let answer = serde_json::from_str(data).map_err(|_| Fault::NotUnderstood)?;
                gathered.add(&answer, "delta")?;
                if let Some(length) = before_rut(&gathered.made.text) {
                    gathered.made.text.truncate(length);
                    gathered.made.cut_short = true;
                    return gathered.finish(asked);
                }
            }
            _ => {}
        }
    }
    match gathered.has_ended {
        true => gathered.finish(asked),
        false => Err(Fault::BrokeOff("it has no end".into())),
    }
}
