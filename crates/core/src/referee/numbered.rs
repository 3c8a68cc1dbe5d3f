//! The referee as a [`Position`].

use std::sync::Arc;

use super::{HouseMove, Opener, Referee};
use crate::notation::{Arg, Notation, Prompt, Verb};
use crate::observe::{Observation, Observe};
use crate::table::Happening;
use crate::{
    Bot, Chance, ClockKind, Forms, Game, Match, Millis, Outcome, Phase, Position, Refusal, Seat, Seed,
    Showing, Stakes, Viewer,
};

#[derive(Clone)]
pub(crate) struct Numbered<G: Game> {
    referee: Referee<G>,
    verbs: Verbs,
    /// For each seat, how long the log was when it last moved. Empty in a game that shows nothing once.
    moved_at: Vec<usize>,
}

/// A game's verbs, and then the house's.
#[derive(Clone)]
struct Verbs(Arc<[&'static Verb]>);

impl Verbs {
    fn new(own: &'static [Verb], has_gifts: bool, has_chooser: bool) -> Self {
        let house = HouseMove::VERBS.iter().filter(|verb| match verb.name() {
            "give" => has_gifts,
            "first" => has_chooser,
            name => name == "ready",
        });
        Self(own.iter().chain(house).collect())
    }

    fn place(&self, house_verb: usize) -> Option<usize> {
        self.0.iter().rposition(|verb| verb.usage == HouseMove::VERBS[house_verb].usage)
    }

    fn offer(&self, house: &Prompt<HouseMove>, is_floor: bool, forms: &mut Forms) {
        for (verb, slots) in house.menu().numbered() {
            let suits = is_floor || HouseMove::VERBS[verb].name() != "give";
            self.place(verb).filter(|_| suits).into_iter().for_each(|place| forms.0.push(place, slots));
        }
    }

    fn house_move(&self, place: usize, args: &[Arg]) -> Result<HouseMove, Refusal> {
        let verb = (0..HouseMove::VERBS.len()).find(|&verb| self.place(verb) == Some(place));
        verb.and_then(|verb| HouseMove::build(verb, &mut args.iter())).ok_or_else(no_such_move)
    }

    fn number(&self, action: &HouseMove) -> Option<(usize, Vec<Arg>)> {
        Some((self.place(action.verb())?, action.args()))
    }
}

fn no_such_move() -> Refusal {
    "There is no such move.".into()
}

impl<G: Game> Numbered<G> {
    pub(crate) fn new(mut referee: Referee<G>, keeps_events: bool) -> Self {
        (referee.table.recording, referee.notes_deeds) = (keeps_events || G::GLIMPSE > 0, false);
        let (cast, terms) = (&referee.table.cast, &referee.terms);
        let has_gifts = terms.stakes != Stakes::DeathMatch || cast.everyone() != cast.competitors();
        Self {
            verbs: Verbs::new(G::Move::VERBS, has_gifts, matches!(terms.opener, Opener::ChosenBy(_))),
            moved_at: vec![0; if G::GLIMPSE > 0 { cast.size() } else { 0 }],
            referee,
        }
    }

    fn is_floor(&self) -> bool {
        self.referee.table.timer.running.clock.kind == ClockKind::Talk
    }
}

impl<G: Game> Position for Numbered<G> {
    fn contest(&self) -> &dyn Match {
        &self.referee
    }

    fn copy(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn restart(&mut self, seed: Seed) {
        self.referee.table.chance = Chance::new(seed);
        self.referee.restart();
        self.moved_at.fill(0);
    }

    fn verbs(&self) -> &[&'static Verb] {
        &self.verbs.0
    }

    fn phase(&self) -> Option<Phase> {
        let (table, timer) = (&self.referee.table, &self.referee.table.timer);
        (!self.referee.over).then(|| Phase {
            now: timer.now,
            step: timer.step,
            clock: timer.face(),
            due: timer.next_due(),
            awaited: self.referee.awaited(),
            seated: table.cast.everyone() - table.resigned,
            resting: table.not_waited_for & table.said_ready,
        })
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.referee.table.outcome.as_ref()
    }

    fn offer(&self, seat: Seat, forms: &mut Forms) {
        Prompt::over(&mut forms.0, |prompt| self.referee.prompt(seat, prompt));
        if self.is_floor() || self.referee.game.is_none() {
            self.verbs.offer(&self.referee.house_prompt(seat), self.is_floor(), forms);
        }
    }

    fn play(&mut self, seat: Seat, verb: usize, args: &[Arg]) -> Result<(), Refusal> {
        if verb >= G::Move::VERBS.len() {
            self.referee.house_move(seat, self.verbs.house_move(verb, args)?);
            return Ok(());
        }
        let action = G::Move::build(verb, &mut args.iter()).ok_or_else(no_such_move)?;
        if let Some((game, Arg::Text(_))) = self.referee.game.as_ref().zip(args.last()) {
            game.objection(seat, &action).map_or(Ok(()), Err)?;
        }
        if let Some(moved_at) = self.moved_at.get_mut(seat.at()) {
            *moved_at = self.referee.table.log.len();
        }
        self.referee.play(seat, action);
        Ok(())
    }

    fn suggest(&self, seat: Seat, bot: Bot, chance: &mut Chance) -> Option<(usize, Vec<Arg>)> {
        let table = &self.referee.table;
        if self.referee.game.is_none() {
            let favourite = G::best_opener(seat).filter(|_| bot == Bot::Genius);
            let first = favourite.or_else(|| chance.among(table.cast.competitors()))?;
            return self.verbs.number(&HouseMove::First(first));
        }
        let is_busy = (table.not_waited_for & table.said_ready | self.referee.awaited()).contains(seat);
        match self.referee.bots_move(seat, bot, &mut Prompt::default(), chance) {
            Some(action) => Some((action.verb(), action.args())),
            None => self.verbs.number(&HouseMove::Ready).filter(|_| self.is_floor() && !is_busy),
        }
    }

    fn wait(&mut self, length: Millis) {
        self.referee.wait(length);
    }

    fn observe(&self, seat: Seat, out: &mut Observation) {
        let (table, viewer) = (&self.referee.table, Viewer::Seat(seat));
        match &self.referee.game {
            Some(game) => game.view(viewer).observe(out),
            None => out.skip(G::View::width(out.seats())),
        }
        let numbers = out.take(G::GLIMPSE);
        if G::GLIMPSE > 0 && !numbers.is_empty() {
            for logged in &table.log[self.moved_at[seat.at()]..] {
                if let (Showing::Once, Happening::Event(event)) = (logged.showing, &logged.what)
                    && logged.audience.includes(viewer)
                {
                    G::glimpse(event, numbers);
                }
            }
        }
        Seat::range(out.seats())
            .for_each(|other| out.push(table.ledger.balances().seen(other, viewer) as f32));
    }
}
