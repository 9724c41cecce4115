//! Speed solving.
