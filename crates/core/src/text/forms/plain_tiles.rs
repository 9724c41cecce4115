//! A tile board at its plainest: `1 2 3/4 5 6/7 8 0`, or a square as `1 2 3 4 5 6 7 8 0`.
//!
//! Batches hold these by the hundred thousand, so they are read before any other form is asked.
//! That is only quicker: [`tiles`](super::tiles) makes the same board of them.

use crate::text::options::ReadOptions;
use crate::tiles::{self, Goal};
use crate::{Board, Size};

pub(crate) fn read(text: &str, options: &ReadOptions) -> Option<Board> {
    let goal = options.goal.as_deref().map_or(Some(Goal::Standard), Goal::from_name)?;
    let (mut numbers, mut width, mut height) = (Vec::with_capacity(16), 0, 0);
    for row in text.as_bytes().split(|&byte| byte == b'/') {
        for digits in row.split(|&byte| byte == b' ') {
            numbers.push(number(digits)?);
        }
        (width, height) = (if height == 0 { numbers.len() } else { width }, height + 1);
        if numbers.len() != width * height {
            return None;
        }
    }
    let size = if height == 1 {
        Size::new(width.isqrt(), width.isqrt())
    } else {
        Size::new(width, height)
    };
    let is_as_given = options.format.is_none() && options.size.is_none_or(|given| given == size);
    is_as_given.then(|| tiles::board(size, &numbers, &goal).ok())?
}

fn number(digits: &[u8]) -> Option<usize> {
    let is_plain = matches!(digits, [_] | [b'1'..=b'9', ..]) && digits.len() <= 5;
    let add = |number: usize, digit: &u8| {
        digit.is_ascii_digit().then(|| 10 * number + usize::from(digit - b'0'))
    };
    is_plain.then(|| digits.iter().try_fold(0, add))?
}
