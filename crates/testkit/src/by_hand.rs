//! Short ways for a test to make and to ask for single moves, as text.

use garnet_core::log::Mover;
use garnet_core::{Chance, Refusal, Seat, Seats, notation};
use garnet_match::{Bot, CoachAdvice, Command, Input, Match, TextInput};
use garnet_referee::Referee;

/// What a bot would type at this seat, or `None` if it would wait.
pub fn bot_move(played: &Match, seat: Seat, bot: Bot, chance: &mut Chance) -> Option<String> {
    let command = played.bot_task(seat, bot, Mover::Player, Seats::EMPTY)?(chance)?;
    Some(command.write(played.cast()))
}

/// What the coach says of one of the game's moves, if it has anything to say.
pub fn advice_on(played: &Match, seat: Seat, text: &str, chance: &mut Chance) -> Option<CoachAdvice> {
    let input = played.read(&TextInput::Move(seat, text.to_owned())).expect("the test gives a move");
    let Input::Command { command: Command::Game(action), .. } = input else { return None };
    played.advice_task(seat, Some(&action))?(chance)
}

/// Makes one of a game's own moves under a bare referee.
pub fn try_text(referee: &mut Referee, seat: Seat, text: &str) -> Result<(), Refusal> {
    let action = notation::read(text, &Vec::from_iter(referee.moves()), referee.cast())?;
    referee.try_move(Mover::Player, seat, &action)
}
