//! The one suite that every game and variant passes.

mod promises;
mod secrets;

pub use self::promises::{Promises, count_promises};
use crate::notation::{self, Holds, Notation, Prompt, Verb};
use crate::observe::{Observation, Observe};
use crate::referee::HouseMove;
use crate::script::{self, Script};
use crate::sim::{ByText, drive};
use crate::{
    Bot, Cast, Catalogue, Chance, ClockKind, FeedEntry, Game, Listing, Match, Millis, Referee, Relationships,
    Report, Seat, Seed, Setup, Showing, Tempo, TextInput, VariantListing, Viewer, stand_in_names,
};

/// Every position is examined until a match has this many events. After that they are sampled, ever more
/// thinly, so that a long game does not make a slow suite.
const EXAMINED_IN_FULL: u32 = 20;

macro_rules! ensure {
    ($holds:expr, $($complaint:tt)+) => {
        if !$holds {
            return Err(format!($($complaint)+));
        }
    };
}

/// Checks every variant of a game over `matches` seeds. A failure names the set-up that repeats it.
pub fn check(catalogue: &Catalogue, id: &str, matches: u32) -> Result<(), String> {
    let entry = catalogue.find(id).map_err(|error| error.cause)?;
    let listing = entry.listing();
    check_listing(listing)?;
    for variant in &listing.variants {
        for number in 0..matches {
            let setup = sample_setup(listing, variant, number);
            let bot = if number % 2 == 0 { Bot::Random } else { Bot::Casual };
            (check_playthrough(catalogue, &setup, bot))
                .and_then(|()| check_silence(catalogue, &Setup { tempo: Tempo::Evening, ..setup.clone() }))
                .and_then(|()| if number % 6 < 2 { check_by_day(catalogue, &setup, bot) } else { Ok(()) })
                .and_then(|()| entry.conform(&setup, if number % 6 < 3 { 2 } else { 0 }))
                .map_err(|complaint| format!("{complaint}\n\n{}", script::write_header(&setup)))?;
        }
    }
    Ok(())
}

/// Has a genius bot make this many moves, spread along a match among casual bots. Each must be legal,
/// and the same when what its seat cannot know is re-dealt.
pub(crate) fn check_genius<G: Game>(setup: &Setup, moves: usize) -> Result<(), String> {
    let (mut referee, mut positions) = (Referee::<G>::new(setup).map_err(|error| error.cause)?, vec![]);
    let (bots, mut chance) =
        (referee.cast().members().map(|_, _| Bot::Casual), Chance::new(setup.seed.derive("genius")));
    let mut seen = 0;
    let watch = |referee: &Referee<G>, input: &TextInput| {
        if let TextInput::Move(seat, _) = *input {
            seen += 1;
            // Reservoir sampling.
            match chance.below(seen) as usize {
                _ if positions.len() < moves => positions.push((referee.clone(), seat)),
                place if place < moves => positions[place] = (referee.clone(), seat),
                _ => {}
            }
        }
    };
    drive(&mut ByText { contest: &mut referee, bots, watch }, &mut Chance::new(setup.seed.derive("bots")));
    for (mut referee, seat) in positions {
        let (imagined, draws) = (referee.imagine(seat, &mut chance), chance.split());
        let choice = |referee: &Referee<G>| {
            referee.thought(seat, Bot::Genius, Relationships::default())?(&mut draws.clone())
        };
        let text = choice(&referee);
        ensure!(
            text == choice(&imagined),
            "a re-deal changed the genius bot's move from {text:?}\n{:?}",
            referee.game
        );
        let can_wait = referee.standing().clock.kind == ClockKind::Race || !referee.awaited().contains(seat);
        ensure!(text.is_some() || can_wait, "the genius bot has no move for {seat:?}\n{:?}", referee.game);
        let is_deal = |text: &String| crate::deals::VERBS.iter().any(|verb| text.starts_with(verb.name()));
        if let Some(text) = text.filter(|text| !is_deal(text)) {
            referee
                .apply(&TextInput::Move(seat, text.clone()))
                .map_err(|why| format!("the genius bot's \"{text}\": {why}"))?;
        }
    }
    Ok(())
}

