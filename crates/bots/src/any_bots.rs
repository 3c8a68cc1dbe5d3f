//! A game's bots without its types. Moves cross this boundary as [`Phrase`]s.

use std::marker::PhantomData;

use garnet_core::notation::{Menu, Notation, Phrase, Prompt};
use garnet_core::{Chance, Seat, Seats, Viewer};
use garnet_referee::{Floor, Referee};

use crate::genius::{GeniusSeat, RatedChoice};
use crate::level::Bot;
use crate::plan::{GroupPlan, PlanGroup};
use crate::relationships::Relationships;
use crate::seat::BotSeat;
use crate::terms::{Approach, Term};
use crate::traits::Bots;

/// One game's bots. Each method needs a referee of that game, which has been dealt.
pub trait AnyBots: Sync {
    /// The casual bot's move without deals. `menu` is the seat's, and is left as it was.
    fn casual(&self, referee: &Referee, seat: Seat, menu: &mut Menu, chance: &mut Chance) -> Option<Phrase>;

    /// Builds what a seat knows, so that its bot can be asked several things.
    fn seated<'a>(
        &self,
        referee: &'a Referee,
        seat: Seat,
        relationships: &'a Relationships,
    ) -> Box<dyn SeatedBot + 'a>;

    /// See [`Bots::best_opener`].
    fn best_opener(&self, chooser: Seat) -> Option<Seat>;

    fn plan(&self) -> Option<GroupPlan>;

    /// Builds what everyone knows, so that several things can be asked of it.
    fn public<'a>(&self, referee: &'a Referee) -> Box<dyn PublicPosition + 'a>;
}

/// A game as a spectator sees it. The methods are those of [`Bargaining`](crate::Bargaining).
pub trait PublicPosition {
    fn plan_partners(&self, leader: Seat) -> Seats;
    fn duties(&self, group: PlanGroup, member: Seat) -> Vec<Term>;
    fn requests(&self, asker: Seat, mover: Seat) -> Vec<Term>;
}

/// A game's bots in one seat, at one moment. The methods are those of [`Bots`] and [`Bargaining`](crate::Bargaining).
pub trait SeatedBot {
    fn menu(&self) -> &Menu;
    fn casual(&self, chance: &mut Chance) -> Option<Phrase>;
    /// `asked` must be on the menu.
    fn genius(&self, asked: Option<&Phrase>, chance: &mut Chance) -> RatedChoice<Phrase>;
    fn approach(&self, to: Seat, chance: &mut Chance) -> Option<Approach>;
    fn genius_approach(&self, to: Seat, chance: &mut Chance) -> Option<Approach>;
    fn worth(&self, mover: Seat, other: Seat, action: &Phrase) -> Option<i32>;
    fn backs(&self) -> Option<Seat>;
    fn lie(&self, chance: &mut Chance) -> Option<Phrase>;
}

pub const fn bots_of<G: Bots>() -> &'static dyn AnyBots {
    &BotsOf::<G>(PhantomData)
}

/// The legal move that a bot makes without deals, or `None` if it waits or is ready. `menu` is only a buffer.
pub fn choose_move(
    bots: &dyn AnyBots,
    bot: Bot,
    referee: &Referee,
    seat: Seat,
    menu: &mut Menu,
    chance: &mut Chance,
) -> Option<Phrase> {
    referee.fill_menu(seat, menu);
    let choice = match bot {
        Bot::Random if is_random_bot_idle(referee.floor(seat), chance) => return None,
        Bot::Random => return menu.random(chance),
        _ if menu.is_empty() => None,
        Bot::Casual => bots.casual(referee, seat, menu, chance),
        Bot::Genius => bots.seated(referee, seat, &Relationships::default()).genius(None, chance).choice,
    };
    choice.filter(|action| menu.allows(action))
}

/// On an open floor the random bot sometimes stops, or talk without a clock would never end.
#[inline(always)]
pub fn is_random_bot_idle(floor: Floor, chance: &mut Chance) -> bool {
    match floor {
        Floor::Ready => true,
        Floor::Open => chance.percent(10),
        Floor::Closed => false,
    }
}

/// Whom a bot has start, when the choice is its own.
pub fn choose_opener(
    bots: &dyn AnyBots,
    bot: Bot,
    referee: &Referee,
    chooser: Seat,
    chance: &mut Chance,
) -> Seat {
    let favourite = if bot == Bot::Genius { bots.best_opener(chooser) } else { None };
    favourite.or_else(|| chance.among(referee.cast().competitors())).expect("a game has competitors")
}

