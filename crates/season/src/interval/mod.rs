//! A briefing before a match, or the recap after it: an open floor for deals, for predictions, for the hidden token
//! and for a retry.

mod bot;

use garnet_core::prelude::*;

use crate::supplied::SuppliedOptions;
use crate::token::{Furniture, HidingPlace, HidingRoom, ImmunityToken, TokenClue, TokenView};

#[notation]
pub(crate) enum Move {
    #[say("predict SEAT")]
    Predict(Seat),
    #[say("search THING in ROOM")]
    #[first_come]
    Search(Furniture, HidingRoom),
    #[say("slip token to SEAT")]
    Slip(Seat),
    #[say("token SEAT")]
    Token(Seat),
    #[say("found by SEAT")]
    Found(Seat),
    Retry,
}

#[notation]
pub(crate) enum Fact {
    #[say("clue CLUE")]
    Clue(TokenClue),
    Holding,
}

#[events]
pub(crate) enum Event {
    Predicted { seat: Seat, winner: Seat },
    Searched { seat: Seat, thing: Furniture, room: HidingRoom, is_found: bool },
    Found { seat: Seat },
    Slipped { from: Seat, to: Seat },
    Played { seat: Seat, stand_in: Seat },
}

/// What an interval comes between. Every seat of the season has a place in it.
#[view]
#[derive(Default)]
#[schemars(rename = "Occasion")]
pub(crate) struct IntervalContext {
    /// Those who share the hall.
    pub(crate) present: Seats,
    /// Whoever has just lost. They can say a last word there, but make no deals.
    pub(crate) leaving: Seats,
    /// Those for whom it waits.
    pub(crate) needed: Seats,
    /// The competitors of the match to come. Empty in a recap.
    #[serde(rename = "runners")]
    pub(crate) competitors: Seats,
    /// Those who can predict its winner.
    #[serde(rename = "seers")]
    pub(crate) predictors: Seats,
    /// What a right prediction scores.
    pub(crate) points: u32,
    /// Before or after a Main Match: whether a ceremony is on its way.
    pub(crate) has_ceremony: bool,
    /// After it: who are safe, who has the spare immunity, and who were last.
    pub(crate) winners: Seats,
    pub(crate) sparer: Option<Seat>,
    pub(crate) losers: Seats,
    /// After a death match: its loser, if they can play the episode again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) can_retry: Option<Seat>,
}

#[view]
pub(crate) struct View {
    #[serde(rename = "occasion")]
    context: IntervalContext,
    predictions: BySeat<Option<Seat>>,
    /// Set in a briefing, while the token is in play.
    #[serde(rename = "search")]
    token: Option<TokenView>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct IntervalGame {
    context: IntervalContext,
    pub(crate) predictions: BySeat<Option<Seat>>,
    pub(crate) token: Option<ImmunityToken>,
    pub(crate) token_play: Option<TokenPlay>,
    pub(crate) retried_by: Option<Seat>,
}

/// The token's holder has played it, and sent `stand_in` to the death match in their place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TokenPlay {
    pub(crate) holder: Seat,
    pub(crate) stand_in: Seat,
}

#[derive(Clone, Debug)]
pub(crate) struct IntervalOptions {
    pub(crate) context: IntervalContext,
    /// The token, if it can be searched for or played in this interval.
    pub(crate) token: Option<ImmunityToken>,
}

impl Narrate for View {
    fn message(&self, _: &Cast) -> Message {
        let mut said = vec![];
        if let Some(token) = &self.token {
            said.extend(token.clues.iter().map(|clue| message!("view-clue", clue = clue.words())));
            if token.is_held {
                said.push(message!("view-holding"));
            }
        }
        said.push(message!("view-go-on"));
        Message::lines(said)
    }
}

impl Game for IntervalGame {
    const INFO: Info = Info {
        stakes: Stakes::Season,
        variants: &[Variant::new(
            "standard",
            label!("variant-standard"),
            &[Role::competitors(13, 2..=Seat::LIMIT)],
        )],
        ..Info::MAIN_MATCH
    };

