//! Holds the examples, the end-to-end tests and the benchmarks.
