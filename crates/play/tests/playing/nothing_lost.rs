//! Two copies of the game on one store, under random commands, reloads and time: no move or draft
//! becomes unreachable, the clock never stands with an unmarked game in view, and one win makes
//! one record.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Dice, Game, Move, Step};
use wiggleroom_play::presenter::Tab;
use wiggleroom_play::{Action, Command, Event, Id, Memory, Record, Start, Store, Watch};

use crate::player::{Player, copy_of};
use crate::random::{any_action, any_start};

/// A puzzle and the steps made on it, the undone ones too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Work(Board, Vec<Step>);

impl Work {
    fn of(game: &Game) -> Self {
        let moves = game.played().iter().chain(game.undone());
        Self(game.start().clone(), moves.flat_map(Move::steps).copied().collect())
    }

    fn holds(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1.starts_with(&other.1)
    }
}

/// What one copy has in hand.
struct InHand {
    game: (Id, Work),
    draft: Option<Board>,
}

impl InHand {
    fn of(player: &Player) -> Self {
        let game = (player.round().id().clone(), Work::of(player.round().game()));
        Self { game, draft: player.editor().map(|editor| editor.board().clone()) }
    }
}

/// What the test knows that the players have made, and have not taken up again.
#[derive(Default)]
struct Ledger {
    games: Vec<(Id, Work)>,
    drafts: Vec<Board>,
    wins: HashMap<Id, HashSet<Work>>,
    /// Games that went on from a review, and so may end as the reviewed game did.
    branches: HashSet<Id>,
    seen: Seen,
}

/// How often each promise was put to the test.
#[derive(Debug, Default)]
struct Seen {
    games: usize,
    drafts: usize,
    wins: usize,
    wins_again: usize,
    clocks: usize,
    dnfs: usize,
}

fn game_clock(player: &Player) -> Duration {
    Save::from_xml(&player.to_xml()).unwrap().time
}

fn records(store: &Memory) -> Vec<String> {
    store.list("records").unwrap()
}

