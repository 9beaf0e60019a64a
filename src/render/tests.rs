//! Drawings of made-up scenes.
