//! The interface, driven by pointer and keyboard events and read by its accessible names.

mod cars;
mod coach;
mod editor;
mod files;
mod fingers;
mod following;
mod games;
mod home;
mod languages;
mod learning;
mod other_rules;
mod player;
mod screenshots;
mod small_screens;
mod sound;
mod speed;
mod winning;
mod wood;
