//! `garnet play`: one person against bots, in the terminal.

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Args;
use garnet_characters::{Character, LineOccasion, Voices};
use garnet_core::log::Mover;
use garnet_core::{
    Chance, ClockKind, Language, Message, Millis, Reader, Refusal, Seat, Seats, Viewer, message, words,
};
use garnet_env::text::moves;
use garnet_match::{Address, Bot, Catalogue, Command, Input, Match, Spoken, TextInput, script};
use garnet_understanding::understand;

use crate::match_flags::MatchFlags;

const YOU: Seat = Seat::FIRST;

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    game: MatchFlags,
    /// Your name.
    #[arg(long, default_value = "Player")]
    name: String,
    /// The bots' strength: random, casual or genius.
    #[arg(long, default_value = "casual")]
    bot: Bot,
    /// Write the match's script to this file when you stop.
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The language to print in: en or ko. Moves are typed in English in both.
    #[arg(long, default_value = "en")]
    lang: Language,
}

impl PlayArgs {
    pub(crate) fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> Result<()> {
        let (mut setup, listing) = self.game.setup(catalogue, std::slice::from_ref(&self.name))?;
        setup.bots = setup.seats[1..].to_vec();
        let contest = catalogue.start(&setup)?;
        let mut terminal = TerminalMatch {
            reader: Reader::new(self.lang, Some(&contest.cast()[YOU])),
            contest,
            inputs: vec![],
            bot: self.bot,
            chance: Chance::new(setup.seed.derive("bots")),
            voices: Voices::new(setup.seed.derive("voices")),
            out,
        };
        terminal.say(&listing.name)?;
        terminal.say(&Message::lines(listing.summary_with(&setup)))?;
        terminal.say(&message!("play-greeting"))?;
        terminal.say(&message!("play-talk"))?;
        writeln!(terminal.out)?;
        terminal.play(&listing.rules(&setup), &mut io::stdin().lock())?;
        if let Some(path) = &self.save {
            let text = script::write(&setup, terminal.contest.cast(), &terminal.inputs);
            std::fs::write(path, text).with_context(|| format!("cannot save {}", path.display()))?;
        }
        Ok(())
    }
}

/// What a line at the keyboard asks for.
enum TypedLine {
    Exit,
    Help,
    Rules,
    /// Shows the position again, and lets the bots on an open floor act.
    Blank,
    /// Words of the person's own, after `say` or `@NAME`.
    Talk,
    Move,
}

/// A match in which the person at the keyboard has the first seat.
struct TerminalMatch<'a, W> {
    contest: Match,
    reader: Reader,
    inputs: Vec<TextInput>,
    bot: Bot,
    chance: Chance,
    voices: Voices,
    out: &'a mut W,
}

