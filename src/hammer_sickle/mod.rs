//! Hammer and Sickle: its combat system, inside a small campaign of our own.
