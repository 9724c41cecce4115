//! The wooden look.
