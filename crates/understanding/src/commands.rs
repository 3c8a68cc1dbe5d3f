//! From a sentence and its intent to the command that says it.

use std::rc::Rc;

use garnet_core::{Seat, Seats, Viewer};
use garnet_match::{
    Act, ActKind, Address, Bargain, Command, DealMove, DealsView, HouseMove, Input, Match, Motive, Speech,
    Term, TextInput,
};

use crate::game_words::{GameVerb, speaks_of_move};
use crate::intent::intents_of;
use crate::names::Names;
use crate::rules::Intent;
use crate::sentence::{Sentence, Token, has};

/// What a seat has typed, and where.
pub(crate) struct Utterance<'a> {
    pub(crate) played: &'a Match,
    pub(crate) seat: Seat,
    /// With the player whom the words call by name, if it had no hearer before.
    pub(crate) address: Address,
    pub(crate) sentence: Sentence,
    /// The moves that can be promised now.
    pub(crate) moves: Rc<[GameVerb]>,
    /// The facts that can be told now.
    pub(crate) facts: Rc<[GameVerb]>,
}

/// The player whom a sentence calls by name, as against those of whom it speaks.
fn called(tokens: &[Token], writer: Seat) -> Option<Seat> {
    let is_opening =
        |token: &Token| token.is_any(&["start", "greet", "thank", "sorry", "yes", "no", "pause", "laugh"]);
    let is_closing = |token: &Token| token.is_any(&["end", "stop", "pause", "laugh", "please", "vocative"]);
    (1..tokens.len() - 1).find_map(|at| {
        let seat = tokens[at].seat.filter(|&seat| seat != writer)?;
        let (before, after) = (&tokens[at - 1], &tokens[at + 1]);
        let is_first = tokens[..at].iter().all(is_opening);
        let is_last = tokens[at + 1..].iter().all(is_closing);
        let is_called = before.is("at")
            || after.is("vocative")
            || (is_first && (is_last || after.is_any(&["pause", "you", "after-call"])))
            || (is_last && before.is_any(&["pause", "stop", "thank", "sorry", "me", "before-call"]));
        is_called.then_some(seat)
    })
}

impl<'a> Utterance<'a> {
    pub(crate) fn new(played: &'a Match, seat: Seat, address: Address, text: &str) -> Self {
        let mut sentence = Sentence::read(text, &Names::of(played.cast()));
        let address = match called(&sentence.tokens, seat) {
            Some(hearer) if address.seat().is_none() => address.to(hearer),
            _ => address,
        };
        let options = played.contest().deal_options(seat);
        let facts: Rc<[GameVerb]> = options.tellable.iter().map(GameVerb::new).collect();
        // Garnets are terms of their own.
        let promisable = options.promisable.into_iter();
        let moves: Rc<[GameVerb]> =
            promisable.filter(|&verb| verb != HouseMove::GIVE).map(GameVerb::new).collect();
        for token in &mut sentence.tokens {
            if token.seat == Some(seat) {
                token.tags = vec!["i", "me"];
            } else if token.seat.is_some() && token.seat == address.seat() {
                token.tags = vec!["hearer"];
            } else if token.is("aside") {
                // 보상으로 means "to make amends", even in a game that has a move called 보상.
                token.text.clear();
            } else {
                // A snake is no insult in a game that has one.
                if facts.iter().any(|verb| verb.has_value(token)) {
                    token.tags.retain(|&tag| tag != "wrong");
                }
                let tags = [
                    ("game-word", moves.iter().any(|verb| verb.is_named_by(token))),
                    ("fact-word", facts.iter().any(|verb| verb.is_named_by(token))),
                    ("ballot", token.is("do-vote") && moves.iter().any(GameVerb::is_vote)),
                    ("exile-ballot", token.is("do-vote") && moves.iter().any(GameVerb::is_exile)),
                    ("move-name", moves.iter().any(|verb| verb.has_name(token))),
                ];
                token.tags.extend(tags.into_iter().filter(|&(_, fits)| fits).map(|(tag, _)| tag));
            }
        }
        sentence.drop_preamble();
        Self { played, seat, address, sentence, moves, facts }
    }

    /// Everyone else whose name is in it.
    pub(crate) fn named(&self) -> Seats {
        self.sentence.tokens.iter().filter_map(|token| token.seat).collect::<Seats>().without(self.seat)
    }