fn is_dnf(store: &Memory, name: &str) -> bool {
    String::from_utf8(store.read(name).unwrap().unwrap()).unwrap().contains(r#""dnf":true"#)
}

fn wins(store: &Memory) -> usize {
    records(store).iter().filter(|name| !is_dnf(store, name)).count()
}

impl Ledger {
    fn put_aside(&mut self, before: InHand, after: Option<&InHand>, is_drawn: bool) {
        if after.is_none_or(|after| after.game.0 != before.game.0) && !before.game.1.1.is_empty() {
            self.games.push(before.game);
        }
        self.drafts.extend(before.draft.filter(|_| is_drawn));
    }

    /// What a player has in hand again is theirs to change.
    fn take_up(&mut self, in_hand: &InHand) {
        let (id, work) = &in_hand.game;
        self.games.retain(|(other, left)| other != id || !work.holds(left));
        self.drafts.retain(|left| Some(left) != in_hand.draft.as_ref());
    }

    fn check_win(&mut self, player: &Player, new_records: usize) {
        let (id, is_won) = (player.round().id(), player.events.contains(&Event::Won));
        let is_new = is_won
            && self.wins.entry(id.clone()).or_default().insert(Work::of(player.round().game()));
        let may_be_old = self.branches.contains(id) && new_records == 0;
        assert!(
            new_records == usize::from(is_new) || may_be_old,
            "{new_records} records for a win"
        );
        self.seen.wins += new_records;
        self.seen.wins_again += usize::from(is_won && !is_new);
    }

    fn check_clock(&mut self, player: &mut Player, milliseconds: u64) {
        let is_fair_and_in_view = |player: &Player| {
            let round = player.round();
            let is_in_view = !player.is_paused() && player.board() == round.game().board();
            is_in_view && round.is_begun() && !round.is_won() && round.mark().is_none()
        };
        let (id, was_in_view) = (player.round().id().clone(), is_fair_and_in_view(player));
        let before = game_clock(player);
        player.wait(milliseconds);
        if was_in_view && *player.round().id() == id {
            assert_eq!(game_clock(player) - before, Duration::from_millis(milliseconds));
            self.seen.clocks += 1;
        }
        assert!(!is_fair_and_in_view(player) || player.is_timing());
    }

    /// Finds everything again as a player would: in the recent games, the drafts and the records.
    fn check_reachable(&mut self, store: &Memory) {
        let record =
            |name: &String| Record::from_json(&store.read(name).unwrap().unwrap()).unwrap();
        let mut games: Vec<Work> = records(store)
            .iter()
            .flat_map(|name| record(name).games().unwrap())
            .map(|game| Work::of(&game))
            .collect();
        // A relay shows the boards that it has solved only once it is over.
        let mut relays = Vec::new();
        let (mut drafts, mut player) = (Vec::new(), Player::on(copy_of(store), Start::Resume));
        player.does(Command::Return);
        for card in player.cards(Tab::Recent) {
            player.does(card.action);
            let round = player.round();
            games.push(Work::of(round.game()));
            relays.extend((round.counts() != round.game().counts()).then(|| round.id().clone()));
            for command in [Command::Undo, Command::Redo] {
                while player.editor().is_some() && player.accepts(&command) {
                    drafts.push(player.board().clone());
                    player.does(command.clone());
                }
            }
            drafts.extend(player.editor().map(|editor| editor.board().clone()));
        }
        assert_eq!(player.notices(), [""; 0]);
        for (id, left) in &self.games {
            assert!(
                games.iter().any(|game| game.holds(left)) || relays.contains(id),
                "a game is lost: {left:?}"
            );
        }
        self.drafts
            .iter()
            .for_each(|left| assert!(drafts.contains(left), "a draft is lost:\n{left}"));
        self.seen.games += self.games.len();
        self.seen.drafts += self.drafts.len();
    }
}

fn play(seed: u64, seen: Seen) -> Seen {
    let (mut dice, store) = (Dice::new(seed), Memory::default());
    let mut ledger = Ledger { seen, ..Ledger::default() };
    let mut copies = [0, 1].map(|_| (Player::on(store.clone(), Start::Resume), false));
    let mut turn = 0;
    for step in 1..=600 {
        turn ^= usize::from(dice.below(12) == 0);
        let (player, is_drawn) = &mut copies[turn];
        let (before, recorded) = (InHand::of(player), wins(&store));
        player.events.clear();
        if dice.below(40) == 0 {
            player.presenter.close();
            ledger.put_aside(before, None, std::mem::take(is_drawn));
            // A session is given its seed only after its first deal.
            let start =
                Some(any_start(&mut dice)).filter(|start| !matches!(start, Start::Tiles(..)));
            let start = start.filter(|_| dice.below(2) == 0).unwrap_or(Start::Resume);
            *player = Player::on(store.clone(), start);
        } else {
            let action = any_action(&mut dice, player);
            player.does(action.clone());
            let after = InHand::of(player);
            if action == Command::Watch(Watch::PlayOn).into() && after.game.0 != before.game.0 {
                ledger.branches.insert(after.game.0.clone());
            }
            let has_left_draft = player.events.contains(&Event::Jumped);
            let is_edit = matches!(action, Action::Do(Command::Edit(_)) | Action::EditGame);
            *is_drawn |= is_edit && after.draft != before.draft;
            ledger.put_aside(before, Some(&after), has_left_draft && std::mem::take(is_drawn));
            ledger.check_win(player, wins(&store) - recorded);
        }
        ledger.check_clock(player, [0, 300, 20_000][dice.below(3)]);
        copies.iter().for_each(|(player, _)| ledger.take_up(&InHand::of(player)));
        if step % 150 == 0 {
            ledger.check_reachable(&store);
        }
    }
    for (mut player, is_drawn) in copies {
        player.presenter.close();
        ledger.put_aside(InHand::of(&player), None, is_drawn);
    }
    ledger.check_reachable(&store);
    ledger.seen.dnfs += records(&store).len() - wins(&store);
    ledger.seen
}

#[test]
fn no_work_is_lost_no_clock_stands_and_one_win_makes_one_record() {
    let seeds = std::env::var("WIGGLEROOM_TEST_SEEDS").map_or(14, |count| count.parse().unwrap());
    let seen = (0..seeds).fold(Seen::default(), |seen, seed| {
        println!("seed {seed}");
        play(seed, seen)
    });
    let Seen { games, drafts, wins, wins_again, clocks, dnfs } = seen;
    assert!(dnfs > 10, "{seen:?}");
    assert!(games > 200 && drafts > 20 && wins > 20 && wins_again > 0 && clocks > 500, "{seen:?}");
}
