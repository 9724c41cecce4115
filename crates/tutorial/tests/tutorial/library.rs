//! Section 6, and exercises 5 and 6: the game with our rules.

// No `main` is called, and each stage brings its own copy of the reader's modules.
#![allow(dead_code, clippy::duplicate_mod)]

mod levels {
    include!("../../stages/6_library.rs");

    /// The steps that clicks on a block can ask for.
    fn clicks(board: &Board, block: &Block) -> Vec<Step> {
        let edges = [vec2(0.5, 0.1), vec2(0.5, 0.9), vec2(0.1, 0.5), vec2(0.9, 0.5)];
        let points = block.cells().flat_map(|cell| edges.map(|edge| paint::corner(cell) + edge));
        points.filter_map(|point| step_at(board, point)).collect()
    }

    #[test]
    fn every_block_of_every_level_can_be_clicked_each_way_that_it_slides() {
        for Level { id, board, .. } in Level::all() {
            for block in board.ids() {
                let clicks = clicks(board, &board[block]);
                for direction in Direction::ALL {
                    let can_click = clicks.contains(&Step { block, direction });
                    assert_eq!(can_click, board[block].can_slide(direction), "{id}");
                }
            }
        }
    }

    #[test]
    fn the_levels_that_the_page_names_are_won_at_their_true_par() {
        for (id, par) in [("snag", 45), ("private-road", 17), ("bookends", 35), ("mirror-check", 5)]
        {
            assert!(wiggleroom_tutorial::PAGE.contains(id), "{id}");
            let level = Level::find(id).unwrap();
            let mut game = Game::new(level.board.clone());
            for step in shortest_way(game.board()).unwrap() {
                assert!(play(&mut game, step));
            }
            assert!(game.board().is_solved());
            assert_eq!((game.counts().steps, level.par.steps), (par, par));
            assert!(clicks(game.board(), &game.board().blocks()[0]).is_empty());
        }
    }

    #[test]
    fn a_blocked_step_is_not_counted() {
        let mut game = Game::new(Level::find("snag").unwrap().board.clone());
        let block = game.board().find("A").unwrap();
        assert!(!play(&mut game, Step { block, direction: Direction::Up }));
        assert_eq!(game.counts().steps, 0);
    }
}

mod answers {
    include!("../../stages/answers_5_and_6.rs");

    #[test]
    fn the_levels_come_round_again() {
        assert_eq!(level_after("Beginner").id, "intermediate");
        assert_eq!(level_after(Level::all().last().unwrap().id).id, "beginner");
        assert_eq!(level_after("1 2/0 3").id, "beginner");
    }

    #[test]
    fn the_eight_puzzle_on_the_page_is_won_in_5_steps() {
        let text = "1 2 3/5 7 6/4 0 8";
        assert!(wiggleroom_tutorial::PAGE.contains(text));
        let mut game = Game::new(choose(text).unwrap().1);
        for step in shortest_way(game.board()).unwrap() {
            assert!(play(&mut game, step));
        }
        assert_eq!((game.board().is_solved(), game.counts().steps), (true, 5));
    }

    #[test]
    fn an_id_is_still_a_level_and_a_slip_is_nothing() {
        assert_eq!(choose("snag").unwrap().0, "Snag");
        assert!(choose("").is_none() && choose("snagg").is_none());
    }
}
