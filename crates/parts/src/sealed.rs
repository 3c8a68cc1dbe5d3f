use garnet_core::{BySeat, Pair, Seat, Seats, Viewer};

/// Secret choices that are opened together. Each can be changed until then.
///
/// Begin a [`Clock::WINDOW`](garnet_core::Clock::WINDOW), await [`Self::missing`], and call [`Self::open`] when
/// the referee closes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sealed<T> {
    choosers: Seats,
    choices: BySeat<Option<T>>,
    /// The seats that have a choice. The referee asks after every move.
    chosen: Seats,
}

impl<T: Clone> Sealed<T> {
    pub fn new(choosers: Seats) -> Self {
        let seats = choosers.iter().last().map_or(0, |last| last.at() + 1);
        Self { choosers, choices: BySeat::filled(seats, None), chosen: Seats::EMPTY }
    }

    pub fn choosers(&self) -> Seats {
        self.choosers
    }

    /// The choosers who have not chosen.
    pub fn missing(&self) -> Seats {
        self.choosers - self.chosen
    }

    pub fn put(&mut self, seat: Seat, choice: T) {
        self.choices[seat] = Some(choice);
        self.chosen.insert(seat);
    }

    /// A seat's choice, if it has one and `viewer` may know it.
    pub fn seen_by(&self, viewer: Viewer, seat: Seat) -> Option<T> {
        if !viewer.sees(seat) {
            return None;
        }
        self.choices.get(seat)?.clone()
    }

    /// Each seat's choice as far as `viewer` may know it, up to the last chooser.
    pub fn all_seen_by(&self, viewer: Viewer) -> BySeat<Option<T>> {
        self.choices.map(|seat, _| self.seen_by(viewer, seat))
    }

    /// A seat's choice, for the referee.
    pub fn of(&self, seat: Seat) -> Option<T> {
        self.seen_by(Viewer::Host, seat)
    }

    /// Takes out every choice that has been made.
    pub fn open(&mut self) -> impl Iterator<Item = (Seat, T)> {
        self.chosen.iter().filter_map(|seat| {
            self.chosen.remove(seat);
            Some((seat, self.choices[seat].take()?))
        })
    }

    /// Takes out the choices of two choosers, in seat order. `None` unless both were made.
    pub fn open_pair(&mut self) -> Option<Pair<T>> {
        let mut choices = self.open().map(|(_, choice)| choice);
        Some(Pair::new(choices.next()?, choices.next()?))
    }

    /// Replaces each choice that `seat` cannot see with one from `draw`.
    pub fn redeal(&mut self, seat: Seat, mut draw: impl FnMut(Seat) -> Option<T>) {
        for other in (self.choosers - self.missing()).without(seat).iter() {
            self.choices[other] = draw(other);
            if self.choices[other].is_none() {
                self.chosen.remove(other);
            }
        }
    }
}
