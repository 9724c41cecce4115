//! The machine's own fonts, for the letters that our typeface lacks. No file is read until the
//! first such letter is asked for.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use ttf_parser::{Face, RawFace, Tag, cmap};

use crate::weight::Weight;

/// The plain fonts that systems have for Simplified Chinese, the script of Huarong Dao. Japanese
/// and Korean fonts have many of the same characters, in other forms.
pub(crate) const CHINESE_FAMILIES: [&str; 7] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

/// Fonts that look like ours, and have more of its alphabets.
const LATIN_FAMILIES: [&str; 4] = ["Inter", "Noto Sans", "Segoe UI", "Helvetica Neue"];

/// One face of a font file.
#[derive(Clone)]
pub struct Font {
    /// Its PostScript name.
    pub name: String,
    /// The whole file.
    pub file: Arc<Vec<u8>>,
    /// Its place among the file's faces.
    pub index: u32,
}

impl Font {
    /// The face, at this weight if it is a variable one.
    pub(crate) fn face(&self, weight: Weight) -> Option<Face<'_>> {
        let mut face = Face::parse(&self.file, self.index).ok()?;
        face.set_variation(Tag::from_bytes(b"wght"), weight.number().into());
        Some(face)
    }
}

/// A set of fonts to search.
pub struct SystemFonts {
    /// Where they are, if not where the system keeps them.
    folder: Option<PathBuf>,
    catalogue: Mutex<Option<Catalogue>>,
}

impl SystemFonts {
    /// Those installed on this machine.
    pub fn installed() -> &'static Self {
        static INSTALLED: SystemFonts = SystemFonts { folder: None, catalogue: Mutex::new(None) };
        &INSTALLED
    }

    /// Those in one folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), catalogue: Mutex::new(None) }
    }

    /// Of the fonts with an outline for this letter, the one most like ours.
    pub fn with_letter(&self, letter: char, weight: Weight) -> Option<Font> {
        let mut catalogue = self.catalogue.lock().unwrap_or_else(PoisonError::into_inner);
        catalogue.get_or_insert_with(|| self.scan()).with_letter(letter, weight)
    }

    fn scan(&self) -> Catalogue {
        let mut database = Database::new();
        match &self.folder {
            Some(folder) => database.load_fonts_dir(folder),
            None => database.load_system_fonts(),
        }
        let orders = [Weight::Text, Weight::Bold].map(|weight| {
            // macOS hides some behind a dot, one of which has a placeholder for every letter.
            let shown = database.faces().filter(|face| !family(face).starts_with('.'));
            let mut faces: Vec<&FaceInfo> = shown.collect();
            faces.sort_by_cached_key(|face| unlikeness(face, weight));
            (weight, faces.iter().map(|face| face.id).collect())
        });
        let faces = database.faces().map(|face| (face.id, Read::default())).collect();
        Catalogue { database, orders: orders.into(), faces, chosen: HashMap::new() }
    }
}

struct Catalogue {
    database: Database,
    /// The faces, from the most like ours to the least.
    orders: HashMap<Weight, Vec<ID>>,
    faces: HashMap<ID, Read>,
    /// An animation asks for the same letters in every frame.
    chosen: HashMap<(char, Weight), Option<ID>>,
}

/// What has been read of a face. Most are asked only which letters they have.
#[derive(Default)]
struct Read {
    character_map: OnceCell<Option<Vec<u8>>>,
    font: OnceCell<Option<Font>>,
}

impl Catalogue {
    fn with_letter(&mut self, letter: char, weight: Weight) -> Option<Font> {
        let id = self.chosen.get(&(letter, weight)).copied().unwrap_or_else(|| {
            let mut faces = self.orders[&weight].iter().copied();
            faces.find(|&id| self.lists(id, letter) && self.draws(id, letter))
        });
        self.chosen.insert((letter, weight), id);
        self.font(id?)
    }

    fn lists(&self, id: ID, letter: char) -> bool {
        let copy = |file: &[u8], index| {
            Some(RawFace::parse(file, index).ok()?.table(Tag::from_bytes(b"cmap"))?.to_vec())
        };
        let map =
            self.faces[&id].character_map.get_or_init(|| self.database.with_face_data(id, copy)?);
        map.as_deref().and_then(cmap::Table::parse).is_some_and(|map| {
            map.subtables
                .into_iter()
                .any(|part| part.is_unicode() && part.glyph_index(letter.into()).is_some())
        })
    }

    /// Bitmap fonts and fonts of coloured emoji list letters that they have no outline for.
    fn draws(&self, id: ID, letter: char) -> bool {
        let has_outline = |file: &[u8], index| {
            let face = Face::parse(file, index).ok()?;
            let glyph = face.glyph_index(letter).filter(|glyph| glyph.0 != 0)?;
            Some(letter.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
        };
        self.database.with_face_data(id, has_outline) == Some(Some(true))
    }

    fn font(&self, id: ID) -> Option<Font> {
        let read = || {
            let name = self.database.face(id)?.post_script_name.clone();
            self.database.with_face_data(id, |file, index| Font {
                name,
                file: file.to_vec().into(),
                index,
            })
        };
        self.faces[&id].font.get_or_init(read).clone()
    }
}

fn family(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

/// Least for a known family, then for upright, plain letters of the right weight.
fn unlikeness(face: &FaceInfo, weight: Weight) -> impl Ord + use<> {
    let known = LATIN_FAMILIES.iter().chain(&CHINESE_FAMILIES).position(|one| *one == family(face));
    (
        known.unwrap_or(usize::MAX),
        face.style != Style::Normal,
        !family(face).contains("Sans"),
        face.monospaced || face.stretch != Stretch::Normal,
        // Between Medium and Bold, Bold stands in for SemiBold.
        face.weight.0.abs_diff(weight.number() + 1),
        face.post_script_name.clone(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples() -> SystemFonts {
        SystemFonts::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fonts"))
    }

    fn name(letter: char, weight: Weight) -> Option<String> {
        samples().with_letter(letter, weight).map(|font| font.name)
    }

    #[test]
    fn the_font_most_like_ours_is_taken_of_those_that_have_the_letter() {
        assert_eq!(name('曹', Weight::Text).unwrap(), "SampleSans-Regular");
        assert_eq!(name('曹', Weight::Bold).unwrap(), "SampleSans-Bold");
        assert_eq!(name('א', Weight::Bold).unwrap(), "Antique-Regular");
        assert_eq!(name('한', Weight::Text), None);
    }

    #[test]
    fn a_font_that_would_leave_a_letter_blank_is_passed_over() {
        assert_eq!(name('兵', Weight::Text).unwrap(), "Antique-Regular");
        assert_eq!(name('\u{3000}', Weight::Text).unwrap(), "SampleSans-Regular");
    }

    #[test]
    fn a_font_is_read_when_it_is_first_needed_and_only_once() {
        let fonts = samples();
        assert!(fonts.catalogue.lock().unwrap().is_none());
        let [one, other] =
            ['曹', 'A'].map(|letter| fonts.with_letter(letter, Weight::Text).unwrap());
        assert!(Arc::ptr_eq(&one.file, &other.file));
    }
}
