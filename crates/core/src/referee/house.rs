//! The moves of every game, and the host's rulings.

use garnet_macros::notation;

use super::{Notice, Referee};
use crate::notation::{Notation, Offered, Prompt, Verb};
use crate::{
    Ask, Cast, Chance, Channel, ClockKind, Ending, Game, Match, Outcome, Refusal, Report, Ruling, Seat,
    Seats, Stakes, Transfer, talk,
};

#[notation]
pub(crate) enum HouseMove {
    /// Say that you need no more time. An open phase ends once everyone has.
    Ready,
    /// Leave the match, and lose it.
    Resign,
    /// Give garnets away. A competitor cannot during their own death match.
    #[say("give GARNETS to SEAT")]
    Give(u32, Seat),
    /// Say who starts, when the choice is yours.
    #[say("first SEAT")]
    First(Seat),
    /// As a helper, have a bot play your seat for the rest of this match.
    Away,
    /// Take your seat back from a bot, as any other move does too. By the day, check in for a live match.
    Here,
}

impl Ask {
    /// Offers the move that takes a seat back from a bot, in place of the one that leaves it to one.
    pub fn offer_return(&mut self) {
        let [away, here] = [HouseMove::Away, HouseMove::Here].map(|action| action.phrase().verb);
        self.house.retain(|offered| offered.usage != away.usage && offered.usage != here.usage);
        self.house.push(here.into());
    }
}

/// The moves of a seat that has no part in the game on the table.
pub struct Aside(Prompt<HouseMove>);

impl Aside {
    pub fn new(garnets: u32, reach: Seats) -> Self {
        let mut prompt = Prompt::default();
        prompt.offer(HouseMove::Give, (1..=garnets, reach));
        prompt.allow(HouseMove::Resign);
        Self(prompt)
    }

    pub fn offered(&self, cast: &Cast) -> Vec<Offered> {
        self.0.offered(cast)
    }

    /// The garnets and their receiver, if `text` is a gift that can be made.
    pub fn gift(&self, text: &str, cast: &Cast) -> Result<(u32, Seat), Refusal> {
        let verbs: Vec<&Verb> = HouseMove::VERBS.iter().collect();
        let action =
            crate::notation::read(text, &verbs, cast).ok().filter(|phrase| phrase.verb.name() == "give");
        match action.map(|phrase| self.0.accept(&phrase, cast)).transpose()? {
            Some(HouseMove::Give(garnets, to)) => Ok((garnets, to)),
            _ => Err("You are not in this match.".into()),
        }
    }
}

impl<G: Game> Referee<G> {
    pub(super) fn is_duelling(&self, seat: Seat) -> bool {
        self.terms.stakes == Stakes::DeathMatch && self.table.cast.competitors().contains(seat)
    }

    /// The garnets that a seat may give away now.
    pub(super) fn purse(&self, seat: Seat) -> u32 {
        if self.is_duelling(seat) || self.table.resigned.contains(seat) { 0 } else { self.spendable(seat) }
    }

    pub(super) fn house_prompt(&self, seat: Seat) -> Prompt<HouseMove> {
        let (table, mut prompt) = (&self.table, Prompt::default());
        if self.over || self.table.resigned.contains(seat) {
            return prompt;
        }
        if self.game.is_none() && self.awaited().contains(seat) {
            prompt.offer(HouseMove::First, table.cast.competitors());
        }
        if table.timer.running.clock.kind == ClockKind::Talk
            && !(table.not_waited_for & table.said_ready).contains(seat)
        {
            prompt.allow(HouseMove::Ready);
        }
        prompt.offer(HouseMove::Give, (1..=self.purse(seat), talk::reach(&self.talk(), seat)));
        prompt.allow(HouseMove::Resign);
        if (self.away | self.absent()).contains(seat) {
            prompt.allow(HouseMove::Here);
        } else if self.terms.stakes != Stakes::Season && !table.cast.competitors().contains(seat) {
            prompt.allow(HouseMove::Away);
        }
        prompt
    }

