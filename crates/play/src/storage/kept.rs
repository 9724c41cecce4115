//! Everything that is stored, as a session and the command line use it.

use std::collections::HashMap;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Game, text};

use super::drafts::{self, KeptDraft};
use super::files::Files;
use super::folder::{Folder, Revision};
use super::games::{self, KeptGame};
use super::json::{self, Unreadable, read_save};
use super::layout::{DRAFTS, GAMES, LAST_GAME, LEVELS, PHOTO, RECORDS, SETTINGS, Stored};
use super::levels::OwnLevel;
use super::pictures;
use super::store::Store;
use crate::editor::Editor;
use crate::id::Id;
use crate::notice::Notice;
use crate::picture::Picture;
use crate::record::Record;
use crate::results::{Results, Score};
use crate::round::{Round, Slot};
use crate::settings::Settings;
use crate::start::check_playable;
use crate::time::Moment;

/// Ends `game.xml` when that is only a copy. Without it, the file is the one place of its game.
const IS_A_COPY: &str = "<!-- A copy of the game last played. All games are kept in games/. -->";

/// This many of the latest games are kept even when they are spent, for Undo to go back through.
const LATEST_KEPT: usize = 20;

/// The stored things, in any store. Nothing here fails: trouble becomes a notice.
pub struct Storage {
    pub(super) files: Files,
    pub(super) games: Folder<KeptGame>,
    pub(super) drafts: Folder<KeptDraft>,
    pub(super) levels: Folder<OwnLevel>,
    pub(super) scores: Folder<Score>,
    results: Results,
    /// The name to write the copy of the last game under, once it is known to hold nothing else.
    last_game: Option<String>,
}

