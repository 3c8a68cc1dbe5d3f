//! A match in play.

use garnet_bots::{Bot, Term};
use garnet_contest::{
    Act, Address, AdviceTask, BotTask, Command, Contest, ContestOutput, ContestOverview, DealMove, FeedEntry,
    FeedTopic, Input, MoveRefusal, Scene, TalkOption, TalkOptions, TextInput, read_input,
};
use garnet_core::log::Mover;
use garnet_core::message::as_data;
use garnet_core::notation::{Notation, Offered, Phrase};
use garnet_core::{Cast, Channel, Message, OpenResult, Posting, Refusal, Seat, Seats, Viewer, message};
use garnet_deals::Deals;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A game or a season in play, with its deals. It is a function of its set-up and its inputs, in order.
pub struct Match {
    contest: Box<dyn Contest>,
    deals: Deals,
}

/// A season between two of its matches, as it is stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct MatchCheckpoint {
    #[serde(rename = "book")]
    pub(crate) deals: Value,
    #[serde(rename = "inner")]
    pub(crate) contest: Value,
}

impl Match {
    pub(crate) fn new(mut contest: Box<dyn Contest>, mut deals: Deals) -> Self {
        deals.follow(&mut *contest, None);
        Self { contest, deals }
    }

    pub fn cast(&self) -> &Cast {
        self.contest.cast()
    }

    /// Reads a typed or stored input. What it means depends on the game that is on, so apply it before any other.
    pub fn read(&self, input: &TextInput) -> Result<Input, Refusal> {
        read_input(&*self.contest, input)
    }

    /// Reads an input and applies it.
    pub fn apply_text(&mut self, input: &TextInput) -> Result<(), Refusal> {
        self.apply(&self.read(input)?)
    }

