//! A compact adjacency list over the nodes `0..n`, and the classic algorithms on it.
//! Below, n counts nodes and m edges. For BFS and Dijkstra, give [`Graph::nodes`] to `search`.
//!
//! ```
//! use graph::Graph;
//!
//! let roads = Graph::directed(3, [(0, 1, 7), (0, 2, 2), (2, 1, 3)]);
//! let costs = search::dijkstra(roads.nodes(), [(0, 0)], |town, cost, next| {
//!     for (to, toll) in roads.edges_from(town) {
//!         next.push(to, cost + toll);
//!     }
//! });
//! assert_eq!(costs.to(1), Some(5));
//! assert_eq!(roads.topological_order(), Some(vec![0, 2, 1]));
//! ```

mod adjacency;
mod order;
mod paths;
mod spanning;

pub use self::adjacency::{Edge, Graph};
pub use self::paths::NegativeCycle;
