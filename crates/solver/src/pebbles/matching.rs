//! Which pebble goes to which target: a matching of least cost, by the Hungarian method (Kuhn, "The
//! Hungarian Method for the Assignment Problem", 1955).

/// The method takes cubic time, so more cells than this are matched greedily.
pub(super) const EXACT: usize = 256;

/// For each cell of `from`, its partner in `to`. The lists are equally long, and both rise.
pub(super) fn partners(
    from: &[usize],
    to: &[usize],
    cost: &dyn Fn(usize, usize) -> u32,
) -> Vec<usize> {
    match from.len() {
        0 | 1 => to.to_vec(),
        2..=EXACT => hungarian(from, to, cost),
        _ => greedy(from, to, cost),
    }
}

/// Adds one row at a time, along a cheapest path that ends at a free column. Prices on rows and
/// columns keep every cost along such a path from being negative.
fn hungarian(from: &[usize], to: &[usize], cost: &dyn Fn(usize, usize) -> u32) -> Vec<usize> {
    let count = from.len();
    let costs: Vec<i64> =
        from.iter().flat_map(|&a| to.iter().map(move |&b| cost(a, b).into())).collect();
    let (mut row_prices, mut column_prices) = (vec![0; count], vec![0; count + 1]);
    // Each path starts at one more column, which holds the new row.
    let mut rows: Vec<Option<usize>> = vec![None; count + 1];
    for new in 0..count {
        rows[count] = Some(new);
        let (mut slack, mut before) = (vec![i64::MAX; count], vec![count; count]);
        let (mut open, mut reached): (Vec<usize>, _) = ((0..count).collect(), Vec::new());
        let mut column = count;
        while let Some(row) = rows[column] {
            reached.push((row, column));
            let mut nearest = (i64::MAX, true, 0);
            for (index, &other) in open.iter().enumerate() {
                let reduced = costs[row * count + other] - row_prices[row] - column_prices[other];
                if reduced < slack[other] {
                    (slack[other], before[other]) = (reduced, column);
                }
                nearest = nearest.min((slack[other], rows[other].is_some(), index));
            }
            let (least, _, index) = nearest;
            for &(row, column) in &reached {
                row_prices[row] += least;
                column_prices[column] -= least;
            }
            column = open.swap_remove(index);
            open.iter().for_each(|&other| slack[other] -= least);
        }
        while column != count {
            rows[column] = rows[before[column]];
            column = before[column];
        }
    }
    let mut partners = vec![0; count];
    rows.into_iter().flatten().zip(to).for_each(|(row, &cell)| partners[row] = cell);
    partners
}

/// Cells that are in both lists keep to themselves, and each other takes the nearest that is left.
fn greedy(from: &[usize], to: &[usize], cost: &dyn Fn(usize, usize) -> u32) -> Vec<usize> {
    let mut left: Vec<usize> =
        to.iter().copied().filter(|at| from.binary_search(at).is_err()).collect();
    let partner = |&cell: &usize| {
        if to.binary_search(&cell).is_ok() {
            return cell;
        }
        let nearest = (0..left.len()).min_by_key(|&index| cost(cell, left[index]));
        nearest.map_or(cell, |index| left.swap_remove(index))
    };
    from.iter().map(partner).collect()
}
