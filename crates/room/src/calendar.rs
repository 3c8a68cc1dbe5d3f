//! The hours at which a room's rounds close. Its times are on the wall clock, counted from 1970.

use garnet_core::words::quote;
use garnet_core::{Millis, Refusal};
use jiff::civil::Time;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

use crate::protocol::Calendar;

/// The least time between two closings, so that nobody sleeps through a round.
const SHORTEST_ROUND: i64 = 8 * 60;

impl Default for Calendar {
    fn default() -> Self {
        Self {
            zone: "UTC".to_owned(),
            hours: vec!["09:00".to_owned(), "21:00".to_owned()],
            closes_early: false,
        }
    }
}

impl Calendar {
    /// The same in its standard spelling, with its hours in order.
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        let unknown = || format!("There is no time zone {}. Write it like Asia/Seoul.", quote(&self.zone));
        let zone = TimeZone::get(self.zone.trim()).ok().and_then(|zone| zone.iana_name().map(str::to_owned));
        let mut times = self.hours.iter().map(|hour| read_time(hour)).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        match times[..] {
            [_] => {}
            [first, second]
                if (SHORTEST_ROUND..=24 * 60 - SHORTEST_ROUND)
                    .contains(&first.duration_until(second).as_mins()) => {}
            [_, _] => return Err("Put the two closings at least 8 hours apart.".into()),
            _ => return Err("Give one closing a day, or two.".into()),
        }
        let hours = times.iter().map(|time| time.strftime("%H:%M").to_string()).collect();
        Ok(Self { zone: zone.ok_or_else(unknown)?, hours, closes_early: self.closes_early })
    }

    fn local(&self, moment: Millis) -> Option<Zoned> {
        let zone = TimeZone::get(&self.zone).unwrap_or(TimeZone::UTC);
        Some(Timestamp::from_millisecond(moment.0.try_into().ok()?).ok()?.to_zoned(zone))
    }

    /// The first closing after `moment`. An hour that the clocks skip comes an hour later, and one that they repeat
    /// comes the first time.
    pub(crate) fn closing_after(&self, moment: Millis) -> Millis {
        let closings = self.local(moment).into_iter().flat_map(|now| {
            let days = [Some(now.date()), now.date().tomorrow().ok()].into_iter().flatten();
            let times = days.flat_map(|day| {
                self.hours.iter().filter_map(move |hour| Some(day.to_datetime(read_time(hour).ok()?)))
            });
            times.filter_map(move |time| unix(&time.to_zoned(now.time_zone().clone()).ok()?))
        });
        closings.filter(|&closing| closing > moment).min().unwrap_or(moment + Millis::minutes(24 * 60))
    }

    /// The same hour on the next day.
    pub(crate) fn day_after(&self, moment: Millis) -> Millis {
        let next = self.local(moment).and_then(|now| unix(&now.tomorrow().ok()?));
        next.unwrap_or(moment + Millis::minutes(24 * 60))
    }

    /// "Sat 26 Dec at 21:00 (Asia/Seoul)".
    pub(crate) fn say(&self, moment: Millis) -> String {
        let time = self.local(moment).map(|time| time.strftime("%a %-d %b at %H:%M").to_string());
        format!("{} ({})", time.unwrap_or_default(), self.zone)
    }
}

fn read_time(text: &str) -> Result<Time, String> {
    Time::strptime("%H:%M", text.trim())
        .map_err(|_| format!("{} is not a time of day. Write it like 21:00.", quote(text)))
}

fn unix(time: &Zoned) -> Option<Millis> {
    time.timestamp().as_millisecond().try_into().ok().map(Millis)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calendar(zone: &str, hours: &[&str]) -> Result<Calendar, Refusal> {
        let hours = hours.iter().map(|&hour| hour.to_owned()).collect();
        Calendar { zone: zone.to_owned(), hours, closes_early: false }.checked()
    }

    fn at(text: &str) -> Millis {
        Millis(text.parse::<Timestamp>().unwrap().as_millisecond() as u64)
    }

    #[test]
    fn closings_keep_their_local_hour_when_the_clocks_change() {
        let new_york = calendar(" america/new_york", &["21:00", "9:00"]).unwrap();
        assert_eq!(
            (new_york.zone.as_str(), new_york.hours.join(" ")),
            ("America/New_York", "09:00 21:00".to_owned())
        );
        // The clocks go forward at 02:00 on 14 March 2027, and back on 7 November.
        assert_eq!(new_york.closing_after(at("2027-03-13T14:00Z")), at("2027-03-14T02:00Z"));
        assert_eq!(new_york.closing_after(at("2027-03-14T02:00Z")), at("2027-03-14T13:00Z"));
        assert_eq!(new_york.day_after(at("2027-03-13T14:00Z")), at("2027-03-14T13:00Z"));
        let skipped = calendar("America/New_York", &["02:30"]).unwrap();
        assert_eq!(skipped.closing_after(at("2027-03-14T00:00Z")), at("2027-03-14T07:30Z"));
        let repeated = calendar("America/New_York", &["01:30"]).unwrap();
        assert_eq!(repeated.closing_after(at("2027-11-07T05:30Z")), at("2027-11-08T06:30Z"));
    }

    #[test]
    fn a_calendar_that_cannot_be_kept_is_refused() {
        for (zone, hours, cause) in [
            ("Seoul", &["21:00"][..], "no time zone"),
            ("Etc/Unknown", &["21:00"], "no time zone"),
            ("UTC", &["9pm"], "not a time of day"),
            ("UTC", &["24:00"], "not a time of day"),
            ("UTC", &[], "one closing a day"),
            ("UTC", &["01:00", "23:00"], "8 hours apart"),
        ] {
            assert!(calendar(zone, hours).unwrap_err().to_string().contains(cause), "{zone} {hours:?}");
        }
    }
}
