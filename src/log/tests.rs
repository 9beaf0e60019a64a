//! The log against damage, reordering and forks.
