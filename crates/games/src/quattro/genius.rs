//! Deals the unseen cards many ways, to fit what it has seen, what friends have told it and the trades that its rival
//! has made, and plays each choice out in them. It builds its hand round a card that a friend keeps for the last trade.

use garnet_bots::prelude::*;
use garnet_solver::trials::{self, TrialRunner};

use super::cards::{self, Card};
use super::rehearsal::Rehearsal;
use super::{Fact, HAND, Move, Quattro, Stage, setup};

/// How many deals it plays out for one choice.
const REHEARSALS: u64 = 1500;
/// A move must lead the rule of thumb by this many standard errors to be preferred.
const DOUBT: f64 = 0.8;
/// How often in a hundred a helper acts for the side that it seems to be on, and a card is where it was said to be.
const LOYALTY: u32 = 94;
const CREDENCE: u32 = 90;

struct Trial<'a> {
    bot: &'a GeniusSeat<'a, Quattro>,
    chance: &'a mut Chance,
    /// All that the seat knows for sure.
    known: Rehearsal<'a>,
    /// Cards that helpers probably hold.
    rumours: Vec<(Seat, Card)>,
    options: Vec<Move>,
    world: Rehearsal<'a>,
    stock: Vec<Card>,
}

impl TrialRunner for Trial<'_> {
    fn sample(&mut self) {
        let (view, rival, mut world) = (self.bot.view, self.bot.seat.rival(), self.known.clone());
        let helpers = self.bot.cast.everyone() - Seats::DUEL;
        let mut unseen = world.hands.iter().fold(Set::all(), |unseen, &hand| unseen - hand);
        for &(helper, card) in &self.rumours {
            if unseen.contains(card)
                && world.hands[helper.at()].len() < HAND - 1
                && self.chance.percent(CREDENCE)
            {
                world.hands[helper.at()].insert(card);
                unseen.remove(card);
            }
        }
        self.stock = self.chance.shuffled(unseen.iter());
        let mut cards = self.stock.iter().copied();
        for seat in helpers.iter().chain([rival]) {
            let (hand, size) = (&mut world.hands[seat.at()], HAND - usize::from(seat != rival));
            *hand = *hand | cards.by_ref().take(size - hand.len()).collect();
        }
        // The rival's hidden cards are not a fair draw: they have been through these helpers.
        let foes_first =
            [view.visited[rival] - world.friends[rival], view.visited[rival] & world.friends[rival]];
        for helper in foes_first.into_iter().flat_map(Set::iter) {
            let spare = (world.hidden(rival) - world.keepers(rival)).first();
            spare.into_iter().for_each(|card| world.trade(rival, card, helper));
        }
        world.turncoats = helpers.iter().filter(|_| !self.chance.percent(LOYALTY)).collect();
        world.after = self.chance.among(helpers).unwrap_or(rival);
        self.world = world;
    }

    fn attempt(&mut self, option: usize) -> (f64, u64) {
        let (seat, mut world) = (self.bot.seat, self.world.clone());
        match self.options[option] {
            Move::Keep => {}
            Move::Redraw => self.redraw(&mut world),
            Move::Show(card) => world.shown[seat].insert(card),
            ref action => world.play(seat, action),
        }
        world.finish(seat.rival());
        (world.result(seat), 1)
    }
}

impl Trial<'_> {
    /// Takes new hands from the helpers, who have yet to be dealt theirs, until one is fair or there are no more.
    fn redraw(&self, world: &mut Rehearsal) {
        let seat = self.bot.seat;
        for hand in self.stock.chunks_exact(HAND).take(self.bot.view.redraws_left[seat].into()) {
            for (&new, old) in hand.iter().zip(world.hands[seat.at()].iter()) {
                let holder = world.hands.iter_mut().find(|held| held.contains(new));
                holder.into_iter().for_each(|held| *held = held.without(new) | Set::one(old));
            }
            world.hands[seat.at()] = hand.iter().copied().collect();
            if cards::total(world.keepers(seat)) >= 18 {
                return;
            }
        }
    }
}

/// What it has seen in helpers' hands or been told by them, less what has turned up since.
fn rumours(bot: &GeniusSeat<Quattro>) -> Vec<(Seat, Card)> {
    let (view, helpers) = (bot.view, bot.cast.everyone() - Seats::DUEL);
    let noted = helpers.iter().flat_map(|helper| view.noted[helper].iter().map(move |card| (helper, card)));
    let tellers = (helpers - view.visited[bot.seat]).filter(|helper| bot.trusts(helper));
    let told = |helper| bot.heard_from(helper).map(move |(Fact::Holding(card), _)| (helper, card));
    let seen = view.hands[bot.seat] | view.shown[bot.seat.rival()];
    noted.chain(tellers.iter().flat_map(told)).filter(|&(_, card)| !seen.contains(card)).collect()
}