/// A set-up that varies with `number`: the usual, fewest and most seats, with uneven garnets and items.
pub fn sample_setup(listing: &Listing, variant: &VariantListing, number: u32) -> Setup {
    let sizes = [variant.usual_seats(), variant.fewest_seats(), variant.most_seats()];
    let mut setup = Setup::new(&listing.id, stand_in_names(sizes[number as usize % 3], &[]));
    setup.variant = Some(variant.id.clone());
    setup.seed = Seed::from_text(&number.to_string());
    let mut chance = Chance::new(setup.seed.derive("set-up"));
    let garnets: Vec<String> = setup.seats.iter().map(|_| chance.below(6).to_string()).collect();
    let items: Vec<String> = variant
        .items
        .iter()
        .map(|item| format!("{} = {}", setup.seats[chance.below(2) as usize], item.id))
        .collect();
    let setup = setup.with("garnets", garnets.join(", "));
    if items.is_empty() { setup } else { setup.with("items", items.join(", ")) }
}

/// Plays bots through a match, and returns it with its inputs.
pub fn playthrough(
    catalogue: &Catalogue,
    setup: &Setup,
    bot: Bot,
) -> Result<(Box<dyn Match>, Vec<TextInput>), String> {
    let mut contest = catalogue.start(setup).map_err(|error| error.cause)?;
    let (bots, mut inputs) = (contest.cast().members().map(|_, _| bot), vec![]);
    let watch = |_: &_, input: &TextInput| inputs.push(input.clone());
    drive(&mut ByText { contest: &mut *contest, bots, watch }, &mut Chance::new(setup.seed.derive("bots")));
    Ok((contest, inputs))
}

fn check_listing(listing: &Listing) -> Result<(), String> {
    ensure!(listing.summary.len() == 3, "the rule page must start with a title and three lines of summary");
    ensure!(listing.page.contains("House ruling"), "the rule page must mark its house rulings");
    let is_taken = |verb: &&Verb| {
        let shared = crate::deals::VERBS.iter().chain(crate::daily::moves()).chain(HouseMove::VERBS);
        shared.map(Verb::name).chain(["not"]).any(|name| name == verb.name())
    };
    ensure!(
        !listing.moves.iter().any(|verb| is_taken(&verb)),
        "a move has the name of one that every game has"
    );
    Ok(())
}

/// Play ends, bots make only legal moves, garnets balance, the script replays identically, and deals keep secrets.
fn check_playthrough(catalogue: &Catalogue, setup: &Setup, bot: Bot) -> Result<(), String> {
    let (mut contest, inputs) = playthrough(catalogue, setup, bot)?;
    let standing = contest.standing();
    let outcome = standing.outcome.as_ref().ok_or_else(|| format!("{bot} play did not end"))?;
    let ranked = outcome.ranking.iter().map(|tier| tier.len()).sum::<usize>();
    ensure!(ranked == contest.cast().competitors().len(), "the ranking must hold each competitor once");
    ensure!((outcome.winners & outcome.losers).is_empty(), "a seat both won and lost");
    ensure!(crate::garnets_add_up(&*contest), "the garnets do not balance");

    let text = script::write(setup, contest.cast(), &inputs);
    let (replay, steps) =
        Script::read(&text).and_then(|script| script.referee(catalogue)).map_err(|e| e.to_string())?;
    let mut story: Vec<FeedEntry> = vec![];
    for step in steps {
        let line = || text.lines().nth(step.line - 1).unwrap_or_default();
        story
            .extend(step.result.map_err(|why| format!("the {bot} bot's \"{}\" was refused: {why}", line()))?);
    }
    ensure!(story == told(&mut *contest), "a replay told another story");
    ensure!(story == story_by_checkpoints(catalogue, setup, &inputs)?, "a checkpoint lost something");
    ensure!(replay.standing() == standing, "a replay ended differently");
    secrets::check(catalogue, setup, &inputs)
}

/// A move or a fact with this verb, which need not be legal or true.
fn draw(verb: &Verb, cast: &Cast, chance: &mut Chance) -> String {
    let values = verb.blanks.iter().map(|blank| match blank.holds {
        Holds::Number { low, high } => {
            let least = low.max(0).min(high);
            (least + chance.below(high.abs_diff(least).min(8) + 1) as i32).to_string()
        }
        Holds::Seat => chance.among(cast.everyone()).map(|seat| cast[seat].to_owned()).unwrap_or_default(),
        Holds::Word { values } => chance.pick(values).map(|&word| word.to_owned()).unwrap_or_default(),
        Holds::Text => "1234".to_owned(),
    });
    notation::fill(verb.usage, values)
}

fn told(contest: &mut dyn Match) -> Vec<FeedEntry> {
    contest.drain().into_iter().filter_map(Report::told).collect()
}

