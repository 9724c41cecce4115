//! The home screen, the calendar and what follows a win.

use super::*;

#[test]
fn a_first_start_has_every_entry_and_enter_leads_through_the_lessons() {
    let mut player = Player::new(Start::Resume);
    for entry in [
        "First Lesson",
        "Today's Puzzle",
        "Let Me Out",
        "The Time Waster",
        "Eight",
        "Double Parked",
        "Campaign",
        "Solve My Puzzle",
        "Speed Solving",
    ] {
        player.sees(entry);
    }
    player.type_in("\n ss");
    player.sees("Perfect!");
    player.type_in("\n");
    player.sees("Excuse Me");
    player.click_on("Home");
    player.sees("Continue 2. Excuse Me");
    player.type_in("q");
    assert!(player.app.has_left);
}

#[test]
fn solve_my_puzzle_shows_the_solution_of_what_is_typed_or_pasted() {
    for is_pasted in [false, true] {
        let mut player = Player::new(Start::Resume);
        player.click_on("Solve My Puzzle");
        player.type_in("1 2 3/4 4 5/7 8 0\n");
        player.sees("appears twice");
        player.control('u');
        match is_pasted {
            true => player.send(Event::Paste("1 2 3\r4 0 5\r7 8 6".into())),
            false => player.type_in("1 2 3/4 0 5/7 8 6\n"),
        }
        player.wait(0);
        player.sees("A shortest solution");
    }
}

#[test]
fn the_calendar_opens_a_day_and_shows_its_lines_to_share() {
    let mut player = Player::new(Start::Resume);
    player.click_on("Daily Calendar");
    player.sees("Streak 0 · Longest 0 · Solved 0");
    player.type_in("\n");
    let day = player.app.session().round().day().unwrap();
    player.type_in("H");
    player.wait(0);
    player.key(KeyCode::End);
    let steps = Vec::from_iter(
        player.app.session().shown().played().iter().flat_map(|one| one.steps().to_vec()),
    );
    player.key(KeyCode::Esc);
    for step in steps {
        player.app.presenter.apply(wiggleroom_play::Command::Click(step.block, step.direction));
    }
    player.wait(0);
    player.sees("C Share");
    player.type_in("c");
    player.sees("★☆☆");
    player.sees(&format!("wiggleroom play {}", day.id()));
}
