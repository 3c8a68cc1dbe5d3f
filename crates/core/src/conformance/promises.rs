//! Measures how often bots keep their word.

use super::draw;
use crate::sim::{Arena, ByText, drive};
use crate::{
    Bot, Catalogue, Chance, ClockKind, Fate, Match, Millis, Seat, Seats, Setup, TextInput, Viewer, talk,
};

/// How often, in a hundred of a bot's chances to act, it is first offered a deal.
const OFFER_RATE: u32 = 15;
const PRICE: u32 = 2;
/// The garnets from which the buyer pays.
const PURSE: u32 = 200;

/// The promises of bots that fell due.
#[derive(Clone, Copy, Debug, Default)]
pub struct Promises {
    pub kept: u32,
    pub broken: u32,
}

/// Plays a match between bots, who deal as they like. The first seat that can talk also offers the others garnets
/// for moves that they could make. Its own promises are not counted.
pub fn count_promises(catalogue: &Catalogue, setup: &Setup, bot: Bot) -> Result<Promises, String> {
    let mut contest = catalogue.start(setup).map_err(|error| error.cause)?;
    let channels = contest.channels();
    let talkers = contest.cast().everyone().filter(|seat| !talk::reach(&channels, seat).is_empty());
    let buyer = talkers.first().ok_or("nobody can talk")?;
    if !contest.means(buyer).is_duelling {
        // A match can be over at the deal.
        let _ = contest.apply(&TextInput::Ruling(crate::Ruling::Garnets(buyer, PURSE as i32)));
    }
    let bots = contest.cast().members().map(|_, _| bot);
    let mut haggling =
        Haggling { bots: ByText { contest: &mut *contest, bots, watch: |_: &_, _: &_| {} }, buyer };
    drive(&mut haggling, &mut Chance::new(setup.seed.derive("promises")));

    let deals = contest.scene(Viewer::Host).deals.ok_or("the match did not end")?;
    let mut promises = Promises::default();
    for record in
        deals.records.iter().filter(|record| record.is_promise && record.from != setup.seats[buyer.at()])
    {
        promises.kept += u32::from(record.fate == Fate::Kept);
        promises.broken += u32::from(record.fate == Fate::Broken);
    }
    Ok(promises)
}

struct Haggling<'a, F> {
    bots: ByText<'a, dyn Match, F>,
    buyer: Seat,
}

impl<F: FnMut(&(dyn Match + 'static), &TextInput)> Haggling<'_, F> {
    fn make_offer(&mut self, to: Seat, chance: &mut Chance) {
        let contest = &mut *self.bots.contest;
        let moves = contest.scene(Viewer::Seat(to)).prompt.map(|ask| ask.moves).unwrap_or_default();
        let wanted = match chance.pick(&moves) {
            Some(offered) => offered.draw(chance),
            None => match chance.pick(&contest.means(to).own) {
                Some(verb) => draw(verb, contest.cast(), chance),
                None => return,
            },
        };
        let not = if chance.percent(25) { "not " } else { "" };
        let can_pay = contest.means(self.buyer).purse >= PRICE;
        let price = if can_pay { format!("{PRICE} garnets") } else { format!("{PRICE} garnets later") };
        let offer = format!("deal {}: {price} for {not}{wanted}", &contest.cast()[to]);
        // The two may be unable to talk, and some moves cannot be promised.
        let _ = contest.apply(&TextInput::Move(self.buyer, offer));
    }
}

impl<F: FnMut(&(dyn Match + 'static), &TextInput)> Arena for Haggling<'_, F> {
    fn phase(&self) -> Option<(ClockKind, Seats)> {
        self.bots.phase()
    }

    fn everyone(&self) -> Seats {
        self.bots.everyone()
    }

    fn time_left(&self) -> Option<Millis> {
        self.bots.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.bots.wait(length);
    }

    /// A bot that has been offered a deal answers it, and then acts, as in a room.
    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        if seat != self.buyer && chance.percent(OFFER_RATE) {
            self.make_offer(seat, chance);
        }
        let has_offer = self.bots.contest.standing().has_deal_to_answer.contains(seat);
        let has_answered = has_offer && self.bots.act(seat, chance);
        self.bots.act(seat, chance) || has_answered
    }
}
