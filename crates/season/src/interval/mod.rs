//! A briefing before a match, or the recap after it: an open floor for deals, for predictions by those who are out,
//! and for the hidden token.

mod bot;

use garnet_core::prelude::*;

use crate::handed::Handed;
use crate::token::{Clue, Place, Room, Search, Thing, Token};

#[notation]
pub(crate) enum Move {
    /// Once you are out: say in a briefing who will win the match, for points of your own.
    #[say("predict SEAT")]
    Predict(Seat),
    /// In a briefing, once an episode: look for the hidden token, such as "search safe in library".
    #[say("search THING in ROOM")]
    #[first_come]
    Search(Thing, Room),
    /// In a briefing, give the token away in secret.
    #[say("slip token to SEAT")]
    Slip(Seat),
    /// In the briefing for your death match, play the token, and send someone in your place.
    #[say("token SEAT")]
    Token(Seat),
    /// As the host, record who has found a real token.
    #[say("found by SEAT")]
    Found(Seat),
}

#[notation]
pub(crate) enum Fact {
    /// This is true of the token's hiding place.
    #[say("clue CLUE")]
    Clue(Clue),
    /// You have the token.
    #[reads("I have the token")]
    Holding,
}

#[events]
pub(crate) enum Event {
    #[say("{seat} predicts a win for {winner}.")]
    Predicted { seat: Seat, winner: Seat },
    #[say("{seat} tries the {thing} in the {room}, and finds {}.", if is_found { "the token" } else { "nothing" })]
    Searched { seat: Seat, thing: Thing, room: Room, is_found: bool },
    #[say("{seat} has found the token.")]
    Found { seat: Seat },
    #[say("{from} slips the token to {to}.")]
    Slipped { from: Seat, to: Seat },
    #[say("{seat} plays the hidden token, and sends {stand_in} to the death match instead.")]
    Played { seat: Seat, stand_in: Seat },
}

/// What an interval comes between. Every seat of the season has a place in it.
#[view]
#[derive(Default)]
pub(crate) struct Occasion {
    /// Those who share the hall.
    pub(crate) present: Seats,
    /// Whoever has just lost. They can say a last word there, but make no deals.
    pub(crate) leaving: Seats,
    /// Those for whom it waits.
    pub(crate) needed: Seats,
    /// The competitors of the match to come. Empty in a recap.
    pub(crate) runners: Seats,
    /// Those who can predict its winner.
    pub(crate) seers: Seats,
    /// What a right prediction scores.
    pub(crate) points: u32,
    /// Before or after a Main Match: whether a ceremony is on its way.
    pub(crate) has_ceremony: bool,
    /// After it: who are safe, who has the spare immunity, and who were last.
    pub(crate) winners: Seats,
    pub(crate) sparer: Option<Seat>,
    pub(crate) losers: Seats,
}

#[view]
pub(crate) struct View {
    occasion: Occasion,
    predictions: BySeat<Option<Seat>>,
    /// Set in a briefing, while the token is in play.
    search: Option<Search>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Interval {
    occasion: Occasion,
    pub(crate) predictions: BySeat<Option<Seat>>,
    pub(crate) token: Option<Token>,
    /// Who has played the token, and whom they sent.
    pub(crate) replacement: Option<[Seat; 2]>,
}

impl Narrate for View {
    fn narrate(&self, _: &Cast) -> String {
        let token = self.search.iter().flat_map(|search| {
            let clues = search.words.iter().map(|words| format!("A clue: {words}."));
            clues.chain(search.is_held.then(|| "You have the token.".to_owned()))
        });
        lines(token.chain(["Say \"ready\" to go on.".to_owned()]))
    }
}

impl Game for Interval {
    const INFO: Info = Info {
        stakes: Stakes::Season,
        variants: &[Variant::new("standard", "Standard", &[Role::competitors(13, 2..=Seat::LIMIT)])],
        ..Info::MAIN_MATCH
    };

