//! The checker of BOJ 2252, which `just test 2252` uses because this file exists.
//! Any line of all the students is right if it obeys every comparison.

use jury::require;

fn main() {
    jury::check(|input, output, _answer| {
        let (n, comparisons): (usize, usize) = (input.read(), input.read());

        let mut places = vec![None; n + 1];
        for place in 0..n {
            let student: usize = output.read();
            require!((1..=n).contains(&student), "there is no student {student}");
            require!(places[student].is_none(), "student {student} stands in the line twice");
            places[student] = Some(place);
        }

        for _ in 0..comparisons {
            let (front, back): (usize, usize) = (input.read(), input.read());
            require!(places[front] < places[back], "student {front} must stand before {back}");
        }
    });
}