/// Plays the inputs, throwing the match away at each checkpoint and going on from that.
fn story_by_checkpoints(
    catalogue: &Catalogue,
    setup: &Setup,
    inputs: &[TextInput],
) -> Result<Vec<FeedEntry>, String> {
    let mut contest = catalogue.start(setup).map_err(|error| error.cause)?;
    let mut story = told(&mut *contest);
    for input in inputs {
        contest.apply(input).map_err(|why| format!("after a checkpoint, {input:?} was refused: {why}"))?;
        story.extend(told(&mut *contest));
        if let Some(checkpoint) = contest.checkpoint() {
            contest = catalogue.resume(setup, &checkpoint).map_err(|error| error.cause)?;
        }
    }
    Ok(story)
}

fn check_by_day(catalogue: &Catalogue, setup: &Setup, bot: Bot) -> Result<(), String> {
    let setup = Setup { tempo: Tempo::Daily, ..setup.clone() };
    (check_playthrough(catalogue, &setup, bot).and_then(|()| check_silence(catalogue, &setup)))
        .map_err(|complaint| format!("by the day, {complaint}"))
}

/// Under a tempo, a match in which nobody moves ends. So does one that everybody leaves.
fn check_silence(catalogue: &Catalogue, setup: &Setup) -> Result<(), String> {
    let start = || catalogue.start(setup).map_err(|error| error.cause);
    let mut silent = start()?;
    // A match can be over at the deal, as when both players' only chip is the ante.
    if silent.standing().outcome.is_none() {
        silent.apply(&TextInput::Wait(Millis::LONGEST)).map_err(|why| why.to_string())?;
    }
    ensure!(silent.standing().outcome.is_some(), "a match in which nobody moves did not end");
    let mut deserted = start()?;
    for seat in Seat::range(setup.seats.len()).rev() {
        let resigned = deserted.apply(&TextInput::Move(seat, "resign".to_owned()));
        ensure!(
            resigned.is_ok() || deserted.standing().outcome.is_some(),
            "a seat could not resign: {resigned:?}"
        );
    }
    ensure!(deserted.standing().outcome.is_some(), "a match that everybody left did not end");
    Ok(())
}

/// Examines positions along a random match and a casual one.
pub(crate) fn check_types<G: Game>(setup: &Setup) -> Result<(), String> {
    let mut examiner = Examiner::<G> {
        chance: Chance::new(setup.seed.derive("examiner")),
        earlier: vec![],
        has_secrets: false,
        redeal_differed: false,
    };
    for bot in [Bot::Random, Bot::Casual] {
        let mut referee = Referee::<G>::new(setup).map_err(|error| error.cause)?;
        let (bots, mut verdict) = (referee.cast().members().map(|_, _| bot), Ok(()));
        let watch = |referee: &Referee<G>, _: &TextInput| {
            if verdict.is_ok() && examiner.chance.below(referee.table.log.len() as u32) < EXAMINED_IN_FULL {
                verdict =
                    examiner.examine(referee).map_err(|complaint| format!("{complaint}\n{:?}", referee.game));
            }
        };
        drive(
            &mut ByText { contest: &mut referee, bots, watch },
            &mut Chance::new(setup.seed.derive("bots")),
        );
        verdict?;
    }
    ensure!(examiner.redeal_differed || !examiner.has_secrets, "the re-deal always returned the true state");
    Ok(())
}

struct Examiner<G: Game> {
    chance: Chance,
    /// Moves that were legal for somebody at some time: a supply of plausible illegal ones.
    earlier: Vec<G::Move>,
    /// Whether the host has ever been shown more than a spectator.
    has_secrets: bool,
    redeal_differed: bool,
}

impl<G: Game> Examiner<G> {
    fn examine(&mut self, referee: &Referee<G>) -> Result<(), String> {
        let Some(game) = &referee.game else { return Ok(()) };
        let cast = referee.cast();
        self.seek_difference(referee);
        let anyone = self.chance.among(cast.everyone());
        for seat in referee.awaited().first().into_iter().chain(anyone) {
            self.check_offers(referee, seat)?;
            self.check_refusal(referee, seat)?;
            self.check_redeal(referee, seat)?;
            let secrets = referee.secrets(seat);
            ensure!(
                secrets.iter().all(|claim| claim.is_true),
                "{seat:?} holds a secret that is false: {secrets:?}"
            );
            let mut numbers = Observation::new(&mut [], cast.size());
            game.view(Viewer::Seat(seat)).observe(&mut numbers);
            ensure!(numbers.written() == G::View::width(cast.size()), "the observation changed its length");
        }
        let has_flashed = referee.table.log.iter().any(|logged| logged.showing == Showing::Once);
        ensure!(G::GLIMPSE > 0 || !has_flashed, "what is shown once needs a glimpse, or no learner sees it");
        Ok(())
    }

