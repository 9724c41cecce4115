//! What the coach knows and says: distances, hints and reviews.

mod coaching;
mod guide;
mod hint;
mod judgement;
mod review;
mod teacher;
mod to_go;

pub use coaching::Busy;
pub(crate) use coaching::{Coaching, Delivery};
pub use hint::Hint;
pub use judgement::{Judgement, PlayedStage};
pub use review::{Detour, Review, ReviewPoint};
pub use teacher::Advice;
pub(crate) use teacher::Teacher;
pub use to_go::ToGo;
pub(crate) use to_go::impossible;
