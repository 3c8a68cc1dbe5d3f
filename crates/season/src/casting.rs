//! Who sits where in each match, and on whose side.

use garnet_bots::{Bots, bots_of};
use garnet_contest::{GameContest, Seating};
use garnet_core::prelude::*;
use garnet_core::{Setup, Tempo};
use garnet_daily::DayFormat;
use garnet_referee::TypedReferee;

use crate::ceremony::{self, Ceremony};
use crate::flow::{Bout, Step};
use crate::handed::Handed;
use crate::interval::{Interval, Occasion};
use crate::items::Items;
use crate::picker::{Picker, Title};
use crate::plan::Fixture;
use crate::show::Show;
use crate::stage::Seated;
use crate::token::Token;

/// The ids that a scene gives the season's own games.
pub(crate) const BRIEFING: &str = "briefing";
pub(crate) const CEREMONY: &str = "ceremony";
pub(crate) const PICKER: &str = "picker";
pub(crate) const ITEMS: &str = "final-items";

/// A game that has been dealt, before it is given its tempo.
struct Dealt {
    game: GameContest,
    setup: Setup,
    /// The season's seat for each of the game's.
    seats: Vec<Seat>,
}

impl Show {
    /// Starts whatever a step plays.
    pub(crate) fn seat(&mut self, step: &Step) -> Result<Seated, SetupError> {
        let Dealt { game, setup, seats } = self.start(step)?;
        let seating = Seating::new(&seats, self.cast.size());
        // Those who could be sent in by the token may be asleep, so its briefing is never part of a sitting.
        let sitting = if self.token_in(step).is_some() { None } else { self.progress.sitting };
        let format = self.day_format(step, &game);
        let contest =
            garnet_daily::in_format(game, &setup, format, sitting.map(|seats| seating.inner_set(seats)));
        Ok(Seated { contest, seating })
    }

    /// By the day only a death match's briefing has the token, so that the other need not wait for everyone to search.
    fn token_in(&self, step: &Step) -> Option<&Token> {
        self.progress.token.as_ref().filter(|_| match step {
            Step::Briefing(Bout::Main) => self.setup.tempo != Tempo::Daily,
            step => matches!(step, Step::Briefing(_)),
        })
    }

    /// How a step is laid over the days.
    fn day_format(&self, step: &Step, game: &GameContest) -> DayFormat {
        match step {
            Step::Playing(_) => DayFormat::of(game),
            Step::Picking(_) => DayFormat::Live,
            Step::Ceremony(_) => DayFormat::Orders,
            Step::Items => DayFormat::Rounds,
            Step::Recap(Bout::Main, _) => DayFormat::Break,
            _ if self.token_in(step).is_some() => DayFormat::Break,
            _ => DayFormat::Pause,
        }
    }

    fn start(&mut self, step: &Step) -> Result<Dealt, SetupError> {
        self.heading = match step.bout().map(|bout| self.fixture(bout)).filter(|fixture| !fixture.is_picked())
        {
            Some(fixture) => fixture.name(&self.games),
            None => "Between matches".to_owned(),
        };
        match step {
            Step::Playing(bout) => self.seat_bout(bout),
            Step::Picking(bout) => {
                let title = |fixture: &Fixture| Title {
                    id: fixture.game.as_str().into(),
                    name: fixture.name(&self.games).as_str().into(),
                    minutes: fixture.minutes(&self.games),
                    edge: self.games.find(&fixture.game).map_or(50, |game| game.listing().edge),
                };
                let titles = self.progress.plan.pool().iter().map(title).collect();
                self.seat_own::<Picker, _>(PICKER, self.competitors(bout), (titles, self.stock()))
            }
            Step::Ceremony(main) => {
                let seats: Vec<Seat> = self.alive().iter().chain(self.progress.electors.iter()).collect();
                let death = self.fixture(&Bout::Death(vec![]));
                let most = if death.is_picked() { 2 } else { death.variant(&self.games)?.roles[0].most };
                let form = seats.iter().map(|&seat| self.form_of(seat)).collect();
                let occasion = ceremony::Occasion { outcome: main.clone(), most, form };
                self.seat_own::<Ceremony, _>(CEREMONY, seats, occasion)
            }
            Step::Items => {
                let describe =
                    |fixture: &Fixture| Ok((fixture.name(&self.games), fixture.variant(&self.games)?.items));
                let games = self
                    .progress
                    .plan
                    .final_games()
                    .iter()
                    .map(describe)
                    .collect::<Result<_, SetupError>>()?;
                let seats = self.alive().iter().chain(self.givers()).collect();
                self.seat_own::<Items, _>(
                    ITEMS,
                    seats,
                    (games, self.setup.read::<crate::Options>(&self.cast)?.draw),
                )
            }
            _ => self.seat_own::<Interval, _>(
                BRIEFING,
                self.cast.everyone().iter().collect(),
                (self.occasion(step), self.token_in(step).cloned()),
            ),
        }
    }

