//! Quattro: trade with helpers, who choose what to give, for four high cards of different colours and numbers.

mod bargaining;
mod bot;
mod cards;
mod deal;
mod explain;
mod genius;
mod rehearsal;
mod setup;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Reruns, Sealed};

use self::cards::Card;
use self::deal::Deal;
pub use self::setup::Options;
pub use self::words::Event;

const HAND: usize = 4;

#[notation]
pub enum Move {
    #[minor]
    Redraw,
    #[minor]
    Keep,
    #[say("look at SEAT")]
    #[minor]
    Look(Seat),
    #[say("show CARD")]
    #[sealed]
    #[seen]
    #[minor]
    #[secret_choices]
    Show(Card),
    #[say("trade CARD with SEAT")]
    #[minor]
    Trade(Card, Seat),
    #[say("return CARD")]
    #[helpers]
    Return(Card),
    #[minor]
    Stop,
    #[say("zero CARD")]
    #[minor]
    Zero(Card),
}

#[notation]
pub enum Fact {
    #[say("holding CARD")]
    Holding(Card),
}

#[piece]
pub enum Stage {
    Redrawing,
    Looking,
    Talking,
    Showing,
    Trading,
    Answering,
}

#[view]
pub struct View {
    pub stage: Stage,
    pub zero_loses: bool,
    /// How many cards a competitor holds, shown or not.
    #[unobserved]
    pub hand_size: u8,
    pub turn: Seat,
    /// Empty, but for the viewer's own.
    pub hands: BySeat<Set<Card>>,
    pub shown: Pair<Set<Card>>,
    pub sealed: BySeat<Option<Card>>,
    pub redraws_left: Pair<u8>,
    pub trades_left: Pair<u8>,
    /// Whether every trade that is left has to be made.
    #[unobserved]
    pub must_trade: bool,
    pub visited: Pair<Seats>,
    /// Who is being traded with, and for those two, the card on offer.
    pub helper: Option<Seat>,
    pub offered: Option<Card>,
    /// What a competitor has seen in each helper's hand, or put there. The rival may have taken it since.
    pub noted: BySeat<Set<Card>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quattro {
    options: Options,
    /// What their items add.
    more_redraws: Pair<u8>,
    more_trades: Pair<u8>,
    reruns: Reruns,
    deal: Deal,
}

impl Quattro {
    fn redraws_left(&self, seat: Seat) -> u8 {
        self.options.redraws + self.more_redraws[seat] - self.deal.redraws[seat]
    }

    fn trades_left(&self, seat: Seat) -> u8 {
        let helpers = self.deal.helpers().len() as u8;
        self.options.trades.map_or(helpers, |most| helpers.min(most + self.more_trades[seat]))
            - self.deal.visited[seat].len() as u8
    }

    fn begin(&mut self, stage: Stage, busy: Seats, table: &mut Table) {
        (self.deal.stage, self.deal.busy) = (stage, busy);
        table.begin(Clock::RACE);
    }

    fn begin_redrawing(&mut self, table: &mut Table) {
        self.begin(Stage::Redrawing, Seats::DUEL.filter(|seat| self.redraws_left(seat) > 0), table);
    }

    fn redraw(&mut self, seat: Seat, table: &mut Table) {
        let deal = &mut self.deal;
        deal.stock.extend(deal.hands[seat].iter());
        table.chance.shuffle(&mut deal.stock);
        table.announce(Event::Redrew { seat });
        deal.draw(seat, HAND, table);
        deal.redraws[seat] += 1;
        if self.redraws_left(seat) == 0 {
            self.deal.busy.remove(seat);
        }
    }

    fn begin_showing(&mut self, table: &mut Table) {
        (self.deal.stage, self.deal.showing) = (Stage::Showing, Sealed::new(Seats::DUEL));
        table.begin(Clock::WINDOW);
    }

    fn show(&mut self, table: &mut Table) {
        let Some(cards) = self.deal.showing.open_pair() else { return };
        Seats::DUEL.iter().for_each(|seat| self.deal.shown[seat].insert(cards[seat]));
        table.reveal(Event::Shown { cards });
        (self.deal.showing, self.deal.busy) = (Sealed::new(Seats::EMPTY), Seats::DUEL);
        self.give_turn(table.first(), table);
    }

    /// To `seat`, or else their rival, or else on to the next card.
    fn give_turn(&mut self, seat: Seat, table: &mut Table) {
        let able =
            self.deal.busy.filter(|seat| self.trades_left(seat) > 0 || table.item_holders().contains(seat));
        match [seat, seat.rival()].into_iter().find(|&seat| able.contains(seat)) {
            Some(seat) => (self.deal.stage, self.deal.turn) = (Stage::Trading, seat),
            None if self.deal.shown[seat].len() + 1 < HAND => self.begin_showing(table),
            None => self.showdown(table),
        }
    }

