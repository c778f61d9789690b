//! Running another program on a file's bytes.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::{LARGEST_DOCUMENT, until};

const PATIENCE: Duration = Duration::from_secs(120);
/// How often to look whether anyone still waits.
const TICK: Duration = Duration::from_millis(50);

/// What a program writes, up to just over the limit, and the first line of its complaints.
pub(super) fn run(
    program: &str,
    arguments: &[&str],
    input: &[u8],
) -> io::Result<(Vec<u8>, Option<String>)> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Tesseract's threads make it slower on few cores.
    command.env("OMP_THREAD_LIMIT", "1");
    let mut child = command.spawn()?;
    let (Some(mut stdin), Some(stdout), Some(mut stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|threads| {
        threads.spawn(move || stdin.write_all(input));
        threads.spawn(move || {
            let mut output = Vec::new();
            let read = stdout.take(LARGEST_DOCUMENT as u64 + 1).read_to_end(&mut output);
            sender.send(read.map(|_| output))
        });
        let complaints = threads.spawn(move || {
            let mut first = Vec::new();
            let _ = (&mut stderr).take(400).read_to_end(&mut first);
            let _ = io::copy(&mut stderr, &mut io::sink());
            String::from_utf8_lossy(&first).lines().next().map(str::to_owned)
        });
        let output = (0..PATIENCE.div_duration_f32(TICK) as u32)
            .take_while(|_| !until::is_due())
            .find_map(|_| receiver.recv_timeout(TICK).ok())
            .unwrap_or(Err(io::ErrorKind::TimedOut.into()));
        let is_whole = output.as_ref().is_ok_and(|output| output.len() <= LARGEST_DOCUMENT);
        if !is_whole {
            let _ = child.kill();
        }
        let succeeded = child.wait()?.success();
        match complaints.join().unwrap_or_default() {
            complaint if succeeded || !is_whole => Ok((output?, complaint)),
            complaint => Err(io::Error::other(complaint.unwrap_or("the file is damaged".into()))),
        }
    })
}