    /// The eliminated who have not quit, latest out first. In a season that started late, guests stand in for those
    /// whom the skipped episodes would have sent home.
    pub(crate) fn givers(&self) -> impl Iterator<Item = Seat> {
        let stand_ins = self.cast.playing(Part::Guest).iter().take(self.progress.plan.skipped);
        let givers = self.progress.eliminated.iter().rev().copied().chain(stand_ins);
        givers.filter(|&seat| !self.progress.quitters.contains(seat))
    }

    fn occasion(&self, step: &Step) -> Occasion {
        let alive = self.alive();
        let occasion = match step {
            Step::Briefing(bout) => {
                let runners = self.competitors(bout).into_iter().collect();
                Occasion {
                    present: alive,
                    runners,
                    points: bout.points(),
                    has_ceremony: matches!(bout, Bout::Main),
                    ..Occasion::default()
                }
            }
            Step::ItemsBriefing => {
                Occasion { present: alive | self.givers().collect(), ..Occasion::default() }
            }
            Step::Recap(Bout::Main, main) => {
                let outer = |seats: Seats| {
                    seats.iter().filter_map(|seat| alive.iter().nth(seat.at())).collect::<Seats>()
                };
                let has_ceremony = main.exceptions.condemned.is_empty()
                    && alive.len() > 3
                    && (alive & self.progress.quitters).is_empty();
                let sparer = outer(main.winners).only().filter(|_| !main.exceptions.no_spare);
                Occasion {
                    present: alive,
                    has_ceremony,
                    winners: outer(main.winners),
                    sparer,
                    losers: outer(main.losers),
                    ..Occasion::default()
                }
            }

            Step::Recap(Bout::Death(named), _) => Occasion {
                present: alive,
                leaving: named.iter().copied().collect::<Seats>() - alive,
                ..Occasion::default()
            },
            _ => Occasion { present: alive, ..Occasion::default() },
        };
        Occasion {
            seers: self.cast.everyone() - alive - self.progress.quitters,
            needed: (occasion.present | occasion.leaving) - self.progress.quitters,
            ..occasion
        }
    }

    fn setup_for(&self, setup: Setup, seats: &[Seat], purpose: &str) -> Setup {
        let garnets: Vec<String> = seats.iter().map(|&seat| self.garnets.held(seat).to_string()).collect();
        Setup {
            seats: seats.iter().map(|&seat| self.cast[seat].to_owned()).collect(),
            bots: seats
                .iter()
                .filter(|&&seat| self.cast.members()[seat].is_bot)
                .map(|&seat| self.cast[seat].to_owned())
                .collect(),
            revision: self.setup.revision,
            tempo: self.setup.tempo,
            seed: self.seed(purpose),
            ..setup.with("garnets", garnets.join(", "))
        }
    }

    fn seat_own<G, T>(&self, id: &str, seats: Vec<Seat>, handed: T) -> Result<Dealt, SetupError>
    where
        G: Bots<Options = Handed<T>>,
    {
        let legs_played = self.progress.legs.iter().filter(|leg| leg.winner.is_some()).count();
        let purpose = if legs_played > 0 { format!("{id} {legs_played}") } else { id.to_owned() };
        let setup = self.setup_for(Setup { game: id.to_owned(), ..Setup::default() }, &seats, &purpose);
        let mut handed = Some(handed);
        let referee = TypedReferee::<G>::start_with(&setup, &mut |options| options.0 = handed.take())?;
        Ok(Dealt { game: GameContest::new(referee, bots_of::<G>()), setup, seats })
    }

    fn seat_bout(&mut self, bout: &Bout) -> Result<Dealt, SetupError> {
        let dealt = self.start_bout(bout)?;
        for (&seat, member) in dealt.seats.iter().zip(dealt.game.referee.cast().members().values()) {
            if !self.alive().contains(seat) {
                self.progress.loyalties[seat] = Some(dealt.seats[member.backs.at()]);
            }
        }
        Ok(dealt)
    }