    type Options = SuppliedOptions<IntervalOptions>;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Self::Options, table: &mut Table) -> Self {
        let IntervalOptions { context, token } = options.get().clone();
        table.begin(Clock::TALK);
        table.excuse(table.cast().everyone() - context.needed);
        Self {
            context,
            predictions: BySeat::filled(table.cast().size(), None),
            token,
            token_play: None,
            retried_by: None,
        }
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let IntervalContext { predictors, competitors, present, .. } = self.context;
        if predictors.contains(seat) {
            prompt.offer(Move::Predict, competitors);
        }
        if self.context.can_retry == Some(seat) {
            prompt.allow(Move::Retry);
        }
        let Some(token) = &self.token else { return };
        if !present.contains(seat) {
            return;
        }
        if token.holder == Some(seat) {
            prompt.offer(Move::Slip, present.without(seat));
            if competitors.contains(seat) {
                prompt.offer(Move::Token, token.stand_ins);
            }
        } else if token.place.is_some() && !token.searched_this_episode.contains(seat) {
            prompt.offer(Move::Search, (Set::all(), Set::all()));
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.token) {
            (Move::Predict(winner), _) => {
                self.predictions[seat] = Some(winner);
                table.tell(seat, Event::Predicted { seat, winner });
            }
            (Move::Retry, _) => {
                self.retried_by = Some(seat);
                self.close(table);
            }
            (Move::Search(thing, room), Some(token)) => {
                let is_found = token.search(seat, HidingPlace::new(thing, room));
                table.tell(seat, Event::Searched { seat, thing, room, is_found });
            }
            (Move::Slip(to), Some(token)) => {
                token.holder = Some(to);
                table.tell([seat, to], Event::Slipped { from: seat, to });
                table.favour(seat, to, 3 * GARNET);
                // Everyone would notice the floor staying open, so it waits only for someone who can play the token now.
                if (self.context.competitors.contains(to) && !token.stand_ins.is_empty())
                    || table.began_before(2)
                {
                    table.rouse(to);
                }
            }
            (Move::Token(stand_in), _) => {
                self.token = None;
                self.token_play = Some(TokenPlay { holder: seat, stand_in });
                table.reveal(Event::Played { seat, stand_in });
                table.favour(seat, stand_in, -2 * GARNET);
                self.close(table);
            }
            (Move::Search(..) | Move::Slip(_), None) | (Move::Found(_), _) => {
                unreachable!("only a move from the seat's prompt is played")
            }
        }
    }

    fn rulings(&self, prompt: &mut Prompt<Move>) {
        let is_real = self.token.as_ref().is_some_and(|token| token.place.is_none());
        if is_real {
            prompt.offer(Move::Found, self.context.present);
        }
    }

    fn rule(&mut self, action: Move, table: &mut Table) {
        let (Move::Found(seat), Some(token)) = (action, &mut self.token) else {
            unreachable!("the host is offered only the finding of a token that is in play")
        };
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
            context: self.context.clone(),
            predictions: self.predictions.map(|seat, pick| if viewer.sees(seat) { *pick } else { None }),
            token: self.token.as_ref().map(|token| token.view(viewer.seat())),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let view = self.view(Viewer::Seat(seat));
        self.predictions = view.predictions;
        let (Some(real), Some(seen)) = (self.token.take(), view.token) else { return };
        let place =
            if real.place.is_some() { chance.among(seen.open).or(seen.searched.first()) } else { None };
        let mut token = ImmunityToken::hide(place, self.predictions.len(), chance);
        token.clues[seat] = seen.clues;
        token.searched[seat] = seen.searched;
        token.holder = seen.is_held.then_some(seat);
        token.searched_this_episode = real.searched_this_episode & seat.into();
        token.stand_ins = real.stand_ins;
        self.token = Some(token);
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        let IntervalContext { present, leaving, .. } = self.context;
        let mut channels = vec![Channel::hall(present)];
        if !leaving.is_empty() {
            channels.push(Channel::hall(leaving));
        }
        channels.push(Channel::private("Lounge", cast.everyone() - present));
        channels
    }
}

impl Tellable<IntervalGame> for Fact {
    fn is_true(&self, game: &IntervalGame, teller: Seat) -> bool {
        game.token.as_ref().is_some_and(|token| match self {
            Fact::Clue(clue) => token.place.is_some_and(|place| clue.fits(place)),
            Fact::Holding => token.holder == Some(teller),
        })
    }

    fn known(view: &View, _: Seat) -> Vec<Self> {
        let Some(token) = &view.token else { return vec![] };
        let mut facts: Vec<Self> = token.clues.iter().map(Fact::Clue).collect();
        if token.is_held {
            facts.push(Fact::Holding);
        }
        facts
    }

    fn words(&self, cast: &Cast) -> Message {
        if let Fact::Clue(clue) = self { clue.words() } else { self.phrase().words(cast) }
    }
}
