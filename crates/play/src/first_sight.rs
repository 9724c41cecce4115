//! A deal is timed at first sight. What the player has seen of it in another game counts too.

use crate::category::Mark;
use crate::id::Fingerprint;
use crate::round::Round;
use crate::storage::Storage;
use crate::storage::layout::Stored;

/// Gives a game the marks that the other stored games and the records call for. A win that is
/// on record stays as it was.
pub(crate) fn mark_if_seen(round: &mut Round, storage: &mut Storage) {
    let own = round.provenance.clone();
    if round.is_won() && own.wins.iter().any(|win| win.steps == round.steps_played()) {
        return;
    }
    let boards = [round.game().start(), round.game().board()].map(Fingerprint::of_board);
    let (is_dealt, remembers_help) = (round.is_dealt(), round.remembers_help());
    for other in storage.games_ever_kept() {
        let is_played_on = if other.provenance.id == own.id {
            // Another copy had this very game in hand.
            other.provenance.played > own.played && !other.is_part_of(&round.history())
        } else if remembers_help
            && other.provenance.played > own.dealt
            && boards.contains(&other.puzzle)
        {
            other.is_begun
        } else {
            continue;
        };
        round.save.assisted |= other.mark == Some(Mark::Helped);
        round.provenance.repeat |= is_dealt && is_played_on;
    }
    let since = storage.results().scores(None).iter().rev();
    let mut since = since.take_while(|score| is_dealt && score.finished > own.dealt);
    let is_own = |file: &Stored| storage.wins_of(&own.id).any(|win| win.file == *file);
    round.provenance.repeat |= since.any(|score| score.puzzle == boards[0] && !is_own(&score.file));
}