    type Options = Handed<(Occasion, Option<Token>)>;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(Handed(handed): &Self::Options, table: &mut Table) -> Self {
        let (occasion, token) = handed.clone().unwrap_or_default();
        table.begin(Clock::TALK);
        table.excuse(table.cast().everyone() - occasion.needed);
        Self { occasion, predictions: BySeat::filled(table.cast().size(), None), token, replacement: None }
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let Occasion { seers, runners, present, .. } = self.occasion;
        prompt.offer(Move::Predict, runners.filter(|_| seers.contains(seat)));
        match self.token.as_ref().filter(|_| present.contains(seat)) {
            Some(token) if token.holder == Some(seat) => {
                prompt.offer(Move::Slip, present.without(seat));
                prompt.offer(Move::Token, token.stand_ins.filter(|_| runners.contains(seat)));
            }
            Some(token) if token.place.is_some() && !token.tired.contains(seat) => {
                prompt.offer(Move::Search, (Set::all(), Set::all()))
            }
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.token) {
            (Move::Predict(winner), _) => {
                self.predictions[seat] = Some(winner);
                table.tell(seat, Event::Predicted { seat, winner });
            }
            (Move::Search(thing, room), Some(token)) => {
                let is_found = token.search(seat, Place::new(thing, room));
                table.tell(seat, Event::Searched { seat, thing, room, is_found });
            }
            (Move::Slip(to), Some(token)) => {
                token.holder = Some(to);
                table.tell([seat, to], Event::Slipped { from: seat, to });
                table.favour(seat, to, 3 * GARNET);
                // Everyone would notice the floor staying open, so it waits only for someone who can play the token now.
                if (self.occasion.runners.contains(to) && !token.stand_ins.is_empty())
                    || table.began_before(2)
                {
                    table.rouse(to);
                }
            }
            (Move::Token(stand_in), _) => {
                (self.token, self.replacement) = (None, Some([seat, stand_in]));
                table.reveal(Event::Played { seat, stand_in });
                table.favour(seat, stand_in, -2 * GARNET);
                self.close(table);
            }
            _ => {}
        }
    }

    fn rulings(&self, prompt: &mut Prompt<Move>) {
        let is_real = self.token.as_ref().is_some_and(|token| token.place.is_none());
        prompt.offer(Move::Found, self.occasion.present.filter(|_| is_real));
    }

    fn rule(&mut self, action: Move, table: &mut Table) {
        let (Move::Found(seat), Some(token)) = (action, &mut self.token) else { return };
        token.holder = Some(seat);
        table.tell(seat, Event::Found { seat });
    }

    fn close(&mut self, table: &mut Table) {
        table.finish(Outcome::by(table.contenders(), |_| ()));
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            occasion: self.occasion.clone(),
            predictions: self.predictions.map(|seat, pick| pick.filter(|_| viewer.sees(seat))),
            search: self.token.as_ref().map(|token| token.view(viewer.seat())),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let view = self.view(Viewer::Seat(seat));
        self.predictions = view.predictions;
        self.token = self.token.take().zip(view.search).map(|(known, search)| {
            let place = known.place.and_then(|_| chance.among(search.open).or(search.searched.first()));
            let mut token = Token::hide(place, self.predictions.len(), chance);
            (token.clues[seat], token.searched[seat], token.holder) =
                (search.clues, search.searched, search.is_held.then_some(seat));
            (token.tired, token.stand_ins) = (known.tired & seat.into(), known.stand_ins);
            token
        });
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        let Occasion { present, leaving, .. } = self.occasion;
        let farewell = (!leaving.is_empty()).then(|| Channel::hall(leaving));
        [Channel::hall(present)]
            .into_iter()
            .chain(farewell)
            .chain([Channel::private("Lounge", cast.everyone() - present)])
            .collect()
    }
}

impl Tellable<Interval> for Fact {
    fn is_true(&self, game: &Interval, teller: Seat) -> bool {
        game.token.as_ref().is_some_and(|token| match self {
            Fact::Clue(clue) => token.place.is_some_and(|place| clue.fits(place)),
            Fact::Holding => token.holder == Some(teller),
        })
    }

    fn known(view: &View, _: Seat) -> Vec<Self> {
        let facts = |search: &Search| {
            search.clues.iter().map(Fact::Clue).chain(search.is_held.then_some(Fact::Holding))
        };
        view.search.iter().flat_map(facts).collect()
    }

    fn words(&self, cast: &Cast) -> String {
        if let Fact::Clue(clue) = self { clue.words().to_owned() } else { self.phrase().words(cast) }
    }
}
