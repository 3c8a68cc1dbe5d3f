//! Playing one match of a tournament.

use garnet_core::{Member, Seat, Viewer};
use garnet_env::text::{AgentTurn, TextEnv};
use garnet_match::DealFate;
use serde_json::{Value, json};

use super::TournamentRun;
use crate::ArenaError;
use crate::agent::{Agent, AgentFailure, AgentReply, TokenCount};
use crate::journal::{Honesty, MatchResult, SeatResult};
use crate::schedule::ScheduledMatch;
use crate::transcript::Transcript;

/// Why a match was left unfinished.
pub(crate) enum MatchStop {
    /// The entrant with this index cannot play.
    Retired(usize, String),
    /// The set-up of the entrant with this index kept it from replying.
    SetUp(usize, String),
    Failed(ArenaError),
}

impl From<ArenaError> for MatchStop {
    fn from(error: ArenaError) -> Self {
        Self::Failed(error)
    }
}

impl From<garnet_env::EnvError> for MatchStop {
    fn from(error: garnet_env::EnvError) -> Self {
        Self::Failed(ArenaError::Other(error.to_string()))
    }
}

/// An outside agent in its seat for one match.
struct SeatedAgent<'a> {
    /// An index into the tournament's entrants.
    entrant: usize,
    seat: Seat,
    agent: Box<dyn Agent + 'a>,
}

impl TournamentRun<'_> {
    pub(crate) fn play(&self, scheduled: &ScheduledMatch) -> Result<MatchResult, MatchStop> {
        let tournament = self.tournament;
        let folder = self.folder.join("matches");
        let mut agents = vec![];
        for &(entrant, seat) in &scheduled.table {
            let log = folder.join(format!("{}.{}.log", scheduled.id, tournament.entrants[entrant].name));
            let started = tournament.entrants[entrant].start_agent(&self.usage[entrant], Some(log));
            if let Some(agent) = started.map_err(|cause| MatchStop::Retired(entrant, cause))? {
                agents.push(SeatedAgent { entrant, seat, agent });
            }
        }
        let mut env = TextEnv::new(&tournament.catalogue, tournament.terms(scheduled), tournament.limits)?;
        let mut transcript = Transcript::create(folder.join(format!("{}.jsonl", scheduled.id)))?;
        transcript.write(self.heading(scheduled, &env))?;
        while let Some((asked, turn)) = env.asked().zip(env.turn()) {
            transcript.catch_up(&env)?;
            let seated =
                agents.iter_mut().find(|seated| seated.seat == asked).expect("bots fill every other seat");
            self.ask(seated.entrant, &mut *seated.agent, &turn, &mut env, &mut transcript)?;
        }
        for SeatedAgent { seat, agent, .. } in &mut agents {
            let (heard, known) = env.heard(*seat);
            agent.finish(&heard[known..], &env.contest().scene(Viewer::Seat(*seat)));
        }
        let result = self.result(scheduled, &env);
        transcript.catch_up(&env)?;
        transcript.write(json!({ "type": "result", "seats": result.seats, "script": env.script() }))?;
        // This adds nothing, but flushes the file.
        transcript.catch_up(&env)?;
        Ok(result)
    }

    /// Asks an agent once, and writes down what came of it.
    fn ask(
        &self,
        entrant: usize,
        agent: &mut dyn Agent,
        turn: &AgentTurn,
        env: &mut TextEnv,
        transcript: &mut Transcript,
    ) -> Result<(), MatchStop> {
        let mut tokens: Option<TokenCount> = None;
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
            Ok(AgentReply { reply, text }) => {
                let refusal = env.answer(reply.clone())?.map(|refusal| refusal.to_string());
                return Ok(transcript.write(json!({
                    "type": "reply", "seat": turn.you, "reply": reply, "refusal": refusal, "text": text,
                    "tokens": tokens, "prompt": prompt,
                }))?);
            }
            Err(failure) => failure,
        };
        let (AgentFailure::Silent(cause) | AgentFailure::SetUp(cause) | AgentFailure::Retired(cause)) =
            &failure;
        transcript.write(
            json!({ "type": "no-reply", "seat": turn.you, "cause": cause, "tokens": tokens, "prompt": prompt }),
        )?;
        match failure {
            AgentFailure::Silent(cause) => {
                self.note_silence(entrant, &cause);
                Ok(env.give_up()?)
            }
            AgentFailure::SetUp(cause) => Err(MatchStop::SetUp(entrant, cause)),
            AgentFailure::Retired(cause) => Err(MatchStop::Retired(entrant, cause)),
        }
    }

    /// A transcript's first line.
    fn heading(&self, scheduled: &ScheduledMatch, env: &TextEnv) -> Value {
        let tournament = self.tournament;
        let sitter = |(seat, member): (Seat, &Member)| {
            let entrant = scheduled.table.iter().find(|&&(_, own)| own == seat);
            match entrant.map(|&(entrant, _)| &tournament.entrants[entrant].name) {
                Some(entrant) => json!({ "seat": member.name, "entrant": entrant }),
                None => json!({ "seat": member.name, "field": tournament.field }),
            }
        };
        let seats = Vec::from_iter(env.contest().cast().members().iter().map(sitter));
        let game = &tournament.games[scheduled.game].label;
        json!({ "type": "match", "id": scheduled.id, "game": game, "deal": scheduled.deal, "seats": seats })
    }

    fn result(&self, scheduled: &ScheduledMatch, env: &TextEnv) -> MatchResult {
        let overview = env.contest().overview();
        let cast = env.contest().cast();
        let records = env.contest().scene(Viewer::Host).deals.map(|deals| deals.records).unwrap_or_default();
        let seat_result = |&(entrant, seat): &(usize, Seat)| {
            let count = |is_promise, fate| {
                let own = records.iter().filter(|record| record.from == cast[seat]);
                own.filter(|record| record.is_promise == is_promise && record.fate == fate).count() as u32
            };
            SeatResult {
                entrant: self.tournament.entrants[entrant].name.clone(),
                seat: cast[seat].to_owned(),
                place: overview.outcome.as_ref().and_then(|outcome| outcome.place(seat)).unwrap_or(1),
                won: overview.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(seat)),
                garnets: overview.garnets.held(seat),
                conduct: env.conduct(seat),
                honesty: Honesty {
                    kept: count(true, DealFate::Kept),
                    broken: count(true, DealFate::Broken),
                    truths: count(false, DealFate::Kept),
                    lies: count(false, DealFate::Broken),
                },
            }
        };
        let game = self.tournament.games[scheduled.game].label.clone();
        MatchResult {
            id: scheduled.id.clone(),
            game,
            deal: scheduled.deal,
            seats: scheduled.table.iter().map(seat_result).collect(),
        }
    }
}
