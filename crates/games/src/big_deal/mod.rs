//! Big Deal: haggle for the colours that you lack, with a partner whom only you know.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod lead;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Offer, Offers};

use self::lead::{Colour, Lead, Terms};
pub use self::words::Event;

/// A lead that has had this many moves ends without a deal.
const MOST_MOVES: u32 = 60;

#[options]
pub struct Options {
    #[read(number(3, 1..=6))]
    rounds: u8,
    #[read(number(5, 1..=50))]
    block: u32,
    #[read(number(5, 0..=100))]
    prize: u32,
    #[read(seats(Control::Text))]
    order: Vec<Seat>,
    #[read(seats(Control::Secret))]
    partners: Vec<Seat>,
    #[read(fixed(|_| Ok(())))]
    blocks: Vec<Colour>,
    #[read(secret(combinations))]
    combinations: Option<Vec<Set<Colour>>>,
}

fn combinations(text: &str) -> Result<Vec<Set<Colour>>, Message> {
    let read = |text| {
        let colours: Set<Colour> = garnet_core::options::atoms(text, &Cast::default())
            .map_err(|error| error.message())?
            .into_iter()
            .collect();
        Some(colours).filter(|colours| colours.len() >= 3).ok_or_else(|| message!("bad-combinations"))
    };
    text.trim_end_matches([';', ' ']).split(';').map(read).collect()
}

#[notation]
pub enum Move {
    #[say("lend COLOUR for POINTS")]
    #[seen]
    Lend(Colour, u32),
    #[say("hire SEAT for COLOUR at POINTS")]
    #[seen]
    Hire(Seat, Colour, u32),
    #[seen]
    Pass,
    #[say("release SEAT")]
    #[seen]
    Release(Seat),
    #[seen]
    Fold,
}

#[notation]
pub enum Fact {
    #[say("partner SEAT")]
    Partner(Seat),
}

#[view]
pub struct View {
    pub round: u8,
    pub rounds: u8,
    pub blocks: BySeat<Set<Colour>>,
    /// Each person's own, without their partner's.
    pub points: BySeat<u32>,
    /// A competitor knows their own.
    pub partners: BySeat<Option<Seat>>,
    /// Those who have led in this round.
    pub led: Seats,
    /// None while they talk between rounds.
    pub lead: Option<Lead>,
    /// The lead's points that are not yet promised to a supplier.
    #[unobserved]
    pub points_left: u32,
    #[last(8)]
    pub offers: Vec<Offer<Terms>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BigDeal {
    options: Options,
    round: u8,
    blocks: BySeat<Set<Colour>>,
    points: BySeat<u32>,
    /// Set for the competitors.
    partners: BySeat<Option<Seat>>,
    led: Seats,
    lead: Option<Lead>,
    offers: Offers<Terms>,
    /// Those who have not spoken in this lead.
    silent: Seats,
    moves: u32,
}

fn has_every_colour(blocks: &BySeat<Set<Colour>>) -> bool {
    blocks.values().fold(Set::EMPTY, |all, &own| all | own) == Set::all()
}

impl Options {
    fn fixed_blocks(&self) -> BySeat<Set<Colour>> {
        self.blocks.chunks(2).map(|pair| pair.iter().copied().collect()).collect()
    }
}

impl BigDeal {
    fn suppliers(&self, lead: &Lead) -> Seats {
        self.blocks.seats().filter(|seat| !lead.wants(seat, &self.blocks).is_empty())
    }

    fn next_lead(&mut self, table: &mut Table) {
        let waiting = self.blocks.seats() - self.led;
        let named = self.options.order.iter().copied().find(|&seat| waiting.contains(seat));
        let Some(leader) = named.or_else(|| table.chance.among(waiting)) else {
            return self.end_round(table);
        };
        let leads = usize::from(self.round - 1) * self.blocks.len() + self.led.len();
        let fixed = self.options.combinations.as_ref().and_then(|all| all.get(leads).copied());
        let combination = fixed.unwrap_or_else(|| {
            // Each of the sixteen combinations is as likely.
            let size = table.chance.weighted([(3, 10), (4, 5), (5, 1)].into_iter(), |&(_, ways)| ways);
            table.chance.some(Set::all(), size.map_or(3, |(size, _)| size))
        });
        let unit = self.options.block * if self.round == self.options.rounds { 2 } else { 1 };
        let lead = Lead::new(leader, combination, unit, &self.blocks);
        table.announce(Event::Led { leader, combination, points: lead.left() });
        self.led.insert(leader);
        (self.silent, self.offers, self.moves, self.lead) =
            (self.blocks.seats(), Offers::default(), 0, Some(lead));
        table.begin(Clock::RACE);
    }

