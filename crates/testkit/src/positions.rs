//! Checks of single positions along a game, without deals.

use garnet_bots::drive::{BotMatch, NextUp, drive};
use garnet_contest::{BotPlayed, Command, Contest, GameContest, Input, read_command};
use garnet_core::notation::Phrase;
use garnet_core::observe::Observation;
use garnet_core::{Chance, ClockKind, Millis, Seat, Setup, Showing, Viewer};
use garnet_match::{Bot, GameEntry};
use garnet_referee::AnyGame;

/// Every position is examined until a match has this many events. After that they are sampled, ever more
/// thinly, so that a long game does not make a slow suite.
const EXAMINED_IN_FULL: u32 = 20;

/// The same bot in every seat. `watch` is shown the game before each input, with the seat that is about to move.
struct WatchedBots<'a> {
    game: GameContest,
    bot: Bot,
    watch: &'a mut dyn FnMut(&GameContest, Option<Seat>),
}

impl BotMatch for WatchedBots<'_> {
    fn next_up(&self) -> Option<NextUp> {
        NextUp::at(&self.game.referee)
    }

    fn time_left(&self) -> Option<Millis> {
        self.game.referee.time_left()
    }

    fn wait(&mut self, length: Millis) {
        (self.watch)(&self.game, None);
        self.game.referee.wait(length);
    }

    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        let Some(command) = bots_command(&self.game, seat, self.bot, chance) else { return false };
        (self.watch)(&self.game, Some(seat));
        self.game.apply(&Input::by(seat, command)).is_ok()
    }
}

fn play(
    entry: &GameEntry,
    setup: &Setup,
    bot: Bot,
    watch: &mut dyn FnMut(&GameContest, Option<Seat>),
) -> Result<(), String> {
    let game = entry.start_game(setup).map_err(|error| error.to_string())?;
    drive(&mut WatchedBots { game, bot, watch }, &mut Chance::new(setup.seed.derive("bots")));
    Ok(())
}

fn bots_command(game: &GameContest, seat: Seat, bot: Bot, chance: &mut Chance) -> Option<Command> {
    game.bot_task(seat, bot, None)?(chance)
}

/// The game as it might be, for all that `seat` knows.
fn imagine(game: &GameContest, seat: Seat, chance: &mut Chance) -> GameContest {
    GameContest::new(game.referee.imagine(seat, chance), game.bots)
}

fn state_of(game: &GameContest) -> &dyn AnyGame {
    game.referee.game().expect("only a game that has been dealt is examined")
}

/// Has a genius bot make this many moves, spread along a match among casual bots. Each must be legal,
/// and the same when what its seat cannot know is re-dealt.
pub(crate) fn check_genius(entry: &GameEntry, setup: &Setup, moves: usize) -> Result<(), String> {
    let mut chance = Chance::new(setup.seed.derive("genius"));
    let mut positions = vec![];
    let mut seen = 0;
    play(entry, setup, Bot::Casual, &mut |game, mover| {
        let Some(seat) = mover else { return };
        // Reservoir sampling.
        seen += 1;
        let place = chance.below(seen) as usize;
        if positions.len() < moves {
            positions.push((game.clone(), seat));
        } else if place < moves {
            positions[place] = (game.clone(), seat);
        }
    })?;
    for (mut game, seat) in positions {
        let imagined = imagine(&game, seat, &mut chance);
        let draws = chance.split();
        let choice = |game: &GameContest| bots_command(game, seat, Bot::Genius, &mut draws.clone());
        let command = choice(&game);
        let state = game.referee.game();
        ensure!(
            command == choice(&imagined),
            "a re-deal changed the genius bot's move from {command:?}\n{state:?}"
        );
        let can_wait = game.referee.clock().kind == ClockKind::Race || !game.referee.awaited().contains(seat);
        ensure!(command.is_some() || can_wait, "the genius bot has no move for {seat:?}\n{state:?}");
        if let Some(command) = command {
            let text = command.write(game.cast());
            game.apply(&Input::by(seat, command))
                .map_err(|why| format!("the genius bot's \"{text}\": {why}"))?;
        }
    }
    Ok(())
}

/// Examines positions along a random match and a casual one.
pub(crate) fn check(entry: &GameEntry, setup: &Setup) -> Result<(), String> {
    let mut examiner = Examiner {
        chance: Chance::new(setup.seed.derive("examiner")),
        earlier: vec![],
        has_secrets: false,
        redeal_differed: false,
    };
    for bot in [Bot::Random, Bot::Casual] {
        let mut verdict = Ok(());
        play(entry, setup, bot, &mut |game, _| {
            let events = game.referee.table().log.len() as u32;
            if verdict.is_ok()
                && examiner.chance.below(events) < EXAMINED_IN_FULL
                && game.referee.game().is_some()
            {
                verdict =
                    examiner.examine(game).map_err(|complaint| format!("{complaint}\n{:?}", state_of(game)));
            }
        })?;
        verdict?;
    }
    ensure!(examiner.redeal_differed || !examiner.has_secrets, "the re-deal always returned the true state");
    Ok(())
}

struct Examiner {
    chance: Chance,
    /// Moves that were legal for somebody at some time: a supply of plausible illegal ones.
    earlier: Vec<Phrase>,
    /// Whether the host has ever been shown more than a spectator.
    has_secrets: bool,
    redeal_differed: bool,
}

