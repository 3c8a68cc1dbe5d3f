//! Seasons in which one scripted player talks in a set way among bots, to measure what talk is worth.

use garnet_bots::drive::{BotMatch, NextUp, drive};
use garnet_characters::{Character, LineOccasion, Voices};
use garnet_core::log::Mover;
use garnet_core::{Chance, Message, Millis, Seat, Seats, Seed, Setup, Viewer, stand_in_names};
use garnet_match::sim::DealingBots;
use garnet_match::{
    Act, Address, Bot, Catalogue, Command, DealMove, DealsView, FeedTopic, Input, Match, Moment, Motive,
    ProposalKind, Speech, Spoken, TextInput,
};

/// A stand-in plays the character that its seat is named for, and this one keeps every promise.
const PLAYER: &str = "Lapis2";
const SEATS: usize = 13;
/// How many allies the diplomat looks for.
const WANTED_ALLIES: usize = 3;

/// How the scripted player talks. Each plays the games as the casual bot does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TalkScript {
    /// Says nothing, and answers nothing.
    Hermit,
    /// Asks one player after another to be allies until it has three, follows its allies' plans, and keeps its word.
    Diplomat,
    /// Accepts every invitation, asks everyone to be allies, promises everyone all that they could ask, and keeps nothing
    /// but by chance.
    Promiser,
    /// Asks all twelve to be allies as the season opens, and is a hermit after that.
    Suitor,
    /// There is no scripted player, and every seat is a bot's.
    Nobody,
}

/// What came of one season.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeasonStory {
    /// The episodes that the scripted player took part in, with the final as one.
    pub episodes_lasted: usize,
    /// The episode, from 1, in which it was first accused in the hall of promising one thing to several people.
    pub exposed_in: Option<usize>,
    /// How many accepted its invitations in the first episode.
    pub acceptances: usize,
    /// How many alliances there were as the second episode's Main Match began.
    pub blocs: usize,
    /// How many alliances ended in a betrayal.
    pub betrayals: usize,
    /// The sentences that the scripted player heard from bots, and the most times that it heard any one of them.
    pub sentences_heard: usize,
    pub most_hearings: usize,
    /// How often a character said a sentence to it twice in one episode.
    pub repeats_in_an_episode: usize,
    /// The most times that bots turned to it unasked in one phase.
    pub most_approaches: usize,
}

/// Plays a season with this bot in every seat but the scripted player's, which moves round with `number`.
pub fn play_season(
    catalogue: &Catalogue,
    season: &str,
    script: TalkScript,
    bot: Bot,
    seed: Seed,
    number: usize,
) -> SeasonStory {
    let mut chance = Chance::new(seed.derive(&format!("{season} {number}")));
    let mut names = chance.shuffled(stand_in_names(16, &[]));
    names.truncate(SEATS);
    let mut bots = names.clone();
    let seat = Seat::range(SEATS).nth(number % SEATS).expect("it is less than the number of seats");
    if script != TalkScript::Nobody {
        names[seat.at()] = PLAYER.to_owned();
        bots.remove(seat.at());
    }
    let setup = Setup { bots, seed: seed.derive(&format!("deal {number}")), ..Setup::new(season, names) };
    let mut played = catalogue.start(&setup).expect("the season is one of the catalogue's");
    let bots = played.cast().members().map(|_, _| bot);
    let mut table = ScriptedTable {
        bots: DealingBots { played: &mut played, bots, can_speak: true, watch: &mut |_, _| {} },
        script,
        seat,
        story: SeasonStory::default(),
        voices: Voices::new(setup.seed),
        heard: vec![],
        approaches: vec![],
        asked: Seats::EMPTY,
        asked_in: None,
    };
    drive(&mut table, &mut chance);
    let mut story = table.story;
    let season = played.scene(Viewer::Host).programme.expect("it is a season");
    assert!(season.champion.is_some(), "season {number} did not end");
    story.episodes_lasted =
        1 + season.eliminated.iter().position(|&out| out == seat).unwrap_or(season.episodes.len());
    story
}