    fn give_back(&mut self, got: Card, table: &mut Table) {
        let deal = &mut self.deal;
        let Some((helper, gave)) = deal.offer.take() else { return };
        let seat = deal.turn;
        deal.replace(seat, gave, got, table);
        deal.replace(helper, got, gave, table);
        deal.noted[seat].values_mut().for_each(|noted| noted.remove(got));
        deal.noted[seat][helper].insert(gave);
        table.favour(
            helper,
            seat,
            if got.value() >= 7 && got.suits(deal.shown[seat]) { 1 } else { -i32::from(got == Card::ZERO) },
        );
        self.give_turn(seat.rival(), table);
    }

    fn fetch_zero(&mut self, seat: Seat, card: Card, table: &mut Table) {
        let deal = &mut self.deal;
        table.spend(seat, setup::ZERO);
        table.announce(Event::Zeroed { seat });
        match deal.hands.such_that(|hand| hand.contains(Card::ZERO)).first() {
            Some(holder) => deal.replace(holder, Card::ZERO, card, table),
            None => deal
                .stock
                .iter_mut()
                .filter(|stocked| **stocked == Card::ZERO)
                .for_each(|stocked| *stocked = card),
        }
        deal.replace(seat, card, Card::ZERO, table);
        Seats::DUEL
            .iter()
            .for_each(|seat| deal.noted[seat].values_mut().for_each(|noted| noted.remove(Card::ZERO)));
        self.give_turn(seat, table);
    }

    /// Whether a competitor holds the 0, where that loses.
    fn is_sunk(&self, seat: Seat) -> bool {
        self.options.zero_loses && self.deal.hands[seat].contains(Card::ZERO)
    }

    fn showdown(&mut self, table: &mut Table) {
        let hands = Pair::from_fn(|seat| self.deal.hands[seat]);
        self.deal.shown = hands;
        table.reveal(Event::Showdown { hands });
        let standing = Pair::from_fn(|seat| {
            let is_quattro = cards::is_quattro(hands[seat]);
            (
                !self.is_sunk(seat),
                is_quattro,
                self.score(seat),
                (is_quattro || !self.options.needs_quattro).then(|| cards::values(hands[seat])),
            )
        });
        if let Some(winner) = standing.leader() {
            table.finish(Outcome::won_by(winner));
        } else if self.reruns.after_draw(table) {
            self.deal = Deal::new(&[], table);
            self.begin_redrawing(table);
        }
    }
}

impl Game for Quattro {
    const INFO: Info = Info { minutes: 12, has_opener: true, variants: setup::VARIANTS, ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let mut game = Self {
            options: Options { deck: vec![], ..options.clone() },
            more_redraws: Pair::from_fn(|seat| table.spend_all(seat, setup::REDRAW)),
            more_trades: Pair::from_fn(|seat| table.spend_all(seat, setup::TRADE)),
            reruns: Reruns::default(),
            deal: Deal::new(&options.deck, table),
        };
        game.begin_redrawing(table);
        game
    }

