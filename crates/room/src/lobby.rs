//! Opening a room, seating its people, and starting the match.

use garnet_core::{Message, Millis, Seat, Seed, Setup, VariantListing, check_name, message};
use garnet_match::Bot;
use garnet_protocol::{LobbyChange, NewRoom};

use crate::language::tag_to_store;
use crate::live::LiveMatch;
use crate::stored::{Holder, Host, Openness, Person};
use crate::{Key, LobbyError, Room, RoomConfig, RoomError, RoomServices, RoomState};

impl Room {
    /// A new room in which `key` has the first seat and owns it, or else hosts. The seed must come from the system.
    pub fn create(
        services: RoomServices,
        request: NewRoom,
        key: Key,
        seed: Seed,
        now: Millis,
    ) -> Result<Self, RoomError> {
        let game = services.catalogue.find(&request.game)?.listing().id.clone();
        let mut room = Self::in_lobby(services, RoomConfig::new(Setup { game, seed, ..Setup::default() }));
        room.config.language = request.lang.as_deref().map(tag_to_store);
        room.config.draws_bots = request.draws_bots;
        let holder = Holder::Person(key);
        if request.hosting {
            let name = check_name(&request.name, std::iter::empty()).map_err(RoomError::BadName)?;
            room.begin_hosting(vec![Host { name, holder, sees_secrets: false }], 0);
            room.set_terms(request.terms)?;
        } else {
            room.set_terms(request.terms)?;
            room.seat_with_portrait(&request.name, holder, request.portrait.as_deref())?;
        }
        if let Some(rung) = request.rung {
            room.seat_rung(rung)?;
            room.start(now)?;
        } else if let Some(bot) = request.against {
            room.fill_with_bots(room.variant().usual_seats(), bot)?;
            room.start(now)?;
        }
        room.save_config();
        Ok(room)
    }

    /// Gives a free seat to `key`.
    pub fn join(&mut self, name: &str, key: Key) -> Result<(), RoomError> {
        self.join_with_portrait(name, key, None)
    }

    /// Gives a free seat to `key`, with this portrait if nobody has it.
    pub fn join_with_portrait(
        &mut self,
        name: &str,
        key: Key,
        portrait: Option<&str>,
    ) -> Result<(), RoomError> {
        if !self.is_in_lobby() {
            return Err(LobbyError::TooLateToJoin.into());
        }
        self.seat_with_portrait(name, Holder::Person(key), portrait)?;
        self.save_config();
        Ok(())
    }

    pub(crate) fn change_lobby(
        &mut self,
        key: &Key,
        change: LobbyChange,
        now: Millis,
    ) -> Result<(), RoomError> {
        if !self.is_in_lobby() {
            return Err(RoomError::AlreadyStarted);
        }
        let is_leaving = match &change {
            LobbyChange::Remove { name } => self.seat(key).is_ok_and(|seat| self.person(seat).name == *name),
            _ => false,
        };
        if !is_leaving {
            self.require_owner(key)?;
        }
        let keeps_ladder = matches!(change, LobbyChange::Start);
        match change {
            LobbyChange::List { on } => {
                self.config.openness = if on { Openness::Listed } else { Openness::Private };
            }
            LobbyChange::Terms { terms } => {
                self.set_terms(terms)?;
                // Whoever is paired with a stranger has no time to read the terms, so they must be the usual ones.
                if self.config.openness == Openness::SeeksOpponent {
                    self.config.openness = Openness::Listed;
                }
            }
            LobbyChange::Fill { seats, bot } => self.fill_with_bots(seats, bot)?,
            LobbyChange::Start => self.start(now)?,
            LobbyChange::Promote { name } => {
                let at = self.seat_named(&name)?.at();
                self.config.people.swap(at, at.saturating_sub(1));
            }
            LobbyChange::Remove { name } => self.unseat(self.seat_named(&name)?),
        }
        if !keeps_ladder {
            self.config.rung = None;
        }
        self.config.is_rematch = false;
        self.save_config();
        Ok(())
    }

