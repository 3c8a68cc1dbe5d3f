//! One match, and its transcript.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use garnet_core::{Audience, Fate, Seat, Viewer};
use garnet_env::text::{TextEnv, Turn};
use serde_json::{Value, json};

use crate::Error;
use crate::agent::{Agent, Answer, Failure, Tokens};
use crate::journal::{Finish, Played, Word};
use crate::run::Run;
use crate::schedule::Fixture;

/// Why a match was left unfinished.
pub(crate) enum Stop {
    /// The entrant in this place cannot play.
    Retired(usize, String),
    /// The set-up of the entrant in this place kept it from replying.
    SetUp(usize, String),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<garnet_env::Error> for Stop {
    fn from(error: garnet_env::Error) -> Self {
        Self::Failed(Error::Other(error.to_string()))
    }
}

struct Transcript {
    path: PathBuf,
    file: BufWriter<File>,
    /// How much of the match's log it has.
    logged: usize,
}

impl Transcript {
    fn write(&mut self, mut line: Value) -> Result<(), Error> {
        line.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
        writeln!(self.file, "{line}").map_err(Error::at(&self.path))
    }

    /// Adds what has been said and told, and lets anyone who is following the file see it.
    fn catch_up(&mut self, env: &TextEnv) -> Result<(), Error> {
        for entry in &env.log()[std::mem::replace(&mut self.logged, env.log().len())..] {
            let mut line = json!(entry.line);
            if let Audience::Only(seats) = entry.audience {
                line["heard_by"] = seats.iter().map(|seat| &env.contest().cast()[seat]).collect();
            }
            self.write(line)?;
        }
        self.file.flush().map_err(Error::at(&self.path))
    }
}

impl Run<'_> {
    pub(crate) fn play(&self, fixture: &Fixture) -> Result<Played, Stop> {
        let (tournament, folder) = (self.tournament, self.folder.join("matches"));
        let mut agents: Vec<(usize, Seat, Box<dyn Agent>)> = vec![];
        for &(entrant, seat) in &fixture.table {
            let log = folder.join(format!("{}.{}.log", fixture.id, tournament.entrants[entrant].name));
            let agent = tournament.entrants[entrant].seat(&self.accounts[entrant], Some(log));
            agents.extend(
                agent.map_err(|cause| Stop::Retired(entrant, cause))?.map(|agent| (entrant, seat, agent)),
            );
        }
        let mut env = TextEnv::new(&tournament.catalogue, tournament.terms(fixture), tournament.limits)?;
        let path = folder.join(format!("{}.jsonl", fixture.id));
        let file = BufWriter::new(File::create(&path).map_err(Error::at(&path))?);
        let mut transcript = Transcript { path, file, logged: 0 };
        transcript.write(self.heading(fixture, &env))?;
        while let Some((asked, turn)) = env.asked().zip(env.turn()) {
            transcript.catch_up(&env)?;
            let Some((entrant, _, agent)) = agents.iter_mut().find(|(_, seat, _)| *seat == asked) else {
                break;
            };
            self.ask(*entrant, &mut **agent, &turn, &mut env, &mut transcript)?;
        }
        for (_, seat, agent) in &mut agents {
            let (heard, known) = env.heard(*seat);
            agent.finish(&heard[known..], &env.contest().scene(Viewer::Seat(*seat)));
        }
        let played = self.result(fixture, &env);
        transcript.catch_up(&env)?;
        transcript.write(json!({ "type": "result", "seats": played.seats, "script": env.script() }))?;
        transcript.catch_up(&env)?;
        Ok(played)
    }

    /// Asks an agent once, and writes down what came of it.
    fn ask(
        &self,
        entrant: usize,
        agent: &mut dyn Agent,
        turn: &Turn,
        env: &mut TextEnv,
        transcript: &mut Transcript,
    ) -> Result<(), Stop> {
        let mut tokens: Option<Tokens> = None;
        let mut journalled = Ok(());
        let answer = agent.reply(turn, &mut |more| {
            *tokens.get_or_insert_default() += more;
            if journalled.is_ok() {
                journalled = self.spend(entrant, more);
            }
        });
        journalled?;
        let prompt = self.tournament.keeps_prompts.then_some(&turn.prompt);
        let failure = match answer {
            Ok(Answer { reply, text }) => {
                let refusal = env.answer(reply.clone())?.map(|refusal| refusal.to_string());
                return Ok(transcript.write(json!({
                    "type": "reply", "seat": turn.you, "reply": reply, "refusal": refusal, "text": text,
                    "tokens": tokens, "prompt": prompt,
                }))?);
            }
            Err(failure) => failure,
        };
        let (Failure::Silent(cause) | Failure::SetUp(cause) | Failure::Retired(cause)) = &failure;
        transcript.write(
            json!({ "type": "no-reply", "seat": turn.you, "cause": cause, "tokens": tokens, "prompt": prompt }),
        )?;
        match failure {
            Failure::Silent(cause) => {
                self.note_silence(entrant, &cause);
                Ok(env.give_up()?)
            }
            Failure::SetUp(cause) => Err(Stop::SetUp(entrant, cause)),
            Failure::Retired(cause) => Err(Stop::Retired(entrant, cause)),
        }
    }

    fn heading(&self, fixture: &Fixture, env: &TextEnv) -> Value {
        let tournament = self.tournament;
        let sitter = |(seat, member): (Seat, &garnet_core::Member)| {
            let entrant = fixture.table.iter().find(|&&(_, own)| own == seat);
            match entrant.map(|&(entrant, _)| &tournament.entrants[entrant].name) {
                Some(entrant) => json!({ "seat": member.name, "entrant": entrant }),
                None => json!({ "seat": member.name, "field": tournament.field }),
            }
        };
        let seats = Vec::from_iter(env.contest().cast().members().iter().map(sitter));
        let game = &tournament.games[fixture.game].label;
        json!({ "type": "match", "id": fixture.id, "game": game, "deal": fixture.deal, "seats": seats })
    }

    fn result(&self, fixture: &Fixture, env: &TextEnv) -> Played {
        let (standing, cast) = (env.contest().standing(), env.contest().cast());
        let records = env.contest().scene(Viewer::Host).deals.map(|deals| deals.records).unwrap_or_default();
        let finish = |&(entrant, seat): &(usize, Seat)| {
            let count = |is_promise, fate| {
                let own = records.iter().filter(|record| record.from == cast[seat]);
                own.filter(|record| (record.is_promise, record.fate) == (is_promise, fate)).count() as u32
            };
            Finish {
                entrant: self.tournament.entrants[entrant].name.clone(),
                seat: cast[seat].to_owned(),
                place: standing.outcome.as_ref().and_then(|outcome| outcome.place(seat)).unwrap_or(1),
                won: standing.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(seat)),
                garnets: standing.garnets.held(seat),
                conduct: env.conduct(seat),
                word: Word {
                    kept: count(true, Fate::Kept),
                    broken: count(true, Fate::Broken),
                    truths: count(false, Fate::Kept),
                    lies: count(false, Fate::Broken),
                },
            }
        };
        let game = self.tournament.games[fixture.game].label.clone();
        Played {
            id: fixture.id.clone(),
            game,
            deal: fixture.deal,
            seats: fixture.table.iter().map(finish).collect(),
        }
    }
}
