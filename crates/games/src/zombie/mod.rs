//! The Zombie Game: every touch is a point or a bite, and you are not told which.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod outbreak;
mod suspicion;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Offer, Offers, split};

use self::outbreak::{Incident, Outbreak};
pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

#[options]
pub struct Options {
    #[read(optional(1..=5))]
    zombies: Option<u8>,
    #[read(number(3, 1..=10))]
    periods: u8,
    #[read(duration(Millis::minutes(30)))]
    period_time: Millis,
    #[read(duration(Millis::minutes(10)))]
    cure_time: Millis,
    #[read(number(5, 1..=100))]
    cure_price: u32,
    #[read(number(3, 0..=100))]
    zombie_prize: u32,
    #[read(switch(false))]
    touch_once: bool,
    #[read(seats(Control::Secret))]
    first_zombies: Vec<Seat>,
}

#[notation]
pub enum Move {
    #[say("touch SEAT")]
    #[seen]
    #[first_come]
    Touch(Seat),
    #[say("decline SEAT")]
    #[declines_offer]
    #[minor]
    Decline(Seat),
    #[say("withdraw SEAT")]
    #[withdraws_offer]
    #[minor]
    Withdraw(Seat),
    #[afterwards]
    Cure,
    Buy,
}

#[notation]
pub enum Fact {
    Zombie,
    Human,
    #[say("cures CURES")]
    Cures(u8),
}

/// All that can be offered.
#[piece]
pub enum Touch {
    Hand,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Zombie {
    options: Options,
    first_zombies: Seats,
    /// All that has happened, with the game's time for each. Who is a zombie follows from it.
    deeds: Vec<(Millis, Incident)>,
    /// The zombies counted after each period.
    census: Vec<u8>,
    cures: BySeat<u8>,
    offers: Offers<Touch>,
    present: Seats,
    /// When this period is due to end.
    bell: Millis,
    /// The time that early endings have skipped.
    skipped: Millis,
    /// Touches before this time are too old to cure.
    stale_before: Millis,
}

impl Zombie {
    /// A period that ends early counts in full.
    fn now(&self, table: &Table) -> Millis {
        self.skipped + table.now()
    }

    fn outbreak(&self) -> Outbreak {
        Outbreak::after(self.cures.len(), self.first_zombies, &self.deeds, self.options.cure_time)
    }

    /// Those whom `seat` has touched, and may not touch again yet.
    fn touched(&self, seat: Seat) -> Seats {
        let deeds = self.deeds.iter().rev().map(|&(_, deed)| deed);
        let recent = deeds.take_while(|&deed| self.options.touch_once || deed != Incident::Bell);
        recent.filter_map(|deed| deed.partner_of(seat)).collect()
    }

    fn touch(&mut self, from: Seat, to: Seat, table: &mut Table) {
        if self.offers.propose(Offer { from, to, terms: Touch::Hand }, |_| true, table).is_none() {
            return table.tell([from, to], Event::Reached { from, to });
        }
        self.deeds.push((self.now(table), Incident::Touch(to, from)));
        table.announce(Event::Touched { from: to, to: from });
        table.rouse(to);
        self.age_touches(table);
    }

    /// Marks the touches that a cure can no longer undo, and sets an alarm for the next.
    fn age_touches(&mut self, table: &mut Table) {
        let (now, cure_time) = (self.now(table), self.options.cure_time);
        self.stale_before = now - cure_time;
        let mut touches = self.deeds.iter().filter(|(_, deed)| matches!(deed, Incident::Touch(..)));
        if let Some(&(time, _)) = touches.find(|&&(time, _)| time >= self.stale_before) {
            table.alarm(time + cure_time + Millis(1) - now);
        }
    }

