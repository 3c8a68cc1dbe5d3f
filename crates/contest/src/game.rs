//! One game as a contest.

use garnet_bots::{AnyBots, Bot, choose_move, choose_opener, is_random_bot_idle};
use garnet_core::log::{LogEntry, LogItem, Mover};
use garnet_core::notation::{Menu, Phrase, Verb};
use garnet_core::notice::Notice;
use garnet_core::{
    BySeat, Cast, Chance, Channel, ClockKind, Member, Narrate, OpenResult, Posting, Refusal, Seat, Seats,
    Stakes, Viewer, message,
};
use garnet_referee::{Floor, HouseMove, MoveRefusal, Referee};

use crate::advice::{AdviceTask, advise};
use crate::command::Command;
use crate::input::Input;
use crate::output::{ContestOutput, FeedEntry};
use crate::overview::ContestOverview;
use crate::read::CommandError;
use crate::scene::{PaymentView, PromptView, Scene, SeatView};
use crate::seating::{InMatch, Seating};
use crate::situation::{Moment, Situation};
use crate::table::{DayCommands, GameOnTable};
use crate::topic::FeedTopic;
use crate::traits::{
    BotPlayed, BotTask, BotTurn, Contest, DealOptions, HostAccess, Negotiable, Negotiator, PromiseScope,
};

/// A referee with its game's bots. It puts the referee's log and state into words for each viewer.
#[derive(Clone)]
pub struct GameContest {
    pub referee: Box<Referee>,
    pub bots: &'static dyn AnyBots,
    seating: Seating,
    /// How much of the referee's log has been drained.
    drained: usize,
}

impl GameContest {
    pub fn new(referee: Box<Referee>, bots: &'static dyn AnyBots) -> Self {
        Self { seating: Seating::everyone(referee.cast().size()), referee, bots, drained: 0 }
    }

    fn seat_view(&self, seat: Seat, member: &Member, viewer: Viewer) -> SeatView {
        let table = self.referee.table();
        let garnets = table.ledger.balances().seen(seat, viewer);
        let mut seat_view = SeatView::new(member, garnets, table.resigned.contains(seat));
        seat_view.items = table.items(seat).map(|item| item.id.to_owned()).collect();
        if self.referee.is_over() {
            seat_view.gain = table.garnets(seat) as i32 - member.garnets as i32;
            seat_view.payments = PaymentView::all_of(seat, table.ledger.transfers());
        }
        seat_view
    }

    fn prompt_for(&self, seat: Seat) -> Option<PromptView> {
        let referee = &self.referee;
        if referee.is_over() || referee.table().resigned.contains(seat) {
            return None;
        }
        Some(PromptView {
            id: referee.table().timer.step,
            moves: referee.menu(seat).offered(referee.cast()),
            house: referee.house_menu(seat).offered(referee.cast()),
        })
    }
}

fn output_of(entry: &LogEntry, cast: &Cast) -> ContestOutput {
    let line = |text: garnet_core::Message| FeedEntry {
        showing: entry.showing,
        ..FeedEntry::notice(entry.audience, text)
    };
    ContestOutput::Feed(match &entry.item {
        LogItem::Event(event) => {
            FeedEntry { event: Some(event.to_json()), topic: FeedTopic::Event, ..line(event.message(cast)) }
        }
        LogItem::Notice(notice) => FeedEntry {
            topic: topic_of(notice),
            is_headline: matches!(notice, Notice::Ended { .. }),
            ..line(notice.message(cast))
        },
        LogItem::Sealed { seat, phrase, mover } => {
            let action = phrase.words(cast);
            let text = match mover {
                Mover::Player => message!(cast, "sealed", seat = *seat, action),
                Mover::StandIn => message!(cast, "sealed-by-stand-in", seat = *seat, action),
            };
            line(text).about(FeedTopic::Seal)
        }
        LogItem::Signal(signal) => return ContestOutput::Signal((**signal).clone()),
    })
}

