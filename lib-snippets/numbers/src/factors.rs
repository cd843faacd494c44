use super::gcd;

/// As Miller-Rabin bases, these expose every composite below 2^64.
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// `base` to the power `exponent`, modulo a number known only at run time; for a constant one, see
/// `modular`. O(log exponent). Panics if `modulus` is 0.
pub fn pow_mod(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = mul_add_mod(power, base, 0, modulus);
        }
        base = mul_add_mod(base, base, 0, modulus);
        exponent /= 2;
    }
    power
}

/// Whether `n` is prime, exactly, for any `u64`. O(log n), by Miller-Rabin.
pub fn is_prime(n: u64) -> bool {
    if n < 2 || SMALL_PRIMES.iter().any(|prime| n % prime == 0) {
        return SMALL_PRIMES.contains(&n);
    }
    let twos = (n - 1).trailing_zeros();
    SMALL_PRIMES.iter().all(|&base| {
        let first = pow_mod(base, (n - 1) >> twos, n);
        let squares = std::iter::successors(Some(first), |&x| Some(mul_add_mod(x, x, 0, n)));
        first == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    })
}

/// The prime factors of `n`, ascending and with repeats. About O(n^(1/4)), by Pollard's rho.
/// Panics if `n` is 0.
#[track_caller]
pub fn factorize(n: u64) -> Vec<u64> {
    assert!(n > 0, "0 has no prime factorization");
    let (mut primes, mut unsplit) = (vec![], vec![n]);
    while let Some(part) = unsplit.pop() {
        if is_prime(part) {
            primes.push(part);
        } else if part > 1 {
            let small = SMALL_PRIMES.into_iter().find(|prime| part % prime == 0);
            let factor = small.or_else(|| (1..).find_map(|shift| rho(part, shift))).unwrap();
            unsplit.extend([factor, part / factor]);
        }
    }
    primes.sort_unstable();
    primes
}

/// Every divisor of `n`, ascending. [`factorize`] plus O(d log d) for d of them.
/// Panics if `n` is 0.
#[track_caller]
pub fn divisors(n: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    let (mut previous, mut batch) = (1, 0);
    for prime in factorize(n) {
        // A repeated prime multiplies only the divisors that its last copy made.
        if prime != previous {
            (previous, batch) = (prime, divisors.len());
        }
        for index in divisors.len() - batch..divisors.len() {
            divisors.push(divisors[index] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// A proper factor of the composite `n`, if x^2 + `shift` cycles modulo that before modulo `n`.
fn rho(n: u64, shift: u64) -> Option<u64> {
    let step = |x| mul_add_mod(x, x, shift, n);
    let (mut slow, mut fast, mut gaps) = (2, 2, 1);
    loop {
        // One gcd serves a batch of steps, through the product of their gaps.
        for _ in 0..64 {
            (slow, fast) = (step(slow), step(step(fast)));
            match mul_add_mod(gaps, slow.abs_diff(fast), 0, n) {
                0 => return Some(gcd(gaps, n)).filter(|&factor| factor > 1),
                product => gaps = product,
            }
        }
        match gcd(gaps, n) {
            1 => continue,
            factor => return Some(factor),
        }
    }
}

fn mul_add_mod(a: u64, b: u64, addend: u64, modulus: u64) -> u64 {
    ((u128::from(a) * u128::from(b) + u128::from(addend)) % u128::from(modulus)) as u64
}
