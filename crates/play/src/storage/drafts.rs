//! The editor's drafts, as they are stored and as they are listed.

use serde::{Deserialize, Serialize};

use super::folder::Revision;
use super::json::{self, Unreadable};
use super::layout::Stored;
use crate::editor::{Editor, Sketch, WrittenSketch};
use crate::id::Id;
use crate::time::Moment;

#[derive(Debug, Serialize, Deserialize)]
struct DraftFile {
    id: Id,
    played: Moment,
    /// What Undo and Redo go through, the oldest first, and the place among them.
    history: Vec<WrittenSketch>,
    cursor: usize,
}

pub(super) fn write(editor: &Editor, played: Moment) -> String {
    let history = editor.history.iter().map(Sketch::written).collect();
    json::write(&DraftFile { id: editor.id.clone(), played, history, cursor: editor.cursor })
}

/// What is held in memory of each stored draft.
#[derive(Debug)]
pub(crate) struct KeptDraft {
    pub(crate) file: Stored,
    pub(crate) sketch: Sketch,
    draft: DraftFile,
}

impl KeptDraft {
    pub(super) fn read(file: &Stored, bytes: &[u8]) -> Result<Self, Unreadable> {
        let draft: DraftFile = json::read(bytes)?;
        let sketch = draft.history.get(draft.cursor).ok_or(Unreadable::Inconsistent)?.read()?;
        Ok(Self { file: file.clone(), sketch, draft })
    }

    pub(crate) fn edited(&self) -> Moment {
        self.draft.played
    }

    /// The editor as it was left. Where its history is damaged, the draft itself is still there.
    pub(crate) fn editor(&self) -> Editor {
        let DraftFile { id, history, cursor, .. } = &self.draft;
        let history: Result<Vec<Sketch>, _> = history.iter().map(WrittenSketch::read).collect();
        let (history, cursor) =
            history.map_or((vec![self.sketch.clone()], 0), |all| (all, *cursor));
        Editor::resumed(id.clone(), history, cursor)
    }
}

impl Revision for KeptDraft {
    fn file(&self) -> &Stored {
        &self.file
    }

    fn id(&self) -> &Id {
        &self.draft.id
    }

    fn played(&self) -> Moment {
        self.draft.played
    }

    fn covers(&self, other: &Self) -> bool {
        self.draft.history.starts_with(&other.draft.history)
            && (self.played(), &self.file) > (other.played(), &other.file)
    }
}
