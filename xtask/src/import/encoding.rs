//! From the bytes of a paste to clean text.

use crate::error::{bail, Error, Result};
use std::io::Read;

/// The most that a paste, a case or a request may hold.
pub const MAX_BYTES: usize = 16 << 20;

/// Reads to the end, or to just past the limit, so that `decode` can refuse an endless source.
pub fn read_capped(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads UTF-8 or UTF-16, and makes it [`clean`].
pub fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_BYTES {
        bail!("the input is over the limit of {} MiB\nIs it the right one?", MAX_BYTES >> 20);
    }
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        // Without a BOM, UTF-16 shows by its zero bytes, which no UTF-8 text has.
        _ if bytes.contains(&0) => {
            let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&b| b == 0).count();
            utf16(bytes, if zeros(0) > zeros(1) { u16::from_be_bytes } else { u16::from_le_bytes })
        }
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let text = text.ok_or_else(|| {
        let cause =
            if is_cp949(bytes) { "is in CP949 (EUC-KR)" } else { "is not UTF-8 or UTF-16 text" };
        Error(format!("the input {cause}\nSave it as UTF-8, or copy the page again."))
    })?;
    Ok(clean(&text))
}

/// Without a BOM, carriage returns and no-break spaces, which editors and web pages add.
pub fn clean(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text.replace('\r', "\n").replace('\u{a0}', " ")
}

pub fn with_final_newline(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units).ok().filter(|text| !text.contains('\0'))
}

/// Whether all but ASCII comes in the byte pairs of Windows' Korean code page.
fn is_cp949(bytes: &[u8]) -> bool {
    let mut bytes = bytes.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            1..=0x7f => {}
            0x81..=0xfe if matches!(bytes.next(), Some(0x41..=0xfe)) => {}
            _ => return false,
        }
    }
    true
}
