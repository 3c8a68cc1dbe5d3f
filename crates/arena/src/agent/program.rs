//! A program that speaks JSON lines on its standard streams. Each seat of each match has a process of its own.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use garnet_core::{Scene, words};
use garnet_env::text::{Line, Reply, Turn};
use serde::Deserialize;
use serde_json::{Value, json};

use super::process::Process;
use super::{Agent, Answer, Failure, Tokens};

const LONGEST_LINE: usize = 64 << 10;
/// The most lines in one turn that are not its reply.
const MOST_STRAY_LINES: usize = 100;
/// How much of its standard error is kept for a match.
const LARGEST_LOG: u64 = 1 << 20;
/// How long it has to exit once the match is over.
const GRACE: Duration = Duration::from_secs(2);

pub(crate) struct Program {
    pub(crate) command: Vec<String>,
    pub(crate) folder: PathBuf,
    pub(crate) timeout: Duration,
    /// The environment variables that it is not given.
    pub(crate) hidden: Vec<String>,
}

pub(super) struct Seated<'a> {
    program: &'a Program,
    log: Option<PathBuf>,
    /// `None` after a fault, until its next turn starts it again.
    running: Option<Running>,
    turns: u64,
}

/// Threads do the reading and writing, so that a program which does neither cannot block the match.
struct Running {
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    _process: Process,
}

impl Program {
    pub(crate) const TIMEOUT: Duration = Duration::from_secs(60);

    pub(super) fn start(&self, log: Option<PathBuf>) -> Result<Seated<'_>, String> {
        Ok(Seated { running: Some(self.run(log.as_deref())?), program: self, log, turns: 0 })
    }

    fn run(&self, log: Option<&Path>) -> Result<Running, String> {
        let (name, arguments) = self.command.split_first().ok_or("Its command is empty.")?;
        let unstarted = |error: io::Error| format!("{} did not start: {error}.", words::quote(name));
        let is_path = Path::new(name).components().count() > 1;
        let mut command = Command::new(if is_path {
            std::path::absolute(self.folder.join(name)).map_err(unstarted)?
        } else {
            name.into()
        });
        command.args(arguments).current_dir(&self.folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if log.is_some() { Stdio::piped() } else { Stdio::inherit() });
        for variable in &self.hidden {
            command.env_remove(variable);
        }
        let mut process = Process::spawn(&mut command).map_err(unstarted)?;
        let ((input, requests), (lines, output)) = (mpsc::channel::<String>(), mpsc::sync_channel(4));
        if let Some(mut stdin) = process.0.stdin.take() {
            thread::spawn(move || {
                requests.iter().try_for_each(|request| stdin.write_all(request.as_bytes()))
            });
        }
        if let Some(mut stdout) = process.0.stdout.take().map(BufReader::new) {
            thread::spawn(move || {
                std::iter::from_fn(|| next_line(&mut stdout)).try_for_each(|line| lines.send(line))
            });
        }
        if let Some((stderr, log)) = process.0.stderr.take().zip(log.map(Path::to_owned)) {
            thread::spawn(move || keep_errors(BufReader::new(stderr), &log));
        }
        Ok(Running { input, output, _process: process })
    }
}

/// It reads one byte more than a line may have.
fn next_line(reader: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = vec![];
    reader
        .take(LONGEST_LINE as u64 + 1)
        .read_until(b'\n', &mut line)
        .ok()
        .filter(|&size| size > 0)
        .map(|_| line)
}

fn keep_errors(mut errors: impl BufRead, log: &Path) -> io::Result<u64> {
    if !errors.fill_buf()?.is_empty()
        && let Ok(mut file) = File::options().create(true).append(true).open(log)
    {
        let room = LARGEST_LOG.saturating_sub(file.metadata()?.len());
        // A full disk is no reason to break the program's pipe.
        let _ = io::copy(&mut errors.by_ref().take(room), &mut file);
    }
    io::copy(&mut errors, &mut io::sink())
}

impl Running {
    /// A program that has stopped reading shows as one that does not answer.
    fn send(&self, message: &Value) {
        let _ = self.input.send(format!("{message}\n"));
    }

    fn receive(&self, id: u64, timeout: Duration) -> Result<Reply, String> {
        let (deadline, mut stray) = (Instant::now() + timeout, String::new());
        for _ in 0..=MOST_STRAY_LINES {
            let line = match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if line.len() > LONGEST_LINE => {
                    return Err(format!("It wrote a line of over {} KiB.", LONGEST_LINE >> 10));
                }
                Ok(line) => String::from_utf8_lossy(&line).into_owned(),
                Err(RecvTimeoutError::Timeout) => {
                    return Err(format!("It gave no reply within {timeout:?}.{stray}"));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(format!("It exited.{stray}")),
            };
            match serde_json::from_str::<Value>(line.trim_start_matches('\u{feff}')) {
                Ok(reply) if reply["id"] == id => {
                    return Reply::deserialize(reply)
                        .map_err(|error| format!("Its reply cannot be read: {error}."));
                }
                _ => {
                    stray =
                        format!(" It wrote {}, which is not JSON with the turn's id.", words::quote(&line))
                }
            }
        }
        Err(format!("It wrote over {MOST_STRAY_LINES} lines that were not its reply."))
    }
}

impl Agent for Seated<'_> {
    fn reply(&mut self, turn: &Turn, _spend: &mut dyn FnMut(Tokens)) -> Result<Answer, Failure> {
        let running = self.running.take().map_or_else(|| self.program.run(self.log.as_deref()), Ok);
        let running = running.map_err(Failure::Retired)?;
        self.turns += 1;
        let mut message = json!({ "type": "turn", "id": self.turns });
        if let (Some(message), Value::Object(fields)) = (message.as_object_mut(), json!(turn)) {
            message.extend(fields);
        }
        running.send(&message);
        let reply = running.receive(self.turns, self.program.timeout).map_err(|cause| {
            let log =
                self.log.as_ref().map(|log| format!(" Any errors that it wrote are in {}.", log.display()));
            Failure::Silent(cause + &log.unwrap_or_default())
        })?;
        self.running = Some(running);
        Ok(Answer { reply, text: None })
    }

    fn finish(&mut self, news: &[&Line], scene: &Scene) {
        let Some(running) = self.running.take() else { return };
        running.send(&json!({ "type": "end", "news": news, "scene": scene }));
        let (Running { input, output, _process }, deadline) = (running, Instant::now() + GRACE);
        drop(input);
        while deadline
            .checked_duration_since(Instant::now())
            .is_some_and(|left| output.recv_timeout(left).is_ok())
        {}
    }
}
