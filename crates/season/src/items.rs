//! Before the final: the eliminated draw items and give them away, and the three general items are played.

use garnet_bots::prelude::*;
use garnet_parts::Sealed;

use crate::supplied::SuppliedOptions;

/// An item's place in the list.
#[piece(1..=32)]
#[serde(rename = "Number")]
pub(crate) struct ItemNumber(u8);

/// One of the final's games, by its place in the usual order.
#[piece(1..=3)]
#[serde(rename = "Leg")]
pub(crate) struct FinalGameNumber(u8);

impl ItemNumber {
    fn at(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl FinalGameNumber {
    const FIRST: Self = Self(1);

    fn at(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The games that can open the final. The second is always played second.
    fn openers() -> Set<Self> {
        Set::all().without(Self(2))
    }
}

#[notation]
pub(crate) enum Move {
    #[say("favour SEAT")]
    #[seen]
    #[sealed]
    Favour(Seat),
    #[say("void ITEM")]
    #[minor]
    Void(ItemNumber),
    #[say("copy ITEM")]
    #[minor]
    Copy(ItemNumber),
    #[say("begin with GAME")]
    #[minor]
    Begin(FinalGameNumber),
}

#[view]
#[schemars(rename = "Power")]
pub(crate) enum ItemEffect {
    Void,
    Copy,
    Order,
    InGame {
        #[serde(rename = "leg")]
        game: FinalGameNumber,
        id: Text,
        #[unobserved]
        help: Message,
        /// The id, as its game translates it.
        #[serde(skip)]
        #[unobserved]
        name: Message,
    },
}

#[view]
#[schemars(rename = "Lot")]
pub(crate) struct DrawnItem {
    #[serde(rename = "power")]
    effect: ItemEffect,
    /// The eliminated player who drew it.
    drawn_by: Seat,
    holder: Option<Seat>,
    /// 0 if it is void, and 2 if it has been copied.
    copies: u8,
}

#[view]
pub(crate) struct View {
    /// The names of the final's games.
    #[unobserved]
    games: Vec<Message>,
    #[last(12)]
    #[serde(rename = "lots")]
    drawn: Vec<DrawnItem>,
    opener: FinalGameNumber,
    favours: BySeat<Option<Seat>>,
}

#[events]
pub(crate) enum Event {
    Gave { seat: Seat, finalist: Seat, number: ItemNumber, what: Message },
    Voided { seat: Seat, number: ItemNumber },
    Copied { seat: Seat, number: ItemNumber },
    Ordered { seat: Seat, game: Message },
}

/// One of the final's games, with the items that can be held for it.
#[derive(Clone, Debug)]
pub(crate) struct FinalGameItems {
    pub(crate) id: String,
    pub(crate) name: Message,
    pub(crate) items: &'static [Item],
}

#[derive(Clone, Debug)]
pub(crate) struct ItemsOptions {
    /// The final's games, in the usual order.
    pub(crate) games: Vec<FinalGameItems>,
    /// The items that are drawn first, where the set-up fixes the draw.
    pub(crate) fixed_draw: Vec<ItemNumber>,
}

/// One copy of an item that a finalist takes into a game.
pub(crate) struct HeldItem<'a> {
    /// The game's place in the usual order, from 0.
    pub(crate) game: usize,
    pub(crate) holder: Seat,
    pub(crate) id: &'a str,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Giving(Sealed<Seat>),
    Playing(Seat, ItemEffect),
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FinalItems {
    games: Vec<Message>,
    drawn: Vec<DrawnItem>,
    opener: FinalGameNumber,
    phase: Phase,
}

fn describe(effect: &ItemEffect, games: &[Message]) -> Message {
    match effect {
        ItemEffect::Void => message!("item-void"),
        ItemEffect::Copy => message!("item-copy"),
        ItemEffect::Order => message!("item-order"),
        ItemEffect::InGame { game, name, .. } => {
            message!("item-in-game", item = name.clone(), game = games[game.at()].clone())
        }
    }
}

impl FinalItems {
    /// Whether the games are played in reverse.
    pub(crate) fn is_reversed(&self) -> bool {
        self.opener != FinalGameNumber::FIRST
    }

    /// The items that the finalists take into the games, once for each copy.
    pub(crate) fn held(&self) -> Vec<HeldItem<'_>> {
        let mut held = vec![];
        for item in &self.drawn {
            let (ItemEffect::InGame { game, id, .. }, Some(holder)) = (&item.effect, item.holder) else {
                continue;
            };
            for _ in 0..item.copies {
                held.push(HeldItem { game: game.at(), holder, id: id.as_str() });
            }
        }
        held
    }

    /// Each eliminated player, with the finalist whom they chose.
    pub(crate) fn sides(&self) -> impl Iterator<Item = (Seat, Seat)> {
        self.drawn.iter().filter_map(|item| Some((item.drawn_by, item.holder?)))
    }

    /// The numbers of a finalist's items that are not void, and whose effects pass `test`.
    fn numbers(&self, holder: Seat, test: impl Fn(&ItemEffect) -> bool) -> Set<ItemNumber> {
        let drawn = ItemNumber::every().zip(&self.drawn);
        drawn
            .filter(|(_, item)| item.holder == Some(holder) && item.copies > 0 && test(&item.effect))
            .map(|(number, _)| number)
            .collect()
    }

    /// The items on which a finalist could play the void or the copy.
    fn targets(&self, seat: Seat, effect: &ItemEffect) -> Set<ItemNumber> {
        match effect {
            ItemEffect::Void => self.numbers(seat.rival(), |_| true),
            _ => self.numbers(seat, |effect| matches!(effect, ItemEffect::InGame { .. })),
        }
    }

    /// Gives the turn to the holder of the first of `effects` that can be played, and ends the game if none can.
    fn call(&mut self, effects: &[ItemEffect], table: &mut Table) {
        for effect in effects {
            let holders = Seats::DUEL.filter(|seat| !self.numbers(seat, |held| held == effect).is_empty());
            let Some(holder) = holders.first() else { continue };
            if *effect == ItemEffect::Order || !self.targets(holder, effect).is_empty() {
                self.phase = Phase::Playing(holder, effect.clone());
                return;
            }
        }
        self.phase = Phase::Over;
        table.finish(Outcome::by(Seats::DUEL, |_| ()));
    }
}

/// Every item that can be drawn, in the order in which the option `draw` numbers them.
fn all_effects(games: &[FinalGameItems]) -> Vec<ItemEffect> {
    let mut effects = vec![ItemEffect::Void, ItemEffect::Copy];
    if games.len() > 1 {
        effects.push(ItemEffect::Order);
    }
    for (game, FinalGameItems { id, items, .. }) in FinalGameNumber::every().zip(games) {
        for item in *items {
            let name = Message::word_of_game(id, item.id);
            effects.push(ItemEffect::InGame { game, id: item.id.into(), help: item.help.into(), name });
        }
    }
    effects
}

impl Game for FinalItems {
    const INFO: Info = Info {
        stakes: Stakes::Season,
        variants: &[Variant::new(
            "standard",
            label!("variant-standard"),
            &[Role::DUELLISTS, Role::new(Part::Onlooker, 11, 0..=30)],
        )],
        ..Info::MAIN_MATCH
    };

    type Options = SuppliedOptions<ItemsOptions>;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Self::Options, table: &mut Table) -> Self {
        let ItemsOptions { games, fixed_draw } = options.get();
        let effects = all_effects(games);
        let mut order = table.chance.shuffled(ItemNumber::every().take(effects.len()));
        order.sort_by_key(|number| {
            fixed_draw.iter().position(|fixed| fixed == number).unwrap_or(fixed_draw.len())
        });
        let mut drawn = vec![];
        for (number, drawn_by) in order.into_iter().zip(table.cast().playing(Part::Onlooker).iter()) {
            drawn.push(DrawnItem { effect: effects[number.at()].clone(), drawn_by, holder: None, copies: 1 });
        }
        table.begin(Clock::WINDOW);
        Self {
            games: games.iter().map(|game| game.name.clone()).collect(),
            phase: Phase::Giving(Sealed::new(drawn.iter().map(|item| item.drawn_by).collect())),
            drawn,
            opener: FinalGameNumber::FIRST,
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
            Phase::Playing(holder, effect) if *holder == seat => match effect {
                ItemEffect::Void => prompt.offer(Move::Void, self.targets(seat, effect)),
                ItemEffect::Copy => prompt.offer(Move::Copy, self.targets(seat, effect)),
                _ => prompt.offer(Move::Begin, FinalGameNumber::openers()),
            },
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Favour(finalist), Phase::Giving(favours)) => favours.put(seat, finalist),
            (Move::Favour(_), _) => unreachable!("items are given only in the first phase"),
            (Move::Void(number), _) => {
                self.drawn[number.at()].copies = 0;
                table.reveal(Event::Voided { seat, number });
                self.call(&[ItemEffect::Copy, ItemEffect::Order], table);
            }
            (Move::Copy(number), _) => {
                self.drawn[number.at()].copies = 2;
                table.reveal(Event::Copied { seat, number });
                self.call(&[ItemEffect::Order], table);
            }
            (Move::Begin(game), _) => {
                self.opener = game;
                table.reveal(Event::Ordered { seat, game: self.games[game.at()].clone() });
                self.call(&[], table);
            }
        }
    }