    fn finish(&self, table: &mut Table) {
        let (everyone, outbreak) = (self.cures.seats(), self.outbreak());
        let (zombies, points) = (outbreak.zombies(), |seat| outbreak.points[seat]);
        table.reveal(Event::Unmasked { first: self.first_zombies, zombies });
        if !table.began_before(2) {
            // A bite is a secret until now, so only now can it be held against a first zombie, who knew.
            for victim in (zombies - self.first_zombies).iter() {
                if let Some(biter) = self.biter_of(victim).filter(|&biter| self.first_zombies.contains(biter))
                {
                    table.favour(biter, victim, -GARNET / 2);
                }
            }
        }
        let humans = (everyone - zombies) & self.present;
        let winners =
            if humans.is_empty() { self.first_zombies & self.present } else { humans.highest(points) };
        let place = |seat| humans.contains(seat).then(|| points(seat));
        let mut outcome = Outcome::between(everyone, winners, humans.lowest(points), place);
        outcome.exceptions.exposed = (winners == humans).then_some(zombies);
        table.finish(outcome);
    }
}

impl Game for Zombie {
    const INFO: Info = Info {
        minutes: 15,
        spends_in_secret: true,
        variants: &[
            Variant::new("s1e4", label!("variant-aired"), &[Role::competitors(10, 4..=16)]).with_allowance(5)
        ],
        by_day: ByDay { floor: FloorUse::Offers, note: Some(label!("by-day-note")), ..ByDay::ROUNDS },
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        const CAUSE: Label = label!("fault-too-few-humans");
        SetupError::unless(usize::from(options.zombies.unwrap_or(0)) + 2 <= cast.size(), "zombies", CAUSE)?;
        SetupError::unless(options.first_zombies.len() + 2 <= cast.size(), "first-zombies", CAUSE)
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let everyone = table.cast().everyone();
        let zombies = options.zombies.map_or(if everyone.len() <= 6 { 1 } else { 2 }, usize::from);
        let [first_zombies, _] = split(everyone, &options.first_zombies, zombies, &mut table.chance);
        table.announce(Event::Began { zombies: first_zombies.len() as u8 });
        everyone
            .iter()
            .for_each(|seat| table.tell(seat, Event::Cast { seat, is_zombie: first_zombies.contains(seat) }));
        table.begin(Clock::TALK.of(options.period_time));
        Self {
            options: options.clone(),
            first_zombies,
            deeds: vec![],
            census: vec![],
            cures: BySeat::filled(everyone.len(), 1),
            offers: Offers::default(),
            present: everyone,
            bell: table.now() + options.period_time,
            skipped: Millis::ZERO,
            stale_before: Millis::ZERO,
        }
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        prompt.offer(Move::Touch, self.present.without(seat) - self.touched(seat));
        self.offers.offer_answers(seat, prompt, [Move::Decline, Move::Withdraw]);
        if self.cures[seat] > 0 {
            prompt.allow(Move::Cure);
        }
        if prompt.garnets() >= self.options.cure_price && self.cures[seat] < u8::MAX {
            prompt.allow(Move::Buy);
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        match *action {
            Move::Touch(other) if self.touched(seat).contains(other) => {
                Some(Objection::AlreadyTouched.into())
            }
            Move::Cure if self.cures[seat] == 0 => {
                Some(Objection::NoCure { price: self.options.cure_price }.into())
            }
            _ => None,
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Touch(other) => self.touch(seat, other, table),
            Move::Decline(from) => {
                self.offers.decline(seat, from, table);
                table.rouse(from);
            }
            Move::Withdraw(to) => self.offers.withdraw(seat, to, table),
            Move::Cure => {
                self.cures[seat] -= 1;
                self.deeds.push((self.now(table), Incident::Cure(seat)));
                table.tell(seat, Event::Cured { seat });
            }
            Move::Buy => {
                self.cures[seat] += 1;
                table.charge_in_secret(
                    seat,
                    self.options.cure_price,
                    PaymentReason::game(label!("paid-for-cure")),
                );
            }
        }
    }

    fn ring(&mut self, table: &mut Table) {
        self.age_touches(table);
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.present.remove(seat);
        self.offers.leave(seat, table);
    }

    fn close(&mut self, table: &mut Table) {
        self.offers = Offers::default();
        self.skipped = self.skipped + (self.bell - self.now(table));
        self.deeds.push((self.now(table), Incident::Bell));
        let zombies = self.outbreak().zombies().len() as u8;
        self.census.push(zombies);
        let period = self.census.len() as u8;
        table.reveal(Event::Counted { period, humans: self.cures.len() as u8 - zombies, zombies });
        if period == self.options.periods {
            return self.finish(table);
        }
        self.bell = self.now(table) + self.options.period_time;
        table.begin(Clock::TALK.of(self.options.period_time));
        self.age_touches(table);
    }

    fn score(&self, seat: Seat) -> i32 {
        self.outbreak().points[seat].into()
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        let outbreak = self.outbreak();
        table.award(outcome.winners & self.first_zombies, self.options.zombie_prize);
        table.award_each(outcome.winners - outbreak.zombies(), |seat| outbreak.points[seat].into());
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    /// Tries other first zombies and other cures, and keeps those that best fit the counts.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let others = self.cures.seats().without(seat);
        let mine = self.first_zombies & Seats::one(seat);
        self.deeds.retain(|&(_, deed)| !matches!(deed, Incident::Cure(taker) if taker != seat));
        let guess = |_| {
            let first = mine | chance.some(others, self.first_zombies.len() - mine.len());
            let (deeds, takers) = outbreak::with_cures(&self.deeds, others, chance);
            let counts = Outbreak::after(self.cures.len(), first, &deeds, self.options.cure_time).counts;
            let misfit: u32 = counts.iter().zip(&self.census).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
            (misfit, first, deeds, takers)
        };
        if let Some((_, first, deeds, takers)) = (0..48).map(guess).min_by_key(|guess| guess.0) {
            (self.first_zombies, self.deeds) = (first, deeds);
            others.iter().for_each(|other| self.cures[other] = u8::from(!takers.contains(other)));
        }
        self.offers.redeal(seat, |_| {});
    }
}

impl Tellable<Zombie> for Fact {
    fn is_true(&self, game: &Zombie, teller: Seat) -> bool {
        match *self {
            Fact::Zombie => game.first_zombies.contains(teller),
            Fact::Human => !game.first_zombies.contains(teller),
            Fact::Cures(cures) => game.cures[teller] == cures,
        }
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let Some(me) = view.players[seat] else { return vec![] };
        vec![if me.began_as_zombie { Fact::Zombie } else { Fact::Human }, Fact::Cures(me.cures)]
    }
}
