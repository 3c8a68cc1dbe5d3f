//! The things that a seat could say now, for people to choose from. They rest only on what that seat knows.

use garnet_bots::{Bargain, Term};
use garnet_contest::{
    Act, ActKind, Address, Command, Contest, DealMove, HouseMove, Moment, Motive, ProposalKind, Selection,
    Speech, TalkOption, TalkOptions, TalkTopic,
};
use garnet_core::log::Mover;
use garnet_core::notation::{Pattern, Slot};
use garnet_core::{Label, Message, Seat, Seats, label, message};

use crate::cues::CueKind;
use crate::deeds::DeedKind;
use crate::state::{Deals, reach};

const MOST_SUGGESTED: usize = 4;
/// How many of the game's own terms, or of its facts, a topic lists.
const MOST_LISTED: usize = 6;
/// The prices that a seat is offered to pay for a promise.
const PRICES: [u32; 4] = [1, 2, 3, 5];

impl Deals {
    /// Whether a seat could give a deal, a speech act or a gift now. It says no to any other command.
    pub fn can_give(&self, contest: &dyn Contest, seat: Seat, command: &Command) -> bool {
        self.check_speaker(Mover::Player, seat).is_ok() && self.passes_checks(contest, seat, command)
    }

    pub(crate) fn passes_checks(&self, contest: &dyn Contest, seat: Seat, command: &Command) -> bool {
        match *command {
            Command::Deal(ref action) => self.check_deal(contest, seat, action).is_ok(),
            Command::Speech(ref speech) => self.check_speech(contest, seat, speech).is_ok(),
            Command::House(HouseMove::Give(garnets, to)) => {
                (1..=contest.deal_options(seat).purse).contains(&garnets) && reach(contest, seat).contains(to)
            }
            _ => false,
        }
    }

    /// Why a deal could not be made now, if it could not.
    pub fn obstacle(&self, contest: &dyn Contest, seat: Seat, deal: &DealMove) -> Option<Message> {
        Some(self.check_deal(contest, seat, deal).err()?.message())
    }

    /// A deal, a speech act or a gift, as a seat would be offered it.
    pub fn talk_option(&self, contest: &dyn Contest, seat: Seat, command: &Command) -> TalkOption {
        let (act, sentences, is_binding) = match command {
            Command::Speech(speech) => {
                let hearers = self.hearers(contest, seat, speech.address).unwrap_or_default();
                (
                    speech.act.kind(),
                    self.speech_sentences(contest, seat, speech, hearers),
                    speech.is_binding(),
                )
            }
            Command::Deal(action) => {
                let act = match action {
                    _ if self.accepts_offer(seat, action) => ActKind::Accept,
                    DealMove::Offer { .. } => ActKind::Offer,
                    DealMove::Promise { .. } => ActKind::Promise,
                    DealMove::Refuse { .. } | DealMove::Retract { .. } => ActKind::Refuse,
                    DealMove::Tell { .. } => ActKind::Tell,
                };
                (act, self.deal_sentences(contest, seat, action), true)
            }
            &Command::House(HouseMove::Give(garnets, _)) => {
                (ActKind::Offer, vec![message!("option-gift", garnets)], true)
            }
            _ => unreachable!("only deals, speech acts and gifts are talk"),
        };
        let is_gift = matches!(command, Command::House(HouseMove::Give(..)));
        TalkOption {
            act,
            words: Message::spaced(sentences),
            text: command.write(contest.cast()),
            is_binding,
            is_gift,
        }
    }

    /// The promises that `asker` would want from `mover`, and that `mover` could really keep, most pressing first.
    pub fn requests(&self, contest: &dyn Contest, asker: Seat, mover: Seat) -> Vec<Term> {
        let mut terms = contest.table().requests(asker, mover);
        terms.truncate(MOST_LISTED);
        let situation = &self.situation;
        let Some(ceremony) = &situation.ceremony else { return terms };
        let is_decided = situation.moment == Moment::Ceremony
            || (situation.moment == Moment::Recap && situation.is_main_match);
        let is_safe = is_decided && situation.winners.contains(asker);
        let is_doomed = is_decided && situation.losers.only() == Some(asker);
        if !situation.contenders.contains(asker) || is_safe || is_doomed {
            return terms;
        }
        for selection in [Selection::Pick, Selection::Spare, Selection::Nominate] {
            let is_moot =
                selection == Selection::Nominate && !(is_decided && situation.losers.contains(asker));
            if ceremony.could_make(mover, selection) && !is_moot {
                let is_negative = selection != Selection::Spare;
                terms.push(
                    Pattern { verb: ceremony.verb(selection), args: vec![Some(asker.to_arg())], is_negative }
                        .into(),
                );
            }
        }
        terms
    }

