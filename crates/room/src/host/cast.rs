//! Seating a host's list of names.

use garnet_core::Reason;
use garnet_protocol::{CastLayout, CastPreview, Entrant};

use crate::cast_list::CastList;
use crate::{Key, Room, RoomError};

/// The real name behind an alias is cut to this many characters.
const LONGEST_REAL_NAME: usize = 100;

impl Room {
    /// Seats a pasted list or a CSV file of names, each with an invitation. If any is refused, none is seated.
    /// Without a `layout`, it is refused unless there is no doubt where the names are.
    pub fn add_cast(&mut self, key: &Key, text: &str, layout: Option<CastLayout>) -> Result<(), RoomError> {
        let entrants = self.read_cast(key, text, layout)?.certain_entrants()?;
        let before = self.config.clone();
        if let Err(error) = self.seat_entrants(&entrants) {
            self.config = before;
            return Err(error);
        }
        self.save_config();
        Ok(())
    }

    /// What [`Self::add_cast`] would make of a text. It leaves the room as it was.
    pub fn preview_cast(
        &mut self,
        key: &Key,
        text: &str,
        layout: Option<CastLayout>,
    ) -> Result<CastPreview, RoomError> {
        let list = self.read_cast(key, text, layout)?;
        let (people, problem) = match list.entrants() {
            Ok(entrants) => {
                let before = self.config.clone();
                let problem = self.seat_entrants(&entrants).err();
                self.config = before;
                (entrants, problem)
            }
            Err(error) => (vec![], Some(error.into())),
        };
        Ok(CastPreview {
            rows: list.rows,
            layout: list.layout,
            doubt: list.doubt.map(|doubt| doubt.message()),
            people,
            problem: problem.map(|problem| problem.message()),
        })
    }

    fn read_cast(&self, key: &Key, text: &str, layout: Option<CastLayout>) -> Result<CastList, RoomError> {
        self.host(key)?;
        if !self.is_in_lobby() {
            return Err(RoomError::AlreadyStarted);
        }
        Ok(CastList::read(text, layout)?)
    }

    /// Stops at the first who is refused, and leaves those before them seated.
    fn seat_entrants(&mut self, entrants: &[Entrant]) -> Result<(), RoomError> {
        for Entrant { line, name, alias } in entrants {
            let holder = self.hosting_mut().invite();
            let person = self
                .seat_person(alias.as_ref().unwrap_or(name), holder)
                .map_err(|cause| RoomError::InCastList { line: *line, cause: Box::new(cause) })?;
            if alias.is_some() {
                person.real_name = Some(name.chars().take(LONGEST_REAL_NAME).collect());
            }
        }
        Ok(())
    }
}
