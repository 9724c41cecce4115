//! What the game sounds like.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Context, Event, Key, Modifiers, vec2};
use wiggleroom_core::{BlockId, Direction};
use wiggleroom_gui::{App, Cue, Effect, Host};
use wiggleroom_play::presenter::{Arrival, Outgoing, Wanted};
use wiggleroom_play::worker::OnTheSpot;
use wiggleroom_play::{Found, Session, Start};

use crate::player::Player;

const RATE: u32 = 48_000;
const BLOCKS: &str = "BCCD/EAAF/EAAF/.H.I/G..J";
const TILES: &str = "2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 0";

#[derive(Clone, Default)]
struct Ears(Rc<RefCell<Vec<Effect>>>);

impl Host for Ears {
    fn play(&mut self, effect: Effect) {
        self.0.borrow_mut().push(effect);
    }

    fn open(&mut self, _: &Context, _: Wanted) {}

    fn save(&mut self, _: &Context, _: Outgoing) {}

    fn read(&mut self, _: &Context, _: wiggleroom_play::screenshot::Question) {}

    fn arrivals(&mut self, _: &Context) -> Vec<Arrival> {
        Vec::new()
    }

    fn licences(&mut self, _: &Context) -> Option<&str> {
        None
    }
}

impl Ears {
    /// What has been played since this was last asked.
    fn effects(&self) -> Vec<Effect> {
        self.0.take()
    }

    fn cues(&self) -> Vec<Cue> {
        self.effects().iter().map(|effect| effect.cue).collect()
    }
}

fn listening_to(puzzle: &str) -> (Player, Ears) {
    let (mut player, ears) = (Player::of(puzzle), Ears::default());
    let start = Start::Game(Found::read(puzzle.as_bytes()).unwrap().save);
    let session = Session::new(Box::new(player.store.clone()), Box::<OnTheSpot>::default(), start);
    let app = App::new(&player.window.ctx, session, Box::new(ears.clone()));
    *player.window.state_mut() = Some(app);
    player.settle();
    (player, ears)
}

fn labelled(player: &Player, label: &str) -> BlockId {
    let board = player.board();
    board.ids().find(|&id| board[id].label() == label).unwrap()
}

fn push(player: &mut Player, label: &str, direction: Direction) {
    player.wait(1.0);
    player.click_block(labelled(player, label), direction);
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The root mean square of its frequencies, in hertz.
fn brightness(samples: &[f32]) -> f32 {
    let slopes: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (energy(&slopes) / energy(samples)).sqrt() * RATE as f32 / std::f32::consts::TAU
}

#[test]
fn a_block_slides_by_its_size_knocks_when_blocked_and_wins() {
    let (mut player, ears) = listening_to(BLOCKS);
    push(&mut player, "A", Direction::Down);
    push(&mut player, "H", Direction::Left);
    push(&mut player, "A", Direction::Down);
    push(&mut player, "A", Direction::Down);
    let [small, big] = [1, 4].map(|cells| Cue::Slide { cells });
    assert_eq!(ears.cues(), [Cue::Knock, small, big, big, Cue::Win]);
    player.wait(5.0);
    assert_eq!(ears.cues(), []);
}

#[test]
fn a_run_of_tiles_is_one_slide_by_its_length() {
    let (mut player, ears) = listening_to(TILES);
    push(&mut player, "4", Direction::Down);
    assert_eq!(ears.cues(), [Cue::Slide { cells: 3 }]);
}

#[test]
fn a_held_key_or_a_drag_that_pushes_does_not_rattle() {
    let (mut player, ears) = listening_to(BLOCKS);
    let middle = player.block(labelled(&player, "A")).center();
    player.frame([Event::PointerMoved(middle), Player::button(middle, true)]);
    for pull in 1..30 {
        player.frame([Event::PointerMoved(middle + vec2(0.0, 5.0 * pull as f32))]);
        player.wait(0.2);
    }
    player.send(Player::button(middle + vec2(0.0, 150.0), false));
    assert_eq!(ears.cues(), [Cue::Knock]);

    player.wait(1.0);
    for _ in 0..30 {
        player.strike(Modifiers::NONE, Key::ArrowDown);
        player.wait(0.05);
    }
    assert_eq!(ears.cues(), [Cue::Knock]);
}

#[test]
fn fast_play_is_heard_move_by_move_but_does_not_pile_up() {
    let one_second_of = |moves: usize| {
        let (mut player, ears) = listening_to(TILES);
        for key in [Key::ArrowRight, Key::ArrowLeft].into_iter().cycle().take(moves) {
            player.strike(Modifiers::NONE, key);
            player.wait(1.0 / moves as f64);
        }
        let effects = ears.effects();
        (effects.len(), effects.iter().map(|effect| energy(&effect.samples(RATE))).sum::<f32>())
    };
    let [(_, unhurried), (heard_of_15, at_15), (heard_of_60, at_60)] =
        [4, 15, 60].map(one_second_of);
    assert_eq!((heard_of_15, heard_of_60), (15, 20));
    assert!(at_15.max(at_60) < 1.5 * unhurried, "{unhurried}, {at_15}, {at_60}");
}

#[test]
fn the_switch_silences_it() {
    let (mut player, ears) = listening_to(BLOCKS);
    player.choose(&["View", "Sound"]);
    player.press(Key::Escape);
    push(&mut player, "H", Direction::Left);
    player.reads("Steps: 1");
    assert_eq!(ears.cues(), []);

    player.choose(&["View", "Sound"]);
    player.press(Key::Escape);
    push(&mut player, "H", Direction::Right);
    assert_eq!(ears.cues(), [Cue::Slide { cells: 1 }]);
}

#[test]
fn every_sound_is_soft_and_begins_and_ends_without_a_click() {
    let slides = [1, 2, 4, 400].map(|cells| Cue::Slide { cells });
    for cue in slides.into_iter().chain([Cue::Knock, Cue::Win]) {
        for (seed, rate) in [(1, RATE), (2, RATE), (3, 44_100), (4, 16_000), (5, 96_000)] {
            let samples = Effect { cue, volume: 1.0, seed }.samples(rate);
            let ends = [samples[0], samples[1], samples[samples.len() - 1]];
            assert!((0.05..0.4).contains(&peak(&samples)), "{cue:?}: {}", peak(&samples));
            assert!(peak(&ends) < 0.005, "{cue:?}: {ends:?}");
            assert!(rate != RATE || brightness(&samples) < 1500.0, "{cue:?}");
        }
    }
}

#[test]
fn slides_differ_a_little_and_a_big_block_is_deeper() {
    let slide = |cells, seed| Effect { cue: Cue::Slide { cells }, volume: 1.0, seed }.samples(RATE);
    assert_ne!(slide(1, 1), slide(1, 2));
    assert!(brightness(&slide(4, 1)) < 0.85 * brightness(&slide(1, 1)));
}