impl Storage {
    /// Reads what a store holds.
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut storage = Self {
            files: Files::new(store),
            games: Folder::new(GAMES, KeptGame::read),
            drafts: Folder::new(DRAFTS, KeptDraft::read),
            levels: Folder::new(LEVELS, OwnLevel::read),
            scores: Folder::new(RECORDS, Score::read),
            results: Results::default(),
            last_game: None,
        };
        storage.refresh();
        storage
    }

    /// Catches up with what other copies of the game have done.
    pub(crate) fn refresh(&mut self) {
        self.refresh_work();
        self.levels.refresh(&mut self.files);
        if self.scores.refresh(&mut self.files) {
            self.results = Results::new(self.scores.values().cloned().collect());
        }
    }

    /// As [`refresh`](Self::refresh), for games and drafts alone.
    pub(crate) fn refresh_work(&mut self) {
        self.games.refresh_revisions(&mut self.files);
        self.drafts.refresh_revisions(&mut self.files);
    }

    /// What has gone wrong since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.take_notices()
    }

    /// Writes what could not be written before. There may be room by now.
    pub(crate) fn catch_up(&mut self) {
        self.files.catch_up();
    }

    /// Whether something could not be written.
    pub(crate) fn is_behind(&self) -> bool {
        self.files.is_behind()
    }

    /// A moment later than any that is stored, even where the machine's calendar has jumped back.
    pub(crate) fn next_moment(&self) -> Moment {
        let games = self.games.values().map(|game| game.played());
        let latest = games.chain(self.drafts.values().map(|draft| draft.played())).max();
        Moment::now().max(Moment(latest.unwrap_or_default().0.saturating_add(1)))
    }

    /// Takes a game that only `game.xml` holds in among the others, with its picture.
    pub(crate) fn adopt_last_game(&mut self) {
        let (name, alone) = self.files.load_single(LAST_GAME, |bytes| {
            if text::decode(bytes)?.trim_end().ends_with(IS_A_COPY) {
                return Ok(None);
            }
            let save = read_save(bytes)?;
            check_playable(save.game.start()).map_err(|_| Unreadable::Inconsistent)?;
            Ok(Some((Id::of(bytes), save)))
        });
        self.last_game = Some(name);
        if let Some((id, save)) = alone.flatten() {
            let mut round = Round::new(save);
            (round.provenance.id, round.provenance.played) = (id, self.next_moment());
            round.provenance.dealt = round.provenance.played;
            if let Some(picture) = round.picture() {
                let is_first = pictures::photo(&mut self.files).is_none();
                self.keep_picture(picture, is_first);
            }
            self.keep_game(&round, Duration::ZERO, None);
        }
    }

    /// The games, the last played first.
    pub(crate) fn games(&self) -> Vec<Rc<KeptGame>> {
        self.games.latest()
    }

    /// Those games, and the ones that the player has removed.
    pub(crate) fn games_ever_kept(&mut self) -> Vec<Rc<KeptGame>> {
        let names = self.files.list(GAMES).unwrap_or_default();
        let removed = names.iter().filter_map(|name| {
            let file = Stored::before_removal(name)?;
            KeptGame::read(&file, &self.files.read(name).ok()??).ok()
        });
        removed.map(Rc::new).chain(self.games()).collect()
    }

    /// Whether another copy of the game has gone on from this file, or removed it.
    pub(crate) fn has_lost(&self, file: &Stored) -> bool {
        matches!(self.files.read(file.name()), Ok(None))
    }

    /// The file of a game; of the last played, where two copies have gone different ways with it.
    pub(crate) fn file_of(&self, game: &Id) -> Option<&Stored> {
        self.games.states_of(game).max_by_key(|state| state.played()).map(|state| &state.file)
    }

    pub(crate) fn load_game(&mut self, file: &Stored) -> Option<Round> {
        let (mut round, picture) = self.files.load(file.name(), games::read)?;
        round.picture = picture.and_then(|id| pictures::load(&mut self.files, &id));
        Some(round)
    }

    /// Writes a game in place of its earlier state, and gives its new file.
    pub(crate) fn keep_game(
        &mut self,
        round: &Round,
        now: Duration,
        old: Option<&Stored>,
    ) -> Stored {
        let (file, xml) = (Stored::revision(GAMES, round.id()), round.to_save(now).to_xml());
        let (text, entry) =
            (games::write(round, xml.clone()), KeptGame::of(file.clone(), round, now));
        let is_written = self.games.add(&mut self.files, &file, text, entry);
        old.inspect(|old| self.games.retire(&mut self.files, old));
        let is_safe = is_written && self.files.catch_up();
        if let Some(name) = self.last_game.as_ref().filter(|_| is_safe) {
            self.files.write(name, xml + IS_A_COPY + "\n");
        }
        file
    }

    /// Deletes the older games that hold nothing. One stays while it is the latest in its slot and
    /// there are others, so that none of those is taken up in its place.
    pub(crate) fn tidy(&mut self) {
        let games = self.games();
        let mut in_slot: HashMap<&Slot, Vec<&Stored>> = HashMap::new();
        games.iter().for_each(|game| in_slot.entry(&game.slot).or_default().push(&game.file));
        for game in games.iter().skip(LATEST_KEPT).filter(|game| game.is_spent()) {
            if !matches!(in_slot[&game.slot][..], [latest, _, ..] if *latest == game.file) {
                self.games.retire(&mut self.files, &game.file);
            }
        }
    }

    /// The drafts, the last edited first.
    pub(crate) fn drafts(&self) -> Vec<Rc<KeptDraft>> {
        self.drafts.latest()
    }

    /// Writes a draft in place of its earlier state, and gives its new file.
    pub(crate) fn keep_draft(&mut self, editor: &Editor, old: Option<&Stored>) -> Option<Stored> {
        let file = Stored::revision(DRAFTS, &editor.id);
        let text = drafts::write(editor, self.next_moment());
        let entry = KeptDraft::read(&file, text.as_bytes()).ok()?;
        self.drafts.add(&mut self.files, &file, text, entry);
        old.inspect(|old| self.drafts.retire(&mut self.files, old));
        Some(file)
    }

    /// Every won game.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// A won game with all its moves.
    pub fn record(&mut self, file: &Stored) -> Option<Record> {
        self.files.load(file.name(), Record::from_json)
    }

    /// The wins of one game that are on record, and its DNF.
    pub(crate) fn wins_of(&self, game: &Id) -> impl Iterator<Item = &Rc<Score>> {
        let beginning = format!("{game}-");
        let from = self.scores.entries.range(Stored::new(RECORDS, &beginning)..);
        from.take_while(move |(file, _)| file.stem().starts_with(&beginning))
            .map(|(_, score)| score)
    }

    /// The file of a win is named after its game and its steps, so no win can have two.
    pub(crate) fn record_file(round: &Round) -> Stored {
        Stored::new(RECORDS, format!("{}-{}", round.id(), round.steps_played()))
    }

    /// A game is given up at most once.
    pub(crate) fn dnf_file(round: &Round) -> Stored {
        Stored::new(RECORDS, format!("{}-dnf", round.id()))
    }

    pub(crate) fn keep_record(&mut self, file: &Stored, record: &Record) {
        let text = record.to_json();
        let score = Score::read(file, text.as_bytes()).expect("a record reads as it was written");
        self.scores.add(&mut self.files, file, text, score);
        self.results.push(Rc::clone(&self.scores.entries[file]));
    }

    /// The player's own levels, the oldest first.
    pub(crate) fn levels(&self) -> impl Iterator<Item = &OwnLevel> {
        self.levels.values().map(Rc::as_ref)
    }

    /// Says whether the level was written. If not, it lasts as long as the program does.
    pub(crate) fn keep_level(&mut self, name: &str, board: &Board) -> bool {
        let mut save = Save::new(Game::new(board.clone()));
        save.title = Some(name.into());
        let file = Stored::new(LEVELS, Id::fresh());
        self.levels.add(&mut self.files, &file, save.to_xml(), OwnLevel::new(&file, &save))
    }

    pub(crate) fn keep_picture(&mut self, picture: &Picture, is_photo: bool) {
        pictures::keep(&mut self.files, picture);
        if is_photo {
            pictures::set_photo(&mut self.files, picture.id.clone());
        }
    }

    pub(crate) fn picture(&mut self, id: &Id) -> Option<Picture> {
        pictures::load(&mut self.files, id)
    }

    pub(crate) fn has_photo(&self) -> bool {
        matches!(self.files.read(PHOTO), Ok(Some(_)))
    }

    /// The picture that the player last brought.
    pub(crate) fn photo(&mut self) -> Option<Picture> {
        let id = pictures::photo(&mut self.files)?;
        pictures::load(&mut self.files, &id)
    }

    /// The settings in a store that is not open yet.
    pub(crate) fn settings_in(store: &dyn Store) -> Settings {
        let bytes = store.read(SETTINGS).ok().flatten();
        bytes.and_then(|bytes| json::read(&bytes).ok()).unwrap_or_default()
    }

    pub(crate) fn settings(&mut self) -> Settings {
        self.files.load_single(SETTINGS, json::read).1.unwrap_or_default()
    }

    /// Changes the settings as they are stored now, so that another copy's changes stay.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(Settings) -> Settings) {
        let (name, stored) = self.files.load_single(SETTINGS, json::read);
        let stored = stored.unwrap_or_default();
        let changed = change(stored);
        if changed != stored {
            self.files.write(&name, json::write(&changed));
        }
    }

    /// Takes something off its list. Its file is only renamed, so that a slip can be put right.
    pub fn remove(&mut self, file: &Stored) -> io::Result<()> {
        self.rename(file.name(), &file.removed())
    }

    /// Undoes [`remove`](Self::remove).
    pub(crate) fn put_back(&mut self, file: &Stored) -> io::Result<()> {
        self.rename(&file.removed(), file.name())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let renamed = self.files.rename(name, new_name);
        self.refresh();
        // If it is not there, another copy of the game has done the same.
        renamed
            .or_else(|error| (error.kind() == io::ErrorKind::NotFound).then_some(()).ok_or(error))
    }
}
