//! Before the final: the eliminated draw items and give them away, and the three general items are played.

use garnet_bots::prelude::*;
use garnet_parts::Sealed;

use crate::handed::Handed;

/// An item's place in the list.
#[piece(1..=32)]
pub(crate) struct Number(u8);

/// One of the final's games, by its place in the usual order.
#[piece(1..=3)]
pub(crate) struct Leg(u8);

#[notation]
pub(crate) enum Move {
    /// As an eliminated player, give the item that you drew to a finalist.
    #[say("favour SEAT")]
    #[reads("give the item to SEAT")]
    #[seen]
    #[sealed]
    Favour(Seat),
    /// Cancel one of your rival's items, by its number.
    #[say("void ITEM")]
    #[minor]
    Void(Number),
    /// Take a second copy of one of your items for a game.
    #[say("copy ITEM")]
    #[minor]
    Copy(Number),
    /// Choose which game opens the final: 1 or 3.
    #[say("begin with GAME")]
    #[minor]
    Begin(Leg),
}

#[view]
pub(crate) enum Power {
    Void,
    Copy,
    Order,
    InGame { leg: Leg, id: Text, help: Text },
}

#[view]
pub(crate) struct Lot {
    power: Power,
    /// The eliminated player who drew it.
    drawn_by: Seat,
    holder: Option<Seat>,
    /// 0 if it is void, and 2 if it has been copied.
    copies: u8,
}

#[view]
pub(crate) struct View {
    /// The names of the final's games.
    #[last(0)]
    games: Vec<Text>,
    #[last(12)]
    lots: Vec<Lot>,
    opener: Leg,
    favours: BySeat<Option<Seat>>,
}

#[events]
pub(crate) enum Event {
    #[say("{seat} gives {finalist} item {number} ({what}).")]
    Gave { seat: Seat, finalist: Seat, number: Number, what: Text },
    #[say("{seat} voids item {number}.")]
    Voided { seat: Seat, number: Number },
    #[say("{seat} copies item {number}.")]
    Copied { seat: Seat, number: Number },
    #[say("{seat} opens the final with {game}.")]
    Ordered { seat: Seat, game: Text },
}

