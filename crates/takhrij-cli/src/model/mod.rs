//! The user's own model, behind an OpenAI-compatible server such as llama.cpp's or Ollama's.

mod address;
mod reply;

use std::collections::HashSet;
use std::io::{self, BufReader, Read};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use takhrij::Stop;
use takhrij_messages::{Message, msg};
use takhrij_server::{Excerpt, MachineTranslation, Translator};
use takhrij_text::token;
use ureq::http::{Request, Response};
use ureq::{Agent, Body};

use crate::install;
use address::Address;
use reply::Fault;

const TO_CONNECT: Duration = Duration::from_secs(5);
/// Each token of a streamed answer comes in some 300 bytes of JSON.
const LARGEST_ANSWER: u64 = 8 << 20;
/// It leaves room to think aloud, and ends a model that repeats itself.
const MOST_TOKENS: u32 = 2048;
const LONGEST_CAUSE: usize = 200;

#[derive(clap::Args)]
pub(crate) struct ModelArguments {
    /// An OpenAI-compatible server that translates on request. After a #, the name of its model
    // An address may hold a key, so the help does not show it.
    #[arg(long, env = "TAKHRIJ_MODEL", hide_env_values = true, value_name = "URL[#NAME]")]
    model: Option<String>,
    /// How long the model may take over one part of a text
    #[arg(long, value_name = "SECONDS", default_value_t = 120)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    model_wait: u64,
}

impl ModelArguments {
    /// The model that is set, if any. Nothing is connected to yet.
    pub(crate) fn model(&self) -> anyhow::Result<Option<Model>> {
        let Some(setting) = self.model.as_deref().filter(|it| !it.trim().is_empty()) else {
            return Ok(None);
        };
        let address = Address::parse(setting)?;
        // A redirect would send the text, and the key, to a host that the user did not name.
        let mut config = install::client().max_redirects(0).timeout_connect(Some(TO_CONNECT));
        if address.is_loopback {
            config = config.proxy(None);
        }
        let (agent, wait) = (config.build().new_agent(), Duration::from_secs(self.model_wait));
        Ok(Some(Model { address, agent, wait }))
    }
}

pub(crate) struct Model {
    address: Address,
    agent: Agent,
    pub(crate) wait: Duration,
}

impl Model {
    /// A POST of `body`, or without one a GET. The answer too must have come by the `deadline`.
    fn call(&self, path: &str, body: Option<&Value>, deadline: Instant) -> Result<Body, Fault> {
        let mut request = Request::builder().uri(format!("{}/{path}", self.address.base));
        if let Some(credentials) = &self.address.authorization {
            request = request.header("authorization", credentials);
        }
        let left = Some(deadline.saturating_duration_since(Instant::now()));
        let sent = match body {
            Some(body) => {
                let request = request.method("POST").header("content-type", "application/json");
                self.send(request.body(body.to_string()), left)
            }
            None => self.send(request.body(()), left),
        };
        let (head, body) = sent.map_err(Fault::unreachable)?.into_parts();
        if head.status.is_success() {
            return Ok(body);
        }
        let said = json_of(body).ok().as_ref().and_then(reply::complaint);
        let cause = said.unwrap_or(head.status.canonical_reason().unwrap_or("no reason").into());
        Err(Fault::Refused(head.status.as_u16(), cause))
    }

    fn send(
        &self,
        request: Result<Request<impl ureq::AsSendBody>, ureq::http::Error>,
        within: Option<Duration>,
    ) -> Result<Response<Body>, ureq::Error> {
        self.agent.run(self.agent.configure_request(request?).timeout_global(within).build())
    }

    /// The model that the setting names, or else the server's only one.
    fn name(&self, deadline: Instant) -> Result<String, Fault> {
        if let Some(name) = &self.address.model {
            return Ok(name.clone());
        }
        let listed = json_of(self.call("models", None, deadline)?)?;
        // Ollama's list is null while it has no model.
        let models = listed.get("data").ok_or(Fault::NotUnderstood)?.as_array();
        let names = models.into_iter().flatten().filter_map(|model| model["id"].as_str());
        match &names.map(String::from).collect::<Vec<_>>()[..] {
            [] => Err(Fault::NoModel),
            [only] => Ok(only.clone()),
            several => Err(Fault::Several(several.to_vec())),
        }
    }

    fn ask(&self, excerpt: &Excerpt, stop: &Stop) -> Result<MachineTranslation, Fault> {
        let deadline = Instant::now() + self.wait;
        let (name, language) = (self.name(deadline)?, excerpt.into.name());
        let task = include_str!("../../data/translate.txt").trim().replace("{language}", language);
        // One message, since some models' templates refuse a system message. Streamed, since the
        // server then stops working as soon as we hang up.
        let question = json!({
            "model": name,
            "messages": [{"role": "user", "content": format!("{task}\n\n{}", excerpt.arabic)}],
            "temperature": 0,
            "max_tokens": MOST_TOKENS,
            "stream": true,
        });
        let body = self.call("chat/completions", Some(&question), deadline)?;
        let made = match body.mime_type() {
            Some("text/event-stream") => {
                let events = BufReader::new(body.into_reader().take(LARGEST_ANSWER));
                reply::streamed(events, &name, stop)
            }
            _ => reply::whole(&json_of(body)?, &name),
        }?;
        if is_echo(&made.text, &excerpt.arabic) { Err(Fault::Empty) } else { Ok(made) }
    }

    fn worded(&self, fault: Fault) -> Message {
        let address = &self.address.base;
        let brief = |cause: String| takhrij_text::clip::slice(&cause, [0, LONGEST_CAUSE]);
        match fault {
            Fault::Unreachable(cause) => msg!(model_unreachable, address, cause),
            Fault::Slow => msg!(model_slow, address, seconds = self.wait.as_secs()),
            Fault::BrokeOff(cause) => msg!(model_broke_off, address, cause = brief(cause)),
            Fault::Refused(status, cause) => {
                msg!(model_refused, address, status = u32::from(status), cause = brief(cause))
            }
            Fault::NotUnderstood => msg!(model_not_understood, address),
            Fault::NoModel => msg!(model_none_offered, address),
            Fault::Several(names) => {
                let listed = Message::list(names.iter().take(20));
                msg!(model_several, address, names = listed, first = names.first())
            }
            Fault::Empty => msg!(model_said_nothing),
            Fault::Stopped => msg!(work_stopped),
        }
    }
}

/// A model too small for Arabic gives the text back, and its slips would then pass for the book's.
fn is_echo(answer: &str, arabic: &str) -> bool {
    let words = |text| token::tokens(text).into_iter().map(|token| token.folded);
    let sent: HashSet<_> = words(arabic).collect();
    let (same, new): (Vec<_>, Vec<_>) = words(answer).partition(|word| sent.contains(word));
    same.len() >= 4 * new.len()
}

fn json_of(body: Body) -> Result<Value, Fault> {
    let read = serde_json::from_reader(BufReader::new(body.into_reader().take(LARGEST_ANSWER)));
    read.map_err(|error| match error.is_io() {
        true => Fault::from(io::Error::from(error)),
        false => Fault::NotUnderstood,
    })
}

impl Translator for Model {
    fn translate(&self, excerpt: &Excerpt, stop: &Stop) -> Result<MachineTranslation, Message> {
        self.ask(excerpt, stop).map_err(|fault| self.worded(fault))
    }
}
