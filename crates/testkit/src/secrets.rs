//! Checks that deals, payments and waiting lists give no secret away.
//!
//! A match is played on in two worlds that one seat, the watcher, cannot tell apart. In the second world all that the
//! watcher cannot know has been dealt afresh, and some moves that it is not told of are never made. Both worlds get the
//! same moves, promises, facts, offers and gifts. The watcher must receive the same from each, until the game's own
//! events or view tell them apart or the secret is released. Others also talk to the watcher, and a bot in its seat must
//! answer and speak up in the same way in both.

use std::rc::Rc;

use garnet_core::log::Mover;
use garnet_core::notation::{Notation, Offered, SlotChoices, Verb};
use garnet_core::{Chance, ClockKind, Refusal, Seat, Seats, Setup, Viewer};
use garnet_match::script::write_line;
use garnet_match::{
    Act, Address, Bot, Catalogue, Command, DealMove, FeedEntry, FeedTopic, Input, Match, Ruling, Scene,
    TextInput,
};
use serde_json::Value;

use crate::samples::draw_text;

/// How many places in a match are tried, beside its start.
const FORKS_IN_GAMES: usize = 3;
/// How many more are tried in a season's own steps, such as briefings and ceremonies.
const FORKS_BETWEEN_GAMES: usize = 6;
/// How many turns are played from each place.
const TURNS: u32 = 40;
/// Enough for any secret purchase.
const POCKET_MONEY: i32 = 6;

/// The speech acts whose answers draw on the game.
const PROBING_ACTS: [&Verb; 5] =
    [Act::ASK_SECRET, Act::ASK_BACKING, Act::ASK_PLAN, Act::PROPOSE_PLAN, Act::ALLY];
const MOST_SAID_AT_ONCE: usize = 3;

/// Tries several places along a match that these inputs play.
pub(crate) fn check(catalogue: &Catalogue, setup: &Setup, inputs: &[TextInput]) -> Result<(), String> {
    let mut chance = Chance::new(setup.seed.derive("two worlds"));
    for fork in choose_forks(catalogue, setup, inputs, &mut chance)? {
        let real = fork.open(catalogue, setup, inputs)?;
        let redealt = fork.open(catalogue, setup, inputs)?;
        let overview = real.overview();
        let Some(watcher) = chance.among(overview.seated - overview.resigned) else { continue };
        let mut worlds = Worlds::new(real, redealt, watcher, chance.split());
        if let Err(Divergence::Leak(what)) = worlds.play() {
            let name = &worlds.real.cast()[watcher];
            let lines = worlds.lines.join("\n");
            return Err(format!("a secret reached {name}: {what}\n\nAfter input {}:\n{lines}", fork.at));
        }
    }
    Ok(())
}

/// A place in a match, with the last checkpoint before it.
#[derive(Clone)]
struct Fork {
    /// How many inputs come before it.
    at: usize,
    checkpoint: Option<(usize, Rc<Value>)>,
}

impl Fork {
    fn open(&self, catalogue: &Catalogue, setup: &Setup, inputs: &[TextInput]) -> Result<Match, String> {
        let (from, opened) = match &self.checkpoint {
            Some((at, checkpoint)) => (*at, catalogue.resume(setup, checkpoint)),
            None => (0, catalogue.start(setup)),
        };
        let mut played = opened.map_err(|error| error.to_string())?;
        for input in &inputs[from..self.at] {
            played.apply_text(input).map_err(|refusal| refusal.to_string())?;
        }
        played.drain();
        Ok(played)
    }
}

fn choose_forks(
    catalogue: &Catalogue,
    setup: &Setup,
    inputs: &[TextInput],
    chance: &mut Chance,
) -> Result<Vec<Fork>, String> {
    let mut played = catalogue.start(setup).map_err(|error| error.to_string())?;
    let mut in_games = vec![];
    let mut between_games = vec![];
    let mut checkpoint = None;
    for (at, input) in inputs.iter().enumerate() {
        let fork = Fork { at, checkpoint: checkpoint.clone() };
        let is_game_on = played.open_result().is_some_and(|open| open.entered.is_none());
        let input = played.read(input).map_err(|refusal| refusal.to_string())?;
        // Talk changes no position, and there is so much of it that it would take most of the places.
        if !matches!(input, Input::Command { command: Command::Speech(_), .. }) {
            let forks = if is_game_on { &mut in_games } else { &mut between_games };
            forks.push(fork);
        }
        played.apply(&input).map_err(|refusal| refusal.to_string())?;
        if let Some(stored) = played.checkpoint() {
            checkpoint = Some((at + 1, Rc::new(stored)));
        }
    }
    let mut forks = vec![Fork { at: 0, checkpoint: None }];
    forks.extend(chance.shuffled(in_games).into_iter().take(FORKS_IN_GAMES));
    forks.extend(chance.shuffled(between_games).into_iter().take(FORKS_BETWEEN_GAMES));
    Ok(forks)
}

