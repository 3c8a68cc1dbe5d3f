//! Bots playing each other at a whole match, with deals.

mod length;

use garnet_bots::Bot;
use garnet_bots::drive::{BotMatch, NextUp, drive};
pub use garnet_bots::sim::{SimBatch, Tally, WinCount};
use garnet_contest::{Command, DayPhase, Input, TextInput};
use garnet_core::log::Mover;
use garnet_core::{BySeat, Chance, ClockKind, Millis, Seat, Seats, Setup, SetupError, Tempo};

use self::length::AtPeoplesPace;
use crate::catalogue::Catalogue;
use crate::running::Match;

/// Plays a batch of matches between bots. A game at the tempo `rules` is played without deals, which is much faster,
/// unless its bots can get nowhere without them.
pub fn simulate(catalogue: &Catalogue, batch: &SimBatch) -> Result<Tally, SetupError> {
    if let Some(game) = catalogue.find(&batch.setup.game)?.as_game()
        && batch.setup.tempo == Tempo::Rules
        && (!game.definition.info.needs_talk || batch.field == Bot::Random)
    {
        return game.definition.simulate(batch);
    }
    let mut tally = Tally::default();
    let mut chance = batch.bots_chance();
    for number in batch.matches.clone() {
        let mut played = catalogue.start(&batch.setup_of(number))?;
        let competitors = played.cast().competitors();
        let challenger = batch.challenger_seat(number, competitors);
        let bots = played.cast().members().map(|seat, _| batch.bot(seat, challenger));
        let mut bots = DealingBots { played: &mut played, bots, can_speak: true, watch: &mut |_, _| {} };
        match batch.setup.tempo {
            Tempo::Rules => tally.moves += drive(&mut bots, &mut chance),
            Tempo::Daily => {
                tally.moves += drive(&mut bots, &mut chance);
                tally.length = tally.length + played.overview().now;
            }
            Tempo::Show | Tempo::Evening => {
                tally.moves += drive(&mut AtPeoplesPace::new(bots), &mut chance);
                tally.length = tally.length + length::of(&mut played);
            }
        }
        assert!(played.garnets_add_up(), "the garnets do not balance in match {number}");
        tally.count(played.overview().outcome.as_ref(), competitors, challenger);
    }
    Ok(tally)
}

/// Plays a whole match with this bot in every seat, and returns it with its inputs. The set-up decides all of it.
pub fn playthrough(
    catalogue: &Catalogue,
    setup: &Setup,
    bot: Bot,
) -> Result<(Match, Vec<TextInput>), SetupError> {
    let mut played = catalogue.start(setup)?;
    let bots = played.cast().members().map(|_, _| bot);
    let mut inputs = vec![];
    let mut record = |played: &Match, input: &Input| inputs.push(input.to_text(played.cast()));
    let mut chance = Chance::new(setup.seed.derive("bots"));
    drive(&mut DealingBots { played: &mut played, bots, can_speak: true, watch: &mut record }, &mut chance);
    Ok((played, inputs))
}

/// A bot in every seat of a match.
pub struct DealingBots<'a> {
    pub played: &'a mut Match,
    pub bots: BySeat<Bot>,
    /// Whether they make speech acts. They make deals either way.
    pub can_speak: bool,
    /// It is shown the match and each input, before the input is applied.
    pub watch: &'a mut dyn FnMut(&Match, &Input),
}

impl DealingBots<'_> {
    fn apply(&mut self, input: &Input) -> bool {
        (self.watch)(self.played, input);
        self.played.apply(input).is_ok()
    }
}

impl BotMatch for DealingBots<'_> {
    fn next_up(&self) -> Option<NextUp> {
        let overview = self.played.overview();
        if overview.outcome.is_some() {
            return None;
        }
        let is_floor = overview.clock.kind == ClockKind::Talk;
        Some(NextUp { is_floor, seats: if is_floor { self.bots.seats() } else { overview.awaited } })
    }

    fn time_left(&self) -> Option<Millis> {
        let overview = self.played.overview();
        Some(overview.due? - overview.now)
    }

    fn wait(&mut self, length: Millis) {
        self.apply(&Input::Wait(length));
    }

    fn is_by_calendar(&self) -> bool {
        self.played.overview().day.is_some_and(DayPhase::is_by_calendar)
    }

    /// Talk takes no time and is no move, so a bot says all that it has to first.
    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        loop {
            let mover = if self.can_speak { Mover::Player } else { Mover::StandIn };
            let task = self.played.bot_task(seat, self.bots[seat], mover, Seats::EMPTY);
            let Some(command) = task.and_then(|task| task(chance)) else { return false };
            let is_speech = matches!(command, Command::Speech(_));
            let is_taken = self.apply(&Input::by(seat, command));
            if !is_speech || !is_taken {
                return is_taken;
            }
        }
    }
}