    fn end_round(&mut self, table: &mut Table) {
        (self.lead, self.offers) = (None, Offers::default());
        if self.round == self.options.rounds {
            let competitors = table.cast().competitors();
            let pairs = competitors.iter().filter_map(|seat| Some((seat, self.partners[seat]?)));
            pairs.for_each(|(seat, partner)| table.announce(Event::Paired { seat, partner }));
            return table.finish(Outcome::by(competitors, |seat| self.score(seat)));
        }
        (self.round, self.led) = (self.round + 1, Seats::EMPTY);
        table.begin(Clock::TALK);
    }

    fn bid(&mut self, [from, to]: [Seat; 2], terms: Terms, table: &mut Table) {
        let Some(lead) = &mut self.lead else { return };
        let supplier = if from == lead.leader { to } else { from };
        self.silent.remove(supplier);
        if self.offers.propose(Offer { from, to, terms }, |theirs| *theirs == terms, table).is_none() {
            self.offers.retain(|offer| offer.from != to || offer.to != from);
            return table.announce(Event::Bid { from, to, terms });
        }
        lead.agreed[supplier] = Some(terms);
        lead.missing.remove(terms.colour);
        table.announce(Event::Agreed { seat: supplier, terms });
        let stands = |offer: &Offer<Terms>| {
            let supplier = if offer.from == lead.leader { offer.to } else { offer.from };
            lead.wants(supplier, &self.blocks).contains(offer.terms.colour)
                && offer.terms.points <= lead.left()
        };
        self.offers.retain(stands);
    }