    fn awaited(&self) -> Seats {
        let deal = &self.deal;
        match deal.stage {
            Stage::Redrawing | Stage::Looking => deal.busy,
            Stage::Talking | Stage::Showing => deal.showing.missing(),
            Stage::Trading => deal.turn.into(),
            Stage::Answering => deal.offer.iter().map(|&(helper, _)| helper).collect(),
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let deal = &self.deal;
        match deal.stage {
            Stage::Showing if Seats::DUEL.contains(seat) => prompt.offer(Move::Show, deal.hidden(seat)),
            _ if !self.awaited().contains(seat) => {}
            Stage::Redrawing => {
                prompt.allow(Move::Redraw);
                prompt.pass(Move::Keep);
            }
            Stage::Looking => prompt.offer(Move::Look, deal.helpers()),
            Stage::Trading => {
                let helpers = (deal.helpers() - deal.visited[seat]).filter(|_| self.trades_left(seat) > 0);
                prompt.offer(Move::Trade, (deal.hidden(seat), helpers));
                if self.options.trades.is_some() || helpers.is_empty() || deal.hidden(seat).len() > 1 {
                    prompt.pass(Move::Stop);
                }
                if prompt.has(setup::ZERO) && deal.can_fetch_zero(seat) {
                    prompt.extras(|prompt| prompt.offer(Move::Zero, deal.hidden(seat)));
                }
            }
            Stage::Answering => prompt.offer(Move::Return, deal.hands[seat]),
            Stage::Talking | Stage::Showing => {}
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        let deal = &mut self.deal;
        match action {
            Move::Redraw => self.redraw(seat, table),
            Move::Keep => deal.busy.remove(seat),
            Move::Look(helper) => {
                deal.noted[seat][helper] = deal.hands[helper];
                deal.busy.remove(seat);
                table.announce(Event::Looked { seat, helper });
                table.tell(seat, Event::Saw { helper, hand: deal.hands[helper] });
            }
            Move::Show(card) => deal.showing.put(seat, card),
            Move::Trade(card, helper) => {
                (deal.stage, deal.offer) = (Stage::Answering, Some((helper, card)));
                deal.visited[seat].insert(helper);
                table.announce(Event::Approached { seat, helper });
            }
            Move::Return(card) => self.give_back(card, table),
            Move::Stop => {
                deal.busy.remove(seat);
                table.announce(Event::Stopped { seat });
                self.give_turn(seat.rival(), table);
            }
            Move::Zero(card) => self.fetch_zero(seat, card, table),
        }
    }

    fn close(&mut self, table: &mut Table) {
        match self.deal.stage {
            Stage::Redrawing => {
                self.deal.helpers().iter().for_each(|helper| self.deal.draw(helper, HAND - 1, table));
                self.begin(Stage::Looking, Seats::DUEL.filter(|_| self.options.look), table);
            }
            Stage::Looking => {
                self.deal.stage = Stage::Talking;
                table.begin(Clock::TALK);
            }
            Stage::Talking => self.begin_showing(table),
            Stage::Showing => self.show(table),
            Stage::Trading | Stage::Answering => {}
        }
    }

    /// A quattro's total.
    fn score(&self, seat: Seat) -> i32 {
        let hand = self.deal.hands[seat];
        if cards::is_quattro(hand) { cards::total(hand).into() } else { 0 }
    }

    fn view(&self, viewer: Viewer) -> View {
        let deal = &self.deal;
        let competitor = viewer.seat().filter(|&seat| Seats::DUEL.contains(seat));
        View {
            stage: deal.stage,
            zero_loses: self.options.zero_loses,
            hand_size: HAND as u8,
            turn: deal.turn,
            hands: deal.hands.map(|seat, &hand| if viewer.sees(seat) { hand } else { Set::EMPTY }),
            shown: deal.shown,
            sealed: deal.showing.all_seen_by(viewer),
            redraws_left: Pair::from_fn(|seat| self.redraws_left(seat)),
            trades_left: Pair::from_fn(|seat| self.trades_left(seat)),
            must_trade: self.options.trades.is_none(),
            visited: deal.visited,
            helper: deal.offer.map(|(helper, _)| helper),
            offered: deal
                .offer
                .filter(|&(helper, _)| viewer.sees(helper) || viewer.sees(deal.turn))
                .map(|(_, card)| card),
            noted: competitor
                .map_or_else(|| deal.hands.map(|_, _| Set::EMPTY), |seat| deal.noted[seat].clone()),
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with_table("CARDS", Card::face)
    }

    /// A noted card stays where it was seen, unless the rival has been there.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let (view, deal) = (self.view(Viewer::Seat(seat)), &mut self.deal);
        let mut known = view.hands.map(|other, &own| match Seats::DUEL.contains(other) {
            true => {
                own | view.shown[other] | view.offered.filter(|_| other == view.turn).into_iter().collect()
            }
            false if Seats::DUEL.contains(seat) && !view.visited[seat.rival()].contains(other) => {
                view.noted[other]
            }
            false => own,
        });
        let placed = known.values().fold(Set::EMPTY, |all, &hand| all | hand);
        deal.stock = chance.shuffled((Set::all() - placed).iter());
        for other in known.seats().iter() {
            known[other] =
                known[other] | deal.stock.drain(..deal.hands[other].len() - known[other].len()).collect();
        }
        deal.hands = known;
        for other in Seats::DUEL.without(seat).iter() {
            deal.noted[other] = deal.hands.map(|_, _| Set::EMPTY);
        }
        let hidden = Pair::from_fn(|other| deal.hidden(other));
        deal.showing.redeal(seat, |other| chance.among(hidden[other]));
        deal.offer = view
            .helper
            .and_then(|helper| Some((helper, view.offered.or_else(|| chance.among(hidden[view.turn]))?)));
    }
}

impl Tellable<Quattro> for Fact {
    fn is_true(&self, game: &Quattro, teller: Seat) -> bool {
        let &Fact::Holding(card) = self;
        game.deal.hands[teller].contains(card)
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        view.hands[seat].iter().map(Fact::Holding).collect()
    }

    fn words(&self, _: &Cast) -> Message {
        let &Fact::Holding(card) = self;
        message!("fact-holding-named", card = card.name())
    }
}