struct BotsOf<G>(PhantomData<fn() -> G>);

impl<G: Bots> AnyBots for BotsOf<G> {
    fn casual(&self, referee: &Referee, seat: Seat, menu: &mut Menu, chance: &mut Chance) -> Option<Phrase> {
        let relationships = Relationships::default();
        let bot = TypedBot::<G>::new(referee, seat, &relationships, std::mem::take(menu));
        let choice = bot.casual(chance);
        *menu = bot.prompt.into_menu();
        choice
    }

    fn seated<'a>(
        &self,
        referee: &'a Referee,
        seat: Seat,
        relationships: &'a Relationships,
    ) -> Box<dyn SeatedBot + 'a> {
        Box::new(TypedBot::<G>::new(referee, seat, relationships, referee.menu(seat)))
    }

    fn best_opener(&self, chooser: Seat) -> Option<Seat> {
        G::best_opener(chooser)
    }

    fn plan(&self) -> Option<GroupPlan> {
        G::PLAN
    }

    fn public<'a>(&self, referee: &'a Referee) -> Box<dyn PublicPosition + 'a> {
        let game: &G = referee.game_as().expect("a position is asked about only after the deal");
        Box::new(TypedPosition::<G> { referee, view: game.view(Viewer::Spectator) })
    }
}

struct TypedPosition<'a, G: Bots> {
    referee: &'a Referee,
    view: G::View,
}

impl<G: Bots> PublicPosition for TypedPosition<'_, G> {
    fn plan_partners(&self, leader: Seat) -> Seats {
        G::plan_partners(&self.view, self.referee.cast(), leader)
    }

    fn duties(&self, group: PlanGroup, member: Seat) -> Vec<Term> {
        G::duties(&self.view, self.referee.cast(), group, member)
    }

    fn requests(&self, asker: Seat, mover: Seat) -> Vec<Term> {
        G::requests(&self.view, self.referee.cast(), asker, mover)
    }
}

struct TypedBot<'a, G: Bots> {
    referee: &'a Referee,
    seat: Seat,
    relationships: &'a Relationships,
    view: G::View,
    prompt: Prompt<G::Move>,
}

impl<'a, G: Bots> TypedBot<'a, G> {
    #[inline(never)]
    fn new(referee: &'a Referee, seat: Seat, relationships: &'a Relationships, menu: Menu) -> Self {
        let game: &G = referee.game_as().expect("a bot is asked only about its own game, after the deal");
        Self { referee, seat, relationships, view: game.view(Viewer::Seat(seat)), prompt: menu.into() }
    }

    fn known(&self) -> BotSeat<'_, G> {
        BotSeat {
            seat: self.seat,
            cast: self.referee.cast(),
            view: &self.view,
            prompt: &self.prompt,
            is_ready: self.referee.floor(self.seat) == Floor::Ready,
            purse: self.referee.purse(self.seat),
            relationships: self.relationships,
            log: &self.referee.table().log,
        }
    }
}

impl<G: Bots> SeatedBot for TypedBot<'_, G> {
    fn menu(&self) -> &Menu {
        self.prompt.menu()
    }

    #[inline(never)]
    fn casual(&self, chance: &mut Chance) -> Option<Phrase> {
        Some(G::casual(&self.known(), chance)?.phrase())
    }

    fn genius(&self, asked: Option<&Phrase>, chance: &mut Chance) -> RatedChoice<Phrase> {
        let asked = asked.map(|phrase| G::Move::from_phrase(phrase).expect("the move is on the menu"));
        let bot = GeniusSeat { known: &self.known(), referee: self.referee, asked: asked.as_ref() };
        G::genius(&bot, chance).map(Notation::phrase)
    }

    fn approach(&self, to: Seat, chance: &mut Chance) -> Option<Approach> {
        G::approach(&self.known(), to, chance)
    }

    fn genius_approach(&self, to: Seat, chance: &mut Chance) -> Option<Approach> {
        G::genius_approach(
            &GeniusSeat { known: &self.known(), referee: self.referee, asked: None },
            to,
            chance,
        )
    }

    fn worth(&self, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        G::worth(&self.known(), mover, other, action)
    }

    fn backs(&self) -> Option<Seat> {
        G::backs(&self.known())
    }

    fn lie(&self, chance: &mut Chance) -> Option<Phrase> {
        Some(G::lie(&self.known(), chance)?.phrase())
    }
}
