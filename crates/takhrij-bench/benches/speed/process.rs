//! Running a program for its time and its memory.

use std::ffi::{OsStr, OsString};
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const RUNS: usize = 21;

pub(crate) struct Process {
    program: OsString,
    arguments: Vec<OsString>,
    /// The exit status that is expected.
    pub(crate) status: i32,
}

impl Process {
    pub(crate) fn new(program: impl AsRef<OsStr>) -> Self {
        Self { program: program.as_ref().into(), arguments: Vec::new(), status: 0 }
    }

    pub(crate) fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        self
    }

    /// Expects the status of a first run, as a verdict sets it.
    pub(crate) fn with_its_status(self) -> Self {
        let first = Command::new(&self.program).args(&self.arguments).output();
        Self {
            status: first
                .ok()
                .and_then(|first| first.status.code())
                .filter(|&code| code < 2)
                .unwrap_or(0),
            ..self
        }
    }

    /// The milliseconds of one run, and what it wrote.
    fn run(&self) -> Result<(f64, Output)> {
        let start = Instant::now();
        // Through a pipe: `rg` stops at the first hit when its output goes nowhere.
        let output =
            Command::new(&self.program).args(&self.arguments).stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("cannot run {}", self.program.display()))?;
        let ms = start.elapsed().as_secs_f64() * 1000.0;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.code() == Some(self.status), "{:?} failed: {errors}", self.arguments);
        Ok((ms, output))
    }

    pub(crate) fn output(&self) -> Result<String> {
        Ok(String::from_utf8(self.run()?.1.stdout)?)
    }

    /// The milliseconds of one run, and its peak resident megabytes, mapped pages included.
    pub(crate) fn measured(&self) -> Result<(f64, u64)> {
        let (ms, output) = Self { status: self.status, ..Self::new("time") }
            .with(["-f", "%M"])
            .with([&self.program])
            .with(&self.arguments)
            .run()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        let kilobytes: u64 = errors.lines().last().context("`time` printed nothing")?.parse()?;
        Ok((ms, kilobytes / 1024))
    }
}

/// The median milliseconds of each. They run in turns, so that both meet the same noise.
pub(crate) fn medians(processes: [&Process; 2]) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (process, times) in processes.iter().zip(&mut times) {
            times.push(process.run()?.0);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[RUNS / 2]
    }))
}
