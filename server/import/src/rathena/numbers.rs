//! Numbers as C reads them: whatever follows the digits is ignored.

fn leading(text: &str, radix_of: impl Fn(&str) -> (&str, u32)) -> Option<i64> {
    let text = text.trim_start();
    let (digits, radix) = radix_of(text.strip_prefix(['-', '+']).unwrap_or(text));
    let digits = digits.chars().map_while(|c| c.to_digit(radix));
    let number =
        digits.map(i64::from).reduce(|number, digit| (number * i64::from(radix) + digit).min(u32::MAX.into()))?;
    Some(if text.starts_with('-') { -number } else { number })
}

pub(super) fn decimal(text: &str) -> Option<i64> {
    leading(text, |digits| (digits, 10))
}

/// `0x` starts a hexadecimal number, and `0` an octal one.
pub(super) fn any_base(text: &str) -> Option<i64> {
    leading(text, |digits| match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hex) => (hex, 16),
        None => (digits, if digits.starts_with('0') { 8 } else { 10 }),
    })
}
