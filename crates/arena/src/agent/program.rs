//! A program that speaks JSON lines on its standard streams. Each seat of each match has a process of its own.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use garnet_core::words;
use garnet_env::text::{AgentTurn, HeardLine, TurnReply};
use garnet_match::Scene;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::process::ProcessGroup;
use super::{Agent, AgentFailure, AgentReply, TokenCount};

const LONGEST_LINE: usize = 64 << 10;
/// The most lines in one turn that are not the reply.
const MOST_STRAY_LINES: usize = 100;
/// How many bytes of a program's standard error are kept for a match.
const LARGEST_LOG: u64 = 1 << 20;
/// How long a program has to exit once the match is over.
const TIME_TO_EXIT: Duration = Duration::from_secs(2);

pub(crate) struct Program {
    pub(crate) command: Vec<String>,
    pub(crate) folder: PathBuf,
    pub(crate) timeout: Duration,
    /// The environment variables that the program is not given.
    pub(crate) hidden_variables: Vec<String>,
}

pub(super) struct ProgramAgent<'a> {
    program: &'a Program,
    log: Option<PathBuf>,
    /// `None` after a fault, until the next turn starts the program again.
    running: Option<RunningProgram>,
    turns: u64,
}

/// What a program is sent, one to a line.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum ProgramMessage<'a> {
    Turn {
        id: u64,
        #[serde(flatten)]
        turn: &'a AgentTurn,
    },
    End {
        news: &'a [&'a HeardLine],
        scene: &'a Scene,
    },
}

/// Threads do the reading and writing, so that a program which does neither cannot block the match.
struct RunningProgram {
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    _process: ProcessGroup,
}

impl Program {
    pub(crate) const TIMEOUT: Duration = Duration::from_secs(60);

    pub(super) fn start(&self, log: Option<PathBuf>) -> Result<ProgramAgent<'_>, String> {
        Ok(ProgramAgent { running: Some(self.run(log.as_deref())?), program: self, log, turns: 0 })
    }

    fn run(&self, log: Option<&Path>) -> Result<RunningProgram, String> {
        let (name, arguments) = self.command.split_first().ok_or("Its command is empty.")?;
        let unstarted = |error: io::Error| format!("{} did not start: {error}.", words::quote(name));
        let is_path = Path::new(name).components().count() > 1;
        let executable = if is_path {
            std::path::absolute(self.folder.join(name)).map_err(unstarted)?
        } else {
            name.into()
        };
        let mut command = Command::new(executable);
        command.args(arguments).current_dir(&self.folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if log.is_some() { Stdio::piped() } else { Stdio::inherit() });
        for variable in &self.hidden_variables {
            command.env_remove(variable);
        }
        let mut process = ProcessGroup::spawn(&mut command).map_err(unstarted)?;

        let mut stdin = process.0.stdin.take().expect("it is piped");
        let (input, requests) = mpsc::channel::<String>();
        thread::spawn(move || requests.iter().try_for_each(|request| stdin.write_all(request.as_bytes())));

        let mut stdout = BufReader::new(process.0.stdout.take().expect("it is piped"));
        let (lines, output) = mpsc::sync_channel(4);
        thread::spawn(move || {
            while let Some(line) = next_line(&mut stdout) {
                if lines.send(line).is_err() {
                    break;
                }
            }
        });

        if let Some(log) = log.map(Path::to_owned) {
            let stderr = process.0.stderr.take().expect("it is piped when there is a log");
            thread::spawn(move || keep_errors(BufReader::new(stderr), &log));
        }
        Ok(RunningProgram { input, output, _process: process })
    }
}

/// `None` once the stream has ended. At most one byte more than a line may have is read, which shows that it is too long.
fn next_line(reader: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = vec![];
    let size = reader.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line).ok()?;
    (size > 0).then_some(line)
}

/// Adds a program's standard error to its log, up to the limit, and drops the rest.
fn keep_errors(mut errors: impl BufRead, log: &Path) -> io::Result<u64> {
    if !errors.fill_buf()?.is_empty()
        && let Ok(mut file) = File::options().create(true).append(true).open(log)
    {
        let space = LARGEST_LOG.saturating_sub(file.metadata()?.len());
        // A full disk is no reason to break the program's pipe.
        let _ = io::copy(&mut errors.by_ref().take(space), &mut file);
    }
    io::copy(&mut errors, &mut io::sink())
}

impl RunningProgram {
    /// A program that has stopped reading shows as one that does not answer.
    fn send(&self, message: &ProgramMessage) {
        let line = serde_json::to_string(message).expect("a message is plain data") + "\n";
        let _ = self.input.send(line);
    }

    fn receive(&self, id: u64, timeout: Duration) -> Result<TurnReply, String> {
        let deadline = Instant::now() + timeout;
        // A sentence on the last line that was not the reply, if there has been one.
        let mut stray = String::new();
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
                    return TurnReply::deserialize(reply)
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

impl Agent for ProgramAgent<'_> {
    fn reply(
        &mut self,
        turn: &AgentTurn,
        _spend: &mut dyn FnMut(TokenCount),
    ) -> Result<AgentReply, AgentFailure> {
        let running = match self.running.take() {
            Some(running) => running,
            None => self.program.run(self.log.as_deref()).map_err(AgentFailure::Retired)?,
        };
        self.turns += 1;
        running.send(&ProgramMessage::Turn { id: self.turns, turn });
        let reply = running.receive(self.turns, self.program.timeout).map_err(|cause| match &self.log {
            Some(log) => {
                AgentFailure::Silent(format!("{cause} Any errors that it wrote are in {}.", log.display()))
            }
            None => AgentFailure::Silent(cause),
        })?;
        self.running = Some(running);
        Ok(AgentReply { reply, text: None })
    }

    fn finish(&mut self, news: &[&HeardLine], scene: &Scene) {
        let Some(running) = self.running.take() else { return };
        running.send(&ProgramMessage::End { news, scene });
        let RunningProgram { input, output, _process } = running;
        // Closing its input tells the program to exit, and its output closes when it has.
        drop(input);
        let deadline = Instant::now() + TIME_TO_EXIT;
        while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
            if output.recv_timeout(time_left).is_err() {
                break;
            }
        }
    }
}