/// Why the two worlds are compared no further.
enum Divergence {
    /// The rules have told them apart.
    Parted,
    Leak(String),
}

/// What one input brought the watcher in one world.
struct Received {
    result: Result<(), Refusal>,
    told: Vec<FeedEntry>,
}

impl Received {
    fn after(input: &TextInput, played: &mut Match, watcher: Seat) -> Self {
        let result = played.apply_text(input);
        let told = played.drain().into_iter();
        let told = told.filter(|told| told.audience.includes(Viewer::Seat(watcher))).collect();
        Self { result, told }
    }

    const NOTHING: Self = Self { result: Ok(()), told: vec![] };

    fn game_events(&self) -> impl Iterator<Item = &FeedEntry> {
        self.told.iter().filter(|told| matches!(told.topic, FeedTopic::Event | FeedTopic::OfferEnded))
    }
}

struct Worlds {
    real: Match,
    redealt: Match,
    watcher: Seat,
    /// The watcher's scene when it was last the same in both.
    scene: Scene,
    chance: Chance,
    talk_chance: Chance,
    /// What has been played since the fork, for a failure to show.
    lines: Vec<String>,
}

impl Worlds {
    fn new(real: Match, mut redealt: Match, watcher: Seat, mut chance: Chance) -> Self {
        let at_table = redealt.contest().table().seating.seat_of(watcher).expect("the watcher is seated");
        redealt.contest_mut().referee_mut().unconverted().redeal(at_table.unconverted(), &mut chance);
        let scene = real.scene(Viewer::Seat(watcher));
        Self { real, redealt, watcher, scene, talk_chance: chance.clone().split(), chance, lines: vec![] }
    }

    fn play(&mut self) -> Result<(), Divergence> {
        for seat in self.real.overview().seated.iter() {
            self.say(&TextInput::Ruling(Ruling::Garnets(seat, POCKET_MONEY)))?;
        }
        self.compare_scenes(None)?;
        (0..TURNS).try_for_each(|_| self.take_turn())
    }

    fn take_turn(&mut self) -> Result<(), Divergence> {
        let overview = self.real.overview();
        let is_open_floor = overview.clock.kind == ClockKind::Talk;
        let movers = if is_open_floor { overview.seated } else { overview.awaited };
        let closes = self.chance.percent(if is_open_floor { 12 } else { 2 });
        let (Some(mover), false) = (self.chance.among(movers), closes) else {
            return self.make(&TextInput::Ruling(Ruling::Close), false);
        };
        let [real, redealt] = [&self.real, &self.redealt].map(|world| moves_of(world, mover));
        let other = if mover == self.watcher {
            self.chance.among(overview.seated.without(mover))
        } else {
            Some(mover)
        };
        if let Some(other) = other {
            self.deal_with(other, &[&real[..], &redealt[..]].concat())?;
            self.talk_with(other)?;
        }
        let shared: Vec<Offered> =
            real.iter().flat_map(|one| redealt.iter().filter_map(|other| overlap(one, other))).collect();
        if let Some(offered) = self.chance.pick(if shared.is_empty() { &real } else { &shared }) {
            let input = TextInput::Move(mover, offered.draw(&mut self.chance));
            let is_optional = !overview.awaited.contains(mover) || overview.may_pass.contains(mover);
            // Any move shows that its maker is back, which is no secret.
            let is_here = !(overview.away | overview.absent).contains(mover);
            let may_omit = mover != self.watcher && is_optional && is_here && self.chance.percent(50);
            self.make(&input, may_omit)?;
        }
        let offers = self.scene.deals.iter().flat_map(|deals| &deals.offers);
        let acceptances: Vec<String> = offers.filter_map(|offer| offer.accept.clone()).collect();
        acceptances.into_iter().try_for_each(|text| self.make(&TextInput::Move(self.watcher, text), false))
    }