    /// The latest question that a seat has been asked at an address, if it has not spoken there since.
    pub fn open_question(&self, seat: Seat, address: Address) -> Option<&Act> {
        self.cues.of(seat).iter().rev().filter(|cue| cue.address == address).find_map(|cue| match &cue.kind {
            CueKind::Heard { speech, .. } if speech.act.kind() == ActKind::Ask => Some(&speech.act),
            _ => None,
        })
    }

    /// What a seat could say at an address.
    pub fn talk_options(&self, contest: &dyn Contest, seat: Seat, address: Address) -> TalkOptions {
        if self.check_speaker(Mover::Player, seat).is_err() || self.hearers(contest, seat, address).is_err() {
            return TalkOptions::default();
        }
        let menu = TalkMenu { deals: self, contest, seat, address };
        let options = |commands: Vec<Command>| {
            let possible = commands.into_iter().filter(|command| self.passes_checks(contest, seat, command));
            possible.map(|command| self.talk_option(contest, seat, &command))
        };
        let mut suggested: Vec<TalkOption> = vec![];
        for option in options(menu.fitting()) {
            if suggested.len() < MOST_SUGGESTED && !suggested.contains(&option) {
                suggested.push(option);
            }
        }
        let topics = menu
            .topics()
            .into_iter()
            .map(|(label, commands)| TalkTopic { label: label.into(), options: options(commands).collect() });
        TalkOptions {
            suggested,
            topics: topics.filter(|topic| !topic.options.is_empty()).collect(),
            explanations: options(menu.explanations()).collect(),
        }
    }
}

/// Lists commands, some of which may not be possible now.
struct TalkMenu<'a> {
    deals: &'a Deals,
    contest: &'a dyn Contest,
    seat: Seat,
    address: Address,
}

