//! A briefing before a match, or the recap after it: an open floor with nothing to play.

use garnet_core::prelude::*;

use crate::handed::Handed;

#[events]
pub(crate) enum Event {}

#[view]
pub(crate) struct View {}

impl Narrate for View {
    fn narrate(&self, _: &Cast) -> String {
        "Say \"ready\" to go on.".to_owned()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pause;

impl Game for Pause {
    const INFO: Info = Info {
        stakes: Stakes::Season,
        variants: &[Variant::new("standard", "Standard", &[Role::competitors(13, 2..=Seat::LIMIT)])],
        ..Info::MAIN_MATCH
    };

    type Options = Handed<()>;
    type Move = NoFacts;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(_: &Handed<()>, table: &mut Table<Event>) -> Self {
        table.begin(Clock::TALK);
        Self
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn prompt(&self, _: Seat, _: &mut Prompt<NoFacts>) {}

    fn play(&mut self, _: Seat, action: NoFacts, _: &mut Table<Event>) {
        match action {}
    }

    fn close(&mut self, table: &mut Table<Event>) {
        table.finish(Outcome::by(table.contenders(), |_| ()));
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, _: Viewer) -> View {
        View {}
    }

    fn redeal(&mut self, _: Seat, _: &mut Chance) {}

    fn casual(_: &Sight<Self>, _: &mut Chance) -> Option<NoFacts> {
        None
    }
}