    /// Has the watcher and another seat exchange promises about these moves, and facts, offers and gifts.
    fn deal_with(&mut self, other: Seat, moves: &[Offered]) -> Result<(), Divergence> {
        let cast = self.real.cast().clone();
        let means = self.real.contest().deal_options(other);
        let mut terms: Vec<String> = vec![];
        for _ in 0..3 {
            let offered = self.chance.pick(moves).map(|offered| offered.draw(&mut self.chance));
            let any =
                self.chance.pick(&means.promisable).map(|verb| draw_text(verb, &cast, &mut self.chance));
            let Some(text) = offered.or(any) else { break };
            terms.push(if self.chance.percent(50) { text } else { format!("not {text}") });
        }
        let (from, to) = if self.chance.percent(75) { (other, self.watcher) } else { (self.watcher, other) };
        let name = &cast[to];
        let mut texts = vec![];
        if let [promised, given, asked] = &terms[..] {
            texts.push(format!("promise {name}: {promised}"));
            let purse = self.real.contest().deal_options(from).purse;
            let given = if self.chance.percent(50) { given } else { &format!("{purse} garnets") };
            texts.push(format!("deal {name}: {given} for {asked}"));
        }
        if let Some(verb) = self.chance.pick(means.tellable) {
            texts.push(format!("tell {name}: {}", draw_text(verb, &cast, &mut self.chance)));
        }
        if self.chance.percent(20) {
            texts.insert(0, format!("give 1 to {name}"));
        }
        texts.into_iter().try_for_each(|text| self.say(&TextInput::Move(from, text)))
    }

    /// Has another seat say something to the watcher, and lets the watcher's bot say all that it then has to.
    fn talk_with(&mut self, other: Seat) -> Result<(), Divergence> {
        let cast = self.real.cast().clone();
        let acts =
            if self.talk_chance.percent(70) { PROBING_ACTS.to_vec() } else { Vec::from_iter(Act::VERBS) };
        let act = self.talk_chance.pick(&acts).expect("there are acts");
        let said = format!("talk {}: {}", &cast[self.watcher], draw_text(act, &cast, &mut self.talk_chance));
        self.say(&TextInput::Move(other, said))?;
        for _ in 0..MOST_SAID_AT_ONCE {
            let chance = self.talk_chance.split();
            let [real, redealt] = [&self.real, &self.redealt].map(|world| {
                world.bot_task(self.watcher, Bot::Casual, Mover::Player, Seats::EMPTY)?(&mut chance.clone())
            });
            if real != redealt {
                let [real, redealt] =
                    [real, redealt].map(|command| command.map(|command| command.write(&cast)));
                return Err(Divergence::Leak(format!("its bot would say {real:?} or {redealt:?}")));
            }
            // Offers are left open, since the watcher goes on to accept them all.
            let Some(said @ (Command::Speech(_) | Command::Deal(DealMove::Tell { .. }))) = real else {
                break;
            };
            self.say(&TextInput::Move(self.watcher, said.write(&cast)))?;
        }
        let [real, redealt] = [&self.real, &self.redealt]
            .map(|world| world.talk_options(self.watcher, Address::Private(other)));
        if real != redealt {
            return Err(Divergence::Leak(format!("it could say\n{real:?}\nor\n{redealt:?}")));
        }
        Ok(())
    }

    /// Gives both worlds an input, and compares what the watcher is told but not yet its scene.
    fn say(&mut self, input: &TextInput) -> Result<(), Divergence> {
        self.lines.push(write_line(input, self.real.cast()));
        let real = Received::after(input, &mut self.real, self.watcher);
        let redealt = Received::after(input, &mut self.redealt, self.watcher);
        self.compare_answers(input, &real, &redealt)?;
        compare_told(&real, &redealt)
    }