impl<W: Write> TerminalMatch<'_, W> {
    fn say(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.reader.word(message))
    }

    fn play(&mut self, rules: &Message, keyboard: &mut impl BufRead) -> Result<()> {
        let mut position_changed = true;
        loop {
            if position_changed {
                self.let_bots_move();
                self.narrate()?;
                writeln!(self.out)?;
                let scene = self.contest.scene(Viewer::Seat(YOU));
                self.say(&scene.description)?;
                if self.contest.overview().outcome.is_some() {
                    writeln!(self.out)?;
                    self.say(&Message::lines(scene.explanation_lines()))?;
                    return Ok(());
                }
                self.list_moves(false)?;
            }
            write!(self.out, "> ")?;
            self.out.flush()?;
            let asked = Instant::now();
            let mut line = Vec::new();
            if keyboard.read_until(b'\n', &mut line)? == 0 {
                return Ok(writeln!(self.out)?);
            }
            let line = String::from_utf8_lossy(&line).into_owned();
            let step = self.contest.overview().step;
            self.pass_time(Millis(asked.elapsed().as_millis() as u64));
            position_changed = self.contest.overview().step != step;
            match self.classify(&line) {
                TypedLine::Exit => return Ok(()),
                _ if position_changed => self.say(&message!("play-too-late"))?,
                TypedLine::Help => self.list_moves(true)?,
                TypedLine::Rules => write!(self.out, "{}", self.reader.word(rules))?,
                TypedLine::Blank => position_changed = true,
                TypedLine::Talk => position_changed = self.talk(&line)?,
                TypedLine::Move => match self.apply_typed_line(line) {
                    Ok(()) => position_changed = true,
                    Err(reason) => self.say(&reason.message())?,
                },
            }
        }
    }

    fn classify(&self, line: &str) -> TypedLine {
        match words::fold(line).as_str() {
            "exit" => TypedLine::Exit,
            // A game can have a move of this name, which then comes first.
            "quit" if !self.is_offered_move(line) => TypedLine::Exit,
            "help" | "?" => TypedLine::Help,
            "rules" => TypedLine::Rules,
            "" => TypedLine::Blank,
            folded if folded.starts_with('@') => TypedLine::Talk,
            folded if folded.starts_with("say ") && !self.is_offered_move(line) => TypedLine::Talk,
            _ => TypedLine::Move,
        }
    }

    /// Has the bots hear the person's words, and says whether they did. A reading that would bind the person is only
    /// shown, as the move to type.
    fn talk(&mut self, line: &str) -> io::Result<bool> {
        let line = words::fold(line);
        let (first, text) = line.split_once(' ').unwrap_or((&line, ""));
        let name = first.strip_prefix('@').map(|name| name.trim_end_matches([',', ':']));
        let address = match name.map(|name| self.contest.cast().find(name)) {
            None => Address::Hall(None),
            Some(Ok(seat)) => Address::Private(seat),
            Some(Err(unknown)) => return self.say(&Refusal::from(unknown).message()).map(|()| false),
        };
        let understood = understand(&self.contest, YOU, address, text);
        let option = understood.command.as_ref().and_then(|command| self.contest.talk_option(YOU, command));
        if let Some(option) = option.filter(|option| option.is_binding) {
            self.say(&message!("play-confirm", words = option.words, typed = option.text))?;
            return Ok(false);
        }
        let speech = understood.without_commitment(&self.contest, YOU, address);
        let is_heard = speech.is_some_and(|speech| self.apply(&Input::by(YOU, Command::Speech(speech))));
        if !is_heard {
            self.say(&message!("play-unheard"))?;
        }
        Ok(is_heard)
    }

    /// Whether a line reads as one of the game's moves, with a verb that the person can use now.
    fn is_offered_move(&self, line: &str) -> bool {
        let input = self.contest.read(&TextInput::Move(YOU, line.to_owned()));
        let Ok(Input::Command { command: Command::Game(phrase), .. }) = input else { return false };
        let prompt = self.contest.scene(Viewer::Seat(YOU)).prompt;
        prompt.is_some_and(|ask| ask.moves.iter().any(|offered| offered.is(phrase.verb)))
    }

    fn apply_typed_line(&mut self, line: String) -> Result<(), Refusal> {
        let input = TextInput::Move(YOU, line);
        self.contest.apply_text(&input)?;
        self.inputs.push(input);
        Ok(())
    }

    /// Applies an input, keeps it for the script, and says whether it was taken.
    fn apply(&mut self, input: &Input) -> bool {
        let is_taken = self.contest.apply(input).is_ok();
        if is_taken {
            self.inputs.push(input.to_text(self.contest.cast()));
        }
        is_taken
    }

    /// Charges thinking time to the clock, up to its deadline, so that a long pause costs one turn at most.
    /// Says whether any time passed.
    fn pass_time(&mut self, length: Millis) -> bool {
        let overview = self.contest.overview();
        let Some(due) = overview.due else { return false };
        length > Millis::ZERO && self.apply(&Input::Wait(length.min(due - overview.now)))
    }

    /// Plays until the person is wanted. On an open floor, each bot acts once for each line typed.
    /// A bot also plays for a person who has quit or is away.
    fn let_bots_move(&mut self) {
        loop {
            let overview = self.contest.overview();
            if overview.outcome.is_some() {
                return;
            }
            for seat in (overview.has_deal_to_answer | overview.has_cue).without(YOU).iter() {
                self.let_bot_move(seat);
            }
            let overview = self.contest.overview();
            // The person's seat, unless a bot is playing it for them.
            let typist = Seats::one(YOU) - overview.resigned - overview.away;
            if overview.outcome.is_some() || !(overview.awaited & typist).is_empty() {
                return;
            }
            let is_floor = overview.clock.kind == ClockKind::Talk;
            let actors = if is_floor { self.contest.cast().everyone() } else { overview.awaited };
            let mut has_moved = false;
            for seat in (actors - typist).iter() {
                has_moved |= self.let_bot_move(seat);
            }
            let has_say = !typist.is_empty()
                && self.contest.scene(Viewer::Seat(YOU)).prompt.is_some()
                && !self.contest.overview().not_waited_for.contains(YOU);
            if is_floor && has_say {
                return;
            }
            if !has_moved && !self.pass_time(Millis::LONGEST) {
                return;
            }
        }
    }

    fn let_bot_move(&mut self, seat: Seat) -> bool {
        let wants_no_offers = self.contest.overview().said_ready & YOU.into();
        let mover = if seat == YOU { Mover::StandIn } else { Mover::Player };
        let task = self.contest.bot_task(seat, self.bot, mover, wants_no_offers);
        let Some(task) = task else { return false };
        let Some(command) = task(&mut self.chance) else { return false };
        let input = if seat == YOU { Input::on_behalf_of(seat, command) } else { Input::by(seat, command) };
        self.apply(&input)
    }

    fn narrate(&mut self) -> io::Result<()> {
        for entry in self.contest.drain() {
            if !entry.audience.includes(Viewer::Seat(YOU)) {
                continue;
            }
            match &entry.spoken {
                Some(spoken) if !entry.is_for_feed() && spoken.from != YOU => self.voice(spoken)?,
                _ => self.say(&entry.text)?,
            }
        }
        Ok(())
    }

    /// Prints a bot's speech act in its character's words.
    fn voice(&mut self, spoken: &Spoken) -> io::Result<()> {
        let cast = self.contest.cast();
        let occasion = LineOccasion {
            speaker: spoken.from,
            hearers: YOU.into(),
            episode: self.contest.overview().episode,
        };
        let character = Character::in_seat(&cast[spoken.from]);
        match self.voices.say(character, &spoken.sentences, occasion, spoken.essential) {
            Some(words) => self.say(&spoken.address.report(cast, spoken.from, words)),
            None => Ok(()),
        }
    }

    fn list_moves(&mut self, with_help: bool) -> io::Result<()> {
        let scene = self.contest.scene(Viewer::Seat(YOU));
        let now = self.contest.overview().now;
        for line in moves::list(&scene, with_help) {
            self.say(&line)?;
        }
        match scene.clock.and_then(|clock| clock.deadline) {
            Some(deadline) => {
                let left = Millis::seconds((deadline - now).0.div_ceil(1000));
                self.say(&message!("play-clock", left))
            }
            None => Ok(()),
        }
    }
}
