//! Dates and paces as values. Nothing here reads a clock.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// A time in UTC, to the second, from 1970 to 9999. It is written as RFC 3339 has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string", rename = "Time"))]
#[serde(into = "String", try_from = "String")]
pub struct Date(u64);

/// The time allowed for a hand-off. A log has it in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pace(u32);

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

impl Date {
    const LAST: u64 = 253_402_300_799;

    /// The nearest date to so many seconds after 1970 began.
    pub fn at(seconds: i64) -> Self {
        Self(seconds.max(0).unsigned_abs().min(Self::LAST))
    }

    /// The seconds from `earlier` to this; negative if that is the later.
    pub fn since(self, earlier: Self) -> i64 {
        self.0 as i64 - earlier.0 as i64
    }

    /// As it is signed. A finer date would show how long a turn lay between its last step and its sending.
    pub fn rounded(self, pace: Option<Pace>) -> Self {
        Self(self.0 - self.0 % pace.map_or(MINUTE, Pace::grain))
    }

    /// As in "2026-03-01 18:05 UTC".
    pub fn in_words(self) -> String {
        let text = self.to_string();
        format!("{} {} UTC", &text[..10], &text[11..if self.0.is_multiple_of(MINUTE) { 16 } else { 19 }])
    }
}

impl Pace {
    const LONGEST: u64 = 365 * DAY;

    fn of(seconds: u64) -> Option<Self> {
        (1..=Self::LONGEST).contains(&seconds).then_some(Self(seconds as u32))
    }

    /// From what a player types, such as `3d` or `36h`.
    pub fn typed(text: &str) -> Result<Self, &'static str> {
        // In lower case "M" would turn from months into minutes.
        let text = Some(text).filter(|text| !text.trim_end().ends_with('M')).map(str::to_lowercase);
        let time = text.and_then(|text| humantime::parse_duration(&text).ok());
        let whole = time.filter(|time| time.subsec_nanos() == 0);
        whole
            .and_then(|time| Self::of(time.as_secs()))
            .ok_or("a pace is a number and a unit, from 1 second to 365 days, such as 3d, 12h or \"2 days\"")
    }

    fn grain(self) -> u64 {
        if u64::from(self.0) < HOUR { 1 } else { MINUTE }
    }

    /// The last moment of a move that began at a [`Date::rounded`] date.
    pub fn due(self, began: Date) -> Date {
        Date((began.0 + self.grain() - 1 + u64::from(self.0)).min(Date::LAST))
    }

    pub fn in_words(self) -> String {
        span(self.0.into())
    }
}

/// A length of time in its largest two units, as in "2 days 5 hours".
pub fn span(seconds: u64) -> String {
    let units =
        [(u64::MAX, DAY, "day"), (DAY, HOUR, "hour"), (HOUR, MINUTE, "minute"), (MINUTE, 1, "second")];
    let counts = units.into_iter().map(|(above, unit, name)| (seconds % above / unit, name));
    let largest = counts.skip_while(|&(count, _)| count == 0).take(2).filter(|&(count, _)| count > 0);
    let words: Vec<_> =
        largest.map(|(count, name)| format!("{count} {name}{}", if count == 1 { "" } else { "s" })).collect();
    if words.is_empty() { "no time".to_owned() } else { words.join(" ") }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(self.0)).fmt(f)
    }
}

impl FromStr for Date {
    type Err = humantime::TimestampError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(humantime::parse_rfc3339(text)?.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = humantime::TimestampError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Pace {
    type Err = ();

    fn from_str(seconds: &str) -> Result<Self, ()> {
        seconds.parse().ok().and_then(Self::of).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_a_date_never_shortens_the_pace() {
        let (pace, now) = (Pace::typed("3d").unwrap(), "2026-03-01T18:05:59Z".parse::<Date>().unwrap());
        let signed = now.rounded(Some(pace));
        assert_eq!(signed.in_words(), "2026-03-01 18:05 UTC");
        assert_eq!(pace.due(signed).since(now), 3 * 86_400);
        assert_eq!(now.rounded(Pace::typed("59m").ok()).in_words(), "2026-03-01 18:05:59 UTC");
    }

    #[test]
    fn a_pace_is_read_in_any_letter_case() {
        for text in ["2 Days", "2D", "48 HOURS", " 1 day 24h "] {
            assert_eq!(Pace::typed(text), Pace::typed("2d"), "{text}");
        }
        assert!(Pace::typed("1M").is_err(), "that could be a month or a minute");
    }

    #[test]
    fn the_ends_of_the_range_can_be_written() {
        assert_eq!(Date::at(-5).to_string(), "1970-01-01T00:00:00Z");
        assert_eq!(Pace::typed("365d").unwrap().due(Date::at(i64::MAX)).to_string(), "9999-12-31T23:59:59Z");
        assert!(["0s", "366d", "1500ms", "3", "soon"].iter().all(|text| Pace::typed(text).is_err()));
        assert_eq!(
            [0, 61, 86_459, 190_800].map(span),
            ["no time", "1 minute 1 second", "1 day", "2 days 5 hours"]
        );
    }
}
