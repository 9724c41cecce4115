//! A session as its front ends use it: commands in, a view out, with the test setting the pace.

mod any_input;
mod backups;
mod coach;
mod editor;
mod games;
mod nothing_lost;
mod player;
mod presenter;
mod puzzles;
mod random;
mod records;
mod rules;
mod storage;
mod watching;
