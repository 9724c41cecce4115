//! Probabilities, from the logits that the networks give.

pub(crate) fn probability(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Minus the logarithm of each choice's probability.
pub(crate) fn surprises<const N: usize>(logits: &[f32]) -> [f32; N] {
    let most = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits[..N].iter().map(|logit| (logit - most).exp()).sum();
    std::array::from_fn(|choice| most + total.ln() - logits[choice])
}

/// Minus the logarithm of the probability of a yes, or with `false` of a no.
pub(crate) fn surprise(logit: f32, is_so: bool) -> f32 {
    surprises::<2>(&[0.0, logit])[usize::from(is_so)]
}

pub(crate) fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The item that costs least; of equals, the first.
pub(crate) fn cheapest<T>(
    items: impl IntoIterator<Item = T>,
    cost: impl Fn(&T) -> f32,
) -> Option<T> {
    let costed = items.into_iter().map(|item| (cost(&item), item));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

pub(crate) fn sort_by_cost<T>(items: &mut [T], cost: impl Fn(&T) -> f32) {
    tiny_sort::stable::sort_by(items, |a, b| cost(a).total_cmp(&cost(b)));
}