fn topic_of(notice: &Notice) -> FeedTopic {
    match notice {
        Notice::TimedOut(_) => FeedTopic::TimeOut,
        Notice::Forfeits { .. } | Notice::NoShow { .. } => FeedTopic::Forfeit,
        Notice::Paid(_) => FeedTopic::Payment,
        Notice::CapNear { .. } | Notice::LimitNear(_) => FeedTopic::Limit,
        Notice::OfferEnded { .. } => FeedTopic::OfferEnded,
        _ => FeedTopic::Other,
    }
}

impl Contest for GameContest {
    fn cast(&self) -> &Cast {
        self.referee.cast()
    }

    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        if self.referee.is_over() {
            return Err(MoveRefusal::MatchOver.into());
        }
        match input {
            &Input::Command { seat, mover, ref command } => match command {
                Command::Game(action) => self.referee.try_move(mover, seat, action),
                Command::House(action) => self.referee.try_house_move(mover, seat, *action),
                Command::Deal(_) | Command::Speech(_) => Err(CommandError::NoDeals.into()),
                Command::Day(_) | Command::Order(_) => Err(CommandError::NotByTheDay.into()),
            },
            Input::Ruling(ruling) => self.referee.rule(ruling),
            Input::Wait(length) => {
                self.referee.wait(*length);
                Ok(())
            }
        }
    }

    fn drain(&mut self) -> Vec<ContestOutput> {
        let table = self.referee.table();
        let fresh = &table.log[self.drained..];
        self.drained = table.log.len();
        fresh.iter().map(|entry| output_of(entry, &table.cast)).collect()
    }

    fn overview(&self) -> ContestOverview {
        let referee = &self.referee;
        let table = referee.table();
        let competitors = table.cast.competitors();
        let score_of = |seat| if competitors.contains(seat) { Some(referee.score(seat)) } else { None };
        ContestOverview {
            now: table.timer.now,
            step: table.timer.step,
            clock: table.timer.face(),
            effort: referee.clock().effort(),
            awaited: referee.awaited(),
            may_pass: referee.may_pass(),
            due: table.timer.next_due(),
            not_waited_for: table.not_waited_for,
            said_ready: table.said_ready,
            has_deal_to_answer: Seats::EMPTY,
            has_cue: Seats::EMPTY,
            has_person_waiting: Seats::EMPTY,
            episode: None,
            stage: 0,
            is_interval: false,
            absent: referee.absent(),
            away: referee.away(),
            day: None,
            checked_in: None,
            resigned: table.resigned,
            seated: table.cast.everyone(),
            scores: table.cast.members().map(|seat, _| score_of(seat)),
            garnets: table.ledger.balances().clone(),
            outcome: table.outcome.clone(),
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let is_over = self.referee.is_over();
        let overview = self.overview();
        // Once the match is over, everyone is shown its secrets.
        let knower = if is_over { Viewer::Host } else { viewer };
        let view = self.referee.game().map(|game| game.view(knower, self.cast())).unwrap_or_default();
        let scene = Scene {
            game: self.referee.id().to_owned(),
            stage: 0,
            seats: self.cast().members().map(|seat, member| self.seat_view(seat, member, knower)),
            you: viewer.seat(),
            view: view.json,
            description: view.words,
            awaited: overview.awaited_for(viewer),
            hides_who_has_chosen: overview.hides_who_has_chosen(),
            ready: overview.said_ready,
            clock: if is_over { None } else { Some(overview.clock) },
            prompt: viewer.seat().and_then(|seat| self.prompt_for(seat)),
            verdict: overview.verdict(),
            programme: None,
            deals: None,
            flashback: vec![],
            highlights: vec![],
            day: None,
        };
        match self.referee.explanation() {
            Some(explanation) => scene.explained(explanation),
            None => scene,
        }
    }

    fn channels(&self) -> Vec<Channel> {
        self.referee.channels()
    }

    fn table(&self) -> GameOnTable<'_> {
        GameOnTable {
            referee: InMatch::new(&self.referee),
            bots: self.bots,
            seating: &self.seating,
            is_covered: false,
            day_commands: DayCommands::None,
        }
    }

    fn referee_mut(&mut self) -> InMatch<&mut Referee> {
        InMatch::new(&mut self.referee)
    }
}

