//! Reading a Klotski or a Rush Hour: its blocks, the one to free, and where that must go.

use wiggleroom_core::{Block, Board, Cell, Floor, Grid, Size};

use crate::lattice::Lattice;
use crate::odds::{mean, sort_by_cost};
use crate::reading::{Assumption, Genre, Guess, Reading};
use crate::tiling::{Content, Piece, tilings};
use crate::views::Place;

/// What another reading nearly as good as this has otherwise is doubtful.
const DOUBT: f32 = 2.5;

pub(crate) fn read(lattice: &Lattice, said: &Grid<Place>, genre: Genre) -> Option<Guess> {
    let (size, all) = (lattice.size, tilings(said, genre));
    let best = all.first()?;
    let rivals: Vec<_> = all.iter().take_while(|other| other.cost < best.cost + DOUBT).collect();
    let is_doubtful = |piece: &&Piece| {
        rivals.iter().any(|rival| !rival.pieces.contains(piece))
            || piece.cells().any(|cell| piece.regret(said, cell) > DOUBT)
    };
    let mut doubtful: Vec<Cell> =
        best.pieces.iter().filter(is_doubtful).flat_map(|piece| piece.cells()).collect();

    let with = |content: Content| {
        best.pieces.iter().copied().filter(move |piece| piece.content == content)
    };
    let mut ranked: Vec<Piece> = with(Content::Block).collect();
    let looks =
        |piece: &Piece| mean(piece.cells().map(|cell| said[cell].target())).clamp(-5.0, 3.0);
    let odds = |piece: &Piece| looks(piece) + habit(*piece, genre, size);
    sort_by_cost(&mut ranked, |piece| -odds(piece));
    let [target, second, ..] = ranked[..] else { return None };
    let exit = exit(target, &ranked, genre, size);
    let is_usual = genre.rarity_of(size) == 0.0
        && (genre == Genre::Klotski || target.is_in_usual_lane(size) && exit.column > 0);
    let is_close = odds(&target) < odds(&second) + DOUBT;
    let is_outshone = ranked.iter().any(|other| looks(other) > looks(&target).max(-2.0) + 0.5);
    let assumptions = [
        (is_close || is_outshone).then_some(Assumption::BlockToFree),
        (!is_usual).then_some(Assumption::Exit),
    ];

    let mut floor = Grid::filled(size, Floor::Open);
    for Piece { position, .. } in with(Content::Wall) {
        // What seems to wall up the exit is more likely an arrow that points at it.
        if target.size.contains(position - exit) {
            doubtful.push(position);
        } else {
            floor[position] = Floor::Wall;
        }
    }
    let mut builder = Board::builder(floor);
    // In the texts of Rush Hour, `X` and `o` mean other things.
    let mut labels = ('B'..='Z').chain('a'..='z').filter(|label| !"XxOo".contains(*label));
    for piece in with(Content::Block) {
        let label = if piece == target { 'A' } else { labels.next()? };
        let block = Block::new(&label.to_string(), piece.cells());
        let lane = block.long_axis().filter(|_| genre == Genre::RushHour);
        let id = builder.add(lane.into_iter().fold(block, Block::along));
        if piece == target {
            builder.target(id, exit);
        }
    }
    let reading = Reading {
        board: builder.build().ok()?,
        genre,
        is_picture: false,
        corners: lattice.corners,
        doubtful: size.cells().filter(|cell| doubtful.contains(cell)).collect(),
        assumptions: assumptions.into_iter().flatten().collect(),
    };
    let wavering =
        mean(said.values().iter().map(|cell| cell.content().into_iter().fold(f32::MAX, f32::min)));
    // A nearly empty board fits any plain surface, and one of like blocks any keypad.
    let bareness = 4_usize.saturating_sub(ranked.len()) as f32;
    let sameness = if ranked.iter().all(|piece| piece.size == target.size) { 6.0 } else { 0.0 };
    let doubt = (doubtful.len() as f32 / size.area() as f32 - 0.5).max(0.0);
    let misfit = best.cost / 3.0 + 8.0 * wavering + 2.0 * bareness + sameness + 16.0 * doubt;
    Some(Guess { reading, misfit })
}

/// How much its shape and place speak for a block's being the one to free, as a logit.
fn habit(piece: Piece, genre: Genre, size: Size) -> f32 {
    match genre {
        Genre::RushHour if piece.is_in_usual_lane(size) => 5.0 - (piece.size.width - 2) as f32,
        Genre::RushHour => 0.0,
        _ => 3.0 * piece.size.area() as f32,
    }
}

/// Where the block to free must go. Few games draw that in a way that could be told from a frame.
fn exit(target: Piece, blocks: &[Piece], genre: Genre, size: Size) -> Cell {
    let Cell { column, row } = target.position;
    let right = (size.width - target.size.width) as i32;
    let bottom = (size.height - target.size.height) as i32;
    // No car gets past another in its own lane.
    let is_ahead = |car: &Piece| {
        let way = car.position - target.position;
        match (target.size.height, car.size.height) {
            (1, 1) => way.row == 0 && way.column > 0,
            (2.., 2..) => way.column == 0 && way.row > 0,
            _ => false,
        }
    };
    let must_turn =
        |is_there: bool| blocks.iter().any(is_ahead) || is_there && !target.is_in_usual_lane(size);
    match genre {
        Genre::RushHour if target.size.height == 1 => {
            Cell::new(if must_turn(column == right) { 0 } else { right }, row)
        }
        Genre::RushHour => Cell::new(column, if must_turn(row == bottom) { 0 } else { bottom }),
        _ if size.width > size.height => {
            Cell::new(if column == right { 0 } else { right }, bottom / 2)
        }
        _ => Cell::new(right / 2, bottom),
    }
}
