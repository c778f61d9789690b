//! `takhrij completions` and `takhrij man`, both made from the arguments' own descriptions.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::{Arguments, Status, output};

pub(super) fn completions(shell: Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "takhrij", &mut script);
    output::print(&String::from_utf8(script)?).map(|_| Status::Done)
}

/// One page for all the commands, so that it can be read from a pipe.
pub(super) fn man() -> Result<Status> {
    let mut top = Arguments::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    let man = Man::new(top.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    man.render_extra_section(&mut page)?;
    let mut page = String::from_utf8(page)?.replace(".SH EXTRA", ".SH EXAMPLES");
    top = top.mut_args(|argument| argument.hide(true));
    top.build();
    for command in top.get_subcommands() {
        section(command, &mut page)?;
    }
    output::print(&page).map(|_| Status::Done)
}

fn section(command: &clap::Command, page: &mut String) -> Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|inner| section(inner, page));
    }
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    man.render_extra_section(&mut text)?;
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    *page += &format!(".SH \"{name}\"\n");
    for line in String::from_utf8(text)?.lines() {
        *page += if line.starts_with(".SH") { ".PP" } else { line };
        page.push('\n');
    }
    Ok(())
}
