//! The moves, and which bills can be proposed.

use garnet_core::prelude::*;

use super::bill::{Bill, Colour, Count, Holding, Occasion, Points, Price, Reform, Side, Token};
use super::senate::Senate;

#[notation]
pub enum Move {
    /// Once, everyone hands back a chip of a colour, or a wild card.
    #[say("propose return TOKEN")]
    #[seen]
    Return(Token),
    /// This many approvals, from 2, pass a bill despite a veto.
    #[say("propose override VOTES")]
    #[seen]
    Override(Count),
    /// "ban" signs and vetoes, let players "choose" the chips that they gain, or let them "share" wild cards.
    #[say("propose reform REFORM")]
    #[seen]
    Reform(Reform),
    /// A chip for "passing" your own bill, for voting with a "wild" card, or for going "broke".
    #[say("propose reward OCCASION")]
    #[seen]
    Reward(Occasion),
    /// A chip for everyone on the "passing" side, or on the "rejecting" side, when it prevails.
    #[say("propose pay SIDE")]
    #[seen]
    Pay(Side),
    /// Whoever gains a chip of this colour gives a chip away.
    #[say("propose tithe COLOUR")]
    #[seen]
    Tithe(Colour),
    /// 1, 2 or 3 chips, or a "wild" card, can be exchanged for any chip.
    #[say("propose exchange PRICE")]
    #[seen]
    Market(Price),
    /// Once, those with at most this many chips, up to 5, choose one more.
    #[say("propose relief CHIPS")]
    #[seen]
    Relief(Count),
    /// At the end, −5 to 5 points for a "single" colour, for one of "each", or for a "wild" card.
    #[say("propose bonus POINTS for HOLDING")]
    #[seen]
    Bonus(Points, Holding),
    /// At the end, each chip of a colour is worth up to 3 points more, or less.
    #[say("propose value COLOUR by POINTS")]
    #[seen]
    Value(Colour, Points),
    /// Propose nothing in this turn.
    #[seen]
    Pass,
    /// Vote for the bill.
    #[reads("approve the bill")]
    #[sealed]
    #[seen]
    Approve,
    /// Vote against it.
    #[reads("oppose the bill")]
    #[sealed]
    #[seen]
    Oppose,
    /// Force it through, for a wild card. Without one it costs all your chips.
    #[reads("sign the bill")]
    #[sealed]
    #[seen]
    Sign,
    /// Block it, at the same price.
    #[reads("veto the bill")]
    #[sealed]
    #[seen]
    Veto,
    /// Choose a chip that you have gained.
    #[say("take COLOUR")]
    #[minor]
    #[seen]
    Take(Colour),
    /// Give a chip away, when a bill makes you.
    #[say("hand COLOUR to SEAT")]
    #[seen]
    Hand(Colour, Seat),
    /// Exchange chips, when a bill allows it.
    #[say("exchange CHIPS for COLOUR")]
    #[minor]
    #[seen]
    Exchange(Bag<Colour>, Colour),
    /// Exchange a wild card, when a bill allows it.
    #[say("cash in for COLOUR")]
    #[minor]
    #[reads("exchange a wild card for COLOUR")]
    #[seen]
    CashIn(Colour),
    /// Give a wild card away, when a bill allows it.
    #[say("share with SEAT")]
    #[reads("give a wild card to SEAT")]
    #[seen]
    Share(Seat),
    /// Fill your personal bill's blank with a colour.
    #[say("name COLOUR")]
    #[minor]
    Name(Colour),
    /// Fill it with a player.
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