    /// Those who are spoken of, as against spoken to.
    pub(crate) fn about(&self) -> Seats {
        self.third_parties().into_iter().collect()
    }

    /// In the order in which they are first named.
    fn third_parties(&self) -> Vec<Seat> {
        let mut seats = vec![];
        for token in self.sentence.tokens.iter().filter(|token| token.is("name")) {
            seats.extend(token.seat.filter(|seat| !seats.contains(seat)));
        }
        seats
    }

    pub(crate) fn has(&self, tag: &str) -> bool {
        has(&self.sentence.tokens, tag)
    }

    fn say(&self, act: Act) -> Command {
        Command::Speech(Speech::new(self.address, act))
    }

    /// That of the first rule that fits. One for talk of a move is passed over unless the move can be read, since
    /// "I am going to" and "you should" start many other sentences.
    fn intent(&self) -> Option<Intent> {
        intents_of(&self.sentence).find(|intent| match intent {
            Intent::Intend => self.intention().is_some(),
            Intent::Advise | Intent::Request => self.advice().is_some(),
            _ => true,
        })
    }

    /// The kind of act, and the command if all that it needs has been said. The command may not be possible now.
    pub(crate) fn meaning(&self) -> (ActKind, Option<Command>) {
        use {ActKind as Kind, Intent::*};
        let named = self.third_parties();
        let plain = |act: Act| (act.kind(), Some(self.say(act)));
        let of_one = |kind, act: fn(Seat) -> Act| (kind, self.about().only().map(|seat| self.say(act(seat))));
        let Some(intent) = self.intent() else {
            let question = self.question_on_game().filter(|_| self.has("question"));
            let fact = self.fact().map(|fact| (Kind::Tell, Some(fact)));
            return fact.unwrap_or_else(|| plain(question.unwrap_or(Act::Mumble)));
        };
        if matches!(intent, Ask | AskSecret | Promise | Chat)
            && let Some(fact) = self.opening_fact()
        {
            return (Kind::Tell, Some(fact));
        }
        match intent {
            // An invitation is to the alliance as it stands, which cannot leave anybody out.
            Ally if self.has("without") && !named.is_empty() => (Kind::Ally, None),
            Ally => {
                let invited = self.address.seat().or(named.first().copied());
                (
                    Kind::Ally,
                    invited.map(|seat| Command::Speech(Speech::new(self.address.to(seat), Act::Ally))),
                )
            }
            Leave => plain(Act::Leave),
            Offer if self.address.seat().is_none() && !self.has("mine") => (Kind::Offer, self.advice()),
            Offer => (Kind::Offer, self.deal()),
            Request => (Kind::Offer, self.request()),
            Intend => (Kind::Tell, self.intention()),
            Advise => (Kind::Tell, self.advice()),
            ProposePlan => plain(Act::ProposePlan),
            Promise => (Kind::Promise, self.deal()),
            // "OK, 3 garnets" agrees to that price, whatever the offer's was.
            Accept if self.has("number") => (Kind::Accept, self.counter_offer()),
            Accept => (Kind::Accept, self.answer(true)),
            Refuse => (Kind::Refuse, self.bare_counter_offer().or_else(|| self.answer(false))),
            Withhold => plain(Act::Withhold),
            Retract => (Kind::Refuse, self.address.seat().map(|to| Command::Deal(DealMove::Retract { to }))),
            AskSide => plain(Act::AskSide),
            AskTarget => plain(Act::AskTarget),
            AskBacking => plain(Act::AskBacking),
            AskSecret => plain(self.question_on_game().unwrap_or(Act::AskSecret)),
            AskWhy => plain(Act::AskWhy),
            AskPlan => plain(Act::AskPlan),
            AskAbout if named.is_empty() => plain(Act::AskAbout(self.seat)),
            AskAbout => of_one(Kind::Ask, Act::AskAbout),
            AskMove => plain(Act::AskMove),
            AskAdvice => plain(Act::AskAdvice),
            AskPrice => (Kind::Ask, self.request_for_price()),
            Ask => (Kind::Ask, self.question_on_game().map(|act| self.say(act))),
            AlliedWith => plain(Act::AlliedWith(named.into_iter().collect())),
            Alone => plain(Act::Alone),
            Target => of_one(Kind::Tell, Act::Target),
            Back => of_one(Kind::Tell, Act::Back),
            Praise => of_one(Kind::Tell, Act::Praise),
            Warn => of_one(Kind::Tell, Act::WarnOf),
            Unsure => of_one(Kind::Tell, Act::UnsureOf),
            ReportAllies => match named[..] {
                [one, other, ..] => plain(Act::ReportAllies(one, other)),
                _ => (Kind::Tell, None),
            },
            ReportTarget => (Kind::Tell, self.report_of_target(&named)),
            Quote => (Kind::Tell, self.quote()),
            Deny => plain(Act::Deny),
            Admit => plain(Act::Admit),
            Hurt => {
                let victim = self.about().only().or(self.address.seat().filter(|_| self.has("you")));
                (Kind::Tell, victim.map(|seat| self.say(Act::Hurt(seat))))
            }
            Tell => (Kind::Tell, self.fact()),
            Accuse => (Kind::Accuse, self.accusation(&named)),
            Protest => plain(Act::Protest),
            Thank => plain(Act::Thank),
            Apologise => plain(Act::Apologise),
            Forgive => plain(Act::Forgive),
            Reassure => plain(Act::Reassure),
            Believe => plain(Act::Believe),
            Doubt => plain(Act::Doubt),
            Greet => plain(Act::Greet),
            Flatter => plain(Act::Flatter),
            Farewell => plain(Act::Farewell),
            Chat => plain(Act::Chat),
        }
    }

