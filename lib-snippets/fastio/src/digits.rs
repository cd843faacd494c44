//! Turns an integer into text, three digits at a time. Problems tend to bound their numbers by
//! 10^6, 10^9 or 10^18, so nearly all have equally many groups and the branches are predictable.

use super::outbox::ROOM;

const E9: u64 = 1_000_000_000;

/// The three digits of each number below 1,000, the first in the lowest byte.
static TEXT: [u32; 1024] = {
    let (mut table, mut n) = ([u32::from_le_bytes(*b"000\0"); 1024], 1);
    while n < 1000 {
        table[n] = table[n / 10] >> 8 | (b'0' as u32 + n as u32 % 10) << 16;
        n += 1;
    }
    table
};

/// Writes the number at the start of `room`, and returns its length.
#[inline(always)]
pub fn write_integer(room: &mut [u8; ROOM], negative: bool, magnitude: u64) -> usize {
    room[0] = b'-';
    let mut text = Text { room, len: negative as usize, magnitude };
    if magnitude < E9 {
        text.first_nine(magnitude, 1);
        return text.len;
    }
    if magnitude < E9 * E9 {
        text.first_nine(magnitude / E9, E9);
    } else {
        text.first_three((magnitude / E9 / E9) as usize, E9 * E9);
        text.nine(magnitude / E9 % E9);
    }
    text.nine(magnitude % E9);
    text.len
}

/// The three groups of a number below 10^9: the whole parts of `n / 10^6` in fixed point, and of
/// its fraction times 1,000, twice over.
#[inline(always)]
fn groups(n: u64) -> [usize; 3] {
    const ONE: u64 = 1 << 54;
    let first = n.wrapping_mul(ONE / 1_000_000 + 1);
    let second = first % ONE * 1000;
    let third = second % ONE * 1000;
    [(first / ONE) as usize, (second / ONE) as usize, (third / ONE) as usize]
}

struct Text<'a> {
    room: &'a mut [u8; ROOM],
    len: usize,
    magnitude: u64,
}

impl Text<'_> {
    /// Writes `n`, which is the magnitude in whole `unit`s, without leading zeros.
    #[inline(always)]
    fn first_nine(&mut self, n: u64, unit: u64) {
        if self.magnitude < 1000 * unit {
            return self.first_three(n as usize, unit);
        }
        let [millions, thousands, ones] = groups(n);
        if self.magnitude < 1_000_000 * unit {
            self.first_three(thousands, 1000 * unit);
        } else {
            self.first_three(millions, 1_000_000 * unit);
            self.push(TEXT[thousands], 3);
        }
        self.push(TEXT[ones], 3);
    }

    /// Likewise. The length comes from the magnitude, so that no store waits for a division.
    #[inline(always)]
    fn first_three(&mut self, group: usize, unit: u64) {
        let is_below = |units| ((self.magnitude as u128) < unit as u128 * units) as usize;
        let zeros = is_below(10) + is_below(100);
        self.push(TEXT[group] >> (8 * zeros), 3 - zeros);
    }

    #[inline(always)]
    fn nine(&mut self, n: u64) {
        for group in groups(n) {
            self.push(TEXT[group], 3);
        }
    }

    /// One store of four bytes is quicker than storing just those that are kept.
    #[inline(always)]
    fn push(&mut self, text: u32, keep: usize) {
        self.room[self.len..self.len + 4].copy_from_slice(&text.to_le_bytes());
        self.len += keep;
    }
}
