//! The package needs one target even before it holds a problem. Solutions are in `bin/`.