/// Each game's name and items, in the usual order.
pub(crate) type Games = Vec<(String, &'static [Item])>;

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Giving(Sealed<Seat>),
    Playing(Seat, Power),
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Items {
    games: Vec<Text>,
    lots: Vec<Lot>,
    opener: Leg,
    phase: Phase,
}

fn describe(power: &Power, games: &[Text]) -> String {
    match power {
        Power::Void => "void one of the rival's items".to_owned(),
        Power::Copy => "copy another item".to_owned(),
        Power::Order => "choose the order of the games".to_owned(),
        Power::InGame { leg, id, .. } => format!("{id}, in {}", games[usize::from(leg.0 - 1)]),
    }
}

impl Items {
    /// Whether the games are played in reverse.
    pub(crate) fn is_reversed(&self) -> bool {
        self.opener != Leg(1)
    }

    /// Each item's game from 0, its holder and its id, once for each copy.
    pub(crate) fn held(&self) -> impl Iterator<Item = (usize, Seat, &str)> {
        self.lots.iter().flat_map(|lot| {
            let held = if let Power::InGame { leg, id, .. } = &lot.power {
                lot.holder.map(|holder| (usize::from(leg.0 - 1), holder, id.as_str()))
            } else {
                None
            };
            std::iter::repeat_n(held, lot.copies.into()).flatten()
        })
    }

    /// Each eliminated player, with the finalist whom they chose.
    pub(crate) fn sides(&self) -> impl Iterator<Item = (Seat, Seat)> {
        self.lots.iter().filter_map(|lot| Some((lot.drawn_by, lot.holder?)))
    }

    fn numbers(&self, holder: Seat, test: impl Fn(&Power) -> bool) -> Set<Number> {
        let lots = Number::every().zip(&self.lots);
        lots.filter(|(_, lot)| lot.holder == Some(holder) && lot.copies > 0 && test(&lot.power))
            .map(|(number, _)| number)
            .collect()
    }

    fn targets(&self, seat: Seat, power: &Power) -> Set<Number> {
        match power {
            Power::Void => self.numbers(seat.rival(), |_| true),
            _ => self.numbers(seat, |power| matches!(power, Power::InGame { .. })),
        }
    }

    /// Calls on the holder of the first of `powers` that can be played.
    fn call(&mut self, powers: &[Power], table: &mut Table) {
        let playable = |power: &Power| {
            let holder =
                Seats::DUEL.filter(|seat| !self.numbers(seat, |held| held == power).is_empty()).first()?;
            (*power == Power::Order || !self.targets(holder, power).is_empty())
                .then(|| Phase::Playing(holder, power.clone()))
        };
        self.phase = powers.iter().find_map(playable).unwrap_or(Phase::Over);
        if self.phase == Phase::Over {
            table.finish(Outcome::by(Seats::DUEL, |_| ()));
        }
    }
}

impl Game for Items {
    const INFO: Info = Info {
        stakes: Stakes::Season,
        variants: &[Variant::new(
            "standard",
            "Standard",
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 11, 0..=30)],
        )],
        ..Info::MAIN_MATCH
    };

    type Options = Handed<(Games, Vec<Number>)>;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(Handed(handed): &Handed<(Games, Vec<Number>)>, table: &mut Table) -> Self {
        let (games, fixed) = handed.clone().unwrap_or_default();
        let in_game = Leg::every().zip(&games).flat_map(|(leg, (_, items))| {
            items.iter().map(move |item| Power::InGame { leg, id: item.id.into(), help: item.help.into() })
        });
        let general = [Power::Void, Power::Copy].into_iter().chain((games.len() > 1).then_some(Power::Order));
        let (all, givers): (Vec<Power>, _) =
            (general.chain(in_game).collect(), table.cast().playing(Part::Onlooker));
        let mut drawn = table.chance.shuffled(Number::every().take(all.len()));
        drawn.sort_by_key(|number| fixed.iter().position(|first| first == number).unwrap_or(fixed.len()));
        let powers = drawn.into_iter().map(|Number(number)| all[usize::from(number - 1)].clone());
        let lots: Vec<Lot> = powers
            .zip(givers.iter())
            .map(|(power, drawn_by)| Lot { power, drawn_by, holder: None, copies: 1 })
            .collect();
        table.begin(Clock::WINDOW);
        Self {
            games: games.iter().map(|(name, _)| name.as_str().into()).collect(),
            phase: Phase::Giving(Sealed::new(lots.iter().map(|lot| lot.drawn_by).collect())),
            lots,
            opener: Leg(1),
        }
    }

    fn awaited(&self) -> Seats {
        match &self.phase {
            Phase::Giving(favours) => favours.missing(),
            Phase::Playing(seat, _) => Seats::one(*seat),
            Phase::Over => Seats::EMPTY,
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match &self.phase {
            Phase::Giving(favours) if favours.choosers().contains(seat) => {
                prompt.offer(Move::Favour, Seats::DUEL)
            }
            Phase::Playing(holder, power) if *holder == seat => match power {
                Power::Void => prompt.offer(Move::Void, self.targets(seat, power)),
                Power::Copy => prompt.offer(Move::Copy, self.targets(seat, power)),
                _ => prompt.offer(Move::Begin, Set::all().without(Leg(2))),
            },
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Favour(finalist), Phase::Giving(favours)) => favours.put(seat, finalist),
            (Move::Favour(_), _) => {}
            (Move::Void(number), _) => {
                self.lots[usize::from(number.0 - 1)].copies = 0;
                table.reveal(Event::Voided { seat, number });
                self.call(&[Power::Copy, Power::Order], table);
            }
            (Move::Copy(number), _) => {
                self.lots[usize::from(number.0 - 1)].copies = 2;
                table.reveal(Event::Copied { seat, number });
                self.call(&[Power::Order], table);
            }
            (Move::Begin(leg), _) => {
                self.opener = leg;
                table.reveal(Event::Ordered { seat, game: self.games[usize::from(leg.0 - 1)].clone() });
                self.call(&[], table);
            }
        }
    }

    fn close(&mut self, table: &mut Table) {
        let Phase::Giving(favours) = &self.phase else { return };
        for (number, lot) in Number::every().zip(&mut self.lots) {
            lot.holder = favours.of(lot.drawn_by);
            let what = describe(&lot.power, &self.games).as_str().into();
            table.announce(Event::Gave {
                seat: lot.drawn_by,
                finalist: lot.holder.unwrap_or(Seat::FIRST),
                number,
                what,
            });
        }
        self.call(&[Power::Void, Power::Copy, Power::Order], table);
    }

    fn score(&self, seat: Seat) -> i32 {
        self.held().filter(|&(_, holder, _)| holder == seat).count() as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        let favours = if let Phase::Giving(favours) = &self.phase {
            favours.all_seen_by(viewer)
        } else {
            BySeat::default()
        };
        View { games: self.games.clone(), lots: self.lots.clone(), opener: self.opener, favours }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if let Phase::Giving(favours) = &mut self.phase {
            favours.redeal(seat, |_| chance.among(Seats::DUEL));
        }
    }
}

