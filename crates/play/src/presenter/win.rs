//! What is said of a win.

use std::cmp::Ordering;
use std::rc::Rc;

use wiggleroom_core::{Metric, Size};

use super::state::Presenter;
use super::win_card::{WinCard, WinLine};
use crate::category::{Category, Mark};
use crate::coach::{Judgement, ToGo};
use crate::progress::Progress;
use crate::results::Score;
use crate::series::{self, Series};
use crate::speed::trial::Discipline;
use crate::stars::{stars, two_star_length};
use crate::time::{clock_face, exact_time};
use crate::{names, say};

/// One measure of a win, beside the best of it before.
struct Compared<T> {
    now: Option<T>,
    before: Option<T>,
}

impl<T: Copy + Ord> Compared<T> {
    fn of(won: Option<(&Score, &[Rc<Score>])>, measure: fn(&Score) -> Option<T>) -> Self {
        let before =
            won.and_then(|(_, earlier)| earlier.iter().filter_map(|one| measure(one)).min());
        Self { now: won.and_then(|(score, _)| measure(score)), before }
    }

    fn beats_earlier(&self) -> bool {
        self.now.is_some() && self.now < self.before
    }

    /// The `main` measure is always told, and the other only when it has beaten an earlier best.
    fn line(&self, is_main: bool, worded: impl Fn(T) -> String) -> Option<WinLine> {
        let (text, is_feat) = match (self.now.map(&worded), self.before.map(&worded)) {
            (Some(now), Some(before)) if self.beats_earlier() => {
                (say!("best-beaten", now = now, before = before), true)
            }
            _ if !is_main => return None,
            (_, Some(before)) => (say!("best-stands", best = before), false),
            (now, None) => (say!("best-first", now = now?), true),
        };
        Some(WinLine { text, is_feat })
    }
}

impl Presenter {
    /// Whether the [win card](Self::win_card) stands in the guidance's place.
    pub fn shows_result(&self) -> bool {
        self.session.shows_win() && self.session.busy().is_none() && !self.shows_goal
    }

    /// A word or two for a win.
    pub fn headline(&self) -> String {
        self.win_card().headline.clone()
    }

    /// How the win went, in a sentence.
    pub fn result(&self) -> String {
        if let Some(result) = self.speed_result() {
            return result;
        }
        let (round, time) = (self.session.round(), self.session.time());
        let length = names::amount(round.metric(), round.length());
        let moves = names::amount(Metric::Move, round.game().counts().moves);
        if round.is_permutation() && round.game().start().size() == Size::new(5, 5) {
            let minutes = format!("{:.1}", time.as_secs_f64() / 60.0);
            say!("result-wasted", moves = moves, minutes = minutes)
        } else if round.has_tiles() && !round.is_eight() {
            say!("result-both", moves = moves, steps = length, time = clock_face(time))
        } else {
            say!("result", length = length, time = clock_face(time))
        }
    }

    /// What there is to say of the win in hand.
    pub fn win_card(&self) -> Rc<WinCard> {
        Rc::clone(self.listed.win.get_or_init(|| Rc::new(self.judge_win())))
    }

