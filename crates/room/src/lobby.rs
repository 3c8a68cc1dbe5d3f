//! Gathering the people and settling the terms.

use garnet_core::words::{self, count};
use garnet_core::{
    Bot, Millis, Part, Refusal, Role, Seat, Seed, Setup, VariantListing, check_name, stand_in_names,
};

use crate::live::Live;
use crate::protocol::{LobbyChange, NewRoom, Terms};
use crate::record::{Contact, Holder, Host, Hosting, Person, Receipts};
use crate::{Key, Room, RoomConfig, RoomServices, Stage};

impl Room {
    /// A new room in which `key` has the first seat and owns it, or else hosts. The seed must come from the system.
    pub fn create(
        venue: RoomServices,
        request: NewRoom,
        key: Key,
        seed: Seed,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let game = venue.catalogue.find(&request.game)?.listing().id.clone();
        let mut room = Self::lobby(venue, Setup { game, seed, ..Setup::default() }, vec![]);
        if request.hosting {
            let name = check_name(&request.name, std::iter::empty())?;
            room.begin_hosting(
                vec![Host { name, holder: Holder::Person(key.clone()), sees_secrets: false }],
                0,
            );
        }
        room.set_terms(request.terms)?;
        if room.charter.hosting.is_none() {
            room.seat_person(&request.name, Holder::Person(key))?;
        }
        if let Some(bot) = request.against {
            room.fill(room.variant().usual_seats(), bot)?;
            room.start(now)?;
        }
        room.save_charter();
        Ok(room)
    }

    fn lobby(venue: RoomServices, setup: Setup, people: Vec<Person>) -> Self {
        let charter = RoomConfig {
            setup,
            is_rematch: !people.is_empty(),
            people,
            rematch: None,
            hosting: None,
            webhook: None,
            calendar: None,
        };
        Self::empty(venue, charter)
    }

    fn begin_hosting(&mut self, hosts: Vec<Host>, invitations: u32) {
        let secret = self.charter.setup.seed;
        (self.charter.setup.seed, self.charter.is_rematch) = (secret.derive("match"), false);
        let (corrections, receipts) = (vec![], Receipts::default());
        self.charter.hosting =
            Some(Hosting { hosts, secret, invitations, is_paused: false, corrections, receipts });
    }

    /// Gives a free seat to `key`.
    pub fn join(&mut self, name: &str, key: Key) -> Result<(), Refusal> {
        if !matches!(self.stage, Stage::Lobby) {
            return Err("The match has already started. You can watch it.".into());
        }
        self.seat_person(name, Holder::Person(key))?;
        self.save_charter();
        Ok(())
    }

    /// The code of this room's rematch, if it has one.
    pub fn rematch_code(&self) -> Option<&str> {
        self.charter.rematch.as_deref()
    }

    /// A lobby with the same people, tokens and terms, owned by the seat that asks unless it has hosts.
    pub fn rematch(&self, key: &Key, seed: Seed) -> Result<Self, Refusal> {
        let asker = self.viewer(Some(key))?.seat().filter(|_| self.charter.hosting.is_none());
        let Stage::Over(archive) = &self.stage else { return Err("Finish this match first.".into()) };
        let untied = archive.scene.verdict.as_ref().filter(|verdict| verdict.ranking.len() > 1);
        let winners = untied.map(|verdict| verdict.winners).unwrap_or_default();
        let people =
            Seat::range(self.charter.people.len()).zip(&self.charter.people).map(|(seat, person)| Person {
                is_owner: Some(seat) == asker,
                wins: person.wins.saturating_add(winners.contains(seat).into()),
                ..person.clone()
            });
        let mut room =
            Self::lobby(self.venue.clone(), Setup { seed, ..self.charter.setup.clone() }, people.collect());
        room.charter.webhook.clone_from(&self.charter.webhook);
        room.charter.calendar.clone_from(&self.charter.calendar);
        if let Some(Hosting { hosts, invitations, .. }) = self.charter.hosting.clone() {
            room.begin_hosting(
                hosts.into_iter().map(|host| Host { sees_secrets: false, ..host }).collect(),
                invitations,
            );
        }
        room.save_charter();
        Ok(room)
    }

    /// Turns a rematch's lobby to another game, at the same tempo. Its bots leave, and it waits to be started.
    pub fn change_game(&mut self, id: &str) -> Result<(), Refusal> {
        let catalogue = self.venue.catalogue.clone();
        let game = catalogue.find(id)?.listing();
        self.charter.people.retain(|person| person.bot().is_none());
        let people = self.charter.people.len();
        let variant = game.variants.iter().find(|variant| variant.most_seats() >= people);
        let variant =
            variant.ok_or_else(|| format!("{} has too few seats for {people} people.", game.name))?;
        let Setup { seed, tempo, .. } = self.charter.setup;
        self.charter.setup = Setup { game: game.id.clone(), seed, ..Setup::default() };
        self.charter.is_rematch = false;
        self.set_terms(Terms { variant: Some(variant.id.clone()), tempo, ..Terms::default() })?;
        self.save_charter();
        Ok(())
    }

    /// Makes `code` the rematch unless there is one already that has not been `erased`, and returns whichever it is.
    pub fn link_rematch(&mut self, code: String, erased: Option<String>) -> String {
        self.charter.rematch.take_if(|linked| Some(&*linked) == erased.as_ref());
        let linked = self.charter.rematch.get_or_insert(code).clone();
        self.save_charter();
        linked
    }

    pub(crate) fn start_rematch_if_all_came(&mut self, now: Millis) {
        let all_came =
            self.charter.people.iter().all(|person| person.bot().is_some() || self.is_online(person));
        if self.charter.is_rematch
            && all_came
            && matches!(self.stage, Stage::Lobby)
            && self.start(now).is_ok()
        {
            self.save_charter();
        }
    }