    fn close(&mut self, table: &mut Table) {
        let Phase::Giving(favours) = &self.phase else { return };
        for (number, item) in ItemNumber::every().zip(&mut self.drawn) {
            let finalist = favours.of(item.drawn_by).expect("the referee chooses for a giver who does not");
            item.holder = Some(finalist);
            let what = describe(&item.effect, &self.games);
            table.announce(Event::Gave { seat: item.drawn_by, finalist, number, what });
        }
        self.call(&[ItemEffect::Void, ItemEffect::Copy, ItemEffect::Order], table);
    }

    fn score(&self, seat: Seat) -> i32 {
        self.held().iter().filter(|item| item.holder == seat).count() as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        let favours = if let Phase::Giving(favours) = &self.phase {
            favours.all_seen_by(viewer)
        } else {
            BySeat::default()
        };
        View { games: self.games.clone(), drawn: self.drawn.clone(), opener: self.opener, favours }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if let Phase::Giving(favours) = &mut self.phase {
            favours.redeal(seat, |_| chance.among(Seats::DUEL));
        }
    }
}

impl Bots for FinalItems {
    /// It stands by the finalist who has treated it better, and opens with the game for which it holds more items.
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let lead_in = |game: FinalGameNumber| {
            let mut lead = 0;
            for item in &bot.view.drawn {
                if matches!(item.effect, ItemEffect::InGame { game: its, .. } if its == game) {
                    let copies = i32::from(item.copies);
                    lead += if item.holder == Some(bot.seat) { copies } else { -copies };
                }
            }
            lead
        };
        let opener = chance.among(FinalGameNumber::openers().highest(lead_in))?;
        let friend = chance.among(Seats::DUEL.highest(|finalist| bot.goodwill(finalist)))?;
        let choices = [Move::Favour(friend), Move::Begin(opener)];
        choices.into_iter().find(|choice| bot.prompt.allows(choice)).or_else(|| bot.prompt.random(chance))
    }
}

