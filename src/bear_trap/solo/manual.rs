//! The solitaire page, with its flowcharts drawn from the code and its tables from the ruleset.

use crate::bear_trap::ruleset::Rules;
use crate::game::Topic;

pub const PAGE: &str = "";
pub fn with_charts(page: &str, _: &Rules) -> String {
    page.to_owned()
}
pub fn topics(_: &Rules) -> Vec<Topic> {
    Vec::new()
}
