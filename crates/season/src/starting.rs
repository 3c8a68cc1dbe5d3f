//! Starting the game that each step of a season plays, with the right people in its seats.

use garnet_bots::{Bots, bots_of};
use garnet_contest::{GameContest, InMatch, Seating};
use garnet_core::prelude::*;
use garnet_core::{Setup, Tempo};
use garnet_daily::DayFormat;
use garnet_referee::TypedReferee;

use crate::ceremony::{Ceremony, CeremonyOptions};
use crate::current_match::{CurrentMatch, MatchOffset};
use crate::ids;
use crate::interval::{IntervalContext, IntervalGame, IntervalOptions};
use crate::items::{FinalGameItems, FinalItems, ItemsOptions};
use crate::options::Options;
use crate::picker::{PickableGame, Picker, PickerOptions};
use crate::state::SeasonState;
use crate::step::{SeasonMatch, SeasonStep};
use crate::supplied::SuppliedOptions;
use crate::token::ImmunityToken;

const BACKS_KEY: &str = "backs";
const GARNETS_KEY: &str = "garnets";
const ITEMS_KEY: &str = "items";
/// The options of a match that its season sets.
pub(crate) const SET_BY_SEASON: [&str; 3] = [BACKS_KEY, GARNETS_KEY, ITEMS_KEY];

/// A game that has started, before it is wrapped for play by the day.
struct StartedGame {
    game: GameContest,
    setup: Setup,
    seating: Seating,
}

impl SeasonState {
    /// Starts whatever a step plays.
    pub(crate) fn start_step(
        &mut self,
        step: &SeasonStep,
        offset: MatchOffset,
    ) -> Result<CurrentMatch, SetupError> {
        self.ledger_heading =
            match step.season_match().map(|season_match| self.progress.game_for(season_match)) {
                Some(scheduled) if !scheduled.is_picked() => scheduled.name(&self.games),
                _ => message!("between-matches"),
            };
        let StartedGame { game, setup, seating } = match step {
            SeasonStep::Playing(season_match) => {
                let started = self.start_match(season_match)?;
                self.record_sides(&started);
                started
            }
            SeasonStep::Picking(duel) => self.start_picker(duel)?,
            SeasonStep::Ceremony(main) => self.start_ceremony(main)?,
            SeasonStep::Items => self.start_items()?,
            _ => self.start_interval(step)?,
        };
        // Those who could be sent in by the token may be asleep, so a briefing that has it is never part of a sitting.
        let sitting = if self.token_in(step).is_some() { None } else { self.progress.sitting };
        let checked_in = sitting.map(|seats| seating.seats_of(seats).unconverted());
        let format = self.day_format(step, &game);
        let contest = garnet_daily::in_format(game, &setup, format, checked_in);
        Ok(CurrentMatch::new(contest, seating, offset))
    }

    /// The match that a briefing is for, as it would start now.
    pub(crate) fn preview(&self, season_match: &SeasonMatch) -> Result<GameContest, SetupError> {
        Ok(self.start_match(season_match)?.game)
    }

    /// The token, if it can be searched for or played in this step.
    fn token_in(&self, step: &SeasonStep) -> Option<&ImmunityToken> {
        match step {
            // By the day, a Main Match would have to wait for everyone to search.
            SeasonStep::Briefing(SeasonMatch::Main) if self.setup.tempo == Tempo::Daily => None,
            SeasonStep::Briefing(_) => self.progress.token.as_ref(),
            _ => None,
        }
    }

    /// How a step is laid over the days.
    fn day_format(&self, step: &SeasonStep, game: &GameContest) -> DayFormat {
        match step {
            SeasonStep::Playing(_) => DayFormat::of(game),
            SeasonStep::Picking(_) => DayFormat::Live,
            SeasonStep::Ceremony(_) => DayFormat::Orders,
            SeasonStep::Items => DayFormat::Rounds,
            SeasonStep::Recap(SeasonMatch::Main, _) => DayFormat::Break,
            _ if self.token_in(step).is_some() => DayFormat::Break,
            _ => DayFormat::Pause,
        }
    }

