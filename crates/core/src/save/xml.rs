//! The little XML that a save needs: a fixed tree of elements, with every value in an attribute.
//! Anything else is refused, and with it entities and deep nesting.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::{Contradiction, Damage, SaveError};
use crate::text::printable::{excerpt, printable};

/// Each element, after the one that holds it.
const LAYOUT: [(&str, &str); 9] = [
    ("played", "move"),
    ("undone", "move"),
    ("position", "block"),
    ("", "wiggleroom"),
    ("wiggleroom", "puzzle"),
    ("wiggleroom", "position"),
    ("wiggleroom", "played"),
    ("wiggleroom", "undone"),
    ("wiggleroom", "picture"),
];

const MAX_ATTRIBUTES: usize = 16;

/// A place in the document: all that comes before it. Its line is counted only for an error.
#[derive(Clone, Copy)]
pub(super) struct Place<'a>(&'a [u8]);

impl Place<'_> {
    fn line(self) -> usize {
        1 + self.0.iter().filter(|&&byte| byte == b'\n').count()
    }

    pub(super) fn damaged(self, damage: Damage) -> SaveError {
        self.explained(damage.clone(), damage)
    }

    /// Damage of which another reader has more to say.
    pub(super) fn explained(self, damage: Damage, cause: impl ToString) -> SaveError {
        SaveError::Damaged { line: self.line(), cause: excerpt(&cause.to_string(), 200), damage }
    }

    pub(super) fn contradictory(self, contradiction: Contradiction) -> SaveError {
        let cause = printable(&contradiction.to_string());
        SaveError::Contradictory { line: self.line(), cause, contradiction }
    }
}

/// An opening tag.
pub(super) struct Element<'a> {
    pub(super) parent: &'static str,
    pub(super) name: &'static str,
    pub(super) place: Place<'a>,
    tag: BytesStart<'a>,
}

impl Element<'_> {
    /// An attribute that may be left out.
    pub(super) fn optional<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, SaveError> {
        let mut found = None;
        for (index, attribute) in self.tag.attributes().with_checks(false).enumerate() {
            let attribute =
                attribute.map_err(|error| self.place.explained(Damage::NotXml, error))?;
            if index == MAX_ATTRIBUTES {
                return Err(self.place.damaged(Damage::TooManyAttributes(self.name)));
            }
            if attribute.key.0 == name && found.replace(attribute).is_some() {
                let twice = Damage::AttributeTwice { element: self.name, attribute: name };
                return Err(self.place.damaged(twice));
            }
        }
        let Some(attribute) = found else { return Ok(None) };
        let value = attribute.normalized_value(XmlVersion::Explicit1_0);
        let entity = |_| self.place.damaged(Damage::Entity(name));
        let value = unescape(value.map_err(entity)?);
        let unfit = || Damage::Value { attribute: name, value: excerpt(&value, 20) };
        value.parse().map(Some).map_err(|_| self.place.damaged(unfit()))
    }

    /// An attribute that must be there.
    pub(super) fn required<T: FromStr>(&self, name: &'static str) -> Result<T, SaveError> {
        let missing = || Damage::NoAttribute { element: self.name, attribute: name };
        self.optional(name)?.ok_or_else(|| self.place.damaged(missing()))
    }
}

/// The elements of a document, in order.
pub(super) struct Elements<'a> {
    xml: &'a str,
    reader: Reader<&'a [u8]>,
    open: Vec<&'static str>,
    has_begun: bool,
}

impl<'a> Elements<'a> {
    pub(super) fn new(xml: &'a str) -> Self {
        Self { xml, reader: Reader::from_str(xml), open: Vec::new(), has_begun: false }
    }

    pub(super) fn place(&self) -> Place<'a> {
        let offset = self.reader.buffer_position() as usize;
        Place(&self.xml.as_bytes()[..offset.min(self.xml.len())])
    }

    pub(super) fn next(&mut self) -> Result<Option<Element<'a>>, SaveError> {
        loop {
            let place = self.place();
            match self.reader.read_event().map_err(|error| self.ill_formed(place, error))? {
                Event::Empty(tag) => return self.element(tag, place).map(Some),
                Event::Start(tag) => {
                    let element = self.element(tag, place)?;
                    self.open.push(element.name);
                    return Ok(Some(element));
                }
                Event::End(_) => drop(self.open.pop()),
                Event::Decl(_) | Event::Comment(_) | Event::PI(_) => {}
                Event::Text(text) if text.trim_ascii().is_empty() => {}
                Event::DocType(_) => return Err(place.damaged(Damage::Doctype)),
                Event::Eof if self.open.is_empty() => return Ok(None),
                Event::Eof => return Err(place.damaged(Damage::CutShort)),
                _ if !self.has_begun => return Err(SaveError::NotASave),
                _ => return Err(self.place().damaged(Damage::StrayText)),
            }
        }
    }

    fn ill_formed(&self, place: Place<'_>, error: quick_xml::Error) -> SaveError {
        let is_last_tag = !self.xml.as_bytes()[place.0.len()..].contains(&b'>');
        if is_last_tag {
            place.damaged(Damage::CutShort)
        } else {
            place.explained(Damage::NotXml, error)
        }
    }

    fn element(&mut self, tag: BytesStart<'a>, place: Place<'a>) -> Result<Element<'a>, SaveError> {
        let wanted = (self.open.last().copied().unwrap_or(""), tag.name().0);
        let Some((parent, name)) = LAYOUT.into_iter().find(|&pair| pair == wanted) else {
            let stranger = place.damaged(Damage::StrayElement(excerpt(wanted.1, 20)));
            return Err(if self.has_begun { stranger } else { SaveError::NotASave });
        };
        self.has_begun = true;
        Ok(Element { parent, name, place, tag })
    }
}

/// Text as an attribute's value. XML cannot hold control characters at all, so they are spelled
/// `\u{1b}`, and so is the backslash itself.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control() || matches!(character, '\\' | '\u{fffe}' | '\u{ffff}') {
            escaped.extend(character.escape_unicode());
        } else {
            escaped.push(character);
        }
    }
    quick_xml::escape::escape(escaped).into_owned()
}

fn unescape(value: Cow<'_, str>) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value;
    }
    let mut pieces = value.split(r"\u{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let spelled = piece.split_once('}').and_then(|(code, rest)| {
            Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, rest))
        });
        match spelled {
            Some((character, rest)) => text.extend([character].into_iter().chain(rest.chars())),
            None => text.extend([r"\u{", piece]),
        }
    }
    text.into()
}
