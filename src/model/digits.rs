/// Reads 1 to 19 digits, and nothing else. In wasm, `parse` takes several times as long.
#[inline(always)]
pub fn whole_number(mut digits: &[u8]) -> Option<u64> {
    let mut number = matches!(digits.len(), 1..=19).then_some(0)?;
    while let [digit @ b'0'..=b'9', rest @ ..] = digits {
        (number, digits) = (number * 10 + u64::from(digit - b'0'), rest);
    }
    digits.is_empty().then_some(number)
}
