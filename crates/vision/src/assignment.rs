//! Giving each cell a tile of its own.

/// For each cell, what each tile would cost there. There are as many tiles as cells.
pub(crate) struct Costs(pub(crate) Vec<Vec<f32>>);

impl Costs {
    /// Each cell's tile, at the least cost in all: the Hungarian method (Kuhn, 1955).
    pub(crate) fn assign(&self) -> Vec<usize> {
        let count = self.0.len();
        // One more tile, that is nobody's, starts each cell's augmenting path.
        let mut holders = vec![None; count + 1];
        let (mut cell_prices, mut tile_prices) = (vec![0.0; count], vec![0.0; count + 1]);
        for newcomer in 0..count {
            holders[count] = Some(newcomer);
            let (mut slack, mut before) = (vec![f32::MAX; count + 1], vec![count; count + 1]);
            let (mut is_reached, mut tile) = (vec![false; count + 1], count);
            while let Some(cell) = holders[tile] {
                is_reached[tile] = true;
                let mut nearest = None;
                for other in (0..count).filter(|&other| !is_reached[other]) {
                    let reduced = self.0[cell][other] - cell_prices[cell] - tile_prices[other];
                    if reduced < slack[other] {
                        (slack[other], before[other]) = (reduced, tile);
                    }
                    nearest = nearest.filter(|&best| slack[best] <= slack[other]).or(Some(other));
                }
                tile = nearest.expect("a tile is left for each cell");
                let gain = slack[tile];
                for other in 0..=count {
                    match holders[other].filter(|_| is_reached[other]) {
                        Some(holder) => {
                            cell_prices[holder] += gain;
                            tile_prices[other] -= gain;
                        }
                        None => slack[other] -= gain,
                    }
                }
            }
            while tile != count {
                (holders[tile], tile) = (holders[before[tile]], before[tile]);
            }
        }
        let held = |cell| holders.iter().position(|&holder| holder == Some(cell));
        (0..count).filter_map(held).collect()
    }

    pub(crate) fn total(&self, tiles: &[usize]) -> f32 {
        self.0.iter().zip(tiles).map(|(costs, &tile)| costs[tile]).sum()
    }

    /// The pairs of cells whose tiles could change places for less than this, and for how much.
    pub(crate) fn close_calls(&self, tiles: &[usize], margin: f32) -> Vec<(f32, [usize; 2])> {
        let pairs = (0..tiles.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        let cost = |cell: usize, like: usize| self.0[cell][tiles[like]];
        let extra = |[a, b]: [usize; 2]| cost(a, b) + cost(b, a) - cost(a, a) - cost(b, b);
        pairs.map(|pair| (extra(pair), pair)).filter(|(extra, _)| *extra < margin).collect()
    }

    /// Half of all orders cannot be solved, and a game seldom shows one of those. So where this
    /// one cannot, its closest call is taken the other way. Gives the cells of all close calls.
    pub(crate) fn settle(
        &self,
        tiles: &mut [usize],
        margin: f32,
        is_solvable: &dyn Fn(&[usize]) -> bool,
    ) -> Vec<usize> {
        let mut calls = self.close_calls(tiles, margin);
        crate::odds::sort_by_cost(&mut calls, |call| call.0);
        for &(_, [a, b]) in &calls {
            if is_solvable(tiles) {
                break;
            }
            tiles.swap(a, b);
            if !is_solvable(tiles) {
                tiles.swap(a, b);
            }
        }
        calls.into_iter().flat_map(|(_, pair)| pair).collect()
    }
}

#[cfg(test)]
mod tests {
    use wiggleroom_core::Dice;

    use super::*;

    fn least(costs: &[Vec<f32>], taken: u32) -> f32 {
        let Some((first, rest)) = costs.split_first() else { return 0.0 };
        let free = (0..first.len()).filter(|tile| taken >> tile & 1 == 0);
        free.map(|tile| first[tile] + least(rest, taken | 1 << tile)).fold(f32::MAX, f32::min)
    }

    #[test]
    fn no_order_costs_less_than_the_one_assigned() {
        let mut dice = Dice::new(1);
        for count in (1..=6).cycle().take(120) {
            let mut row = |_| (0..count).map(|_| dice.below(20) as f32).collect();
            let costs = Costs((0..count).map(&mut row).collect());
            let tiles = costs.assign();
            assert!((0..count).all(|tile| tiles.contains(&tile)));
            assert_eq!(costs.total(&tiles), least(&costs.0, 0));
        }
    }

    #[test]
    fn only_a_close_call_gives_way_to_parity() {
        let costs = Costs(vec![vec![0.0, 1.0, 9.0], vec![1.0, 0.0, 9.0], vec![9.0, 9.0, 0.0]]);
        let mut tiles = costs.assign();
        assert_eq!(costs.settle(&mut tiles, 1.0, &|tiles| tiles[0] != 0), []);
        assert_eq!(tiles, [0, 1, 2]);
        assert_eq!(costs.settle(&mut tiles, 3.0, &|tiles| tiles[0] != 0), [1, 0]);
        assert_eq!(tiles, [1, 0, 2]);
    }
}