    /// What a question asks, if it is about the game that is on or about who is what.
    fn question_on_game(&self) -> Option<Act> {
        let tokens = &self.sentence.tokens;
        let is_of_move = tokens.iter().any(speaks_of_move);
        let is_of_fact =
            |token: &Token| token.is_any(&["fact-word", "secret", "number", "who", "identity", "have"]);
        if (self.has("future") || self.has("will-you")) && (is_of_move || self.has("go")) {
            Some(if self.has("ballot") { Act::AskBacking } else { Act::AskMove })
        } else {
            (is_of_move || tokens.iter().any(is_of_fact)).then_some(Act::AskSecret)
        }
    }

    fn accusation(&self, named: &[Seat]) -> Option<Command> {
        let first = self.sentence.tokens.iter().find(|token| token.is_any(&["name", "you"]));
        let is_of_hearer = first.is_none_or(|token| token.is("you"));
        let accused = self.address.seat().filter(|_| is_of_hearer).or(named.first().copied())?;
        let motive = if self.has("two-faced") { Motive::TwoFaced } else { Motive::Betrayed };
        Some(Command::Speech(Speech::new(self.address, Act::Accuse(accused)).because(motive)))
    }

    fn report_of_target(&self, named: &[Seat]) -> Option<Command> {
        // One word can mean both to pick a player and to vote for them.
        let may_be_vote = self.has("ballot");
        let target = match named {
            _ if self.has("not") || may_be_vote => return None,
            [_, target] => *target,
            [_] if self.is_writer_the_target() => self.seat,
            [_] if self.has("you") => self.address.seat()?,
            [_] if self.has("me") || self.has("i") => self.seat,
            _ => return None,
        };
        // In "Onyx said you would pick me", it is not Onyx who would pick.
        let is_of_hearer =
            |run: &[Token]| run[0].is("said") && run[1].is("you-subject") && !run[2].is("they");
        if Some(target) != self.address.seat() && self.sentence.tokens.windows(3).any(is_of_hearer) {
            return None;
        }
        Some(self.say(Act::ReportTarget(named[0], target)))
    }

    /// "Onyx told you that he would pick me" speaks of both, and the target is the one beside the verb.
    fn is_writer_the_target(&self) -> bool {
        let is_picked = |pair: &[Token]| pair[0].is("do-pick") && pair.iter().any(|token| token.is("me"));
        self.sentence.tokens.windows(2).any(is_picked)
    }

    /// "Onyx has promised me his vote."
    fn quote(&self) -> Option<Command> {
        let giver = *self.third_parties().first()?;
        let tokens = &self.sentence.tokens;
        let numbers: Vec<u32> = tokens.iter().filter_map(|token| token.number).collect();
        let term = match numbers[..] {
            _ if self.has("you") || self.has("if") => return None,
            [garnets] if self.has("garnet") && self.has("promised") => Term::Debt(garnets),
            _ => self.promised_move(tokens, numbers, giver, self.seat)?.into(),
        };
        Some(Command::Speech(Speech::quote(self.address, giver, term)))
    }