    fn start_picker(&self, duel: &SeasonMatch) -> Result<StartedGame, SetupError> {
        let mut games = vec![];
        for scheduled in self.progress.schedule.pool() {
            games.push(PickableGame {
                id: scheduled.game.as_str().into(),
                name: scheduled.name(&self.games),
                minutes: scheduled.minutes(&self.games),
                edge: self.games.find(&scheduled.game)?.listing().edge,
            });
        }
        let options = PickerOptions { games, remaining: self.progress.remaining_games() };
        self.start_built_in::<Picker, _>(ids::PICKER, self.competitors(duel), options)
    }

    fn start_ceremony(&self, main: &InMatch<Outcome>) -> Result<StartedGame, SetupError> {
        let seats: Vec<Seat> = self.alive().iter().chain(self.progress.electors.iter()).collect();
        let death = self.progress.game_for(&SeasonMatch::Death(vec![]));
        let most_duellists = if death.is_picked() { 2 } else { death.variant(&self.games)?.roles[0].most };
        let form = seats.iter().map(|&seat| self.form_of(seat)).collect();
        let options = CeremonyOptions { outcome: main.clone().unconverted(), most_duellists, form };
        self.start_built_in::<Ceremony, _>(ids::CEREMONY, seats, options)
    }

    fn start_items(&self) -> Result<StartedGame, SetupError> {
        let mut games = vec![];
        for scheduled in self.progress.schedule.final_games() {
            let items = scheduled.variant(&self.games)?.items;
            games.push(FinalGameItems {
                id: scheduled.game.clone(),
                name: scheduled.name(&self.games),
                items,
            });
        }
        let fixed_draw = self.setup.read::<Options>(&self.cast)?.draw;
        let seats = self.alive().iter().chain(self.givers()).collect();
        self.start_built_in::<FinalItems, _>(ids::ITEMS, seats, ItemsOptions { games, fixed_draw })
    }

    fn start_interval(&self, step: &SeasonStep) -> Result<StartedGame, SetupError> {
        let options =
            IntervalOptions { context: self.interval_context(step), token: self.token_in(step).cloned() };
        self.start_built_in::<IntervalGame, _>(ids::BRIEFING, self.cast.everyone().iter().collect(), options)
    }

    fn interval_context(&self, step: &SeasonStep) -> IntervalContext {
        let alive = self.alive();
        let quitters = self.progress.quitters;
        let mut context = IntervalContext { present: alive, ..IntervalContext::default() };
        match step {
            SeasonStep::Briefing(season_match) => {
                context.competitors = self.competitors(season_match).into_iter().collect();
                context.points = season_match.prediction_points();
                context.has_ceremony = matches!(season_match, SeasonMatch::Main);
            }
            SeasonStep::ItemsBriefing => context.present = alive | self.givers().collect(),
            SeasonStep::Recap(SeasonMatch::Main, main) => {
                let main = Seating::new(&self.competitors(&SeasonMatch::Main)).to_season(main.clone());
                context.winners = main.winners;
                context.losers = main.losers;
                context.has_ceremony =
                    main.exceptions.condemned.is_empty() && alive.len() > 3 && (alive & quitters).is_empty();
                if !main.exceptions.no_spare {
                    context.sparer = context.winners.only();
                }
            }
            SeasonStep::Recap(SeasonMatch::Death(named), _) => {
                context.leaving = named.iter().copied().collect::<Seats>() - alive;
                context.can_retry = self.who_can_retry(context.leaving);
            }
            _ => {}
        }
        // Those who are still in can predict a death match that they are not in.
        let is_death_match = matches!(step, SeasonStep::Briefing(SeasonMatch::Death(_)));
        let barred = if is_death_match && !self.setup.began_before(2) { context.competitors } else { alive };
        context.predictors = self.cast.everyone() - barred - quitters;
        context.needed = (context.present | context.leaving) - quitters;
        context
    }

