//! A session as its front ends use it: commands in, a view out, with the test setting the pace.

mod any_input;
mod coach;
mod editor;
mod player;
mod puzzles;
mod records;
mod rules;
mod storage;
mod watching;
