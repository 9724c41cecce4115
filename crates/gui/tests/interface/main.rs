//! The interface, driven by pointer and keyboard events and read by its accessible names.

mod coach;
mod editor;
mod files;
mod fingers;
mod games;
mod player;
mod small_screens;
mod speed;
