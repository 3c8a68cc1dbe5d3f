//! A game for what no listed one has yet: a group with compulsory turns, something shown once, and a bot
//! that fails.

use garnet_bots::prelude::*;

garnet_core::catalogues!();

#[options]
pub(crate) struct Options {
    #[read(number(30, 1..=99))]
    turns: u8,
}

#[notation]
pub(crate) enum Move {
    Run,
}

#[events]
pub(crate) enum Event {
    Password,

    Ran { seat: Seat },
}

#[view]
#[derive(Copy)]
pub(crate) struct Relay {
    runner: Seat,
    turns_left: u8,
}

impl Narrate for Relay {
    fn message(&self, cast: &Cast) -> Message {
        self.runner.message(cast)
    }
}

impl Explain for Relay {
    fn cause(&self, _: &MatchEnd) -> Message {
        "The last move ended the match.".into()
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        Message::spaced([end.cast.people(seat), "played to the end.".into()])
    }
}

impl Game for Relay {
    const INFO: Info = Info {
        variants: &[Variant::new("only", label!("variant-only"), &[Role::new(Part::Competitor, 3, 3..=3)])],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = Self;

    fn start(options: &Options, table: &mut Table) -> Self {
        table.flash(Audience::Everyone, Event::Password);
        Self { runner: Seat::FIRST, turns_left: options.turns }
    }

    fn awaited(&self) -> Seats {
        Seats::one(self.runner)
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if seat == self.runner {
            prompt.allow(Move::Run);
        }
    }

    fn play(&mut self, seat: Seat, _: Move, table: &mut Table) {
        table.announce(Event::Ran { seat });
        *self = Self { runner: table.contenders().after(seat), turns_left: self.turns_left - 1 };
        if self.turns_left == 0 {
            table.finish(Outcome::by(table.contenders(), |_| ()));
        }
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, _: Viewer) -> Self {
        *self
    }

    fn redeal(&mut self, _: Seat, _: &mut Chance) {}
}

impl Bots for Relay {
    fn casual(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Move> {
        assert!(bot.view.turns_left > 1, "this bot is faulty on the last turn");
        Some(Move::Run)
    }
}

impl Bargaining for Relay {}
