//! The plan gives each member a signal that the others know, and keeps among them the crowns that are worth having. A
//! king is tempted to sell its crown, or to split for itself alone.

use garnet_bots::prelude::*;

use super::{Fact, KingGame, Move, Stage, UpOrDown, View};

impl Bargaining for KingGame {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 5,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn duties(view: &View, cast: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let action = match view.stage {
            Stage::Signalling => planned_signal(view, group, member).map(Move::Signal),
            Stage::Crowning if view.king == Some(member) => return crowning_duties(view, cast, group),
            _ => None,
        };
        action.iter().map(Term::will).collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let mut terms = vec![];
        if view.king == Some(mover) && !view.crowned.contains(asker) {
            let crown = Move::Crown(asker);
            terms.push(if next_king_sees(view) { Term::will(&crown) } else { Term::will_not(&crown) });
        }
        match view.stage {
            Stage::Electing => terms.push(Term::will_not(&Move::Elect(asker))),
            Stage::Talking | Stage::Signalling => {
                terms.extend(UpOrDown::every().map(|signal| Term::will(&Move::Signal(signal))));
            }
            Stage::Splitting if view.king == Some(asker) && !view.traitors.contains(mover) => {
                terms.push(Term::will(&Move::Obey));
            }
            _ => {}
        }
        terms
    }

    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        Set::all().without(bot.view.signals[bot.seat]?).first().map(Fact::Showing)
    }

    /// It gives a king whom it likes its signal, and one whom it dislikes the other.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let view = bot.view;
        let signal =
            view.signals[bot.seat].filter(|_| view.stage == Stage::Splitting && view.king == Some(to))?;
        let goodwill = bot.goodwill(to);
        let told = if goodwill > 0 { signal } else { Set::all().without(signal).first()? };
        (goodwill > 0 || (goodwill < 0 && chance.percent(30))).then(|| Approach::tell(&Fact::Showing(told)))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to, chance)
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let view = bot.view;
        let is_mine = mover == bot.seat;
        Some(match Move::from_phrase(action)? {
            Move::Signal(signal) if is_mine => {
                let planned = bot.plan().and_then(|group| planned_signal(view, group, mover));
                if planned.is_some_and(|planned| planned != signal) { -4 * GARNET } else { -1 }
            }
            Move::Crown(heir) if heir == bot.seat && next_king_sees(view) => 2 * GARNET,
            Move::Crown(heir) | Move::Elect(heir) if heir == bot.seat => -1,
            Move::Crown(heir) if is_mine && next_king_sees(view) => {
                let mates = bot.plan_mates() - view.crowned;
                if mates.is_empty() || mates.contains(heir) { -GARNET } else { -4 * GARNET }
            }
            Move::Crown(_) | Move::Elect(_) => 0,
            Move::Obey if is_mine => -1,
            Move::Signal(_) | Move::Obey => 1,
            Move::Split(_) | Move::Treason => return None,
        })
    }
}

/// Members take the two signals in turn, and change over at each new choice.
pub(super) fn planned_signal(view: &View, group: PlanGroup, member: Seat) -> Option<UpOrDown> {
    let place = group.members.iter().position(|seat| seat == member)?;
    Some(if (place + view.rounds.len() / 2).is_multiple_of(2) { UpOrDown::Up } else { UpOrDown::Down })
}

/// Whether the next king will have seen a round played with the same signals.
pub(super) fn next_king_sees(view: &View) -> bool {
    view.crowned.len() % 2 == 1
}

/// A crown that sees goes to the member with fewest points, and a blind one to an outsider.
fn crowning_duties(view: &View, cast: &Cast, group: PlanGroup) -> Vec<Term> {
    let heirs = cast.everyone() - view.crowned;
    let members = heirs & group.members;
    if next_king_sees(view) {
        let neediest = members.lowest(|heir| view.points[heir]).first();
        neediest.map(|heir| Term::will(&Move::Crown(heir))).into_iter().collect()
    } else if members == heirs {
        vec![]
    } else {
        members.iter().map(|heir| Term::will_not(&Move::Crown(heir))).collect()
    }
}
