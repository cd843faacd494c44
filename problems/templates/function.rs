//! {{problem}}.

{{signature}} {
    todo!()
}

fn main() {
    programmers::serve(solution)
}