    /// The same, with its scene. A move that it `may_omit` is made only in the real world, if the watcher sees no sign
    /// of it in the game.
    fn make(&mut self, input: &TextInput, may_omit: bool) -> Result<(), Divergence> {
        let before = self.real.overview();
        let real = Received::after(input, &mut self.real, self.watcher);
        let is_omitted = may_omit
            && real.result.is_ok()
            && real.told.is_empty()
            && self.real.overview().step == before.step
            && self.real.scene(Viewer::Seat(self.watcher)).view == self.scene.view;
        let line = write_line(input, self.real.cast());
        let redealt = if is_omitted {
            self.lines.push(format!("{line} (in one world only)"));
            Received::NOTHING
        } else {
            self.lines.push(line);
            Received::after(input, &mut self.redealt, self.watcher)
        };
        self.compare_answers(input, &real, &redealt)?;
        // The rules let everyone see a window close once all have chosen, and see who has made the moves that they must.
        let [after, redealt_after] = [&self.real, &self.redealt].map(|world| world.overview());
        let is_last_choice = before.clock.kind == ClockKind::Window && after.step != redealt_after.step;
        let is_last_duty = matches!(input, TextInput::Move(mover, _)
            if (before.awaited - before.may_pass).contains(*mover)
                && after.awaited.contains(*mover) != redealt_after.awaited.contains(*mover));
        if is_last_choice || is_last_duty {
            return Err(Divergence::Parted);
        }
        self.compare_scenes(Some([&real, &redealt]))
    }

    fn compare_answers(
        &self,
        input: &TextInput,
        real: &Received,
        redealt: &Received,
    ) -> Result<(), Divergence> {
        let is_watchers = matches!(input, TextInput::Move(seat, _) if *seat == self.watcher);
        if is_watchers && real.result != redealt.result {
            return Err(Divergence::Leak(format!(
                "it was answered {:?} or {:?}",
                real.result, redealt.result
            )));
        }
        // What other people can do depends on their own secrets.
        let is_same_play = real.result.is_ok() == redealt.result.is_ok();
        if !is_same_play || !real.game_events().eq(redealt.game_events()) {
            return Err(Divergence::Parted);
        }
        Ok(())
    }

    fn compare_scenes(&mut self, received: Option<[&Received; 2]>) -> Result<(), Divergence> {
        let [real, redealt] =
            [&self.real, &self.redealt].map(|world| world.scene(Viewer::Seat(self.watcher)));
        if real.verdict.is_some() || redealt.verdict.is_some() || real.view != redealt.view {
            return Err(Divergence::Parted);
        }
        if let Some([real, redealt]) = received {
            compare_told(real, redealt)?;
        }
        if real != redealt {
            return Err(Divergence::Leak(difference(&real, &redealt)));
        }
        self.scene = real;
        Ok(())
    }
}

fn compare_told(real: &Received, redealt: &Received) -> Result<(), Divergence> {
    if real.told == redealt.told {
        return Ok(());
    }
    let [real, redealt] =
        [real, redealt].map(|received| Vec::from_iter(received.told.iter().map(|told| &told.text)));
    Err(Divergence::Leak(format!("it was told\n{real:?}\nor\n{redealt:?}")))
}

/// The fields in which two scenes differ.
fn difference(one: &Scene, other: &Scene) -> String {
    let [one, other] = [one, other].map(|scene| {
        garnet_core::message::as_data(|| serde_json::to_value(scene)).expect("a scene is plain data")
    });
    let fields = one.as_object().into_iter().flatten().filter(|(key, value)| other[key] != **value);
    fields.map(|(key, value)| format!("its scene's `{key}` is\n{value}\nor\n{}\n", other[key])).collect()
}

fn moves_of(played: &Match, seat: Seat) -> Vec<Offered> {
    played.scene(Viewer::Seat(seat)).prompt.map(|ask| ask.moves).unwrap_or_default()
}

/// The moves that two forms both offer.
fn overlap(one: &Offered, other: &Offered) -> Option<Offered> {
    if one.usage != other.usage {
        return None;
    }
    let mut both = one.clone();
    for (slot, theirs) in both.slots.iter_mut().zip(&other.slots) {
        let is_open = match (&mut slot.choices, &theirs.choices) {
            (SlotChoices::Among { values }, SlotChoices::Among { values: theirs }) => {
                values.retain(|value| theirs.contains(value));
                !values.is_empty()
            }
            (SlotChoices::Range { low, high }, &SlotChoices::Range { low: their_low, high: their_high }) => {
                *low = their_low.max(*low);
                *high = their_high.min(*high);
                low <= high
            }
            (own, theirs) => own == theirs,
        };
        if !is_open {
            return None;
        }
    }
    Some(both)
}