    /// Starts one of the games that only a season has.
    fn start_built_in<G, T>(&self, id: &str, seats: Vec<Seat>, options: T) -> Result<StartedGame, SetupError>
    where
        G: Bots<Options = SuppliedOptions<T>>,
        T: Clone,
    {
        // The games of a final share an episode, so their count keeps one picker's draws apart from the next's.
        let played = self.progress.final_games.iter().filter(|game| game.winner.is_some()).count();
        let purpose = if played > 0 { format!("{id} {played}") } else { id.to_owned() };
        let setup = self.with_seats(Setup { game: id.to_owned(), ..Setup::default() }, &seats, &purpose);
        let referee = TypedReferee::<G>::start_with(&setup, &mut |supplied| supplied.set(options.clone()))?;
        Ok(StartedGame {
            game: GameContest::new(referee, bots_of::<G>()),
            setup,
            seating: Seating::new(&seats),
        })
    }

    fn start_match(&self, season_match: &SeasonMatch) -> Result<StartedGame, SetupError> {
        let purpose = match season_match {
            SeasonMatch::Main => "Main Match".to_owned(),
            SeasonMatch::Death(_) => "death match".to_owned(),
            SeasonMatch::Final(index) => format!("game {}", index + 1),
        };
        let scheduled = self.progress.game_for(season_match);
        let mut seats = self.competitors(season_match);
        let helpers = self.choose_helpers(&scheduled.variant(&self.games)?.roles[1..], &seats, &purpose);
        seats.extend(helpers.iter().map(|helper| helper.seat));

        let mut setup = self.with_seats(scheduled.setup(self.setup.tempo), &seats, &purpose);
        let sides = helpers.iter().map(|helper| (helper.seat, &self.cast[helper.backs]));
        setup = self.with_option_by_seat(setup, BACKS_KEY, sides);
        if let SeasonMatch::Final(index) = *season_match {
            let items =
                self.progress.final_games[index].items.iter().map(|(holder, id)| (*holder, id.as_str()));
            setup = self.with_option_by_seat(setup, ITEMS_KEY, items);
        }
        let game =
            self.games.find(&scheduled.game)?.as_game().expect("a season's catalogue holds only games");
        Ok(StartedGame { game: game.start_game(&setup)?, setup, seating: Seating::new(&seats) })
    }

    /// Remembers whose side each of those who are out takes in a match.
    fn record_sides(&mut self, started: &StartedGame) {
        let members = started.game.referee.cast().members().values();
        for (&seat, member) in started.seating.at_table().iter().zip(members) {
            if !self.alive().contains(seat) {
                self.progress.loyalties[seat] = Some(started.seating.to_season(InMatch::new(member.backs)));
            }
        }
    }

    /// Completes a set-up with these people and their garnets, the season's tempo, and a seed for `purpose`.
    fn with_seats(&self, setup: Setup, seats: &[Seat], purpose: &str) -> Setup {
        let name = |&seat: &Seat| self.cast[seat].to_owned();
        let garnets: Vec<String> = seats.iter().map(|&seat| self.garnets.held(seat).to_string()).collect();
        Setup {
            seats: seats.iter().map(name).collect(),
            bots: seats.iter().filter(|&&seat| self.cast.members()[seat].is_bot).map(name).collect(),
            revision: self.setup.revision,
            tempo: self.setup.tempo,
            seed: self.seed(purpose),
            ..setup.with(GARNETS_KEY, garnets.join(", "))
        }
    }

    /// Sets an option that is written like `Ann = chips, Bo = boost`, unless there are no values.
    fn with_option_by_seat<'a>(
        &self,
        setup: Setup,
        key: &str,
        values: impl Iterator<Item = (Seat, &'a str)>,
    ) -> Setup {
        let pairs: Vec<String> =
            values.map(|(seat, value)| format!("{} = {value}", &self.cast[seat])).collect();
        if pairs.is_empty() { setup } else { setup.with(key, pairs.join(", ")) }
    }
}
