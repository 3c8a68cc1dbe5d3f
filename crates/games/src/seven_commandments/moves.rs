//! The moves, and which bills can be proposed.

use garnet_core::prelude::*;

use super::bill::{Bill, Colour, Count, Holding, Occasion, Points, Price, Reform, Side, Token};
use super::senate::Senate;

#[notation]
pub enum Move {
    #[say("propose return TOKEN")]
    #[seen]
    Return(Token),
    #[say("propose override VOTES")]
    #[seen]
    Override(Count),
    #[say("propose reform REFORM")]
    #[seen]
    Reform(Reform),
    #[say("propose reward OCCASION")]
    #[seen]
    Reward(Occasion),
    #[say("propose pay SIDE")]
    #[seen]
    Pay(Side),
    #[say("propose tithe COLOUR")]
    #[seen]
    Tithe(Colour),
    #[say("propose exchange PRICE")]
    #[seen]
    Market(Price),
    #[say("propose relief CHIPS")]
    #[seen]
    Relief(Count),
    #[say("propose bonus POINTS for HOLDING")]
    #[seen]
    Bonus(Points, Holding),
    #[say("propose value COLOUR by POINTS")]
    #[seen]
    Value(Colour, Points),
    #[seen]
    Pass,
    #[sealed]
    #[seen]
    Approve,
    #[sealed]
    #[seen]
    Oppose,
    #[sealed]
    #[seen]
    Sign,
    #[sealed]
    #[seen]
    Veto,
    #[say("take COLOUR")]
    #[minor]
    #[seen]
    Take(Colour),
    #[say("hand COLOUR to SEAT")]
    #[seen]
    Hand(Colour, Seat),
    #[say("exchange CHIPS for COLOUR")]
    #[minor]
    #[seen]
    Exchange(Bag<Colour>, Colour),
    #[say("cash in for COLOUR")]
    #[minor]
    #[seen]
    CashIn(Colour),
    #[say("share with SEAT")]
    #[seen]
    Share(Seat),
    #[say("name COLOUR")]
    #[minor]
    Name(Colour),
    #[say("target SEAT")]
    Target(Seat),
}

impl Move {
    pub(super) fn bill(&self) -> Option<Bill> {
        Some(match *self {
            Self::Return(token) => Bill::Return(token),
            Self::Override(votes) => Bill::Override(votes),
            Self::Reform(reform) => Bill::Reform(reform),
            Self::Reward(occasion) => Bill::Reward(occasion),
            Self::Pay(side) => Bill::Pay(side),
            Self::Tithe(colour) => Bill::Tithe(colour),
            Self::Market(price) => Bill::Exchange(price),
            Self::Relief(most) => Bill::Relief(most),
            Self::Bonus(points, holding) => Bill::Bonus(points, holding),
            Self::Value(colour, points) => Bill::Value(colour, points),
            _ => return None,
        })
    }
}

/// Offers every bill that is not in force.
pub(super) fn offer_bills(senate: &Senate, prompt: &mut Prompt<Move>) {
    fn open<T: Atom>(senate: &Senate, blanks: Set<T>, bill: impl Fn(T) -> Bill) -> Set<T> {
        blanks.filter(|blank| !senate.has(bill(blank)))
    }
    prompt.offer(Move::Return, open(senate, Set::all(), Bill::Return));
    prompt.offer(Move::Override, open(senate, Count::between(2, senate.members.len() - 1), Bill::Override));
    prompt.offer(Move::Reform, open(senate, Set::all(), Bill::Reform));
    prompt.offer(Move::Reward, open(senate, Set::all(), Bill::Reward));
    prompt.offer(Move::Pay, open(senate, Set::all(), Bill::Pay));
    prompt.offer(Move::Tithe, open(senate, Set::all(), Bill::Tithe));
    prompt.offer(Move::Market, open(senate, Set::all(), Bill::Exchange));
    prompt.offer(Move::Relief, open(senate, Count::between(0, 5), Bill::Relief));
    for holding in Holding::every() {
        prompt.offer(
            Move::Bonus,
            (open(senate, Points::up_to(5), |points| Bill::Bonus(points, holding)), Set::one(holding)),
        );
    }
    for colour in Colour::every() {
        prompt.offer(
            Move::Value,
            (Set::one(colour), open(senate, Points::up_to(3), |points| Bill::Value(colour, points))),
        );
    }
}
