//! The scanner's two inner steps, 16 bytes at a time. Every x86-64 processor has SSE2.

use std::arch::x86_64::*;

/// Bit `i` is set where `window[i]` is a separator.
#[inline(always)]
pub fn separators(window: &[u8; 64]) -> u64 {
    let visible = |at: usize| {
        // SAFETY: SSE2 is there, and `at` is at most 48.
        unsafe {
            let bytes = _mm_loadu_si128(window.as_ptr().add(at).cast());
            _mm_movemask_epi8(_mm_adds_epu8(bytes, _mm_set1_epi8(127 - b' ' as i8))) as u64
        }
    };
    !(visible(0) | visible(16) << 16 | visible(32) << 32 | visible(48) << 48)
}

/// The number spelt by the last `len` of `bytes`, if those are all digits.
#[inline(always)]
pub fn digits(bytes: &[u8; 16], len: usize) -> Option<u64> {
    const KEEP_LAST: &[[u8; 16]; 2] = &[[0; 16], [255; 16]];
    assert!(len <= 16);
    // SAFETY: SSE2 is there, and 16 bytes from offset `len` lie inside `KEEP_LAST`.
    unsafe {
        let keep = _mm_loadu_si128(KEEP_LAST.as_ptr().cast::<u8>().add(len).cast());
        let text = _mm_loadu_si128(bytes.as_ptr().cast());
        let ones = _mm_and_si128(_mm_xor_si128(text, _mm_set1_epi8(b'0' as i8)), keep);
        if _mm_movemask_epi8(_mm_adds_epu8(ones, _mm_set1_epi8(127 - 9))) != 0 {
            return None;
        }
        let twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        let fours = _mm_packs_epi32(fours, fours);
        let eights = _mm_cvtsi128_si64(_mm_madd_epi16(fours, _mm_set1_epi32(1 << 16 | 10_000)));
        Some((eights as u32 as u64).wrapping_mul(100_000_000).wrapping_add(eights as u64 >> 32))
    }
}