    /// The match that a briefing is for, as it would start now.
    pub(crate) fn preview(&self, bout: &Bout) -> Option<GameContest> {
        self.start_bout(bout).ok().map(|dealt| dealt.game)
    }

    fn start_bout(&self, bout: &Bout) -> Result<Dealt, SetupError> {
        let (items, purpose) = match *bout {
            Bout::Main => (vec![], "Main Match".to_owned()),
            Bout::Death(_) => (vec![], "death match".to_owned()),
            Bout::Final(leg) => (self.progress.legs[leg].items.clone(), format!("game {}", leg + 1)),
        };
        let (fixture, competitors) = (self.fixture(bout).clone(), self.competitors(bout));
        let backs = self.helpers(&fixture.variant(&self.games)?.roles[1..], &competitors, &purpose);
        let seats: Vec<Seat> =
            competitors.into_iter().chain(backs.iter().map(|&(helper, _)| helper)).collect();
        let mut setup = self.setup_for(fixture.setup(self.setup.tempo), &seats, &purpose);
        let backs = backs.into_iter().map(|(helper, side)| (helper, self.cast[side].to_owned())).collect();
        for (key, pairs) in
            [("backs", backs), ("items", items)].into_iter().filter(|(_, pairs)| !pairs.is_empty())
        {
            let pairs: Vec<String> =
                pairs.iter().map(|(seat, value)| format!("{} = {value}", &self.cast[*seat])).collect();
            setup = setup.with(key, pairs.join(", "));
        }
        let game = self.games.find(&fixture.game)?.as_game().expect("a season's catalogue holds only games");
        Ok(Dealt { game: game.start_game(&setup)?, setup, seats })
    }

    /// The seats that fill `roles`, each with the competitor whom it backs.
    fn helpers(&self, roles: &[Role], competitors: &[Seat], purpose: &str) -> Vec<(Seat, Seat)> {
        let progress = &self.progress;
        let watching = self.alive() - competitors.iter().copied().collect();
        let mut watching = self.chance(&format!("{purpose} casting")).shuffled(watching.iter());
        // The season's guests come before the eliminated, the latest of those first, and anyone who has quit last.
        let mut outsiders: Vec<Seat> =
            self.cast.playing(Part::Guest).iter().chain(progress.eliminated.iter().rev().copied()).collect();
        outsiders.sort_by_key(|&seat| progress.quitters.contains(seat));
        let loyal = |seat: Seat| progress.loyalties[seat].filter(|side| competitors.contains(side));
        let guests: usize = roles.iter().filter(|role| role.part == Part::Guest).map(|role| role.usual).sum();

        let mut backs = vec![];
        for role in roles {
            let is_final = self.alive().len() == 2;
            let mut helpers = vec![];
            let mut wanted = role.usual;
            if role.part == Part::Onlooker {
                wanted = if is_final { role.most } else { role.usual.max(watching.len()).min(role.most) };
                helpers.extend(watching.drain(..wanted.min(watching.len())));
                wanted = (wanted - helpers.len()).min(outsiders.len().saturating_sub(guests));
            }
            // In a final, those who gave an item have a side to watch from.
            let needs_a_side = role.part == Part::Partner || (role.part == Part::Onlooker && is_final);
            outsiders.sort_by_key(|&seat| needs_a_side && loyal(seat).is_none());

            let is_for_eliminated = role.is_for_eliminated || (role.part == Part::Onlooker && is_final);
            if is_for_eliminated && !self.setup.began_before(2) {
                let eliminated: Seats = self.givers().collect();
                outsiders.sort_by_key(|&seat| !eliminated.contains(seat));
                wanted = wanted.min(eliminated.len().max(role.usual));
            }
            helpers.extend(outsiders.drain(..wanted.min(outsiders.len())));
            backs.extend(sides(role.part, &helpers, competitors, loyal));
        }
        backs
    }
}

/// Guests are paired off in turn. An onlooker keeps their side, and so do partners if that leaves one for each.
fn sides(
    part: Part,
    helpers: &[Seat],
    competitors: &[Seat],
    loyal: impl Fn(Seat) -> Option<Seat>,
) -> Vec<(Seat, Seat)> {
    let is_paired =
        helpers.iter().filter_map(|&helper| loyal(helper)).collect::<Seats>().len() == competitors.len();
    let keeps = part == Part::Onlooker || (part == Part::Partner && is_paired);
    let in_turn = helpers.iter().zip(competitors.iter().cycle());
    in_turn.map(|(&helper, &turn)| (helper, loyal(helper).filter(|_| keeps).unwrap_or(turn))).collect()
}