    fn settle(&mut self, is_complete: bool, table: &mut Table) {
        let Some(lead) = self.lead.take() else { return };
        let leader = lead.leader;
        if is_complete {
            let gains = lead.agreed.map(|seat, terms| {
                if seat == leader { Some(lead.left()) } else { terms.map(|terms| terms.points) }
            });
            gains.iter().for_each(|(seat, gain)| self.points[seat] += gain.unwrap_or(0));
            table.reveal(Event::Completed { leader, gains });
        } else {
            self.points[leader] += lead.unit;
            table.reveal(Event::Folded { leader, points: lead.unit });
        }
        self.next_lead(table);
    }
}

impl Game for BigDeal {
    const INFO: Info = Info {
        minutes: 22,
        variants: &[
            Variant::new(
                "s2e10",
                label!("variant-s2e10"),
                &[Role::competitors(4, 4..=4), Role::new(Part::Guest, 4, 4..=4)],
            ),
            Variant::new("open", label!("variant-open"), &[Role::competitors(6, 5..=9)]),
        ],
        by_day: ByDay { note: Some(label!("by-day-note")), ..ByDay::LIVE },
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        let (blocks, partners) =
            (options.fixed_blocks(), options.partners.iter().copied().collect::<Seats>());
        let are_whole = blocks.len() == cast.size()
            && blocks.values().all(|own| own.len() == 2)
            && has_every_colour(&blocks);
        SetupError::unless(blocks.is_empty() || are_whole, "blocks", label!("bad-blocks"))?;
        SetupError::unless(
            partners.is_empty() || partners == cast.playing(Part::Guest),
            "partners",
            label!("bad-partners"),
        )?;
        SetupError::unless([0, cast.size()].contains(&options.order.len()), "order", label!("bad-order"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let (size, guests, mut blocks) =
            (table.cast().size(), table.cast().playing(Part::Guest), options.fixed_blocks());
        while !has_every_colour(&blocks) {
            blocks = BySeat::from_fn(size, |_| table.chance.some(Set::all(), 2));
        }
        let guests = if options.partners.is_empty() {
            table.chance.shuffled(guests.iter())
        } else {
            options.partners.clone()
        };
        let partners = BySeat::from_fn(size, |seat| guests.get(seat.at()).copied());
        Seat::range(size)
            .zip(guests)
            .for_each(|(seat, partner)| table.tell(seat, Event::Paired { seat, partner }));
        table.begin(Clock::TALK);
        Self {
            options: Options { partners: vec![], ..options.clone() },
            round: 1,
            blocks,
            points: BySeat::filled(size, 0),
            partners,
            led: Seats::EMPTY,
            lead: None,
            offers: Offers::default(),
            silent: Seats::EMPTY,
            moves: 0,
        }
    }

    /// Whoever owes the leader a price or an answer, or else the leader.
    fn awaited(&self) -> Seats {
        let Some(lead) = &self.lead else { return Seats::EMPTY };
        let owing = self
            .suppliers(lead)
            .filter(|seat| self.silent.contains(seat) || self.offers.between(lead.leader, seat).is_some());
        if owing.is_empty() { lead.leader.into() } else { owing }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let Some(lead) = &self.lead else { return };
        if seat == lead.leader {
            for supplier in self.suppliers(lead).iter() {
                prompt.offer(
                    Move::Hire,
                    (Seats::one(supplier), lead.wants(supplier, &self.blocks), 0..=lead.left()),
                );
            }
            let asked = self.blocks.seats().filter(|other| self.offers.between(seat, other).is_some());
            prompt.offer(Move::Release, lead.agreed.such_that(Option::is_some) | asked);
            prompt.pass(Move::Fold);
        } else if self.suppliers(lead).contains(seat) {
            prompt.offer(Move::Lend, (lead.wants(seat, &self.blocks), 0..=lead.left()));
            if self.awaited().contains(seat) || self.offers.between(seat, lead.leader).is_some() {
                prompt.pass(Move::Pass);
            }
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        let was_awaited = self.awaited().contains(seat);
        let Some(lead) = &mut self.lead else { return };
        let leader = lead.leader;
        match action {
            Move::Lend(colour, points) => self.bid([seat, leader], Terms { colour, points }, table),
            Move::Hire(supplier, colour, points) => {
                self.bid([seat, supplier], Terms { colour, points }, table)
            }
            Move::Pass => {
                self.silent.remove(seat);
                self.offers.retain(|offer| offer.from != seat && offer.to != seat);
                table.announce(Event::Passed { seat });
            }
            Move::Release(seat) => {
                lead.missing =
                    lead.missing | lead.agreed[seat].take().map(|terms| terms.colour).into_iter().collect();
                self.offers.retain(|offer| offer.to != seat);
                table.announce(Event::Released { leader, seat });
            }
            Move::Fold => return self.settle(false, table),
        }
        // By changing their price, a supplier can neither run the lead out nor keep it open.
        self.moves += u32::from(seat == leader);
        let is_complete = self.lead.as_ref().is_some_and(|lead| lead.missing.is_empty());
        if is_complete || table.capped(self.moves, MOST_MOVES, CapUnit::Move) {
            self.settle(is_complete, table);
        } else if seat == leader || (was_awaited && self.awaited().contains(leader)) {
            table.rewind();
        }
    }

    /// A race's time has run out on the suppliers, or a talk is over.
    fn close(&mut self, table: &mut Table) {
        if self.lead.is_some() { table.begin(Clock::RACE) } else { self.next_lead(table) }
    }

    fn score(&self, seat: Seat) -> i32 {
        (self.points[seat] + self.partners[seat].map_or(0, |partner| self.points[partner])) as i32
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(outcome.sole_winner(), self.options.prize);
    }

    fn amounts(&self, _: &Verb) -> RangeInclusive<u32> {
        0..=u32::MAX
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            round: self.round,
            rounds: self.options.rounds,
            blocks: self.blocks.clone(),
            points: self.points.clone(),
            partners: self.partners.map(|seat, partner| partner.filter(|_| viewer.sees(seat))),
            led: self.led,
            lead: self.lead.clone(),
            points_left: self.lead.as_ref().map_or(0, Lead::left),
            offers: self.offers.seen_by(Viewer::Host, |offer| offer.terms),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.options.combinations = None;
        let others = self.partners.such_that(Option::is_some).without(seat);
        let guests: Seats = others.iter().filter_map(|other| self.partners[other]).collect();
        others
            .iter()
            .zip(chance.shuffled(guests.iter()))
            .for_each(|(other, guest)| self.partners[other] = Some(guest));
    }
}

impl Tellable<BigDeal> for Fact {
    fn is_true(&self, game: &BigDeal, teller: Seat) -> bool {
        let &Fact::Partner(named) = self;
        game.partners[teller] == Some(named) || game.partners[named] == Some(teller)
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        view.partners[seat].map(Fact::Partner).into_iter().collect()
    }
}