impl Bargaining for FinalItems {}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let games = FinalGameNumber::every()
            .zip(&self.games)
            .map(|(number, game)| message!("numbered-game", number, game = game.clone()));
        let mut lines = vec![message!("final-games", games = Message::all_of(games))];
        for (number, item) in ItemNumber::every().zip(&self.drawn) {
            let (what, copies) = (describe(&item.effect, &self.games), item.copies);
            let mut sentences = vec![match item.holder {
                Some(seat) => message!(cast, "item-held", number, what, seat, copies),
                None => message!(cast, "item-drawn", number, what, seat = item.drawn_by),
            }];
            if let ItemEffect::InGame { help, .. } = &item.effect {
                sentences.push(help.clone());
            }
            lines.push(Message::spaced(sentences));
        }
        Message::lines(lines)
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::{Setup, stand_in_names};
    use garnet_referee::TypedReferee;

    use super::*;

    const ITEMS: &[Item] = &[Item { id: "boost", help: label!("item-copy") }; 3];

    /// Eleven givers and twelve items, with the draw that leaves out none of the general three.
    fn dealt() -> Box<TypedReferee<FinalItems>> {
        let games = ["One", "Two", "Three"].map(|name| FinalGameItems {
            id: name.to_lowercase(),
            name: name.into(),
            items: ITEMS,
        });
        let options = ItemsOptions { games: games.to_vec(), fixed_draw: vec![] };
        let deal = |seed: u32| {
            let setup = Setup {
                seed: garnet_core::Seed::from_text(&seed.to_string()),
                ..Setup::new("items", stand_in_names(13, &[]))
            };
            TypedReferee::<FinalItems>::start_with(&setup, &mut |supplied| supplied.set(options.clone()))
                .unwrap()
        };
        let general = |referee: &TypedReferee<FinalItems>| {
            referee
                .typed_game()
                .unwrap()
                .drawn
                .iter()
                .filter(|item| !matches!(item.effect, ItemEffect::InGame { .. }))
                .count()
        };
        (0..).map(deal).find(|referee| general(referee) == 3).unwrap()
    }

    fn say(referee: &mut TypedReferee<FinalItems>, seat: Seat, text: &str) -> bool {
        garnet_testkit::try_text(referee, seat, text).is_ok()
    }

    /// Gives the void to the first finalist, and all else to the second. Returns the numbers of the copy and a game's item.
    fn give(referee: &mut TypedReferee<FinalItems>) -> (usize, usize) {
        let drawn = referee.typed_game().unwrap().drawn.clone();
        assert_eq!(drawn.len(), 11);
        for item in &drawn {
            assert!(say(
                referee,
                item.drawn_by,
                if item.effect == ItemEffect::Void { "favour Onyx" } else { "favour Jade" }
            ));
        }
        let number =
            |test: fn(&ItemEffect) -> bool| 1 + drawn.iter().position(|item| test(&item.effect)).unwrap();
        (
            number(|effect| *effect == ItemEffect::Copy),
            number(|effect| matches!(effect, ItemEffect::InGame { .. })),
        )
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
        assert_eq!((items.held().len(), items.is_reversed(), referee.is_over()), (8, true, true));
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
