//! `takhrij serve` and `takhrij mcp`.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context as _, Result};
use serde_json::json;
use takhrij_server::{Server, ServerOptions};

use super::library::LibraryCommands;
use crate::Status;
use crate::context::Context;
use crate::model::{self, Model};
use crate::output::{self, Tone};

/// For a model, which must give up before the server gives up on its page.
const LONGEST_WAIT: Duration = Duration::from_secs(170);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  takhrij serve --open
  takhrij serve --host 0.0.0.0 --name books.example.org")]
pub(crate) struct Arguments {
    /// The port; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = ServerOptions::default().address.port())]
    port: u16,
    /// Open it in the browser
    #[arg(long)]
    open: bool,
    /// Share it, read-only, on this address [default without one: 0.0.0.0, which is every address]
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "0.0.0.0")]
    #[arg(value_parser = address)]
    host: Option<IpAddr>,
    /// Also answer to this host name, read-only, as behind a proxy
    #[arg(long, value_name = "NAME")]
    name: Vec<String>,
    #[command(flatten)]
    model: model::ModelArguments,
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    match text {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => text.parse().map_err(|_| "give an IP address of this machine; a name goes in --name"),
    }
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    let mut options = ServerOptions::default();
    options.address = (arguments.host.unwrap_or(options.address.ip()), arguments.port).into();
    options.names.clone_from(&arguments.name);
    let model = served_model(context, arguments)?;
    let librarian = LibraryCommands::new(context, model)?;
    let server = Server::bind(&options).with_context(|| {
        format!("cannot listen on {}; try another --port or --host", options.address)
    })?;
    if server.is_shared() {
        output::note("Shared, read-only, with no password. Mind the books' licences.");
    }
    server.run(librarian, |address| announce(context, address, arguments.open))?;
    output::note("Stopped.");
    Ok(Status::Done)
}

fn served_model(context: &Context, arguments: &Arguments) -> Result<Option<Model>> {
    let Some(mut model) = arguments.model.model()? else { return Ok(None) };
    if context.offline {
        output::warn("the pages offer no translation by your model: --offline connects to nothing");
        return Ok(None);
    }
    model.wait = model.wait.min(LONGEST_WAIT);
    Ok(Some(model))
}

fn announce(context: &Context, mut address: SocketAddr, open: bool) {
    let everywhere = address.ip().is_unspecified();
    match address {
        SocketAddr::V4(_) if everywhere => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        SocketAddr::V6(_) if everywhere => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let url = format!("http://{address}/");
    // A closed standard output is no reason to stop serving.
    let _ = output::show(context.json, &json!({"address": url}), |page| {
        page.line(0, Tone::Strong, &format!("takhrij is at {url}"));
    });
    if everywhere {
        output::note("Others reach it at this machine's own address, on the same port.");
    }
    output::note("Press Ctrl-C to stop it.");
    if open {
        // Some openers return only when the browser closes.
        std::thread::spawn(move || {
            if !browser().arg(&url).status().is_ok_and(|status| status.success()) {
                output::warn(&format!("cannot open a browser; open {url} yourself"));
            }
        });
    }
}

fn browser() -> Command {
    let (program, arguments) = match std::env::consts::OS {
        "macos" => ("open", &[][..]),
        "windows" => ("cmd", &["/C", "start", ""][..]),
        _ => ("xdg-open", &[][..]),
    };
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null()).stdout(Stdio::null());
    command
}

pub(super) fn mcp(context: &Context) -> Result<Status> {
    let served = takhrij_server::serve_mcp_concurrently(
        &LibraryCommands::new(context, None)?,
        io::stdin().lock(),
        io::stdout(),
    );
    match served {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Status::Done),
    }
}