    /// Every offered move survives print and parse, and is accepted.
    fn check_offers(&mut self, referee: &Referee<G>, seat: Seat) -> Result<(), String> {
        let mut prompt = Prompt::default();
        referee.prompt(seat, &mut prompt);
        let stuck = referee.awaited().contains(seat) && prompt.default_move(&mut self.chance).is_none();
        ensure!(!stuck, "{seat:?} is awaited, but has no move for a time-out");
        let verbs: Vec<&Verb> = G::Move::VERBS.iter().collect();
        for action in prompt.examples(&mut self.chance) {
            let action = action.ok_or("a prompt offers a value that its slot cannot hold")?;
            let text = action.phrase().write(referee.cast());
            let read =
                notation::read(&text, &verbs, referee.cast()).ok().and_then(|p| G::Move::from_phrase(&p));
            ensure!(
                read.as_ref() == Some(&action),
                "{action:?} printed as \"{text}\" and read back as {read:?}"
            );
            let played = referee.clone().apply(&TextInput::Move(seat, text.clone()));
            ensure!(played.is_ok(), "\"{text}\" was offered to {seat:?} and then refused: {played:?}");
            let is_competitor = referee.cast().competitors().contains(seat);
            ensure!(
                action.phrase().verb.suits(is_competitor),
                "\"{text}\" is marked for another part than {seat:?}'s"
            );
            self.earlier.push(action);
        }
        Ok(())
    }

    fn stray_move(&mut self, referee: &Referee<G>, seat: Seat) -> TextInput {
        let action = self.chance.pick(&self.earlier);
        TextInput::Move(
            seat,
            action.map_or("gibberish".to_owned(), |action| action.phrase().write(referee.cast())),
        )
    }

    /// A refused move changes nothing.
    fn check_refusal(&mut self, referee: &Referee<G>, seat: Seat) -> Result<(), String> {
        let (input, mut tried) = (self.stray_move(referee, seat), referee.clone());
        if tried.apply(&input).is_err() {
            let same = tried.game == referee.game
                && tried.standing() == referee.standing()
                && tried.table.log.len() == referee.table.log.len();
            ensure!(same, "{input:?} was refused, but changed the match");
        }
        Ok(())
    }

    /// Re-dealing what a seat cannot know changes nothing that it or a spectator is sent, nor its bot's move.
    fn check_redeal(&mut self, referee: &Referee<G>, seat: Seat) -> Result<(), String> {
        let draws = self.chance.split();
        let imagined = referee.imagine(seat, &mut draws.clone());
        let bytes =
            |referee: &Referee<G>, viewer| serde_json::to_string(&referee.scene(viewer)).unwrap_or_default();
        for viewer in [Viewer::Seat(seat), Viewer::Spectator] {
            let (real, dealt) = (bytes(referee, viewer), bytes(&imagined, viewer));
            ensure!(
                real == dealt,
                "a re-deal for {seat:?} changed what {viewer:?} is sent:\n{real}\n{dealt}"
            );
        }
        let choice = |referee: &Referee<G>| {
            referee
                .thought(seat, Bot::Casual, Relationships::default())
                .and_then(|bot| bot(&mut draws.clone()))
        };
        let is_asked = referee.awaited().contains(seat) || referee.standing().clock.kind == ClockKind::Talk;
        ensure!(
            !is_asked || choice(referee) == choice(&imagined),
            "a re-deal changed the bot's move for {seat:?}"
        );
        let stray = self.stray_move(referee, seat);
        let answers = (referee.clone().apply(&stray), imagined.clone().apply(&stray));
        ensure!(answers.0 == answers.1, "the answer to {stray:?} gives a secret away: {answers:?}");

        // Two worlds that the seat cannot tell apart must lead to the same re-deal.
        let other = referee.imagine(seat, &mut self.chance).imagine(seat, &mut draws.clone());
        ensure!(other.game == imagined.game, "the re-deal for {seat:?} depends on what the seat cannot know");

        Ok(())
    }

    /// Looks for a re-deal that differs from the true state, without which the checks above prove nothing.
    fn seek_difference(&mut self, referee: &Referee<G>) {
        let truth = referee.scene(Viewer::Host).view;
        if !self.redeal_differed && truth != referee.scene(Viewer::Spectator).view {
            self.has_secrets = true;
            let mut tries = Seat::range(referee.cast().size()).cycle().take(32);
            self.redeal_differed =
                tries.any(|seat| referee.imagine(seat, &mut self.chance).scene(Viewer::Host).view != truth);
        }
    }
}
