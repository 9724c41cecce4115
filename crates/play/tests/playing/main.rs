//! A session as its front ends use it: commands in, a view out, with the test setting the pace.

mod any_input;
mod backups;
mod boards;
mod cars;
mod coach;
mod daily;
mod editor;
mod editor_rules;
mod every_rule;
mod following;
mod games;
mod home;
mod nothing_lost;
mod player;
mod presenter;
mod puzzles;
mod random;
mod records;
mod rules;
mod screenshots;
mod speed;
mod storage;
mod teaching;
mod watching;
mod winning;
