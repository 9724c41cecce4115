//! This crate is internal, and nothing but tests: each piece of Rust in these pages is compiled and run.

#![cfg(doctest)]

#[doc = include_str!("../../../README.md")]
struct Readme;

#[doc = include_str!("../../../docs/library.md")]
struct Library;

#[doc = include_str!("../../../docs/tutorial.md")]
struct Tutorial;