impl Examiner {
    fn examine(&mut self, game: &GameContest) -> Result<(), String> {
        let referee = &game.referee;
        let size = game.cast().size();
        let (view_width, glimpse_width) = referee.rules().observation_widths(size);
        self.seek_difference(game);
        let anyone = self.chance.among(game.cast().everyone());
        for seat in referee.awaited().first().into_iter().chain(anyone) {
            self.check_offers(game, seat)?;
            self.check_refusal(game, seat)?;
            self.check_redeal(game, seat)?;
            let facts = referee.known_facts(seat);
            ensure!(
                facts.iter().all(|fact| fact.is_true),
                "{seat:?} holds a secret that is false: {facts:?}"
            );
            let mut numbers = Observation::new(&mut [], size);
            state_of(game).observe(seat, &mut numbers);
            ensure!(numbers.written() == view_width, "the observation changed its length");
        }
        let has_flashed = referee.table().log.iter().any(|entry| entry.showing == Showing::Once);
        ensure!(
            glimpse_width > 0 || !has_flashed,
            "what is shown once needs a glimpse, or no learner sees it"
        );
        Ok(())
    }

    /// Every offered move survives print and parse, and is accepted.
    fn check_offers(&mut self, game: &GameContest, seat: Seat) -> Result<(), String> {
        let menu = game.referee.menu(seat);
        let is_stuck =
            game.referee.awaited().contains(seat) && menu.time_out_move(&mut self.chance).is_none();
        ensure!(!is_stuck, "{seat:?} is awaited, but has no move for a time-out");
        for action in menu.examples(&mut self.chance) {
            let action = action.ok_or("a prompt offers free text with no candidate")?;
            let text = action.write(game.cast());
            let command = Command::Game(action.clone());
            let read = read_command(game, seat, &text);
            ensure!(
                read.as_ref() == Ok(&command),
                "{action:?} printed as \"{text}\" and read back as {read:?}"
            );
            let played = game.clone().apply(&Input::by(seat, command));
            ensure!(played.is_ok(), "\"{text}\" was offered to {seat:?} and then refused: {played:?}");
            let is_competitor = game.cast().competitors().contains(seat);
            ensure!(
                action.verb.suits(is_competitor),
                "\"{text}\" is marked for another part than {seat:?}'s"
            );
            self.earlier.push(action);
        }
        Ok(())
    }

    /// A move that may or may not be legal now.
    fn stray_move(&mut self, seat: Seat) -> Option<Input> {
        Some(Input::by(seat, Command::Game(self.chance.pick(&self.earlier)?.clone())))
    }

    /// A refused move changes nothing.
    fn check_refusal(&mut self, game: &GameContest, seat: Seat) -> Result<(), String> {
        let Some(input) = self.stray_move(seat) else { return Ok(()) };
        let mut tried = game.clone();
        if tried.apply(&input).is_err() {
            let is_same = state_of(&tried).is_same_as(state_of(game))
                && tried.overview() == game.overview()
                && tried.referee.table().log.len() == game.referee.table().log.len();
            ensure!(is_same, "{input:?} was refused, but changed the match");
        }
        Ok(())
    }

    /// Re-dealing what a seat cannot know changes nothing that it or a spectator is sent, nor its bot's move.
    fn check_redeal(&mut self, game: &GameContest, seat: Seat) -> Result<(), String> {
        let draws = self.chance.split();
        let imagined = imagine(game, seat, &mut draws.clone());
        for viewer in [Viewer::Seat(seat), Viewer::Spectator] {
            let sent = |game: &GameContest| {
                // As data, since another language may say more of a message than English does.
                garnet_core::message::as_data(|| serde_json::to_string(&game.scene(viewer)))
                    .expect("a scene is plain data")
            };
            let real = sent(game);
            let dealt = sent(&imagined);
            ensure!(
                real == dealt,
                "a re-deal for {seat:?} changed what {viewer:?} is sent:\n{real}\n{dealt}"
            );
        }
        let choice = |game: &GameContest| bots_command(game, seat, Bot::Casual, &mut draws.clone());
        ensure!(choice(game) == choice(&imagined), "a re-deal changed the bot's move for {seat:?}");
        if let Some(stray) = self.stray_move(seat) {
            let answers = (game.clone().apply(&stray), imagined.clone().apply(&stray));
            ensure!(answers.0 == answers.1, "the answer to {stray:?} gives a secret away: {answers:?}");
        }
        // Two worlds that the seat cannot tell apart must lead to the same re-deal.
        let other = imagine(&imagine(game, seat, &mut self.chance), seat, &mut draws.clone());
        ensure!(
            state_of(&other).is_same_as(state_of(&imagined)),
            "the re-deal for {seat:?} depends on what the seat cannot know"
        );
        Ok(())
    }

    /// Looks for a re-deal that differs from the true state, without which the checks of secrecy prove nothing.
    fn seek_difference(&mut self, game: &GameContest) {
        let truth = game.scene(Viewer::Host).view;
        if !self.redeal_differed && truth != game.scene(Viewer::Spectator).view {
            self.has_secrets = true;
            let mut tries = Seat::range(game.cast().size()).cycle().take(32);
            self.redeal_differed =
                tries.any(|seat| imagine(game, seat, &mut self.chance).scene(Viewer::Host).view != truth);
        }
    }
}
