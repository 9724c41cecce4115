//! The game in other languages.
