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
    // Without a BOM, UTF-16 shows by the zero byte in each space, digit and line break.
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ if !bytes.contains(&0) => String::from_utf8(bytes.to_vec()).ok(),
        _ if zeros(0).abs_diff(zeros(1)) * 20 < bytes.len() => None,
        _ if zeros(0) > zeros(1) => utf16(bytes, u16::from_be_bytes),
        _ => utf16(bytes, u16::from_le_bytes),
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

/// Joins the letters of Korean syllables, which some macOS programs leave apart.
pub fn compose_hangul(text: &str) -> String {
    let mut composed = String::new();
    let mut chars = text.chars().peekable();
    let index =
        |c: &char, first: u32, count| (*c as u32).checked_sub(first).filter(|&at| at < count);
    while let Some(c) = chars.next() {
        let mut take = |first, count| {
            index(&chars.next_if(|c| index(c, first, count).is_some())?, first, count)
        };
        let syllable = index(&c, 0x1100, 19).and_then(|initial| {
            let vowel = take(0x1161, 21)?;
            let last = take(0x11a8, 27).map_or(0, |at| at + 1);
            char::from_u32('가' as u32 + (initial * 21 + vowel) * 28 + last)
        });
        composed.push(syllable.unwrap_or(c));
    }
    composed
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
