//! The floor: reads the bytes, 64 KiB at a time, and does nothing with them.

use std::io::Read;

fn main() {
    let mut buffer = vec![0; 1 << 16];
    while std::io::stdin().read(&mut buffer).unwrap() > 0 {}
}
