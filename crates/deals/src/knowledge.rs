//! What one bot knows of the deals when it is asked to act.

use garnet_bots::relationships::{HeardFact, Relationship};
use garnet_bots::{Bargain, Relationships, Term};
use garnet_characters::Habit;
use garnet_contest::{ComingCeremony, Contest, DealFate, DealOptions, InMatch, Moment, Seating, Selection};
use garnet_core::{BySeat, Cast, Chance, MapSeats, Seat, Seats, Seed};

use crate::book::Statement;
use crate::refusal::MOST_DEALS;
use crate::state::{Deals, reach};

/// How many facts a bot keeps in mind from any one teller.
const FACTS_RECALLED: usize = 6;

/// One bot's own deals. It holds nothing that a person in its seat would not know.
#[derive(Clone)]
pub(crate) struct BotKnowledge {
    /// Everyone whom a term can name. The bot has relationships only with the first of them, who are at its table.
    pub(crate) cast: Cast,
    pub(crate) relationships: Relationships,
    pub(crate) options: DealOptions,
    /// The offer that each seat has open to the bot.
    pub(crate) offers: BySeat<Option<Bargain>>,
    pub(crate) in_reach: Seats,
    /// Seats that the bot is not to turn to now: it has in this phase, it awaits their answer, or they want no more.
    pub(crate) left_alone: Seats,
    /// The seats whose offers it has countered, or to which it has any other offer open.
    pub(crate) offered_to: Seats,
    pub(crate) people: Seats,
    /// What everyone can see that each seat holds.
    pub(crate) garnets: BySeat<u32>,
    pub(crate) habit: Habit,
    pub(crate) ceremony: Option<ComingCeremony>,
    /// The choices at that ceremony that could still fall to the bot.
    pub(crate) possible_selections: Vec<Selection>,
    /// What its group's plan asks of it now.
    pub(crate) duties: Vec<Term>,
    /// Whether it would break from the plan, if that paid.
    pub(crate) would_betray_plan: bool,
    /// The ally whom it means to turn on.
    pub(crate) victim: Option<Seat>,
    /// Settles the bot's whims, so that asking again gets the same answer.
    whims: Seed,
}

impl BotKnowledge {
    /// Whether a roll that depends only on `matter` comes up, which it does this many times in a hundred.
    pub(crate) fn is_inclined(&self, matter: &str, times: i32) -> bool {
        Chance::new(self.whims.derive(matter)).percent(times.clamp(0, 100) as u32)
    }

    pub(crate) fn has_offer(&self) -> bool {
        self.offers.values().any(Option::is_some)
    }

    /// The same knowledge in the seats of the game on the table.
    pub(crate) fn at_table(&self, seating: &Seating) -> InMatch<Self> {
        let to_table = |seat| seating.to_match(&seat).unconverted();
        let present = |seats| seating.seats_of(seats).unconverted();
        let offer_from = |&seat: &Seat| self.offers[seat].as_ref().map(|offer| offer.map_seats(&to_table));
        InMatch::new(Self {
            cast: Cast::new(BySeat::from_fn(self.cast.size(), |seat| {
                self.cast.members()[seating.to_season(InMatch::new(seat))].clone()
            })),
            relationships: self.relationships.at_table(seating.at_table(), &to_table),
            options: self.options.clone(),
            offers: seating.at_table().iter().map(offer_from).collect(),
            in_reach: present(self.in_reach),
            left_alone: present(self.left_alone),
            offered_to: present(self.offered_to),
            people: present(self.people),
            garnets: seating.at_table().iter().map(|&seat| self.garnets[seat]).collect(),
            habit: self.habit,
            ceremony: self.ceremony.clone(),
            possible_selections: self.possible_selections.clone(),
            duties: self.duties.iter().map(|term| term.map_seats(&to_table)).collect(),
            would_betray_plan: self.would_betray_plan,
            victim: self.victim.map(to_table),
            whims: self.whims,
        })
    }
}

impl Deals {
    /// `busy` are the people who have said that they are done, and are not to be bothered.
    pub(crate) fn knowledge(&self, contest: &dyn Contest, seat: Seat, busy: Seats) -> BotKnowledge {
        let cast = contest.cast();
        let approaches = &self.approaches[seat];
        let mind = self.mind(seat);
        let mut offered_to = Seats::EMPTY;
        let mut offers = BySeat::filled(cast.size(), None);
        for offer in self.offers.iter() {
            if offer.from == seat {
                offered_to.insert(offer.to);
            } else if offer.to == seat {
                offers[offer.from] = Some(offer.bargain.clone());
            }
        }
        let ceremony = self.situation.ceremony.as_ref();
        let could_make =
            |&selection: &Selection| ceremony.is_some_and(|ceremony| ceremony.could_make(seat, selection));
        BotKnowledge {
            cast: cast.clone(),
            relationships: self.relationships_of(seat),
            options: contest.deal_options(seat),
            offers,
            // The bot that plays on for somebody who has quit gives no word in their name.
            in_reach: if approaches.len() < MOST_DEALS && !self.resigned.contains(seat) {
                reach(contest, seat)
            } else {
                Seats::EMPTY
            },
            left_alone: self.left_alone(seat, busy) | offered_to,
            offered_to,
            people: cast.everyone().filter(|other| self.is_person(other)),
            garnets: self.garnets.clone(),
            habit: mind.character().habit,
            ceremony: ceremony.cloned(),
            possible_selections: Selection::ALL.into_iter().filter(could_make).collect(),
            duties: self.plans.duties_of(seat).collect(),
            would_betray_plan: self.plans.group_of(seat).is_some() && mind.would_betray_plan(),
            victim: mind.intended_victim(),
            whims: self.seed.derive(&format!("{} {:?}", seat.at(), self.episode)),
        }
    }

    fn relationships_of(&self, seat: Seat) -> Relationships {
        let mind = self.mind(seat);
        // Wishes are wanted only to choose, and to put a price on a choice.
        let has_offer = self.offers.iter().any(|offer| offer.to == seat);
        let wishes = (self.situation.moment == Moment::Ceremony || has_offer).then(|| mind.wishes());
        let mut with = mind.reputations.map(|other, reputation| Relationship {
            goodwill: mind.goodwill(other),
            has_betrayed: reputation.has_betrayed() || reputation.impression.is_two_faced,
            is_ally: mind.allies.contains(other),
            wishes: wishes.as_ref().map(|wishes| wishes(other)).unwrap_or_default(),
            ..Relationship::default()
        });
        for entry in self.book.current.iter().rev() {
            match &entry.statement {
                Statement::Promise(promise) if entry.from == seat && entry.fate == DealFate::Open => {
                    let give = match promise.term {
                        Term::Debt(owed) => Term::Debt(owed - promise.paid),
                        _ => promise.term.clone(),
                    };
                    with[entry.to].my_promises.push(Bargain { give, take: promise.price.clone() });
                }
                Statement::Promise(promise) if entry.to == seat => {
                    with[entry.from].their_promises.push(promise.term.clone())
                }
                Statement::Fact(fact)
                    if entry.to == seat && with[entry.from].facts_heard.len() < FACTS_RECALLED =>
                {
                    let heard = HeardFact { fact: fact.phrase.clone(), is_fresh: entry.step == self.step };
                    with[entry.from].facts_heard.push(heard);
                }
                Statement::Fact(_) if entry.from == seat => with[entry.to].facts_told += 1,
                Statement::Promise(_) | Statement::Fact(_) => {}
            }
        }
        let plan = self.plans.group_of(seat).filter(|_| !mind.would_betray_plan());
        Relationships { temperament: mind.character().temperament, with, plan }
    }
}