fn known<'a>(bot: &GeniusSeat<Quattro>, game: &'a Quattro, rumours: &[(Seat, Card)]) -> Rehearsal<'a> {
    let (view, seat, helpers) = (bot.view, bot.seat, game.deal.helpers());
    let backers = bot.cast.side(seat).filter(|helper| bot.trusts(helper));
    let friends = helpers.filter(|helper| backers.contains(helper) || bot.goodwill(helper) > GARNET);
    let mut known = Rehearsal {
        options: &game.options,
        hands: [Set::EMPTY; Seat::LIMIT],
        shown: view.shown,
        open: Pair::from_fn(|side| helpers - view.visited[side]),
        trades_left: view.trades_left,
        friends: Pair::from_fn(|side| if side == seat { friends } else { helpers - friends }),
        turncoats: Seats::EMPTY,
        reserves: Pair::default(),
        zero_swaps: Seats::one(seat).filter(|_| bot.prompt.has(setup::ZERO)),
        busy: if view.stage == Stage::Trading { game.deal.busy } else { Seats::EMPTY },
        after: seat,
    };
    (known.hands[seat.at()], known.hands[seat.rival().at()]) = (view.hands[seat], view.shown[seat.rival()]);
    let (within_reach, suiting) = (known.open[seat] & friends, known.suiting(view.shown[seat]));
    let reserves =
        rumours.iter().filter(|&&(helper, card)| within_reach.contains(helper) && suiting.contains(card));
    let promise = |reserve: &(Seat, Card)| {
        let mut planned = known.clone();
        planned.reserves[seat] = Some(*reserve);
        let kept = planned.keepers(seat) | Set::one(reserve.1);
        usize::from(cards::total(kept)) + 3 * kept.len()
    };
    known.reserves[seat] = reserves.copied().max_by_key(promise);
    known
}

/// The rule of thumb, and then each card with one helper of each kind.
fn trades(known: &Rehearsal, seat: Seat, rumours: &[(Seat, Card)], chance: &mut Chance) -> Vec<Move> {
    let kind = |helper: Seat| {
        let is_known =
            rumours.iter().any(|&(holder, _)| holder == helper) && known.friends[seat].contains(helper);
        (
            known.friends[seat].contains(helper),
            known.open[seat.rival()].contains(helper),
            is_known.then_some(helper),
        )
    };
    let mut helpers = chance.shuffled(known.open[seat].iter());
    helpers.sort_short_by_key(|&helper| kind(helper));
    helpers.dedup_by_key(|helper| kind(*helper));
    // The best of its hidden cards is never the one to go.
    let cards = known.hidden(seat)
        - known.card_to_show(seat).filter(|_| known.hidden(seat).len() > 2).into_iter().collect();
    let trades =
        helpers.into_iter().flat_map(|helper| cards.iter().map(move |card| Move::Trade(card, helper)));
    [known.next_move(seat), Move::Stop].into_iter().chain(trades).collect()
}

pub(super) fn think(bot: &GeniusSeat<Quattro>, chance: &mut Chance) -> RatedChoice<Move> {
    let (view, seat) = (bot.view, bot.seat);
    if !bot.competes() || !matches!(view.stage, Stage::Redrawing | Stage::Showing | Stage::Trading) {
        return Quattro::casual(bot, chance).into();
    }
    let (game, rumours) = (bot.imagine(chance), rumours(bot));
    let known = known(bot, &game, &rumours);
    let offered = match view.stage {
        Stage::Redrawing => vec![Move::Keep, Move::Redraw],
        Stage::Showing => {
            known.card_to_show(seat).into_iter().chain(known.hidden(seat).iter()).map(Move::Show).collect()
        }
        _ => trades(&known, seat, &rumours, chance),
    };
    let (asked, mut options) = (bot.asked.filter(|asked| !matches!(asked, Move::Zero(_))), vec![]);
    for action in offered.first().into_iter().chain(asked).chain(&offered) {
        options.extend((bot.prompt.allows(action) && !options.contains(action)).then(|| action.clone()));
    }
    let (size, kept) = (options.len(), 1 + usize::from(asked.is_some() && options.get(1) == asked));
    let mut counsel = RatedChoice::from(options.first().cloned());
    if size > 1 {
        let mut trial = Trial { bot, chance, world: known.clone(), known, rumours, options, stock: vec![] };
        let results = trials::run(&mut trial, size, kept, REHEARSALS);
        let values = (0..size).map(|at| results.mean(0) + results.lead(at).0);
        counsel.choice = trial.options.get(results.best(DOUBT)).cloned();
        counsel.values = trial.options.into_iter().zip(values).collect();
    }
    // The 0 comes last, when nothing else can complete the quattro.
    let last = (view.hands[seat] - view.shown[seat]).only().filter(|card| !card.suits(view.shown[seat]));
    let zero =
        last.map(Move::Zero).filter(|zero| bot.prompt.allows(zero) && cards::is_quattro(view.shown[seat]));
    if zero.is_some() && counsel.choice == Some(Move::Stop) { zero.into() } else { counsel }
}