    /// An offer, a promise or a gift.
    fn deal(&self) -> Option<Command> {
        let to = self.address.seat()?;
        if self.has("haggle")
            && let Some(offer) = self.counter_offer()
        {
            return Some(offer);
        }
        Some(match self.bargain(to).or_else(|| self.plea_for_help(to))? {
            Bargain { give: Term::Garnets(garnets), take: Term::Nothing } => {
                Command::House(HouseMove::Give(garnets, to))
            }
            Bargain { give: term, take: Term::Nothing } => Command::Deal(DealMove::Promise { to, term }),
            bargain => Command::Deal(DealMove::Offer { to, bargain }),
        })
    }

    fn deals(&self) -> DealsView {
        self.played.scene(Viewer::Seat(self.seat)).deals.unwrap_or_default()
    }

    pub(crate) fn command_of(&self, text: String) -> Option<Command> {
        match self.played.read(&TextInput::Move(self.seat, text)) {
            Ok(Input::Command { command, .. }) => Some(command),
            _ => None,
        }
    }

    /// "Too much. 2?": a refusal, and then nothing but another price.
    fn bare_counter_offer(&self) -> Option<Command> {
        let clauses = self.sentence.tokens.split(|token| token.is_any(&["pause", "stop", "end"]));
        let last = clauses.rev().find(|clause| !clause.is_empty())?;
        if !last.iter().all(|token| token.is_any(&["number", "garnet", "filler", "please"])) {
            return None;
        }
        // To repeat the hearer's own price would strike the deal that has just been refused.
        self.counter_offer().filter(|offer| Some(offer) != self.answer(true).as_ref())
    }

    /// "Make it 3": the hearer's open offer at another price.
    fn counter_offer(&self) -> Option<Command> {
        let to = self.address.seat()?;
        // In "2 is too steep, how about 1?", the first number is the price that is turned down.
        let clauses =
            self.sentence.tokens.split(|token| token.is_any(&["pause", "stop", "turn", "ends-reason"]));
        let proposed =
            clauses.filter(|clause| has(clause, "haggle") || !(has(clause, "refusal") || has(clause, "not")));
        let mut numbers = proposed.flatten().filter_map(|token| token.number);
        let price = numbers.next().filter(|_| numbers.next().is_none())?;
        let is_more = |token: &Token| token.is_any(&["game-word", "unclear", "name"]);
        if self.sentence.tokens.iter().any(is_more) {
            return None;
        }
        let offer = self.deals().offers.into_iter().find(|offer| offer.from == self.played.cast()[to])?;
        let Command::Deal(DealMove::Offer { mut bargain, .. }) = self.command_of(offer.accept?)? else {
            return None;
        };
        match (&mut bargain.give, &mut bargain.take) {
            (Term::Garnets(old) | Term::Debt(old), Term::Move(_))
            | (Term::Move(_), Term::Garnets(old) | Term::Debt(old)) => *old = price,
            _ => return None,
        }
        Some(Command::Deal(DealMove::Offer { to, bargain }))
    }

    /// Yes or no to what is open from the hearer. In a room, it can answer the only open invitation.
    fn answer(&self, is_yes: bool) -> Option<Command> {
        let DealsView { offers, proposals, .. } = self.deals();
        let hearer = self.address.seat().map(|seat| &self.played.cast()[seat]);
        let pick = |accept: Option<String>, decline| if is_yes { accept } else { decline };
        let offers = offers.into_iter().filter(|offer| Some(offer.from.as_str()) == hearer);
        let offers: Vec<String> = offers.filter_map(|offer| pick(offer.accept, offer.decline)).collect();
        let proposals = proposals.into_iter().filter(|open| hearer.is_none_or(|name| open.from == name));
        let mut proposals: Vec<String> =
            proposals.filter_map(|open| pick(open.accept, open.decline)).collect();
        if hearer.is_none() && proposals.len() > 1 {
            proposals.clear();
        }
        let is_of_proposal = self.has("ally") || self.has("plan");
        let open = if is_of_proposal { [proposals, offers] } else { [offers, proposals] };
        match open.into_iter().flatten().next() {
            Some(text) => self.command_of(text),
            None if is_yes && self.has("ally") && hearer.is_some() => Some(self.say(Act::Ally)),
            None => Some(self.say(if is_yes { Act::Agree } else { Act::Disagree })),
        }
    }
}
