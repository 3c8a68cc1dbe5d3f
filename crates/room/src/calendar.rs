//! The hours at which a room's rounds close. Its times are on the wall clock, counted from 1970.

use garnet_core::words::quote;
use garnet_core::{Millis, message, reasons};
use garnet_protocol::{Calendar, DateInText};
use jiff::civil::Time;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

/// The fewest hours between two closings, so that nobody sleeps through a round.
const SHORTEST_ROUND: i64 = 8;
const DAY: Millis = Millis::minutes(24 * 60);

#[reasons]
#[derive(PartialEq, Eq)]
pub enum CalendarError {
    #[say(message!("calendar-error-unknown-zone", zone = quote(&value)))]
    UnknownZone(String),
    #[say(message!("calendar-error-bad-time", time = quote(&value)))]
    BadTime(String),
    #[say(message!("calendar-error-closings-too-near", hours = SHORTEST_ROUND))]
    ClosingsTooNear,
    WrongNumberOfClosings,
}

/// The calendar, or else the default one, in its standard spelling and with its hours in order.
pub(crate) fn checked(calendar: Option<Calendar>) -> Result<Calendar, CalendarError> {
    let calendar = calendar.unwrap_or_default();
    let ClosingTimes { zone_name, times, .. } = ClosingTimes::read(&calendar)?;
    let hours = times.iter().map(|time| time.strftime("%H:%M").to_string()).collect();
    Ok(Calendar { zone: zone_name, hours, closes_early: calendar.closes_early })
}

/// A [`Calendar`]'s zone and hours, once they have been read.
///
/// The date library ends at the year 9999, which a host could reach by putting a deadline off again and again. Past
/// that, every day is taken to be 24 hours with one closing.
#[derive(Debug)]
pub(crate) struct ClosingTimes {
    zone: TimeZone,
    zone_name: String,
    /// One or two, in order.
    times: Vec<Time>,
}

impl ClosingTimes {
    pub(crate) fn read(calendar: &Calendar) -> Result<Self, CalendarError> {
        let mut times = calendar.hours.iter().map(|hour| read_time(hour)).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        match times[..] {
            [_] => {}
            [first, second] => {
                let gap = first.duration_until(second).as_mins();
                if gap.min(24 * 60 - gap) < SHORTEST_ROUND * 60 {
                    return Err(CalendarError::ClosingsTooNear);
                }
            }
            _ => return Err(CalendarError::WrongNumberOfClosings),
        }
        let unknown = || CalendarError::UnknownZone(calendar.zone.clone());
        let zone = TimeZone::get(calendar.zone.trim()).map_err(|_| unknown())?;
        let zone_name = zone.iana_name().ok_or_else(unknown)?.to_owned();
        Ok(Self { zone, zone_name, times })
    }

    fn local(&self, moment: Millis) -> Option<Zoned> {
        let timestamp = Timestamp::from_millisecond(moment.0.try_into().ok()?).ok()?;
        Some(timestamp.to_zoned(self.zone.clone()))
    }

    /// The first closing after `moment`. An hour that the clocks skip comes an hour later, and one that they repeat
    /// comes the first time.
    pub(crate) fn closing_after(&self, moment: Millis) -> Millis {
        let today = self.local(moment).map(|time| time.date());
        let tomorrow = today.and_then(|today| today.tomorrow().ok());
        let days = [today, tomorrow].into_iter().flatten();
        let times = days.flat_map(|day| self.times.iter().map(move |&time| day.to_datetime(time)));
        let closings = times.filter_map(|time| since_1970(&time.to_zoned(self.zone.clone()).ok()?));
        closings.filter(|&closing| closing > moment).min().unwrap_or(moment + DAY)
    }

    /// The same hour on the day after `moment`.
    pub(crate) fn day_after(&self, moment: Millis) -> Millis {
        let next = self.local(moment).and_then(|time| since_1970(&time.tomorrow().ok()?));
        next.unwrap_or(moment + DAY)
    }

    /// A moment with its words, such as "Sat 26 Dec at 21:00 (Asia/Seoul)".
    pub(crate) fn date(&self, moment: Millis) -> DateInText {
        let zone = &self.zone_name;
        let words = match self.local(moment) {
            Some(local) => message!(
                "date",
                weekday = i64::from(local.weekday().to_monday_one_offset()),
                day = i64::from(local.day()),
                month = i64::from(local.month()),
                time = local.strftime("%H:%M").to_string(),
                zone
            ),
            None => message!("date-out-of-range", zone),
        };
        DateInText { at: moment, words }
    }
}

fn read_time(text: &str) -> Result<Time, CalendarError> {
    Time::strptime("%H:%M", text.trim()).map_err(|_| CalendarError::BadTime(text.to_owned()))
}

fn since_1970(time: &Zoned) -> Option<Millis> {
    time.timestamp().as_millisecond().try_into().ok().map(Millis)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calendar(zone: &str, hours: &[&str]) -> Calendar {
        let hours = hours.iter().map(|&hour| hour.to_owned()).collect();
        Calendar { zone: zone.to_owned(), hours, closes_early: false }
    }

    fn closings(zone: &str, hours: &[&str]) -> Result<ClosingTimes, CalendarError> {
        ClosingTimes::read(&calendar(zone, hours))
    }

    fn at(text: &str) -> Millis {
        Millis(text.parse::<Timestamp>().unwrap().as_millisecond() as u64)
    }

    #[test]
    fn a_calendar_is_kept_in_its_standard_spelling() {
        let typed = calendar(" america/new_york", &["21:00", "9:00"]);
        assert_eq!(checked(Some(typed)), Ok(calendar("America/New_York", &["09:00", "21:00"])));
    }

    #[test]
    fn closings_keep_their_local_hour_when_the_clocks_change() {
        let new_york = closings("America/New_York", &["09:00", "21:00"]).unwrap();
        // The clocks go forward at 02:00 on 14 March 2027, and back on 7 November.
        assert_eq!(new_york.closing_after(at("2027-03-13T14:00Z")), at("2027-03-14T02:00Z"));
        assert_eq!(new_york.closing_after(at("2027-03-14T02:00Z")), at("2027-03-14T13:00Z"));
        assert_eq!(new_york.day_after(at("2027-03-13T14:00Z")), at("2027-03-14T13:00Z"));
        let skipped = closings("America/New_York", &["02:30"]).unwrap();
        assert_eq!(skipped.closing_after(at("2027-03-14T00:00Z")), at("2027-03-14T07:30Z"));
        let repeated = closings("America/New_York", &["01:30"]).unwrap();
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
            assert!(closings(zone, hours).unwrap_err().to_string().contains(cause), "{zone} {hours:?}");
        }
    }
}
