//! Scenes drawn for terminals, as pictures and as pages.
