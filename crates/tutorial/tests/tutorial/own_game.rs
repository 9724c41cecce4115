//! Sections 3 to 5, and exercises 1 to 4: the game with the reader's own rules.

// No `main` is called, and each stage brings its own copy of the reader's modules.
#![allow(dead_code, clippy::duplicate_mod)]

mod window {
    include!("../../stages/3_window.rs");

    #[test]
    fn random_steps_never_put_a_block_on_another_or_off_the_board() {
        let mut board = Board::new(PUZZLE, GOAL);
        let mut made = 0;
        for _ in 0..2000 {
            made += usize::from(board.step(any_step(&board)));
            let cells = (0..20).map(|index| Cell::new(index % 4, index / 4));
            assert_eq!(cells.filter(|&cell| board.block_at(cell).is_some()).count(), 18);
        }
        assert!(made > 50, "{made}");
    }
}

mod clicks {
    include!("../../stages/4_arrow.rs");

    fn pointed(board: &Board, x: f32, y: f32) -> Option<String> {
        let step = step_at(board, vec2(x, y))?;
        Some(format!("{} {:?}", board.blocks[step.block].label, step.direction))
    }

    #[test]
    fn the_triangle_under_the_pointer_chooses() {
        let board = Board::new("AA./..B/..B", ".../AA./...");
        for (x, y, expected) in [
            (1.4, 0.15, "A Up"), // The point in the page's picture.
            (1.4, 0.85, "A Down"),
            (1.9, 0.5, "A Right"),
            (0.1, 0.5, "A Left"),
            (2.15, 1.6, "B Left"),
            (2.5, 2.2, "B Down"),
        ] {
            assert_eq!(pointed(&board, x, y).as_deref(), Some(expected));
        }
    }

    #[test]
    fn a_gap_and_the_outside_have_no_arrow() {
        let board = Board::new("AA./..B/..B", ".../AA./...");
        for (x, y) in [(0.5, 1.5), (-0.5, 0.5), (0.5, -0.5), (3.5, 1.5), (2.5, 3.5)] {
            assert_eq!(pointed(&board, x, y), None);
        }
    }

    #[test]
    fn a_click_wins_and_then_no_more_are_taken() {
        let mut board = Board::new("AA./..B/..B", ".../AA./...");
        assert!(!board.step(step_at(&board, vec2(1.0, 0.1)).unwrap()));
        assert!(board.step(step_at(&board, vec2(1.0, 0.9)).unwrap()));
        assert!(board.is_solved());
        assert_eq!(pointed(&board, 1.0, 1.9), None);
    }
}

mod hints {
    include!("../../stages/5_search.rs");

    use wiggleroom_core::Metric;
    use wiggleroom_solver::{Options, solve};
    use wiggleroom_tutorial::PAGE;

    /// The length of the reader's way, after it has been played and held against our solver's.
    fn checked_par(puzzle: &str, goal: &str) -> Option<usize> {
        let mut board = Board::new(puzzle, goal);
        let way = search::shortest_way(&board);
        for &step in way.iter().flatten() {
            assert!(board.step(step));
        }
        assert_eq!(board.is_solved(), way.is_some());

        let ours = format!("{puzzle}\n\n{goal}").parse().unwrap();
        let mut options = Options::default();
        options.metric = Some(Metric::Step);
        let length = solve(&ours, &options).solution().map(|solution| solution.length as usize);
        assert_eq!(way.map(|way| way.len()), length, "{puzzle}");
        length
    }

    #[test]
    fn the_first_puzzle_takes_28_steps() {
        assert_eq!(checked_par(PUZZLE, GOAL), Some(28));
    }

    #[test]
    fn each_puzzle_of_exercise_1_has_the_par_that_the_page_gives() {
        let rows = PAGE.lines().map(|line| line.split('`').collect::<Vec<_>>());
        let rows: Vec<_> = rows
            .filter(|row| row.len() == 5 && row[0].contains('|') && row[1].contains('/'))
            .collect();
        assert_eq!(rows.len(), 4);
        for row in rows {
            let par = row[4].trim_matches([' ', '|']).parse().unwrap();
            assert_eq!(checked_par(row[1], row[3]), Some(par));
        }
    }

    #[test]
    fn blocks_that_the_goal_names_are_told_apart() {
        assert_eq!(checked_par("AB/C.", "BA/C."), None);
        assert_eq!(checked_par("AB/C.", "B./.."), Some(3));
    }

    #[test]
    fn each_hint_is_a_step_nearer_and_a_won_game_has_none() {
        let mut board = Board::new("AA../AAB./..B./.CC.", "..../..../..AA/..AA");
        for _ in 0..9 {
            assert!(board.step(find_hint(&board).unwrap()));
        }
        assert!(board.is_solved() && find_hint(&board).is_none());
    }

    #[test]
    #[should_panic = "# is neither a capital letter nor a dot"]
    fn a_wall_is_refused_rather_than_taken_for_a_block() {
        Board::new("A#/..", "../.A");
    }
}

mod answers {
    include!("../../stages/answers_1_to_4.rs");

    #[test]
    fn a_plan_is_played_counted_and_undone() {
        let start = Board::new(PUZZLE, GOAL);
        let (mut board, mut history) = (start.clone(), Vec::new());
        for step in search::shortest_way(&board).unwrap() {
            assert!(play(&mut board, &mut history, step));
        }
        assert!(board.is_solved());
        // The page says so, and that 30 moves will do.
        assert_eq!((history.len(), count_moves(&history)), (45, 36));
        assert_eq!(wiggleroom_core::Level::find("snag").unwrap().par.moves, 30);

        for _ in 0..46 {
            undo(&mut board, &mut history);
        }
        assert!(history.is_empty() && board.blocks == start.blocks);
    }

    #[test]
    fn a_blocked_step_is_not_remembered_and_a_corner_is_one_move() {
        let (mut board, mut history) = (Board::new("AB/..", "../.A"), Vec::new());
        for direction in [Direction::Right, Direction::Down, Direction::Right] {
            play(&mut board, &mut history, Step { block: 0, direction });
        }
        assert_eq!((history.len(), count_moves(&history)), (2, 1));
    }
}
