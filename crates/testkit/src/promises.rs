//! Measures how often bots keep their word.

use garnet_bots::drive::{BotMatch, NextUp, drive};
use garnet_core::{Chance, Millis, Seat, Setup, Viewer, talk};
use garnet_match::sim::DealingBots;
use garnet_match::{Bot, Catalogue, DealFate, Input, Ruling, TextInput};

use crate::samples::draw_text;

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
    let mut played = catalogue.start(setup).map_err(|error| error.to_string())?;
    let channels = played.channels();
    let talkers = played.cast().everyone().filter(|seat| !talk::reach(&channels, seat).is_empty());
    let buyer = talkers.first().ok_or("nobody can talk")?;
    if !played.contest().deal_options(buyer).is_duelling {
        // A match can be over at the deal.
        let _ = played.apply(&Input::Ruling(Ruling::Garnets(buyer, PURSE as i32)));
    }
    let bots = played.cast().members().map(|_, _| bot);
    let mut bots = BotsWithBuyer {
        bots: DealingBots { played: &mut played, bots, can_speak: true, watch: &mut |_, _| {} },
        buyer,
    };
    drive(&mut bots, &mut Chance::new(setup.seed.derive("promises")));

    let deals = played.scene(Viewer::Host).deals.ok_or("the match did not end")?;
    let mut promises = Promises::default();
    for record in deals
        .records
        .iter()
        .filter(|record| record.is_promise && !record.is_duty && record.from != setup.seats[buyer.at()])
    {
        promises.kept += u32::from(record.fate == DealFate::Kept);
        promises.broken += u32::from(record.fate == DealFate::Broken);
    }
    Ok(promises)
}

struct BotsWithBuyer<'a> {
    bots: DealingBots<'a>,
    buyer: Seat,
}

impl BotsWithBuyer<'_> {
    fn make_offer(&mut self, to: Seat, chance: &mut Chance) {
        let played = &mut *self.bots.played;
        let moves = played.scene(Viewer::Seat(to)).prompt.map(|ask| ask.moves).unwrap_or_default();
        let wanted = match chance.pick(&moves) {
            Some(offered) => offered.draw(chance),
            None => match chance.pick(&played.contest().deal_options(to).own) {
                Some(verb) => draw_text(verb, played.cast(), chance),
                None => return,
            },
        };
        let not = if chance.percent(25) { "not " } else { "" };
        let can_pay = played.contest().deal_options(self.buyer).purse >= PRICE;
        let price = if can_pay { format!("{PRICE} garnets") } else { format!("{PRICE} garnets later") };
        let offer = format!("deal {}: {price} for {not}{wanted}", &played.cast()[to]);
        // The two may be unable to talk, and some moves cannot be promised.
        let _ = played.apply_text(&TextInput::Move(self.buyer, offer));
    }
}

impl BotMatch for BotsWithBuyer<'_> {
    fn next_up(&self) -> Option<NextUp> {
        self.bots.next_up()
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
        let has_offer = self.bots.played.overview().has_deal_to_answer.contains(seat);
        let has_answered = has_offer && self.bots.act(seat, chance);
        self.bots.act(seat, chance) || has_answered
    }
}
