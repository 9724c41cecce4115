//! Why a saved game cannot be opened.

use wiggleroom_core::save::{Contradiction, Damage, Save, SaveError};

use super::facts::as_it_is;
use crate::messages::Worded;
use crate::say;

impl Worded for SaveError {
    fn worded(&self) -> String {
        match self {
            Self::Damaged { line, damage, .. } => {
                say!("error-save-damaged", line = *line, cause = damage.worded())
            }
            Self::Contradictory { line, contradiction, .. } => {
                say!("error-save-contradictory", line = *line, cause = contradiction.worded())
            }
            Self::Newer(version) => say!("error-save-newer", version = *version),
            Self::NotASave => say!("error-not-a-save"),
            Self::TooLarge => say!("error-save-too-large", max = Save::MAX_BYTES >> 20),
            _ => as_it_is(self),
        }
    }
}

impl Worded for Damage {
    fn worded(&self) -> String {
        match self {
            Self::CutShort => say!("error-cut-short"),
            Self::NotXml => say!("error-not-xml"),
            Self::Doctype => say!("error-doctype"),
            Self::StrayText => say!("error-stray-text"),
            Self::StrayElement(name) => say!("error-stray-element", element = name),
            Self::ElementTwice(name) => say!("error-element-twice", element = *name),
            Self::NoPuzzle => say!("error-no-puzzle-element"),
            Self::NoPosition => say!("error-no-position-element"),
            Self::TooManyAttributes(name) => say!("error-too-many-attributes", element = *name),
            Self::AttributeTwice { element, attribute } => {
                say!("error-attribute-twice", element = *element, attribute = *attribute)
            }
            Self::NoAttribute { element, attribute } => {
                say!("error-no-attribute", element = *element, attribute = *attribute)
            }
            Self::Entity(name) => say!("error-entity", attribute = *name),
            Self::Value { attribute, value } => {
                say!("error-value", attribute = *attribute, text = value)
            }
            Self::VersionZero => say!("error-version-zero"),
            Self::Kind => say!("error-kind"),
            Self::Puzzle => say!("error-not-as-written"),
            Self::Notation(error) => error.worded(),
            Self::EmptyMove => say!("error-empty-move"),
            Self::Picture => say!("error-not-base64"),
            _ => as_it_is(self),
        }
    }
}

impl Worded for Contradiction {
    fn worded(&self) -> String {
        match self {
            Self::MoreBlocks => say!("error-more-blocks"),
            Self::FewerBlocks => say!("error-fewer-blocks"),
            Self::UnknownBlock(label) => say!("error-no-such-block", block = label),
            Self::Board(error) => error.worded(),
            Self::Illegal(error) => error.worded(),
            Self::Move(error) => error.worded(),
            // Counted from 0, as the file has them.
            Self::Elsewhere(label, at) => {
                say!("error-elsewhere", block = label, column = at.column, row = at.row)
            }
            Self::Steps { listed, counted } => {
                say!("error-steps", listed = *listed, counted = *counted)
            }
            _ => as_it_is(self),
        }
    }
}