impl Bots for Items {
    /// It stands by the finalist who has treated it better, and opens with the game for which it holds more items.
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let held = |leg| {
            let lots = bot
                .view
                .lots
                .iter()
                .filter(|lot| matches!(lot.power, Power::InGame { leg: its, .. } if its == leg));
            lots.map(|lot| i32::from(lot.copies) * if lot.holder == Some(bot.seat) { 1 } else { -1 })
                .sum::<i32>()
        };
        let opener = chance.among(Set::all().without(Leg(2)).highest(held))?;
        let friend = chance.among(Seats::DUEL.highest(|finalist| bot.goodwill(finalist)))?;
        let choices = [Move::Favour(friend), Move::Begin(opener)];
        choices.into_iter().find(|choice| bot.prompt.allows(choice)).or_else(|| bot.prompt.random(chance))
    }
}

impl Bargaining for Items {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let games = format!(
            "The games: {}.",
            list((1..).zip(&self.games).map(|(leg, name)| format!("({leg}) {name}")), "and")
        );
        let lots = (1..).zip(&self.lots).map(|(number, lot)| {
            let whose = lot.holder.map_or(format!("drawn by {}", &cast[lot.drawn_by]), |holder| {
                format!("held by {}", &cast[holder])
            });
            let state = [", and void", "", ", twice"][usize::from(lot.copies)];
            let help = if let Power::InGame { help, .. } = &lot.power { help.as_str() } else { "" };
            format!("Item {number}: {}; {whose}{state}. {help}", describe(&lot.power, &self.games))
                .trim_end()
                .to_owned()
        });
        lines([games].into_iter().chain(lots))
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::{Setup, stand_in_names};
    use garnet_referee::TypedReferee;

    use super::*;

    const ITEMS: &[Item] = &[Item { id: "boost", help: "" }; 3];

    /// Eleven givers and twelve items, with the draw that leaves out none of the general three.
    fn dealt() -> Box<TypedReferee<Items>> {
        let games: Games = ["One", "Two", "Three"].map(|name| (name.to_owned(), ITEMS)).to_vec();
        let deal = |seed: u32| {
            let setup = Setup {
                seed: garnet_core::Seed::from_text(&seed.to_string()),
                ..Setup::new("items", stand_in_names(13, &[]))
            };
            TypedReferee::<Items>::start_with(&setup, &mut |handed| handed.0 = Some((games.clone(), vec![])))
                .unwrap()
        };
        let general = |referee: &TypedReferee<Items>| {
            referee
                .typed_game()
                .unwrap()
                .lots
                .iter()
                .filter(|lot| !matches!(lot.power, Power::InGame { .. }))
                .count()
        };
        (0..).map(deal).find(|referee| general(referee) == 3).unwrap()
    }

    fn say(referee: &mut TypedReferee<Items>, seat: Seat, text: &str) -> bool {
        garnet_testkit::try_text(referee, seat, text).is_ok()
    }

    /// Gives the void to the first finalist, and all else to the second. Returns the numbers of the copy and a game's item.
    fn give(referee: &mut TypedReferee<Items>) -> (usize, usize) {
        let lots = referee.typed_game().unwrap().lots.clone();
        assert_eq!(lots.len(), 11);
        for lot in &lots {
            assert!(say(
                referee,
                lot.drawn_by,
                if lot.power == Power::Void { "favour Onyx" } else { "favour Jade" }
            ));
        }
        let number = |test: fn(&Power) -> bool| 1 + lots.iter().position(|lot| test(&lot.power)).unwrap();
        (number(|power| *power == Power::Copy), number(|power| matches!(power, Power::InGame { .. })))
    }

    #[test]
    fn void_comes_first_then_copy_then_order_and_the_new_game_stays_second() {
        let mut referee = dealt();
        let (_, item) = give(&mut referee);
        assert!(!say(&mut referee, Seat::SECOND, &format!("copy {item}")));
        assert!(say(&mut referee, Seat::FIRST, &format!("void {item}")));
        assert!(
            !say(&mut referee, Seat::SECOND, &format!("copy {item}"))
                && !say(&mut referee, Seat::SECOND, "begin with 3")
        );
        assert!((1..=11).any(|other| say(&mut referee, Seat::SECOND, &format!("copy {other}"))));
        assert!(
            !say(&mut referee, Seat::SECOND, "begin with 2")
                && say(&mut referee, Seat::SECOND, "begin with 3")
        );
        let items = referee.typed_game().unwrap();
        assert_eq!((items.held().count(), items.is_reversed(), referee.is_over()), (8, true, true));
    }

    #[test]
    fn a_voided_copy_is_never_played() {
        let mut referee = dealt();
        let (copy, item) = give(&mut referee);
        assert!(say(&mut referee, Seat::FIRST, &format!("void {copy}")));
        assert!(
            !say(&mut referee, Seat::SECOND, &format!("copy {item}"))
                && say(&mut referee, Seat::SECOND, "begin with 1")
        );
    }
}
