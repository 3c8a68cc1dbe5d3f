//! Speech acts: what people, bots and outside agents can say to each other, beside making deals.

mod act;
mod deal_line;
mod motive;

use garnet_bots::Term;
use garnet_core::notation::{Blank, Notation, Verb};
use garnet_core::{Cast, MapSeats, Message, Seat, Seats, label, message};

pub use self::act::{Act, ActKind};
pub use self::deal_line::DealLine;
pub use self::motive::Motive;

/// Where something is said. In a room of several people it can be addressed to one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Private(Seat),
    Hall(Option<Seat>),
    /// The room of the speaker's alliance.
    Alliance(Option<Seat>),
    Confessional,
}

impl Address {
    /// The seat that is spoken to.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Private(seat) => Some(seat),
            Self::Hall(seat) | Self::Alliance(seat) => seat,
            Self::Confessional => None,
        }
    }

    /// Tells who said these words, and where.
    pub fn report(self, cast: &Cast, from: Seat, words: Message) -> Message {
        match self {
            Self::Private(to) => message!(cast, "heard-in-private", from, to, words),
            Self::Hall(None) => message!(cast, "heard-aloud", from, words),
            Self::Hall(Some(to)) => message!(cast, "heard-aloud-to", from, to, words),
            Self::Alliance(_) => message!(cast, "heard-by-allies", from, words),
            Self::Confessional => message!(cast, "heard-in-confessional", from, words),
        }
    }

    /// The same place, addressed to this seat.
    pub fn to(self, seat: Seat) -> Self {
        match self {
            Self::Private(_) => Self::Private(seat),
            Self::Hall(_) => Self::Hall(Some(seat)),
            Self::Alliance(_) => Self::Alliance(Some(seat)),
            Self::Confessional => Self::Confessional,
        }
    }
}

/// One utterance, as a command.
#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    pub address: Address,
    pub act: Act,
    /// What an act that [has a term](Act::has_term) speaks of. Every other act has [`Term::Nothing`].
    pub quoted: Term,
    pub motive: Option<Motive>,
}

impl Speech {
    pub const TALK: &Verb = &Verb::plain("talk SEAT: ACT", &[Blank::SEAT, Blank::TEXT], label!("talk-help"));
    pub const ALOUD: &Verb =
        &Verb::plain("aloud SEAT: ACT", &[Blank::SEAT, Blank::TEXT], label!("aloud-help"));
    pub const HUDDLE: &Verb =
        &Verb::plain("huddle SEAT: ACT", &[Blank::SEAT, Blank::TEXT], label!("huddle-help"));
    pub const CONFESS: &Verb = &Verb::plain("confess ACT", &[Blank::TEXT], label!("confess-help"));
    pub const VERBS: [&Verb; 4] = [Self::TALK, Self::ALOUD, Self::HUDDLE, Self::CONFESS];

    pub fn new(address: Address, act: Act) -> Self {
        Self { address, act, quoted: Term::Nothing, motive: None }
    }

    /// "`giver` has promised me `term`."
    pub fn quote(address: Address, giver: Seat, term: Term) -> Self {
        Self { quoted: term, ..Self::new(address, Act::Quote(giver)) }
    }

    pub fn with_term(self, term: Term) -> Self {
        Self { quoted: term, ..self }
    }

    pub fn because(self, motive: impl Into<Option<Motive>>) -> Self {
        Self { motive: motive.into(), ..self }
    }

    /// Whether it commits its speaker: it changes an alliance or a plan, or says of others what could be shown up as a
    /// lie. Typed words never make such an act until their reading has been confirmed.
    pub fn is_binding(&self) -> bool {
        use Act::*;
        match self.act {
            Ally | AllyAs(_) | Join | Rebuff | Leave | ProposePlan | FollowPlan | RejectPlan => true,
            AlliedWith(_) | Alone | Target(_) | ReportAllies(..) | ReportTarget(..) | Quote(_) | Admit
            | Intend => true,
            Accuse(accused) => self.address != Address::Private(accused),
            _ => false,
        }
    }

    /// As it is typed.
    pub fn write(&self, cast: &Cast) -> String {
        let mut text = match self.address {
            Address::Private(_) => "talk",
            Address::Hall(_) => "aloud",
            Address::Alliance(_) => "huddle",
            Address::Confessional => "confess",
        }
        .to_owned();
        if let Some(seat) = self.address.seat() {
            text = format!("{text} {}", &cast[seat]);
        }
        if self.address != Address::Confessional {
            text.push(':');
        }
        text = format!("{text} {}", self.act.phrase().write(cast));
        if self.act.has_term() {
            text = format!("{text}: {}", self.quoted.write(cast));
        }
        match self.motive {
            Some(motive) => format!("{text} because {motive}"),
            None => text,
        }
    }

    /// In the speaker's own plain words. `quoted` is that term in words. A motive that has nobody else to be about is
    /// about the `hearers`.
    pub fn sentences(&self, cast: &Cast, quoted: Message, hearers: Seats) -> Vec<Message> {
        let phrase = self.act.phrase();
        let mut sentences = vec![match self.act {
            Act::Quote(seat) => message!("said-quote", seat = cast.people(seat), term = quoted),
            Act::Intend => message!("said-intend", term = quoted),
            Act::Advise => message!("said-advise", term = quoted),
            Act::AlliedWith(allies) => message!("act-allied-with", first = cast.people(allies.kinds())),
            _ => phrase.words(cast),
        }];
        if let Some(motive) = self.motive {
            let subject = phrase.seats().first().or(self.address.seat());
            sentences.push(motive.words(cast.people(subject.map_or(hearers, Seats::one))));
        }
        sentences
    }
}

impl MapSeats for Speech {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        let act =
            Act::from_phrase(&self.act.phrase().map_seats(replace)).expect("only its seats have changed");
        let address = self.address.seat().map_or(self.address, |seat| self.address.to(replace(seat)));
        Self { address, act, quoted: self.quoted.map_seats(replace), motive: self.motive }
    }
}

/// Something that a seat has said, whether as a speech act or in making a deal. A room shows it as a line of chat.
#[derive(Clone, Debug, PartialEq)]
pub struct Spoken {
    pub from: Seat,
    pub address: Address,
    /// `None` for what is said in making a deal.
    pub act: Option<Act>,
    /// Whole sentences in plain words. A character can have its own way to say each.
    pub sentences: Vec<Message>,
    /// Whether it answers something that was said to the speaker.
    pub is_reply: bool,
    /// How many of the first sentences a bot says even if it must repeat itself to.
    pub essential: usize,
}