    fn judge_win(&self) -> WinCard {
        let (round, won) = (self.session.round(), self.session.won_score());
        let length = Compared::of(won, Score::fair_length);
        let time = Compared::of(won, Score::fair_time);
        let is_puzzle = matches!(round.category(), Some(Category::Level(_)));
        let amount = |length| names::amount(round.metric(), length);
        let (finished, finish) = self.finish(&length).unzip();
        // A speed solver sees only the headline, so that is of what the event is ranked by.
        let is_for_time = self.shows_speed() && !round.is(Discipline::FewestMoves);
        let is_best = time.beats_earlier() || length.beats_earlier() && !is_for_time;
        let judgement = self.session.judgement().filter(|_| !self.shows_speed());
        // A shortest solution is as good by any measure, and only it is perfect.
        let is_perfect = round.stars() == Some(3) && !is_for_time;
        let by_method =
            judgement.as_ref().map(|it| if round.save.assisted { 1 } else { it.stars() });
        let stars = round.stars().max(by_method).filter(|_| !is_for_time);
        let headline = finished.unwrap_or_else(|| match round.mark() {
            Some(Mark::Helped) => say!("won-helped"),
            _ if is_best && is_perfect => say!("won-perfect-best"),
            _ if is_best => say!("won-best"),
            Some(Mark::Repeat) => say!("won-repeat"),
            None if is_perfect => say!("won-perfect"),
            None if stars == Some(3) => say!("won-clean"),
            None => say!("won"),
        });
        let against_par = match round.par() {
            ToGo::Exactly(par) if round.length() > 0 => Some((round.length(), par)),
            _ => None,
        };
        let verdict = match against_par {
            Some((length, par)) if length > par => {
                say!("over-par", length = amount(length), over = length - par, par = par)
            }
            Some((length, _)) => say!("at-par", length = amount(length)),
            None => self.result(),
        };
        let time_face = if is_puzzle && time.now.map(clock_face) != time.before.map(clock_face) {
            clock_face
        } else {
            exact_time
        };
        let mut lines = Vec::from_iter(
            [length.line(is_puzzle, amount), time.line(!is_puzzle, time_face), self.streak_line()]
                .into_iter()
                .flatten(),
        );
        tiny_sort::stable::sort_by_key(&mut lines, |line| !line.is_feat);
        let tomorrow = (round.day() == Some(self.session.today())).then(|| say!("daily-tomorrow"));
        lines.extend(
            tomorrow
                .into_iter()
                .chain(self.next_star())
                .map(|text| WinLine { text, is_feat: false }),
        );
        let mut card = WinCard { headline, stars, verdict, against_par, lines, finish };
        if let Some(judgement) =
            judgement.filter(|_| against_par.is_none_or(|(own, par)| own > par))
        {
            card = self.by_method(&judgement, card);
        }
        round.lesson().into_iter().fold(card, |card, lesson| self.lesson_card(lesson, card))
    }

    /// The same card, with the method's length in the place of par.
    fn by_method(&self, judgement: &Judgement, mut card: WinCard) -> WinCard {
        let (steps, par) = (judgement.steps(), judgement.par());
        let length = names::amount(Metric::Step, steps);
        let verdict = match steps.cmp(&par) {
            Ordering::Less => say!("method-under", length = length, under = par - steps),
            Ordering::Equal => say!("method-at", length = length),
            Ordering::Greater => {
                say!("method-over", length = length, over = steps - par, par = par)
            }
        };
        let costliest = (judgement.costliest())
            .map(|stage| say!("method-costliest", tiles = stage.name(), cost = stage.loss()));
        // Where there is no par, this was the verdict.
        let result = card.against_par.is_none().then(|| self.result());
        let lines = costliest.into_iter().chain(result);
        card.lines.extend(lines.map(|text| WinLine { text, is_feat: false }));
        WinCard { verdict, against_par: Some((steps, par)), ..card }
    }

    fn streak_line(&self) -> Option<WinLine> {
        let day = self.session.round().day().filter(|&day| day == self.session.today())?;
        let days = Some(self.streaks().up_to(day)).filter(|&days| days > 0)?;
        Some(WinLine { text: say!("streak", days = days), is_feat: true })
    }

    /// What another try at a puzzle would have to do for one star more.
    fn next_star(&self) -> Option<String> {
        let round = self.session.round();
        let par =
            round.par().length().filter(|_| !round.is_dealt() && round.category().is_some())?;
        let amount = |length| names::amount(round.metric(), length);
        match round.stars()? {
            _ if round.mark() == Some(Mark::Helped) => Some(say!("star-without-help")),
            1 if two_star_length(par) > par => {
                Some(say!("star-two", length = amount(two_star_length(par))))
            }
            1 | 2 => Some(say!("star-three", length = amount(par))),
            _ => None,
        }
    }

    /// The headline and the stars, if this win was the last that a pack or a whole game lacked, or
    /// brought its last star.
    fn finish(&self, length: &Compared<u32>) -> Option<(String, Progress)> {
        let level = self.session.round().level()?;
        let (pack, series) = (series::pack_of(level)?, Series::of(level));
        let has_all =
            |length: Option<u32>| length.is_some_and(|best| stars(best, level.par.moves) == 3);
        let is_first_win = self.session.won_score()?.1.is_empty();
        let is_first_three = has_all(length.now) && !has_all(length.before);
        let game = match series {
            Series::LetMeOut => names::pack(pack),
            Series::Campaign => say!("game-campaign"),
            Series::Cars => say!("game-double-parked"),
        };
        let parts = [(game, series.packs()), (names::pack(pack), std::slice::from_ref(pack))];
        parts.into_iter().find_map(|(name, packs)| {
            let progress = self.progress(packs);
            if is_first_three && progress.stars == progress.most_stars() {
                return Some((say!("finished-perfect", name = name), progress));
            }
            (is_first_win && progress.is_finished())
                .then(|| (say!("finished", name = name), progress))
        })
    }
}