    /// Takes one input. A refused one changes nothing.
    pub fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        let &Input::Command { seat, mover, ref command } = input else {
            self.contest.apply(input)?;
            self.deals.follow(&mut *self.contest, None);
            return Ok(());
        };
        if !self.cast().everyone().contains(seat) {
            return Err(MoveRefusal::NoSuchSeat.into());
        }
        let reported = self.deals.reports_mut().len();
        match command {
            Command::Deal(action) => self.deals.make(&mut *self.contest, mover, seat, action)?,
            Command::Speech(speech) => self.deals.speak(&*self.contest, mover, seat, speech)?,
            _ => {
                self.contest.apply(input)?;
                self.deals.follow(&mut *self.contest, Some(seat));
            }
        }
        // The lines that follow name the seat as the mover, and its player must not take them for their own doing.
        if mover == Mover::StandIn && *command != Command::READY {
            let line = FeedEntry::notice(seat, stand_in_line(seat, command, self.contest.cast()));
            self.deals.reports_mut().insert(reported, ContestOutput::Feed(line.about(FeedTopic::Proxy)));
        }
        Ok(())
    }

    /// The lines that have been told since this was last called.
    pub fn drain(&mut self) -> Vec<FeedEntry> {
        self.deals.reports_mut().drain(..).filter_map(ContestOutput::feed_entry).collect()
    }

    /// The referee's own summary, secrets included. It is never sent to a player.
    pub fn overview(&self) -> ContestOverview {
        let (has_cue, has_person_waiting) = self.deals.seats_with_cues();
        ContestOverview {
            has_deal_to_answer: self.deals.seats_to_answer(),
            has_cue,
            has_person_waiting,
            ..self.contest.overview()
        }
    }

    /// All that `viewer` is shown.
    pub fn scene(&self, viewer: Viewer) -> Scene {
        Scene {
            deals: self.deals.view(&*self.contest, viewer),
            flashback: self.deals.flashback(self.cast(), viewer),
            ..self.contest.scene(viewer)
        }
    }

    /// Who may talk to whom now.
    pub fn channels(&self) -> Vec<Channel> {
        let mut channels = self.contest.channels();
        channels.extend(self.deals.alliance_rooms(&channels));
        channels
    }

    /// What a seat could say at an address.
    pub fn talk_options(&self, seat: Seat, address: Address) -> TalkOptions {
        self.deals.talk_options(&*self.contest, seat, address)
    }

    /// The question that a seat has been asked at an address, and has not answered.
    pub fn open_question(&self, seat: Seat, address: Address) -> Option<&Act> {
        self.deals.open_question(seat, address)
    }

    /// A deal, a speech act or a gift as a seat would be offered it, if the seat could give it now.
    pub fn talk_option(&self, seat: Seat, command: &Command) -> Option<TalkOption> {
        let contest = &*self.contest;
        self.deals.can_give(contest, seat, command).then(|| self.deals.talk_option(contest, seat, command))
    }

    /// Why a seat could not make a deal now, if it could not.
    pub fn obstacle(&self, seat: Seat, deal: &DealMove) -> Option<Message> {
        self.deals.obstacle(&*self.contest, seat, deal)
    }

    /// Whether a move's text is a deal, a speech act or a gift that the seat could give now.
    pub fn is_talk(&self, seat: Seat, text: &str) -> bool {
        let input = self.read(&TextInput::Move(seat, text.to_owned()));
        matches!(input, Ok(Input::Command { command, .. }) if self.talk_option(seat, &command).is_some())
    }

    /// The promises that `asker` would want from `mover`, and that `mover` could really keep, most pressing first.
    pub fn requests(&self, asker: Seat, mover: Seat) -> Vec<Term> {
        self.deals.requests(&*self.contest, asker, mover)
    }

    /// Whether a bot's command would be one approach to a person, or one line in the hall, too many for this phase.
    pub fn would_flood(&self, seat: Seat, command: &Command) -> bool {
        self.deals.would_flood(seat, command)
    }

    /// A bot's work on its next command. `busy` are the people who want no more offers. As a [`Mover::StandIn`] for a
    /// person it keeps their word and makes deals, but says nothing.
    pub fn bot_task(&self, seat: Seat, bot: Bot, mover: Mover, busy: Seats) -> Option<BotTask> {
        self.deals.bot_task(&*self.contest, seat, bot, busy, mover)
    }

    /// See [`BotPlayed::advice_task`](garnet_contest::BotPlayed::advice_task).
    pub fn advice_task(&self, seat: Seat, asked: Option<&Phrase>) -> Option<AdviceTask> {
        self.contest.advice_task(seat, asked)
    }

    /// The moves that the game gives its host now.
    pub fn rulings(&self) -> Vec<Offered> {
        self.contest.table().rulings()
    }

    /// The match that a ruling on the result would end or correct, if there is one.
    pub fn open_result(&self) -> Option<OpenResult> {
        self.contest.open_result()
    }

    /// Every movement of garnets that is public by now.
    pub fn postings(&self) -> Vec<Posting> {
        self.contest.postings()
    }

    /// All that lasts, if the last input ended one of a season's matches.
    /// [`Catalogue::resume`](crate::Catalogue::resume) goes on from it, without running any of them again.
    pub fn checkpoint(&self) -> Option<Value> {
        let contest = as_data(|| self.contest.checkpoint())?;
        let checkpoint = MatchCheckpoint { deals: self.deals.checkpoint(self.cast())?, contest };
        Some(serde_json::to_value(checkpoint).expect("a checkpoint is plain data"))
    }

    /// The game or the season itself, without its deals.
    pub fn contest(&self) -> &dyn Contest {
        &*self.contest
    }

    pub fn contest_mut(&mut self) -> &mut dyn Contest {
        &mut *self.contest
    }

    /// Whether the public record leads from each seat's opening garnets to those that it is seen to hold.
    pub fn garnets_add_up(&self) -> bool {
        let mut expected = self.cast().members().map(|_, member| i64::from(member.garnets));
        for posting in self.postings() {
            if let Some(payer) = posting.from {
                expected[payer] -= i64::from(posting.amount);
            }
            if let Some(payee) = posting.to {
                expected[payee] += i64::from(posting.amount);
            }
        }
        let overview = self.overview();
        let viewer = if overview.outcome.is_some() { Viewer::Host } else { Viewer::Spectator };
        expected.iter().all(|(seat, &garnets)| garnets == i64::from(overview.garnets.seen(seat, viewer)))
    }
}

fn stand_in_line(seat: Seat, command: &Command, cast: &Cast) -> Message {
    let action = match command {
        Command::Deal(_) | Command::Speech(_) => return message!(cast, "stand-in-negotiates", seat),
        Command::Game(action) => action.words(cast),
        Command::House(action) => action.phrase().words(cast),
        Command::Day(action) => action.phrase().words(cast),
        Command::Order(order) => order.words(cast),
    };
    message!(cast, "stand-in-moves", seat, action)
}