impl HostAccess for GameContest {
    fn open_result(&self) -> Option<OpenResult> {
        self.referee.open_result()
    }

    fn postings(&self) -> Vec<Posting> {
        let transfers = self.referee.table().ledger.transfers().iter();
        transfers
            .filter(|transfer| self.referee.is_over() || !transfer.is_secret)
            .map(Posting::from)
            .collect()
    }
}

impl Negotiable for GameContest {
    fn deal_options(&self, seat: Seat) -> DealOptions {
        DealOptions::at(&self.referee, seat)
    }

    fn scope_of(&self, verb: &Verb) -> PromiseScope {
        match self.referee.game() {
            Some(game) => PromiseScope { amounts: game.amounts(verb), ceremony: None },
            None => PromiseScope::default(),
        }
    }

    fn situation(&self) -> Situation {
        let competitors = self.cast().competitors();
        Situation {
            moment: Moment::Playing,
            game: self.referee.id().to_owned(),
            competitors,
            is_main_match: self.referee.info().stakes == Stakes::MainMatch,
            contenders: competitors,
            winners: Seats::EMPTY,
            losers: Seats::EMPTY,
            form: BySeat::filled(self.cast().size(), 0),
            ceremony: None,
        }
    }
}

impl BotPlayed for GameContest {
    fn bot_task(&self, seat: Seat, bot: Bot, negotiator: Option<Negotiator>) -> Option<BotTask> {
        let referee = &self.referee;
        if referee.is_over() || referee.table().resigned.contains(seat) {
            return None;
        }
        let is_awaited = referee.awaited().contains(seat);
        if referee.game().is_none() {
            return if is_awaited { Some(self.opener_task(seat, bot)) } else { None };
        }
        let floor = referee.floor(seat);
        let is_asked = is_awaited || referee.clock().kind == ClockKind::Talk;
        let or_ready = move |command: Option<Command>| match command {
            None if floor == Floor::Open => Some(Command::READY),
            command => command,
        };
        if bot == Bot::Random {
            let menu = referee.menu(seat);
            return Some(Box::new(move |chance| {
                let action = if is_random_bot_idle(floor, chance) { None } else { menu.random(chance) };
                if is_asked { or_ready(action.map(Command::Game)) } else { None }
            }));
        }
        let turn = BotTurn { referee: referee.copy_for(seat), bots: self.bots, seat, level: bot };
        Some(Box::new(move |chance| match negotiator {
            Some(negotiator) => or_ready(negotiator(&turn, chance)),
            None if is_asked => {
                let action = choose_move(turn.bots, bot, &turn.referee, seat, &mut Menu::default(), chance);
                or_ready(action.map(Command::Game))
            }
            None => None,
        }))
    }

    fn advice_task(&self, seat: Seat, asked: Option<&Phrase>) -> Option<AdviceTask> {
        let has_move = self.cast().competitors().contains(seat) && !self.referee.menu(seat).is_empty();
        if !has_move || asked.is_some_and(|action| self.referee.check_move(seat, action).is_err()) {
            return None;
        }
        let referee = self.referee.copy_for(seat);
        let bots = self.bots;
        let asked = asked.cloned();
        Some(Box::new(move |chance| advise(&referee, bots, seat, asked, chance)))
    }
}

impl GameContest {
    /// The work of a bot that is to say who starts.
    fn opener_task(&self, seat: Seat, bot: Bot) -> BotTask {
        let referee = self.referee.copy_for(seat);
        let bots = self.bots;
        Box::new(move |chance: &mut Chance| {
            Some(Command::House(HouseMove::First(choose_opener(bots, bot, &referee, seat, chance))))
        })
    }
}
