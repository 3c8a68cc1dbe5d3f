//! A hosted room's people: who has been invited, and who has come.

use garnet_core::{Bot, Millis, Refusal, Seat, check_name};

use crate::protocol::{CastLayout, CastPreview, Entrant, Substitute};
use crate::record::{Contact, Holder, Host, Hosting};
use crate::roster::Roster;
use crate::{Key, Room, Stage};

const MOST_HOSTS: usize = 8;

impl Hosting {
    pub(crate) fn invite(&mut self) -> Holder {
        self.invitations += 1;
        Holder::Invited(self.invitations)
    }

    /// What claims a place that is still open.
    pub(crate) fn invitation(&self, holder: &Holder) -> Option<String> {
        let Holder::Invited(number) = holder else { return None };
        Some(self.secret.derive(&format!("invitation {number}")).to_string()[..32].to_owned())
    }
}

impl Room {
    /// Seats a pasted list or a CSV file of names, each with an invitation. If any is refused, none is seated.
    /// Without a `layout`, it is refused unless there is no doubt where the names are.
    pub fn add_cast(&mut self, key: &Key, text: &str, layout: Option<CastLayout>) -> Result<(), Refusal> {
        let entrants = self.read_cast(key, text, layout)?.certain_entrants()?;
        let before = self.charter.clone();
        if let Err(refusal) = self.seat_entrants(&entrants) {
            self.charter = before;
            return Err(refusal);
        }
        self.save_charter();
        Ok(())
    }

    /// What [`Self::add_cast`] would make of a text. It leaves the room as it was.
    pub fn preview_cast(
        &mut self,
        key: &Key,
        text: &str,
        layout: Option<CastLayout>,
    ) -> Result<CastPreview, Refusal> {
        let roster = self.read_cast(key, text, layout)?;
        let entrants = roster.entrants();
        let before = self.charter.clone();
        let seated = entrants.clone().and_then(|entrants| self.seat_entrants(&entrants));
        self.charter = before;
        Ok(CastPreview {
            rows: roster.rows,
            layout: roster.layout,
            doubt: roster.doubt,
            people: entrants.unwrap_or_default(),
            problem: seated.err().map(|refusal| refusal.to_string()),
        })
    }

    fn read_cast(&self, key: &Key, text: &str, layout: Option<CastLayout>) -> Result<Roster, Refusal> {
        self.host(key)?;
        if !matches!(self.stage, Stage::Lobby) {
            return Err("The match has already started.".into());
        }
        Roster::read(text, layout)
    }

    /// Stops at the first who is refused, and leaves those before them seated.
    fn seat_entrants(&mut self, entrants: &[Entrant]) -> Result<(), Refusal> {
        for Entrant { line, name, alias } in entrants {
            let holder = self.hosting_mut()?.invite();
            self.seat_person(alias.as_ref().unwrap_or(name), holder)
                .map_err(|why| format!("Line {line}: {why}"))?;
            if let Some(person) = self.charter.people.last_mut() {
                person.real_name = alias.as_ref().map(|_| name.chars().take(100).collect());
            }
        }
        Ok(())
    }

    /// Gives an invitation's place to `key`. It then gives nothing, but asking again with the same key does no harm.
    pub fn claim(&mut self, invitation: &str, key: Key) -> Result<(), Refusal> {
        const SPENT: &str = "This invitation has been used or withdrawn. Ask the host for a new one.";
        let hosting = self.charter.hosting.as_ref().ok_or(SPENT)?;
        let is_it = |holder: &Holder| {
            hosting.invitation(holder).is_some_and(|open| Key::of(&open) == Key::of(invitation))
        };
        let seat = self.charter.people.iter().position(|person| is_it(&person.holder));
        let host = hosting.hosts.iter().position(|host| is_it(&host.holder));
        let (is_lobby, is_known) = (matches!(self.stage, Stage::Lobby), self.viewer(Some(&key)).is_ok());
        let notice = match (seat, host) {
            (None, None) => return if is_known { Ok(()) } else { Err(SPENT.into()) },
            // A host can take a seat as well, before there is any secret to have seen.
            (Some(seat), _) if !is_known || (is_lobby && self.seat(&key).is_err()) => {
                let person = &mut self.charter.people[seat];
                person.holder = Holder::Person(key);
                format!("{}'s invitation has been taken up.", person.name)
            }
            (_, Some(host)) if !is_known => {
                let host = &mut self.hosting_mut()?.hosts[host];
                host.holder = Holder::Person(key);
                format!("{} is now a host.", host.name)
            }
            _ => {
                return Err(
                    "This browser already has a place in the room. Open the link on its own device.".into()
                );
            }
        };
        self.save_charter();
        if !is_lobby || host.is_some() {
            self.notify(notice);
        }
        Ok(())
    }

    pub(crate) fn invite_host(&mut self, name: &str) -> Result<(), Refusal> {
        let hosting = self.hosting_mut()?;
        if hosting.hosts.len() >= MOST_HOSTS {
            return Err(format!("A room has at most {MOST_HOSTS} hosts.").into());
        }
        let name = check_name(name, hosting.hosts.iter().map(|host| host.name.as_str()))?;
        let holder = hosting.invite();
        hosting.hosts.push(Host { name, holder, sees_secrets: false });
        Ok(())
    }

    pub(crate) fn dismiss_host(&mut self, key: &Key, name: &str) -> Result<(), Refusal> {
        let hosts = &mut self.hosting_mut()?.hosts;
        let (own, at) = (
            hosts.iter().position(|host| host.holder.is(key)),
            hosts.iter().position(|host| host.name == name),
        );
        hosts.remove(at.filter(|_| at > own).ok_or("You can dismiss only a host who came after you.")?);
        Ok(())
    }

    pub(crate) fn substitute(&mut self, seat: Seat, by: Substitute, now: Millis) -> Result<(), Refusal> {
        let holder = match by {
            Substitute::Person => self.hosting_mut()?.invite(),
            Substitute::Bot => Holder::Bot(Bot::Casual),
        };
        let person = &mut self.charter.people[seat.at()];
        (person.holder, person.is_muted, person.contact) = (holder, false, Contact::default());
        if let Stage::Live(live) = &mut self.stage {
            live.reseat(seat, person.bot(), now);
        }
        self.call_the_roll(now);
        Ok(())
    }
}