    /// The variant that the set-up names. A stored room can name one that is no longer listed, and gets the first.
    pub(crate) fn variant(&self) -> &VariantListing {
        let listing = self.listing();
        listing.variant(&self.config.setup).unwrap_or(&listing.variants[0])
    }

    /// Seats someone after everyone else, and gives them.
    pub(crate) fn seat_person(&mut self, name: &str, holder: Holder) -> Result<&mut Person, RoomError> {
        let at = self.config.people.len();
        if at >= self.variant().most_seats() {
            return Err(LobbyError::Full.into());
        }
        let taken = self.config.people.iter().map(|person| person.name.as_str());
        let name = check_name(name, taken).map_err(RoomError::BadName)?;
        self.config.people.push(Person::new(name, holder));
        self.give_missing_portraits();
        self.ensure_owner();
        Ok(&mut self.config.people[at])
    }

    /// Takes a seat out of the lobby.
    pub(crate) fn unseat(&mut self, seat: Seat) {
        let gone = self.config.people.remove(seat.at());
        // The next owner has not chosen to meet strangers.
        if gone.is_owner {
            self.config.openness = Openness::Private;
        }
        self.ensure_owner();
    }

    /// The first person owns a room that has no owner and no host.
    pub(crate) fn ensure_owner(&mut self) {
        let people = &mut self.config.people;
        if self.config.hosting.is_none()
            && people.iter().all(|person| !person.is_owner)
            && let Some(first) = people.iter_mut().find(|person| !person.is_bot())
        {
            first.is_owner = true;
        }
    }

    pub(crate) fn fill_with_bots(&mut self, seats: usize, bot: Bot) -> Result<(), RoomError> {
        let most = self.variant().most_seats();
        if seats > most {
            return Err(LobbyError::TooManySeats { most }.into());
        }
        while self.config.people.len() < seats {
            self.seat_person(&self.next_bot_name(), Holder::Bot(bot))?;
        }
        Ok(())
    }

    /// The set-up that the match would start with now.
    fn seated_setup(&self) -> Setup {
        let bots = self.config.people.iter().filter(|person| person.is_bot());
        let setup = Setup {
            seats: self.names(),
            bots: bots.map(|person| person.name.clone()).collect(),
            revision: Some(self.listing().revision),
            ..self.config.setup.clone()
        };
        setup.with_allowance(self.variant())
    }

    fn missing_players(&self) -> usize {
        self.variant().fewest_seats().saturating_sub(self.config.people.len())
    }

    /// Why the match cannot start yet, as the holder of `key` is told. The reason can quote a secret that has been
    /// fixed, so then only hosts get it.
    pub(crate) fn start_problem_for(&self, key: Option<&Key>) -> Option<RoomError> {
        let problem = self.start_problem.get_or_init(|| self.check_can_start().err()).clone()?;
        let may_quote_secret = self.missing_players() == 0 && !self.fixed_secrets().is_empty();
        if may_quote_secret && !key.is_some_and(|key| self.is_host(key)) {
            return Some(LobbyError::StillSettingUp.into());
        }
        Some(problem)
    }

    fn check_can_start(&self) -> Result<(), RoomError> {
        let missing = self.missing_players();
        if missing > 0 {
            return Err(LobbyError::TooFewPlayers { missing }.into());
        }
        self.check_hosts_suit_terms()?;
        self.services.catalogue.start(&self.seated_setup())?;
        Ok(())
    }

    pub(crate) fn start(&mut self, now: Millis) -> Result<(), RoomError> {
        self.check_can_start()?;
        let fixed = self.fixed_secrets();
        if !fixed.is_empty() {
            self.notify(message!("secrets-fixed", options = Message::all_of(fixed)));
        }
        self.config.setup = self.seated_setup();
        self.state = RoomState::Playing(Box::new(LiveMatch::start(&self.services, &self.config, now)?));
        self.update_pause(now);
        self.collect_from_match();
        Ok(())
    }
}
