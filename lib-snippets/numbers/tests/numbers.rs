use numbers::*;
use rng::Rng;

fn trial_division(mut n: u64) -> Vec<u64> {
    let (mut factors, mut factor) = (vec![], 2);
    while factor * factor <= n {
        if n % factor == 0 {
            factors.push(factor);
            n /= factor;
        } else {
            factor += 1;
        }
    }
    factors.extend((n > 1).then_some(n));
    factors
}

#[test]
fn gcd_and_lcm_agree_with_trying_every_number() {
    for (a, b) in (-20..=20i64).flat_map(|a| (-20..=20i64).map(move |b| (a, b))) {
        let greatest = (1..=a.abs().max(b.abs())).rfind(|d| a % d == 0 && b % d == 0);
        let least = (1..=(a * b).abs()).find(|m| m % a == 0 && m % b == 0);
        assert_eq!((gcd(a, b), lcm(a, b)), (greatest.unwrap_or(0), least.unwrap_or(0)));
    }
    assert_eq!(lcm(u64::MAX, u64::MAX), u64::MAX);
}

#[test]
fn extended_gcd_gives_small_bezout_coefficients() {
    let mut rng = Rng::new(1);
    let mut number = || {
        let choices = [0, 1, -6, i64::MAX, -i64::MAX, rng.between(-i64::MAX, i64::MAX)];
        *rng.pick(&choices)
    };
    for (a, b) in (0..2_000).map(|_| (number(), number())) {
        let (g, x, y) = extended_gcd(a, b);
        assert_eq!((g, a as i128 * x as i128 + b as i128 * y as i128), (gcd(a, b), g as i128));
        assert!(x.abs().max(y.abs()) <= a.abs().max(b.abs()));
    }
}

#[test]
fn small_numbers_agree_with_trial_division() {
    let sieve = Sieve::up_to(71 * 71);
    for n in 1..=71 * 71 {
        let factors = trial_division(n);
        assert_eq!(factorize(n), factors);
        assert!(sieve.factorize(n as usize).iter().map(|&p| p as u64).eq(factors.clone()));
        assert_eq!([is_prime(n), sieve.is_prime(n as usize)], [factors == [n]; 2]);
    }
    for n in 1..400 {
        assert_eq!(divisors(n), Vec::from_iter((1..=n).filter(|d| n % d == 0)));
    }
    assert_eq!([0, 1, 2, 3, 4].map(|limit| Sieve::up_to(limit).primes().count()), [0, 0, 1, 2, 2]);
    assert!(!is_prime(0));
}

#[test]
fn large_products_factor_as_their_halves_do() {
    let mut rng = Rng::new(2);
    let random = (0..60).map(|_| (rng.bits() >> 32, rng.bits() >> 32));
    let top_prime = 4_294_967_291;
    let hard =
        [(top_prime, top_prime), (top_prime, 4_294_967_279), (1_000_003 * 1_000_003, 1_000_003)];
    // These pass Miller-Rabin for all prime bases up to 7, and up to 31.
    let pseudoprimes = [(151 * 751, 28_351), (149_491 * 747_451, 34_233_211)];
    for (a, b) in random.chain(hard).chain(pseudoprimes).chain([((1 << 32) + 1, (1 << 32) - 1)]) {
        let mut expected = [trial_division(a), trial_division(b)].concat();
        expected.sort();
        assert_eq!(factorize(a * b), expected);
    }
    assert_eq!((u64::MAX - 99..=u64::MAX).rfind(|&n| is_prime(n)), Some(u64::MAX - 58));
}

#[test]
fn pow_mod_agrees_with_repeated_multiplication() {
    let mut rng = Rng::new(3);
    for modulus in [1, 2, 1_000, u64::MAX] {
        let (base, mut power) = (rng.bits(), 1 % modulus);
        for exponent in 0..70 {
            assert_eq!(pow_mod(base, exponent, modulus), power);
            power = (power as u128 * base as u128 % modulus as u128) as u64;
        }
    }
}
