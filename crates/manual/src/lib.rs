//! This crate is internal, and nothing but tests: each piece of Rust in these pages is compiled and run.
//! The tutorial has a crate of its own.

#![cfg(doctest)]

#[doc = include_str!("../../../README.md")]
struct Readme;

#[doc = include_str!("../../../docs/library.md")]
struct Library;
