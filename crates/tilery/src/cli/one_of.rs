//! An argument that names one of a few choices, which its help then lists.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilery_crossword::UnknownChoice;

pub fn one_of<T>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err = UnknownChoice> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}
