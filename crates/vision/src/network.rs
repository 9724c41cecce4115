//! A convolutional network, run forwards. `training/networks.py` writes its bytes.

/// Outputs are summed this many at a time, which keeps the sums in vector registers.
const LANES: usize = 8;

/// Rows of places, with some numbers at each.
#[derive(Clone, Debug)]
pub(crate) struct Tensor {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) channels: usize,
    pub(crate) values: Vec<f32>,
}

impl Tensor {
    pub(crate) fn at(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    /// Every place, in reading order, with its numbers.
    pub(crate) fn places(&self) -> impl Iterator<Item = ([usize; 2], &[f32])> {
        let places = self.values.chunks_exact(self.channels).enumerate();
        places.map(|(index, values)| ([index % self.width, index / self.width], values))
    }

    /// The sum with another that is as large as this, or twice as large.
    fn added_to(&self, other: &Self) -> Self {
        let zoom = if (other.width, other.height) == (self.width, self.height) { 1 } else { 2 };
        let mut sum = other.clone();
        for (place, ([x, y], _)) in sum.values.chunks_exact_mut(self.channels).zip(other.places()) {
            place.iter_mut().zip(self.at(x / zoom, y / zoom)).for_each(|(sum, own)| *sum += own);
        }
        sum
    }
}

struct Layer {
    outputs: usize,
    /// Its height and width.
    kernel: [usize; 2],
    stride: usize,
    dilation: usize,
    padding: usize,
    /// How many layers back the output lies that is added, if any is.
    skip: usize,
    /// For each group of outputs, its biases and a row of weights for each input under the kernel.
    groups: Vec<([f32; LANES], Vec<[f32; LANES]>)>,
}

impl Layer {
    fn read(bytes: &mut &[u8], inputs: usize) -> Option<Self> {
        let shape: [u8; 7] = bytes.split_off(..7)?.try_into().ok()?;
        let [outputs, height, width, stride, dilation, padding, skip] = shape.map(usize::from);
        let (scales, biases) = bytes.split_off(..8 * outputs)?.as_chunks::<4>().0.split_at(outputs);
        let weights = bytes.split_off(..height * width * inputs * outputs)?;
        let group = |first: usize| {
            let lanes = |value: &dyn Fn(usize) -> f32| {
                std::array::from_fn(|lane| value((first + lane).min(outputs - 1)))
            };
            let row = |row: &[u8]| {
                lanes(&|out| f32::from(row[out].cast_signed()) * f32::from_le_bytes(scales[out]))
            };
            (
                lanes(&|out| f32::from_le_bytes(biases[out])),
                weights.chunks(outputs).map(row).collect(),
            )
        };
        let groups = (0..outputs).step_by(LANES).map(group).collect();
        Some(Self { outputs, kernel: [height, width], stride, dilation, padding, skip, groups })
    }

    fn convolve(&self, input: &Tensor) -> Tensor {
        let fitting = |length: usize, kernel: usize| {
            (length + 2 * self.padding - self.dilation * (kernel - 1) - 1) / self.stride + 1
        };
        let (width, height) =
            (fitting(input.width, self.kernel[1]), fitting(input.height, self.kernel[0]));
        let mut values = Vec::with_capacity(width * height * self.outputs + LANES);
        let mut active = vec![(0, 0.0); self.kernel[0] * self.kernel[1] * input.channels];
        for place in 0..width * height {
            let count = self.gather(input, [place % width, place / width], &mut active);
            for (biases, weights) in &self.groups {
                let mut sums = *biases;
                for &(row, value) in &active[..count] {
                    let row: &[f32; LANES] = &weights[row];
                    (0..LANES).for_each(|lane| sums[lane] += value * row[lane]);
                }
                values.extend(sums);
            }
            values.truncate((place + 1) * self.outputs);
        }
        Tensor { width, height, channels: self.outputs, values }
    }

    /// Lists the inputs under the kernel that are not zero, which after a ReLU saves half the work.
    fn gather(&self, input: &Tensor, place: [usize; 2], active: &mut [(usize, f32)]) -> usize {
        let mut count = 0;
        for tap in 0..self.kernel[0] * self.kernel[1] {
            let offset = [tap % self.kernel[1], tap / self.kernel[1]];
            let [x, y] = [0, 1].map(|axis| {
                (place[axis] * self.stride + offset[axis] * self.dilation)
                    .wrapping_sub(self.padding)
            });
            if x < input.width && y < input.height {
                for (channel, &value) in input.at(x, y).iter().enumerate() {
                    active[count] = (tap * input.channels + channel, value);
                    count += usize::from(value != 0.0);
                }
            }
        }
        count
    }
}

/// Convolutions over three colours, each but the last followed by a ReLU.
pub(crate) struct Network(Vec<Layer>);

impl Network {
    /// Takes one network off the front of the bytes.
    pub(crate) fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut layers: Vec<Layer> = Vec::new();
        for _ in 0..*bytes.split_off_first()? {
            layers.push(Layer::read(bytes, layers.last().map_or(3, |last| last.outputs))?);
        }
        Some(Self(layers))
    }

    pub(crate) fn run(&self, input: Tensor) -> Tensor {
        let mut made = vec![input];
        for (index, layer) in self.0.iter().enumerate() {
            let mut output = layer.convolve(&made[index]);
            if layer.skip > 0 {
                output = output.added_to(&made[index + 1 - layer.skip]);
            }
            if index + 1 < self.0.len() {
                output.values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            made.push(output);
        }
        made.swap_remove(self.0.len())
    }
}