    pub(crate) fn is_online(&self, person: &Person) -> bool {
        matches!(&person.holder, Holder::Person(key) if self.online.contains(key))
    }

    pub(crate) fn change_lobby(
        &mut self,
        key: &Key,
        change: LobbyChange,
        now: Millis,
    ) -> Result<(), Refusal> {
        let own = self.seat(key).map(|seat| &self.charter.people[seat.at()].name);
        if !matches!(&change, LobbyChange::Remove { name } if own == Ok(name)) {
            self.require_owner(key)?;
        }
        match change {
            LobbyChange::Terms { terms } => self.set_terms(terms)?,
            LobbyChange::Fill { seats, bot } => self.fill(seats, bot)?,
            LobbyChange::Start => self.start(now)?,
            LobbyChange::Promote { name } => {
                let at = self.seat_named(&name)?.at();
                self.charter.people.swap(at, at.saturating_sub(1));
            }
            LobbyChange::Remove { name } => {
                let at = self.seat_named(&name)?.at();
                self.charter.people.remove(at);
                self.find_owner();
            }
        }
        self.charter.is_rematch = false;
        self.save_charter();
        Ok(())
    }

    pub(crate) fn require_owner(&self, key: &Key) -> Result<(), Refusal> {
        let owns =
            self.is_host(key) || self.seat(key).is_ok_and(|seat| self.charter.people[seat.at()].is_owner);
        owns.then_some(()).ok_or_else(|| "Only the room's owner or a host can do that.".into())
    }

    pub(crate) fn seat_named(&self, name: &str) -> Result<Seat, Refusal> {
        let names = || self.charter.people.iter().map(|person| person.name.as_str());
        let seat = self.everyone().iter().zip(names()).find(|&(_, other)| other == name);
        seat.map(|(seat, _)| seat).ok_or_else(|| words::unknown("player", name, names()).into())
    }

    pub(crate) fn variant(&self) -> &VariantListing {
        let listing = self.listing();
        listing.variant(&self.charter.setup).unwrap_or(&listing.variants[0])
    }

    pub(crate) fn seat_person(&mut self, name: &str, holder: Holder) -> Result<(), Refusal> {
        if self.charter.people.len() >= self.variant().most_seats() {
            return Err("Every seat is taken.".into());
        }
        let name = check_name(name, self.charter.people.iter().map(|person| person.name.as_str()))?;
        self.charter.people.push(Person {
            name,
            holder,
            is_owner: false,
            real_name: None,
            is_muted: false,
            contact: Contact::default(),
            wins: 0,
        });
        self.find_owner();
        Ok(())
    }

    /// The first person owns a room that has no owner and no host.
    fn find_owner(&mut self) {
        let people = &mut self.charter.people;
        if self.charter.hosting.is_none()
            && people.iter().all(|person| !person.is_owner)
            && let Some(first) = people.iter_mut().find(|person| person.bot().is_none())
        {
            first.is_owner = true;
        }
    }

    fn fill(&mut self, seats: usize, bot: Bot) -> Result<(), Refusal> {
        if seats > self.variant().most_seats() {
            return Err(
                format!("This game has {} at most.", count(self.variant().most_seats(), "seat")).into()
            );
        }
        let names = stand_in_names(seats.saturating_sub(self.charter.people.len()), &self.names());
        names.iter().try_for_each(|name| self.seat_person(name, Holder::Bot(bot)))
    }

    fn names(&self) -> Vec<String> {
        self.charter.people.iter().map(|person| person.name.clone()).collect()
    }

    /// Each seat's part, supposing that any missing seats are filled.
    pub(crate) fn parts(&self) -> Vec<Part> {
        let variant = self.variant();
        Role::share(&variant.roles, self.charter.people.len().max(variant.fewest_seats())).unwrap_or_default()
    }

    fn seated_setup(&self) -> Setup {
        let bots = self.charter.people.iter().filter(|person| person.bot().is_some());
        Setup {
            seats: self.names(),
            bots: bots.map(|person| person.name.clone()).collect(),
            revision: Some(self.listing().revision),
            ..self.charter.setup.clone()
        }
        .with_allowance(self.variant())
    }

    /// The cause can quote a secret that is fixed, so then only hosts get it.
    pub(crate) fn problem_for(&self, key: Option<&Key>) -> Option<String> {
        let problem = self.problem.get_or_init(|| self.problem()).clone()?;
        let is_seated = self.charter.people.len() >= self.variant().fewest_seats();
        let is_guarded =
            is_seated && !self.fixed_secrets().is_empty() && !key.is_some_and(|key| self.is_host(key));
        Some(if is_guarded { "The hosts are still setting up.".to_owned() } else { problem })
    }

    /// Why the match cannot start yet.
    fn problem(&self) -> Option<String> {
        match self.variant().fewest_seats().saturating_sub(self.charter.people.len()) {
            0 => self
                .want_of_host()
                .or_else(|| Some(self.venue.catalogue.start(&self.seated_setup()).err()?.cause)),
            missing => Some(format!("Waiting for {}.", count(missing, "more player"))),
        }
    }

    fn start(&mut self, now: Millis) -> Result<(), Refusal> {
        if let Some(problem) = self.problem() {
            return Err(problem.into());
        }
        let fixed = self.fixed_secrets();
        if !fixed.is_empty() {
            self.notify(format!(
                "The hosts have fixed what is usually left to chance: {}.",
                words::list(fixed, "and")
            ));
        }
        self.charter.setup = self.seated_setup();
        self.stage = Stage::Live(Box::new(Live::start(&self.venue, &self.charter, now)?));
        self.call_the_roll(now);
        self.collect();
        Ok(())
    }
}
