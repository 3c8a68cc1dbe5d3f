//! What the deals do after each of the contest's own inputs.

use garnet_contest::{Address, Contest, ContestOutput, ContestOverview, DealFate, FeedTopic, ProposalKind};
use garnet_core::log::Signal;
use garnet_core::{Audience, BySeat, Seat, Seats, Viewer, message};

use crate::book::Opportunity;
use crate::cues::{Cue, CueKind, Cues};
use crate::patterns::PromisePattern;
use crate::state::{Deals, reach};

impl Deals {
    /// Takes the contest's reports, and judges the deals by them. `mover` is the seat whose command has just been
    /// applied, if the input was a command.
    pub fn follow(&mut self, contest: &mut dyn Contest, mover: Option<Seat>) {
        if let Some(seat) = mover {
            self.newly_bound.remove(seat);
        }
        let mut withdrawn = Seats::EMPTY;
        let mut is_retry_point = false;
        for report in contest.drain() {
            match &report {
                ContestOutput::Feed(_) => {}
                &ContestOutput::Signal(Signal::DealsWithdrawn(seat)) => withdrawn.insert(seat),
                ContestOutput::Signal(Signal::Move(made)) => {
                    self.note_selection(contest.cast(), made);
                    let breaches = self.plans.judge(made);
                    self.note_breaches(breaches);
                    if !self.has_first_rules {
                        self.book.void_offers_superseded_by(made);
                    }
                    let mut unclaimed = BySeat::filled(contest.cast().size(), made.phrase.amount());
                    self.book.judge(made, self.step, &mut unclaimed);
                    self.offers.note_move(made, &mut unclaimed);
                }
                &ContestOutput::Signal(Signal::Gift { from, to, garnets }) => {
                    self.note_gift(from, to, garnets)
                }
                &ContestOutput::Signal(Signal::Favour { by, to, weight }) => {
                    if weight < 0 {
                        self.note_harm(by, to);
                    }
                    self.book.credit(by, to, weight);
                }
                ContestOutput::Signal(Signal::GameEnded(verbs)) => {
                    self.end_plans();
                    self.book.end_game(verbs, self.debtors_at_end(contest));
                    self.end_talk();
                }
                &ContestOutput::DebtsDue { playing, made_by } => self.book.call_in_debts(playing, made_by),
                ContestOutput::RetryPointReached => is_retry_point = true,
                ContestOutput::EpisodeRetried => {
                    self.book =
                        self.book_at_retry_point.take().expect("a retry goes back to a point that was kept");
                    self.cues = Cues::new(contest.cast().size());
                }
            }
            self.reports.push(report);
        }
        self.record_ballot(contest.cast());
        let overview = contest.overview();
        if self.episode != overview.episode {
            // The wrongs of the episode that has just ended are still shown during the next.
            if let Some(earlier) = self.episode.and_then(|ended| ended.checked_sub(1)) {
                self.book.story.trim(earlier);
            }
            self.book_at_retry_point = None;
            self.book.begin_episode();
            self.lapse_invitations(contest.cast(), |_| true);
        }
        self.episode = overview.episode;
        self.resigned = overview.resigned;
        self.is_over = overview.outcome.is_some();
        if self.is_over {
            self.publish(contest);
            return;
        }
        self.tell_verdicts(contest.cast());
        self.lapse_offers(contest, withdrawn);
        self.set_offered_garnets_aside(contest);
        if self.step != overview.step || self.has_new_game {
            self.begin_step(contest, &overview);
        }
        if is_retry_point {
            self.book_at_retry_point = Some(self.book.clone());
        }
    }

    /// Takes in that new prompts have opened.
    fn begin_step(&mut self, contest: &dyn Contest, overview: &ContestOverview) {
        let breaches = self.plans.close_clock();
        self.note_breaches(breaches);
        self.step = overview.step;
        self.clock = overview.clock.kind;
        self.newly_bound = Seats::EMPTY;
        self.garnets = self.garnets.map(|seat, _| overview.garnets.seen(seat, Viewer::Spectator));
        let situation = contest.situation();
        // A host's correction can take a season back to a recap, with no game ending.
        let is_new_game = std::mem::take(&mut self.has_new_game) || situation != self.situation;
        self.situation = situation;
        if is_new_game {
            self.first_step_of_game = self.step;
            self.note_new_game(contest);
        }
        self.note_opportunities(contest);
        self.lapse_plan_proposals(contest);
        self.plans.assign_duties(contest.table());
        self.drop_idle_cues(contest);
    }