impl TalkMenu<'_> {
    fn say(&self, acts: impl IntoIterator<Item = Act>) -> Vec<Command> {
        acts.into_iter().map(|act| Command::Speech(Speech::new(self.address, act))).collect()
    }

    /// The one seat that is being spoken to in private.
    fn partner(&self) -> Option<Seat> {
        if let Address::Private(to) = self.address { Some(to) } else { None }
    }

    /// Those who can be talked about.
    fn third_parties(&self) -> Seats {
        let present = if self.has_company() { self.deals.present().without(self.seat) } else { Seats::EMPTY };
        self.partner().map_or(present, |to| present.without(to))
    }

    fn about_each(&self, act: impl Fn(Seat) -> Act) -> Vec<Command> {
        self.say(self.third_parties().iter().map(act))
    }

    /// Two players alone have no sides to take, and nobody to talk about.
    fn has_company(&self) -> bool {
        self.deals.present().len() > 2
    }

    /// Whether the seat follows a plan, or has been asked to.
    fn has_plan_to_hand(&self) -> bool {
        let mut proposals = self.deals.book.proposals.iter();
        self.deals.plans.group_of(self.seat).is_some()
            || proposals.any(|open| open.kind == ProposalKind::Plan && open.to == self.seat)
    }

    fn is_partner_playing(&self) -> bool {
        self.partner().is_none_or(|to| self.deals.situation.competitors.contains(to))
    }

    fn has_ceremony(&self) -> bool {
        self.deals.situation.ceremony.is_some()
    }

    fn topics(&self) -> Vec<(Label, Vec<Command>)> {
        if self.address == Address::Confessional {
            return vec![];
        }
        let mut topics = vec![
            (label!("topic-together"), self.say([Act::Ally, Act::ProposePlan, Act::Leave])),
            (label!("topic-ask"), [self.questions(), self.about_each(Act::AskAbout)].concat()),
            (label!("topic-offer"), self.offers()),
            (label!("topic-promise"), self.promises()),
            (label!("topic-tell"), [self.secrets(), self.sides(), self.quotes()].concat()),
        ];
        if self.has_ceremony() {
            topics.push((label!("topic-target"), self.about_each(Act::Target)));
        }
        if let Some(to) = self.partner().filter(|_| self.has_ceremony()) {
            topics.push((label!("topic-alarm"), self.about_each(|hunter| Act::ReportTarget(hunter, to))));
        }
        let accused = self.third_parties() | self.partner().into_iter().collect();
        topics.extend([
            (label!("topic-accuse"), accused.iter().map(|seat| self.accusation(seat)).collect()),
            (label!("topic-vouch"), self.about_each(Act::Praise)),
            (
                label!("topic-manners"),
                [self.say([Act::Greet, Act::Flatter, Act::Thank, Act::Apologise]), self.gifts()].concat(),
            ),
        ]);
        topics
    }

    fn explanations(&self) -> Vec<Command> {
        use Motive::{Beatable, Betrayed, Instinct, Liked, Owed, Promised, Strong, Trusted};
        let mut own = self
            .deals
            .book
            .deeds
            .iter()
            .filter(|deed| deed.by == self.seat && deed.episode == self.deals.episode);
        let choice = own.rfind(|deed| matches!(deed.kind, DeedKind::Spared | DeedKind::Sent));
        let (Some(choice), Address::Hall(None)) = (choice, self.address) else { return vec![] };
        let motives = match choice.kind {
            DeedKind::Spared => [Trusted, Owed, Promised, Liked],
            _ => [Beatable, Strong, Betrayed, Instinct],
        };
        motives.map(|motive| Command::Speech(Speech::new(self.address, choice.act()).because(motive))).into()
    }

    fn accusation(&self, accused: Seat) -> Command {
        Command::Speech(Speech::new(self.address, Act::Accuse(accused)).because(Motive::Betrayed))
    }

    /// Those that could have an answer now.
    fn questions(&self) -> Vec<Command> {
        let table = self.contest.table();
        let is_playing = self.deals.situation.moment == Moment::Playing;
        let has_company = self.has_company();
        let is_in = self.partner().is_none_or(|to| self.deals.present().contains(to));
        let questions = [
            (Act::AskSecret, has_company && !self.contest.deal_options(self.seat).tellable.is_empty()),
            (Act::AskMove, is_playing && has_company && self.is_partner_playing()),
            (
                Act::AskAdvice,
                is_playing && has_company && self.deals.situation.competitors.contains(self.seat),
            ),
            (Act::AskPlan, is_playing && table.bots.plan().is_some()),
            (Act::AskBacking, is_playing && has_company),
            (Act::AskTarget, self.has_ceremony() && is_in),
            (Act::AskSide, has_company && is_in),
            (Act::AskWhy, has_company),
        ];
        self.say(questions.into_iter().filter(|(_, fits)| *fits).map(|(act, _)| act))
    }

    /// For each promise that the seat could ask for: a like promise in return, a plain request, and then each price.
    fn offers(&self) -> Vec<Command> {
        let Some(to) = self.partner() else { return vec![] };
        let held: Vec<&Term> = self.deals.book.open_promises_between(to, self.seat).collect();
        let own = self.deals.requests(self.contest, to, self.seat);
        let mut offers = vec![];
        for take in self.deals.requests(self.contest, self.seat, to) {
            if held.iter().any(|term| term.is_same_as(&take)) {
                continue;
            }
            let verb_of = |term: &Term| term.pattern().map(|pattern| pattern.verb);
            let like = own.iter().find(|give| verb_of(give) == verb_of(&take)).cloned();
            for give in like.into_iter().chain(PRICES.map(Term::Garnets)).chain([Term::Nothing]) {
                offers.push(Command::Deal(DealMove::Offer {
                    to,
                    bargain: Bargain { give, take: take.clone() },
                }));
            }
        }
        for give in own {
            offers.push(Command::Deal(DealMove::Offer {
                to,
                bargain: Bargain { give, take: Term::Garnets(1) },
            }));
        }
        offers
    }

    fn promises(&self) -> Vec<Command> {
        let Some(to) = self.partner() else { return vec![] };
        let terms = self.deals.requests(self.contest, to, self.seat);
        terms.into_iter().map(|term| Command::Deal(DealMove::Promise { to, term })).collect()
    }

    fn gifts(&self) -> Vec<Command> {
        let Some(to) = self.partner() else { return vec![] };
        PRICES.into_iter().map(|garnets| Command::House(HouseMove::Give(garnets, to))).collect()
    }

    fn secrets(&self) -> Vec<Command> {
        let Some(to) = self.partner() else { return vec![] };
        let known = self.contest.table().known_facts(self.seat).into_iter().take(MOST_LISTED);
        known.map(|fact| Command::Deal(DealMove::Tell { to, fact: fact.phrase })).collect()
    }

    fn sides(&self) -> Vec<Command> {
        let allies = self.deals.book.alliances.allies_of(self.seat);
        let truth = (!allies.is_empty()).then(|| Act::AlliedWith(allies.iter().collect()));
        if !self.has_company() { vec![] } else { self.say(truth.into_iter().chain([Act::Alone])) }
    }

    fn quotes(&self) -> Vec<Command> {
        let mut quotes = vec![];
        for giver in self.third_parties().iter() {
            let terms = self.deals.exclusive_promises(giver, self.seat).into_iter();
            quotes
                .extend(terms.map(|term| Command::Speech(Speech::quote(self.address, giver, term.clone()))));
        }
        quotes
    }

    /// What fits the moment, best first, without what the seat has already said there in this game.
    fn fitting(&self) -> Vec<Command> {
        let mut commands = self.replies();
        if let Some(to) = self.partner() {
            commands.extend(self.about_the_past(to));
            let is_asked =
                self.deals.book.proposals.iter().any(|open| {
                    [open.from, open.to].contains(&to) && [open.from, open.to].contains(&self.seat)
                });
            let is_urgent = self.deals.situation.moment != Moment::Briefing;
            let offer: Vec<Command> = self
                .offers()
                .into_iter()
                .filter(|offer| self.deals.passes_checks(self.contest, self.seat, offer))
                .take(1)
                .collect();
            let invitation = if is_asked { vec![] } else { self.say([Act::Ally]) };
            let has_offer_open = self.deals.offers.between(self.seat, to).is_some();
            let offer = if has_offer_open { vec![] } else { offer };
            commands.extend(if is_urgent { [offer, invitation] } else { [invitation, offer] }.concat());
        } else if !self.has_plan_to_hand() {
            commands.extend(self.say([Act::ProposePlan]));
        }
        if self.address != Address::Confessional {
            let is_telling = |command: &Command| {
                let Command::Speech(speech) = command else { return true };
                let is_known = speech.act == Act::AskSide && matches!(self.address, Address::Alliance(_));
                speech.act != Act::AskWhy && !is_known
            };
            commands.extend(self.questions().into_iter().filter(is_telling));
            commands.extend(self.say([Act::Greet]));
        }
        let said = &self.deals.utterances[self.seat];
        commands.retain(|command| {
            let Command::Speech(speech) = command else { return true };
            !said.iter().any(|earlier| earlier.address == speech.address && earlier.act == speech.act)
        });
        commands
    }

    /// Answers to the last thing that the seat was asked or told there.
    fn replies(&self) -> Vec<Command> {
        let is_here = |address: Address| {
            self.address == address
                || address
                    .seat()
                    .is_some_and(|to| self.address.seat().is_none() && self.address.to(to) == address)
        };
        let Some(cue) = self.deals.cues.of(self.seat).iter().rev().find(|cue| is_here(cue.address)) else {
            return vec![];
        };
        let CueKind::Heard { speech, .. } = &cue.kind else { return vec![] };
        let say = |acts: &[Act]| {
            acts.iter().map(|act| Command::Speech(Speech::new(cue.address, act.clone()))).collect()
        };
        match speech.act {
            Act::AskSide => [self.sides(), say(&[Act::Withhold])].concat(),
            Act::AskSecret => [self.secrets().into_iter().take(2).collect(), say(&[Act::Withhold])].concat(),
            Act::AskAbout(seat) => say(&[Act::Praise(seat), Act::WarnOf(seat), Act::UnsureOf(seat)]),
            Act::AskTarget | Act::AskBacking | Act::AskMove => say(&[Act::Withhold]),
            Act::Target(_) => say(&[Act::Agree, Act::Disagree]),
            Act::Accuse(_) | Act::Protest => say(&[Act::Apologise, Act::Deny]),
            Act::ReportTarget(hunter, _) => say(&[Act::Thank, Act::AskAbout(hunter), Act::Doubt]),
            Act::WarnOf(_) | Act::ReportAllies(..) => say(&[Act::Believe, Act::Doubt]),
            Act::Apologise => say(&[Act::Forgive, Act::Resent]),
            Act::Thank => say(&[Act::Reassure]),
            _ => vec![],
        }
    }

    /// What the latest thing that one of the two did to the other calls for.
    fn about_the_past(&self, to: Seat) -> Vec<Command> {
        let is_between = |by, on| (by, on) == (to, self.seat) || (by, on) == (self.seat, to);
        let Some(deed) = self
            .deals
            .book
            .deeds
            .iter()
            .rev()
            .find(|deed| is_between(deed.by, deed.on) && deed.is_recent(self.deals.episode))
        else {
            return vec![];
        };
        match (deed.by == to, deed.kind) {
            (true, DeedKind::Spared) => self.say([Act::Thank]),
            (true, DeedKind::Sent | DeedKind::Hurt) => self.say([Act::AskWhy]),
            (true, DeedKind::Failed) => [self.say([Act::AskWhy]), vec![self.accusation(to)]].concat(),
            (false, DeedKind::Spared) => vec![],
            (false, DeedKind::Sent | DeedKind::Failed | DeedKind::Hurt) => self.say([Act::Apologise]),
        }
    }
}
