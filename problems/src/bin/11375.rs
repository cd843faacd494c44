//! BOJ 11375. One job a worker and one worker a job: a bipartite matching. O(E √V).

use fastio::OneBased;
use flow::bipartite_matching;

fn main() {
    let (mut input, mut out) = fastio::stdio();
    let (workers, jobs) = input.read();
    let skills = (0..workers).flat_map(|worker| {
        let count = input.read();
        input.vec(count).into_iter().map(move |OneBased(job)| (worker, job))
    });
    out.line(bipartite_matching(workers, jobs, skills).iter().flatten().count());
}
