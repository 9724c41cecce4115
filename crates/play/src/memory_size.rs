//! Amounts of memory, as people write them.

/// The bytes in a size such as `4096`, `500M` or `1.5 GiB`, or else what to write.
pub fn read_memory_size(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let text = text.trim_end_matches("IB").trim_end_matches('B');
    let scaled = |(unit, power)| Some((text.strip_suffix(unit)?, 1024f64.powi(power)));
    let (number, scale) =
        ['K', 'M', 'G', 'T'].into_iter().zip(1..).find_map(scaled).unwrap_or((text, 1.0));
    let bytes = number.trim().parse().ok().map(|number: f64| number * scale);
    bytes
        .filter(|bytes| bytes.is_finite() && *bytes >= 1.0)
        .map(|bytes| bytes as u64)
        .ok_or("give a size such as 500M or 4G")
}

#[test]
fn a_memory_size_takes_the_usual_units() {
    assert_eq!(
        ["4096", "500M", "1.5g", "2 GiB", "64kb"].map(read_memory_size),
        [4096, 500 << 20, 3 << 29, 2 << 30, 64 << 10].map(Ok)
    );
    assert!(["", "G", "-1M", "0", "lots", "inf"].map(read_memory_size).iter().all(Result::is_err));
}