    /// Members who kept to a plan have the credit of it.
    fn end_plans(&mut self) {
        let breaches = self.plans.close_clock();
        self.note_breaches(breaches);
        for (member, others) in self.plans.end_game() {
            for other in others.iter() {
                self.book.reputations[other][member].kept += 1;
                self.book.credit(member, other, 1);
            }
        }
    }

    /// Ends all that lasts for only one game.
    fn end_talk(&mut self) {
        self.offers.take_all();
        self.book.proposals.retain(|open| open.kind == ProposalKind::Alliance);
        self.cues.end_game();
        self.approaches.values_mut().for_each(Vec::clear);
        self.utterances.values_mut().for_each(Vec::clear);
        self.has_new_game = true;
    }

    /// Notes which promised moves could be made now, with nothing that forces a decision.
    pub(crate) fn note_opportunities(&mut self, contest: &dyn Contest) {
        let table = contest.table();
        for entry in &mut self.book.current {
            let seat = entry.from;
            let Some(promise) = entry.open_promise() else { continue };
            let Some(pattern) = promise.term.pattern() else { continue };
            let is_noted = promise.opportunity != Opportunity::NotYet && promise.decided_at == self.step;
            if !is_noted && table.is_free_to(seat, &pattern.with_amount(None)) {
                promise.decided_at = self.step;
                if promise.opportunity == Opportunity::NotYet {
                    promise.opportunity = Opportunity::Possible;
                }
            }
        }
    }

    /// Ends the offers between seats that can no longer talk, and those from or to a seat that has `withdrawn`.
    fn lapse_offers(&mut self, contest: &dyn Contest, withdrawn: Seats) {
        let cast = contest.cast();
        for offer in self.offers.take_all() {
            let is_withdrawn = withdrawn.contains(offer.from) || withdrawn.contains(offer.to);
            if !is_withdrawn && reach(contest, offer.from).contains(offer.to) {
                self.offers.push(offer);
            } else {
                let text = message!(cast, "deal-lapsed", from = offer.from, to = offer.to);
                self.tell(FeedTopic::Deal, offer.from, offer.to, text);
            }
        }
    }

    /// A gift pays off debts, then counts towards any deal on offer, and the rest of it earns goodwill.
    fn note_gift(&mut self, from: Seat, to: Seat, garnets: u32) {
        let mut rest = self.book.pay_debts(from, to, garnets);
        if !self.has_first_rules {
            rest = self.offers.note_gift(from, to, rest);
        }
        self.book.thank_for(from, to, rest);
        if rest > 0 && self.is_person(from) {
            self.cues.add(to, Cue::new(Address::Private(from), CueKind::Given { from, is_favour: true }));
        }
    }

    fn collects_debts_at_end(&self) -> bool {
        !self.is_season() && !self.has_first_rules
    }

    /// The seats that must have paid their debts by the end of the game. In a season they have until its recap ends.
    fn debtors_at_end(&self, contest: &dyn Contest) -> Seats {
        if !self.collects_debts_at_end() {
            return Seats::EMPTY;
        }
        contest.cast().everyone().filter(|seat| !contest.deal_options(seat).is_duelling)
    }

    /// A duellist cannot give during the match, and outside a season no break follows it. So the referee hands over
    /// what they still owe, as far as they have it.
    fn collect_duellists_debts(&mut self, contest: &mut dyn Contest) {
        for (from, to, owed) in self.book.debts() {
            let (payer, payee) = contest.table().seating.to_match(&(from, to)).unconverted();
            let paid = contest.referee_mut().unconverted().collect_debt(payer, payee, owed);
            self.book.pay_debts(from, to, paid);
        }
        self.reports.extend(contest.drain());
        self.book.call_in_debts(contest.cast().everyone(), u32::MAX);
    }

    /// At the very end, everyone learns of every promise and lie. A season has too many to read out, so only its
    /// betrayals are.
    fn publish(&mut self, contest: &mut dyn Contest) {
        let filed = self.book.past.len();
        // The two seats of each verdict need no news of their own, since everyone is about to hear it.
        self.book.file_known(contest.cast());
        if self.collects_debts_at_end() {
            self.collect_duellists_debts(contest);
        }
        for entry in self.book.current.iter_mut().chain(&mut self.book.withheld) {
            entry.is_known = true;
            if entry.fate == DealFate::Open {
                entry.fate = DealFate::Lapsed;
            }
        }
        self.book.file_known(contest.cast());
        self.note_verdicts(contest.cast(), filed);
        for entry in &self.book.past {
            if entry.fate == DealFate::Broken || self.episode.is_none() {
                self.reports.push(ContestOutput::Feed(entry.verdict(Audience::Everyone, contest.cast())));
            }
        }
    }
}