struct ScriptedTable<'a> {
    bots: DealingBots<'a>,
    script: TalkScript,
    seat: Seat,
    story: SeasonStory,
    /// The id of the prompts under which each approach to the scripted player was made.
    approaches: Vec<u32>,
    voices: Voices,
    /// Each sentence that the scripted player has heard, by its key, with its speaker and episode.
    heard: Vec<(String, Seat, usize)>,
    /// Whom the scripted player has turned to, and in which episode.
    asked: Seats,
    asked_in: Option<usize>,
}

impl ScriptedTable<'_> {
    fn played(&self) -> &Match {
        self.bots.played
    }

    fn deals_of(&self, seat: Seat) -> DealsView {
        self.played().scene(Viewer::Seat(seat)).deals.unwrap_or_default()
    }

    /// A refused command is let go, as a player would let it.
    fn give(&mut self, command: Command) -> bool {
        self.bots.played.apply(&Input::by(self.seat, command)).is_ok()
    }

    fn invite(&mut self, to: Seat) {
        self.give(Command::Speech(Speech::new(Address::Private(to), Act::Ally)));
    }

    /// Those still in whom it has not turned to in this episode, if a Main Match's briefing is on.
    fn unasked(&mut self) -> Seats {
        let situation = self.played().contest().situation();
        let overview = self.played().overview();
        if self.asked_in != overview.episode {
            self.asked_in = overview.episode;
            self.asked = Seats::EMPTY;
        }
        let is_briefing =
            overview.is_interval && situation.is_main_match && situation.moment == Moment::Briefing;
        if is_briefing && situation.contenders.contains(self.seat) {
            situation.contenders.without(self.seat) - self.asked
        } else {
            Seats::EMPTY
        }
    }

    fn accept_proposals(&mut self, accepts: impl Fn(&DealsView, ProposalKind, &String) -> bool) {
        for proposal in self.deals_of(self.seat).proposals {
            let is_welcome = accepts(&self.deals_of(self.seat), proposal.kind, &proposal.from);
            if let Some(answer) = if is_welcome { proposal.accept } else { proposal.decline } {
                let _ = self.bots.played.apply_text(&TextInput::Move(self.seat, answer));
            }
        }
    }

    /// Says whether it is waiting for an answer, and so does not move yet.
    fn talk_as_diplomat(&mut self, chance: &mut Chance) -> bool {
        self.accept_proposals(|deals, kind, from| match &deals.alliance {
            Some(alliance) => {
                kind == ProposalKind::Plan && (alliance.members.contains(from) || deals.plan.is_none())
            }
            None => true,
        });
        let allies = self.deals_of(self.seat).alliance.map_or(0, |alliance| alliance.members.len() - 1);
        let next = chance.among(self.unasked()).filter(|_| allies < WANTED_ALLIES);
        if let Some(to) = next {
            self.asked.insert(to);
            self.invite(to);
        }
        next.is_some()
    }

    fn talk_as_promiser(&mut self) -> bool {
        self.accept_proposals(|_, _, _| true);
        let unasked = self.unasked();
        self.asked = self.asked | unasked;
        for to in unasked.iter() {
            self.invite(to);
            for term in self.played().requests(to, self.seat) {
                self.give(Command::Deal(DealMove::Promise { to, term }));
            }
        }
        !unasked.is_empty()
    }

    fn act_by_script(&mut self, chance: &mut Chance) -> bool {
        let is_waiting = match self.script {
            TalkScript::Diplomat => self.talk_as_diplomat(chance),
            TalkScript::Promiser => self.talk_as_promiser(),
            _ => false,
        };
        if is_waiting {
            return true;
        }
        let played = self.played();
        let task = match self.script {
            // With everyone busy, a stand-in starts no deals of its own.
            TalkScript::Diplomat => {
                played.bot_task(self.seat, Bot::Casual, Mover::StandIn, played.cast().everyone())
            }
            _ => played.contest().bot_task(self.seat, Bot::Casual, None),
        };
        task.and_then(|task| task(chance)).is_some_and(|command| self.give(command))
    }

    /// Has a bot's words voiced as a room would, and counts the repeats among them.
    fn listen(&mut self, spoken: &Spoken, episode: usize) {
        let character = Character::in_seat(&self.played().cast()[spoken.from]);
        let occasion =
            LineOccasion { speaker: spoken.from, hearers: self.seat.into(), episode: Some(episode) };
        let Some(line) = self.voices.say(character, &spoken.sentences, occasion, spoken.essential) else {
            return;
        };
        for key in line.parts().iter().filter_map(Message::key) {
            let sentence = (key.to_owned(), spoken.from, episode);
            self.story.repeats_in_an_episode += usize::from(self.heard.contains(&sentence));
            self.heard.push(sentence);
            let hearings = self.heard.iter().filter(|(heard, ..)| heard == key).count();
            self.story.most_hearings = self.story.most_hearings.max(hearings);
            self.story.sentences_heard += 1;
        }
    }

    /// `step` is the id of the prompts under which the latest seat has acted.
    fn take_notes(&mut self, step: u32) {
        let reports = self.bots.played.drain();
        if reports.is_empty() {
            return;
        }
        let episode = self.played().overview().episode.unwrap_or(0);
        let cast = self.played().cast().clone();
        let plain = |address, act: Act, motive| {
            Speech::new(address, act).because(motive).sentences(&cast, Default::default(), Seats::EMPTY)
        };
        for entry in reports {
            self.story.betrayals += usize::from(entry.topic == FeedTopic::Betrayal);
            let Some(spoken) = entry.spoken else { continue };
            let is_heard =
                entry.audience.includes(Viewer::Seat(self.seat)) || spoken.address == Address::Confessional;
            if is_heard && spoken.from != self.seat {
                self.listen(&spoken, episode);
            }
            let to_player = Address::Private(self.seat);
            if spoken.address == to_player && !spoken.is_reply {
                self.approaches.push(step);
                let in_this_phase = self.approaches.iter().filter(|&&then| then == step).count();
                self.story.most_approaches = self.story.most_approaches.max(in_this_phase);
            }
            if spoken.sentences == plain(Address::Hall(None), Act::Accuse(self.seat), Some(Motive::TwoFaced))
            {
                self.story.exposed_in.get_or_insert(episode + 1);
            } else if episode == 0
                && spoken.address == to_player
                && spoken.sentences == plain(to_player, Act::Join, None)
            {
                self.story.acceptances += 1;
            }
        }
        let situation = self.played().contest().situation();
        if episode == 1
            && self.story.blocs == 0
            && situation.is_main_match
            && situation.moment == Moment::Playing
        {
            let mut blocs: Vec<Vec<String>> = cast
                .everyone()
                .iter()
                .filter_map(|seat| Some(self.deals_of(seat).alliance?.members))
                .collect();
            blocs.sort();
            blocs.dedup();
            self.story.blocs = blocs.len();
        }
    }
}

impl BotMatch for ScriptedTable<'_> {
    fn next_up(&self) -> Option<NextUp> {
        self.bots.next_up()
    }

    fn time_left(&self) -> Option<Millis> {
        self.bots.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.bots.wait(length);
    }

    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        if self.script == TalkScript::Suitor && self.asked.is_empty() {
            self.asked = self.played().cast().everyone().without(self.seat);
            self.asked.iter().for_each(|to| self.invite(to));
        }
        let step = self.played().overview().step;
        let is_scripted = seat == self.seat && self.script != TalkScript::Nobody;
        let has_moved = if is_scripted { self.act_by_script(chance) } else { self.bots.act(seat, chance) };
        self.take_notes(step);
        has_moved
    }
}
