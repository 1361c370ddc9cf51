use std::{fmt, iter::Sum, ops};

use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Enough for every digit that Devin writes, with room for sums up to 790 million without rounding.
const DECIMALS: u32 = 20;

/// An exact quantity of ACUs, credits or dollars. It becomes a float only on its way out as JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, type = "number"))]
pub struct Amount(Decimal);

impl Amount {
    /// No ACUs, credits or dollars.
    pub const ZERO: Self = Self(Decimal::ZERO);

    /// Reads a JSON number, digit for digit.
    pub fn parse(text: &str) -> Option<Self> {
        // Limit the length, since the decimal parser recurses for each digit. Any float's shortest form fits.
        let text = Some(text).filter(|text| text.len() <= 400)?;
        let exact = if text.bytes().any(|byte| byte.eq_ignore_ascii_case(&b'e')) {
            Decimal::from_scientific(text)
        } else {
            text.parse()
        };
        // Fall back to a float if there are too many places for a decimal, as in 1.2345678901234567e-15.
        let rounded = || format!("{:.20}", text.parse::<f64>().ok()?).parse().ok();
        let mut amount = Self::rounded(exact.ok().or_else(rounded)?);
        // Adding decimals is several times faster when they all have the same scale.
        amount.0.rescale(DECIMALS);
        Some(amount)
    }

    /// Whether it is from zero up to `most`.
    pub fn is_within(self, most: u64) -> bool {
        (Self::ZERO..=most.into()).contains(&self)
    }

    /// Takes the shortest digits that give this float, so 0.1 is one tenth.
    pub fn from_f64(value: f64) -> Option<Self> {
        Self::parse(&value.to_string())
    }

    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        // Parsing the digits gives the nearest float; dividing the mantissa does not.
        self.0.to_string().parse().unwrap_or(f64::NAN)
    }

    /// The amount, unless it is zero, which Devin writes for "not recorded".
    pub fn recorded(self) -> Option<Self> {
        (!self.0.is_zero()).then_some(self)
    }

    /// One of `parts` equal shares, and the first share, which takes the remainder too.
    pub fn split(self, parts: u64) -> (Self, Self) {
        let share = self.0.checked_div(parts.into()).unwrap_or_default();
        let share = Self(share.round_dp_with_strategy(DECIMALS, RoundingStrategy::ToZero));
        (share, self - share * Self::from(parts.saturating_sub(1)))
    }

    pub(crate) fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The amount times a fraction, unless that divides by zero.
    pub fn scaled(self, numerator: Self, denominator: Self) -> Option<Self> {
        self.0.checked_mul(numerator.0)?.checked_div(denominator.0).map(Self::rounded)
    }

    /// Rounds to six places, since a quotient's further digits mean nothing.
    pub fn to_millionths(self) -> Self {
        Self(self.0.round_dp(6))
    }

    /// How many decimal places it needs.
    pub fn decimals(self) -> u32 {
        self.0.normalize().scale()
    }

    /// As a whole number of 10<sup>-decimals</sup>, rounded, unless that is negative or too large.
    pub fn to_fixed_point(mut self, decimals: u32) -> Option<u64> {
        self.0.rescale(decimals);
        self.0.mantissa().try_into().ok().filter(|_| self.0.scale() == decimals)
    }

    /// From a whole number of 10<sup>-decimals</sup>, unless that is too large.
    pub fn from_fixed_point(units: u128, decimals: u32) -> Option<Self> {
        Decimal::try_from_i128_with_scale(units.try_into().ok()?, decimals).ok().map(Self)
    }

    /// As a whole number of 10<sup>-DECIMALS</sup>. A negative amount gives 0.
    pub(crate) fn to_units(self) -> u128 {
        let mantissa = u128::try_from(self.0.mantissa()).unwrap_or(0);
        match DECIMALS.checked_sub(self.0.scale()) {
            Some(0) => mantissa,
            Some(missing) => mantissa.saturating_mul(10_u128.pow(missing)),
            None => mantissa / 10_u128.pow(self.0.scale() - DECIMALS),
        }
    }

    /// The reverse of [`Self::to_units`]. An amount too large to keep all its decimal places loses the last ones.
    pub(crate) fn from_units(units: u128) -> Self {
        let with_fewer_places = |lost| Self::from_fixed_point(units / 10_u128.pow(lost), DECIMALS - lost);
        (0..=DECIMALS).find_map(with_fewer_places).unwrap_or_default()
    }

    /// The sum of those that are known, if any is.
    pub fn known_sum(amounts: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        amounts.into_iter().flatten().reduce(ops::Add::add)
    }

    pub(super) fn to_words(self) -> [u64; 2] {
        bytemuck::cast(self.0.serialize())
    }

    pub(super) fn from_words(words: [u64; 2]) -> Self {
        if words == [0, 0] { Self::ZERO } else { Self(Decimal::deserialize(bytemuck::cast(words))) }
    }

    fn rounded(value: Decimal) -> Self {
        Self(value.round_dp(DECIMALS))
    }
}

impl From<u64> for Amount {
    fn from(whole: u64) -> Self {
        Self(whole.into())
    }
}

impl ops::Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Amount {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::Mul for Amount {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self::rounded(self.0.saturating_mul(other.0))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.normalize().fmt(formatter)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_f64(self.to_f64())
        } else {
            (self.0.mantissa(), self.0.scale()).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let amount = if deserializer.is_human_readable() {
            Self::from_f64(f64::deserialize(deserializer)?)
        } else {
            let (mantissa, scale) = Deserialize::deserialize(deserializer)?;
            Decimal::try_from_i128_with_scale(mantissa, scale).ok().map(Self)
        };
        amount.ok_or_else(|| de::Error::custom("the number is out of range"))
    }
}
