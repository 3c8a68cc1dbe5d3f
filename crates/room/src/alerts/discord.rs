//! Posting a room's news to Discord.

use garnet_core::{Message, Part, Reader, Viewer, message};
use garnet_match::Scene;
use garnet_match::season_view::EpisodePart;

use crate::{Alert, Room, markdown};

/// Discord takes 2,000 characters. A post is measured in bytes, which are never fewer.
const LONGEST_POST: usize = 2000;

#[derive(Default)]
pub(super) struct DiscordState {
    /// Lines for the next post.
    queued: Vec<Message>,
    /// How many of the match's events have been searched for headlines.
    events_read: usize,
    /// The last of a season's stages for which the duellists were looked for, so that they are posted once.
    introduced_stage: Option<u32>,
    /// Discord's last reason for refusing a post.
    pub(super) last_refusal: Option<String>,
}

impl Room {
    /// Tells the room why Discord has refused a post, unless that was also the last reason.
    pub fn report_refused_post(&mut self, reason: String) {
        if self.alerts.discord.last_refusal.as_ref() != Some(&reason) {
            self.notify(message!("post-refused", reason = &reason));
            self.alerts.discord.last_refusal = Some(reason);
        }
    }

    /// Adds a line to the next post.
    pub(crate) fn queue_for_discord(&mut self, line: Message) {
        self.alerts.discord.queued.push(line);
    }

    /// Adds a line to the next post, after who is playing if the match is a duel.
    pub(super) fn queue_for_discord_with_duellists(&mut self, line: Message) {
        match self.public_scene().as_ref().and_then(duellists) {
            Some(duellists) => self.queue_for_discord(Message::spaced([duellists, line])),
            None => self.queue_for_discord(line),
        }
    }

    /// Posts the queued lines and the match's new headlines, in as few posts as they fit.
    pub(super) fn post_news(&mut self) {
        let mut lines = std::mem::take(&mut self.alerts.discord.queued);
        lines.extend(self.take_headlines());
        let reader = self.discord_reader();
        let mut posts: Vec<String> = vec![];
        for line in lines.iter().map(|line| markdown::literal(&reader.word(line))) {
            match posts.last_mut() {
                Some(post) if post.len() + line.len() < LONGEST_POST => *post += &format!("\n{line}"),
                _ => posts.push(line[..line.floor_char_boundary(LONGEST_POST)].to_owned()),
            }
        }
        for post in posts {
            self.post_to_discord(post, vec![]);
        }
    }

    /// Everyone reads the same post, so it is in the room's language and calls nobody "you".
    pub(super) fn discord_reader(&self) -> Reader {
        Reader::new(self.language(), None)
    }

    fn take_headlines(&mut self) -> Vec<Message> {
        let new_events = self.feed().iter().skip(self.alerts.discord.events_read);
        let mut headlines: Vec<Message> =
            new_events.filter(|event| event.is_headline).map(|event| event.text.clone()).collect();
        self.alerts.discord.events_read = self.feed().len();
        if !headlines.is_empty() {
            headlines.extend(self.introduce_duel());
        }
        headlines
    }

    fn public_scene(&self) -> Option<Scene> {
        Some(self.live()?.contest.scene(Viewer::Spectator))
    }

    /// Who plays a duel that is still undecided, once for each stage. A season's headline names only the game.
    fn introduce_duel(&mut self) -> Option<Message> {
        let scene = self.public_scene()?;
        if scene.verdict.is_some() || self.alerts.discord.introduced_stage == Some(scene.stage) {
            return None;
        }
        self.alerts.discord.introduced_stage = Some(scene.stage);
        duellists(&scene)
    }

    pub(super) fn post_to_discord(&mut self, text: String, mentions: Vec<String>) {
        let Some(webhook) = self.config.webhook.clone() else { return };
        let thread_name = self.discord_reader().word(&self.listing().name);
        self.alerts.outbox.push(Alert::Post { webhook, text, mentions, thread_name });
    }
}

/// "Ann against Bo.", in a death match, a final, or a match for two outside a season.
fn duellists(scene: &Scene) -> Option<Message> {
    let names: Vec<&str> = match &scene.programme {
        Some(programme) if matches!(programme.act, EpisodePart::DeathMatch | EpisodePart::Final) => {
            programme.playing.iter().map(|seat| programme.names[seat].as_str()).collect()
        }
        Some(_) => return None,
        None => {
            let competitors = scene.seats.values().filter(|sitter| sitter.part == Part::Competitor);
            competitors.map(|sitter| sitter.name.as_str()).collect()
        }
    };
    let is_duel = names.len() == 2 || scene.programme.is_some();
    let against = |first: Message, second: Message| message!("against", first, second);
    let sides = names.into_iter().map(Message::person).reduce(against)?;
    is_duel.then(|| message!("duel", sides))
}
