//! The times that a question names, such as "in May 2023", "2023-05-08" or "yesterday". Names are English, and days UTC.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};

use crate::Time;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// A month's name can be a verb or a person. After one of these, it is a month.
const BEFORE_A_MONTH: [&str; 8] = ["in", "of", "last", "since", "during", "early", "mid", "late"];
/// What happened on a day may be told some days later.
const DAYS_TO_TELL: i8 = 3;
const MOST_PERIODS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Period {
    /// What is not given can be anything.
    Named {
        year: Option<i16>,
        month: Option<i8>,
        day: Option<i8>,
    },
    Days(RangeInclusive<Date>),
}

impl Period {
    pub fn holds(&self, date: Date) -> bool {
        match self {
            Self::Days(days) => days.contains(&date),
            Self::Named { year, month, day } => {
                year.is_none_or(|year| year == date.year())
                    && month.is_none_or(|month| month == date.month())
                    && day.is_none_or(|day| (day - 1..=day + DAYS_TO_TELL).contains(&date.day()))
            }
        }
    }
}

pub(super) fn date_of(millis: i64) -> Date {
    Offset::UTC.to_datetime(Timestamp::from_millisecond(millis).unwrap_or_default()).date()
}

/// A day comes with its month, so that the days around it count for something too.
pub(super) fn named_in(question: &str, asked_at: Time) -> Vec<Period> {
    let question = question.to_lowercase();
    let words: Vec<&str> = question.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let word = |at: usize, step: isize| at.checked_add_signed(step).and_then(|at| words.get(at)).map_or("", |it| *it);
    let today = date_of(asked_at.millis());
    let days_ago = |most: i32, least: i32| today.saturating_sub(most.days())..=today.saturating_sub(least.days());
    let (mut found, mut taken_through) = (Vec::new(), None);
    for (at, &this) in words.iter().enumerate() {
        let (before, next) = (word(at, -1), word(at, 1));
        let (year, month, day) = match (this, year_of(this), month_of(this)) {
            ("yesterday", ..) => {
                found.push(Period::Days(days_ago(1, 1)));
                continue;
            }
            (span @ ("week" | "month"), ..) if before == "last" => {
                found.push(Period::Days(days_ago(if span == "week" { 14 } else { 62 }, 1)));
                continue;
            }
            (_, Some(year), _) if taken_through < Some(at) => {
                let month = day_of(next).filter(|month| next.len() == 2 && *month <= 12);
                (Some(year), month, month.and(day_of(word(at, 2))))
            }
            (.., Some(month)) => {
                let day = day_of(next).or(day_of(if before == "of" { word(at, -2) } else { before }));
                let year_step = if day_of(next).is_some() { 2 } else { 1 };
                let year = year_of(word(at, year_step));
                if day.is_none() && year.is_none() && !BEFORE_A_MONTH.contains(&before) {
                    continue;
                }
                taken_through = at.checked_add_signed(year_step);
                (year, Some(month), day)
            }
            _ => continue,
        };
        found.push(Period::Named { year, month, day: None });
        found.extend(day.map(|_| Period::Named { year, month, day }));
    }
    found.truncate(MOST_PERIODS);
    found
}

fn year_of(word: &str) -> Option<i16> {
    word.parse().ok().filter(|year| (1970..2100).contains(year))
}

fn month_of(word: &str) -> Option<i8> {
    (1..).zip(MONTHS).find(|(_, name)| *name == word || name[..3] == *word).map(|(month, _)| month)
}

fn day_of(word: &str) -> Option<i8> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    digits.parse().ok().filter(|day| (1..=31).contains(day))
}