    pub(super) fn talk(&self) -> Vec<Channel> {
        match &self.game {
            Some(game) if !self.over => game.talk(&self.table.cast),
            _ => vec![Channel::hall(self.table.cast.everyone())],
        }
    }

    pub(super) fn house_move(&mut self, seat: Seat, action: HouseMove) {
        self.missed[seat.at()] = 0;
        match action {
            HouseMove::Ready if self.table.timer.running.clock.kind == ClockKind::Talk => {
                self.table.not_waited_for.insert(seat);
                self.table.said_ready.insert(seat);
            }
            HouseMove::Ready | HouseMove::Here => {}
            HouseMove::Away => {
                self.away.insert(seat);
                self.table.notice(Notice::Away(seat));
            }
            HouseMove::Resign => self.resign(seat),
            HouseMove::Give(garnets, to) => {
                self.table.transfer(Transfer::gift(seat, to, garnets));
                self.table.report(|| Report::Gift { from: seat, to, garnets });
            }
            HouseMove::First(first) => {
                self.table.notice(Notice::Starts(first));
                return self.deal(first);
            }
        }
        self.settle();
    }

    pub(super) fn choose_opener_by_lot(&mut self, chance: &mut Chance) {
        let first = chance.among(self.table.cast.competitors()).unwrap_or(Seat::FIRST);
        self.table.notice(Notice::StartsByLot(first));
        self.deal(first);
    }

    fn resign(&mut self, seat: Seat) {
        self.table.resigned.insert(seat);
        self.table.notice(Notice::Resigned(seat));
        let competitors = self.table.cast.competitors();
        let decides =
            self.terms.stakes == Stakes::DeathMatch || (competitors - self.table.resigned).len() < 2;
        if competitors.contains(seat) && decides {
            self.end_early(Ending::Resigned);
        } else if let Some(game) = &mut self.game {
            game.leave(seat, &mut self.table);
        } else if self.awaited().contains(seat) {
            self.expire();
        }
    }

    /// Ranks the competitors as they stand. Those who left are put last when the match concludes.
    pub(super) fn end_early(&mut self, ending: Ending) {
        let score = |seat| self.game.as_ref().map_or(0, |game| game.score(seat));
        self.table
            .finish(Outcome::by(self.table.cast.competitors() - self.table.resigned, score).ended(ending));
    }

    pub(super) fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        let table = &mut self.table;
        match *ruling {
            Ruling::Extend(extra) => {
                table.timer.running.deadline =
                    Some(table.timer.running.deadline.ok_or("No clock is running.")? + extra);
                let running = &mut table.timer.running;
                running.alarm =
                    running.alarm.map(|alarm| if running.shows_alarm { alarm + extra } else { alarm });
                table.notice(Notice::Extended(extra));
            }
            Ruling::Call(ref text) => {
                let (game, mut prompt) =
                    (self.game.as_mut().ok_or("The game has not started.")?, Prompt::default());
                game.rulings(&mut prompt);
                if prompt.is_empty() {
                    return Err(
                        format!("The game has nothing to rule on now. {}", crate::script::RULINGS).into()
                    );
                }
                let verbs: Vec<&Verb> = G::Move::VERBS.iter().collect();
                let action =
                    prompt.accept(&crate::notation::read(text, &verbs, &table.cast)?, &table.cast)?;
                game.objection_to_ruling(&action).map_or(Ok(()), Err)?;
                game.rule(action, table);
                self.settle();
            }
            Ruling::Result(placing) => {
                let open = self.open_result().ok_or("No result is open to a ruling now.")?;
                open.admit(placing)?;
                let score = |seat| self.game.as_ref().map_or(0, |game| game.score(seat));
                let outcome = Outcome::between(open.competitors, placing.winners, placing.losers, score);
                self.table.finish(outcome.ended(Ending::Ruled));
                self.settle();
            }
            Ruling::Close => {
                table.notice(Notice::Closed);
                self.expire();
            }
            Ruling::Garnets(seat, change) => {
                table.transfer(table.ledger.balances().correction(seat, change)?)
            }
        }
        Ok(())
    }
}
