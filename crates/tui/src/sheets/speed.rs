//! The events of speed solving, to choose from. Each size is a tab.

use ratatui::layout::Rect;
use wiggleroom_core::Size;
use wiggleroom_play::speed::{Discipline, Trial};
use wiggleroom_play::{Command, Presenter, names, say};

use super::listing::{Emphasis, Listing, Preview, Row};
use crate::choice::Choice;
use crate::page::{FRAME, centred};

fn event(presenter: &Presenter, discipline: Discipline) -> Row {
    let offer = presenter.offer(discipline);
    let name = match discipline {
        Discipline::Marathon(boards) => say!("speed-marathon-of", count = boards),
        _ => offer.name,
    };
    Row {
        emphasis: if offer.is_current { Emphasis::Current } else { Emphasis::Plain },
        about: vec![offer.about],
        ..Row::text(name, offer.figures.join(" · ")).does(Choice::Act(offer.action))
    }
}

pub(super) fn events(presenter: &Presenter, stage: Rect) -> Listing {
    let area = centred(stage, 72, 22);
    let usual =
        [Discipline::Single, Discipline::Relay, Discipline::Blindfold, Discipline::FewestMoves];
    let events = usual.into_iter().chain(Discipline::MARATHONS.map(Discipline::Marathon));
    let groups = [
        events.map(|discipline| event(presenter, discipline)).collect(),
        Row::paragraph(&say!("speed-about"), area.width.saturating_sub(FRAME), Emphasis::Aside),
    ];
    let leave = presenter.leave_speed().map(|leave| vec![Row::action(presenter, leave)]);
    let tab =
        |side| (names::size(Size::new(side, side)), Choice::Act(Command::OfferSide(side).into()));
    Listing {
        tabs: Trial::SIDES.map(tab).collect(),
        tab: presenter.offered_side() - Trial::SIDES.start(),
        preview: Preview::Below,
        ..Listing::new(area, Row::in_groups(groups.into_iter().chain(leave)))
    }
}
