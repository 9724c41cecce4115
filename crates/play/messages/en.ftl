### Every word that a player reads, in Fluent (https://projectfluent.org).
### The code asks for a message with `say!("id")`, and a test holds the two to each other.

## This language

# These three are read by build.rs, so each is one line of plain text.
language-name = English
# The look of the board until the player chooses one: bright or wood.
language-look = bright
language-not-fetched = The language could not be downloaded. Check your connection, and reload the page.

## The game

game-name = Wiggle Room
game-time-waster = The Time Waster
game-eight = Eight
game-fifteen = Fifteen
game-tiles = Tiles { $size }
game-double-parked = Double Parked
game-campaign = The campaign
game-klotski = Klotski
game-picture = Picture
game-own = Your puzzle
game-daily = Daily { $date }
game-made-to-measure = Made to measure
game-with-goal = { $game }, { $goal }
title-editor = Editor
untitled = Untitled

# Levels and packs have their English in their own files. Another language gives them here, as
# level-ID, level-ID-tip and level-ID-credit, and as pack-ID and pack-ID-about with the id of the
# pack's first level.

story-1 = In the winter of 208, the warlord Cao Cao brought a great fleet down the Yangtze, and saw it burn at the Red Cliffs. The battle was lost. He fled with what was left of his army along a narrow, muddy road: Huarong Dao.
story-2 = As the tale is told, Guan Yu stood waiting there with orders to take him. But Guan Yu remembered an old kindness, and turned his horse aside.
story-3 = The puzzle bears that road's name. The big block is Cao Cao, the long ones are the generals who hem him in, and the small ones are soldiers. Make a little room, and let him out.

## Small words

amount-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
amount-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
direction-up = up
direction-down = down
direction-left = left
direction-right = right
direction-then = { $first }, then { $next }
either = { $one } or { $other }
list = { $one }, { $other }
list-end = { $one } and { $other }
cell = row { $row }, column { $column }
goal-standard = standard
goal-gap-first = gap-first
goal-spiral = spiral
goal-snake = snake
goal-other = own goal
# In the wooden look, the second of these takes the place of the first in any text on a goal.
goal-colour-bright = magenta
goal-colour-wood = red
mark-helped = helped
mark-repeat = repeat
mark-unranked = unranked
stars = { $stars } of 3 stars
star-total = { $stars } of { $most } stars
numbered = { $number }. { $name }

## Menus and buttons

menu-game = Game
menu-coach = Coach
menu-view = View
menu-help = Help
menu-theme = Theme
menu-look = Look
# A translation keeps the English word too, for a player who cannot read it.
menu-language = Language
menu-tiles = Tiles
action-home = Home
action-new = New
action-new-game = New Game
action-next-level = Next Level
action-next-pack = Next Pack
action-next-lesson = Next Lesson
action-new-deal = New Deal
action-lessons = Lessons…
action-restart = Restart
action-choose = Choose a Game…
action-recent = Recent Games…
action-campaign = Campaign…
action-car-levels = All Its Levels…
action-traditional = Traditional Layouts…
action-made = Made to Measure…
action-own = My Levels…
action-daily = Today's Puzzle
action-calendar = Daily Calendar
action-next-day = Other Days
action-share = Share
action-solve-mine = Solve My Puzzle
action-generate = Make It
action-stop = Stop
action-open = Open…
action-save = Save
action-save-as = Save As…
action-paste = Paste
action-copy = Copy
action-copy-text = Copy as Text
action-copy-link = Copy Link
action-copy-link-with-moves = Copy Link with Moves
action-back-up = Back Up Everything…
action-restore = Restore a Backup…
action-exit = Exit
action-reload = Reload
action-undo = Undo
action-redo = Redo
action-pause = Pause
action-resume = Resume
action-hint = Hint
action-solution = Show Solution
action-review = Review
action-editor = Edit or Solve a Puzzle
action-records = Records…
action-replay = Replay
action-export = Export CSV
action-remove = Remove
action-tables = Build Lookup Tables…
action-build-tables = Build Them
action-goal = Show the Goal
action-open-picture = Open a Picture…
action-built-in-picture = Built-in Picture
action-no-picture = No Picture
action-keys = Keys and Controls
action-story = The Story
action-licences = Licences
action-step-back = Back
action-step-forward = Forward
action-run = Run
action-hold = Hold
action-faster = Faster
action-slower = Slower
action-play-on = Play On
action-return = Back to the game
action-close = Close
action-dismiss = Dismiss
action-edit-copy = Edit a Copy
action-edit-game = From Game
action-clear = Clear
action-shuffle = Shuffle
action-use-tiles = Tiles
action-use-blocks = Blocks
action-use-cars = Cars
action-text = Text…
action-use-text = Use It
action-play-draft = Play
action-solve-draft = Solve
action-keep = Keep…
action-keep-draft = Keep It
setting-theme-system = As the System
setting-theme-terminal = As the Terminal
setting-theme-light = Light
setting-theme-dark = Dark
setting-look-bright = Bright
setting-look-wood = Wood
setting-sound = Sound
setting-reduced-motion = Reduced Motion
setting-plain = Plain
setting-rows = Coloured by Row
setting-fringe = Coloured by Fringe
setting-hover = Hover to Slide
setting-keys-move-gap = Keys Move the Gap
setting-speed-figures = Speed Solving Mode
setting-hide-numbers = Picture without Numbers
setting-meter = To-Go Meter
setting-shortest-hints = Shortest Hints
setting-judge-by-method = Judge by the Method

## Counters

figure-moves = Moves
figure-steps = Steps
figure-par = Par
figure-par-in-steps = Par in steps
figure-to-go = To go
figure-steps-to-go = Steps to go
figure-time = Time
figure-tiles-per-second = Tiles/s
figure-fewest = Fewest
figure-fewest-steps = Fewest steps
figure-best = Best
figure-average = ao{ $count }
to-go-impossible = impossible
to-go-unknown = unknown

## While playing

objective-blocks = { $count ->
    [1] Slide the magenta block to the marked goal.
   *[other] Slide each magenta block to the place with its letter.
}
objective-alike = { $count ->
    [1] Slide any magenta block to the marked goal.
   *[other] Fill each marked place with a magenta block that fits it.
}
objective-cao-cao = Help Cao Cao, the red block, to the exit.
objective-cars = Drive the magenta car out. Each car keeps to its lane.
objective-loose-tiles = Put the tiles in the order of the goal. Each slides by itself.
objective-labels = Bring each tile to the place that has its label in the corner.
objective-goal = Put the tiles in the order of the goal.
objective-runs = Put the tiles in order. One press slides a whole run.
objective-tiles = Put the tiles in order. Press one next to the gap.
this-is-the-goal = This is the goal. Press it, or G, to go back.
lane-across = { $kind ->
    [car] This car drives only left and right.
   *[block] This block slides only left and right.
}
lane-down = { $kind ->
    [car] This car drives only up and down.
   *[block] This block slides only up and down.
}
paused = Paused
making-puzzle = Making your puzzle…
thinking = Thinking…
hint-which = { $kind ->
    [tile] Move the ringed tile.
    [car] Move the ringed car.
   *[block] Move the ringed block.
} Ask again to see which way.
hint-way = { $kind ->
    [tile] Move the ringed tile { $way }.
    [car] Move the ringed car { $way }.
   *[block] Move the ringed block { $way }.
}
hint-way-unproved = { hint-way } There may be a shorter way.
now-helped = That counts as help: no best, and one star.
now-dnf = That counts as help: this solve is now a DNF.
is-helped = With help, this game sets no best.
is-repeat = A repeat: this game sets no best time.
impossible = Impossible
impossible-but = Impossible, but possible for the { $goals } goal
no-solution = This puzzle has no solution.
no-solution-in-time = No solution was found in time.
coach-failed = The coach could not be started. Ask again to try once more.
search-failed = the search failed
cannot-make = Cannot make that puzzle: { $cause }.
cannot-start = Cannot start that game: { $cause }.
too-large-to-play = tile boards can be played up to { $most }×{ $most }, and this one is { $size }
game-is-gone = That game is no longer here. It may have been won or removed in another window.
won = Solved!
won-perfect = Perfect!
won-perfect-best = Perfect, a new best!
won-clean = A clean solve!
won-best = A new best!
won-helped = Solved, with help
won-repeat = Solved, as a repeat
finished = { $name } is finished!
finished-perfect = { $name }: every star!
at-par = { $length }: exactly par
over-par = { $length }: { $over } over the par of { $par }
best-first = New best: { $now }
best-beaten = New best: { $now }, down from { $before }
best-stands = Your best: { $best }
star-two = Two stars for { $length } or fewer
star-three = Three stars for { $length }
star-without-help = Win it without help for more stars
result = It took { $length }, in { $time }.
result-both = It took { $moves } ({ $steps }), in { $time }.
result-wasted = It took { $moves }, and you wasted { $minutes } minutes.
describe-tile = Tile { $label }, { $place }
describe-loose-tile = { describe-tile }, { $ways }
describe-car = Car { $label }, { $shape }, { $place }, { $ways }
describe-block = Block { $label }, { $shape }, { $place }, { $ways }
describe-rectangle = { $width } wide and { $height } tall
describe-odd-shape = { $cells } cells within { $width } by { $height }
describe-goal = { $place }, goal { $goal }
describe-any-goal = { $place }, fits any goal of its shape
describe-lane-across = { $shape }, keeps to its rows
describe-lane-down = { $shape }, keeps to its columns
describe-free = can move { $ways }
describe-stuck = cannot move

## The method, and the lessons in it

method-hint = { $aim }. { $reason } { $next }
method-aim-tile = Bring { $tile } home
method-aim-pair = Put { $one } and { $other } in together
method-aim-three = Turn { $tiles } into place
method-bring = A tile moves only into the gap. So take the gap round to the front of { $tile }, slide it in, and repeat.
method-park = With { $tile } home, { $other } could not get in past it. So first park { $tile } in { $other }'s place.
method-join = Leave { $other } parked, and bring { $tile } to the mark beside it. Then both can go in at once.
method-turn = Take the gap round to the home of the parked tile. Slide that tile in, and its partner after it.
method-follow = { $tile } is in, and the gap is where its partner belongs. One more slide finishes the pair.
method-free = The awkward case: { $other } would shut { $tile } in. Take { $tile } to the mark, out of the way, then begin the pair again.
method-rotate = Three tiles in a square can only go round. Keep them going one way until they are in order.
method-move = Slide { $tile } { $way }.
method-ask-again = Ask again to be shown each move.
method-your-turn = Your turn. A hint shows the moves.
method-tiles = { $count ->
    [one] tile { $numbers }
   *[other] tiles { $numbers }
}
method-tiles-range = { $first } to { $last }
method-under = { $length }: { $under } fewer than the method
method-at = { $length }: just what the method takes
method-over = { $length }: { $over } over the method's { $par }
method-costliest = Most was lost on { $tiles }: +{ $cost }
method-review = By the method { $percent }%
method-review-worst = { method-review } · +{ $cost } on { $tiles }
method-review-shorter = Shorter than the method, by { $count }
method-stage = For { $tiles } you took { $steps }; the method takes { $par }.
method-stage-next = { $note } { $cost ->
    [0] Your next move lost nothing.
   *[other] Your next move cost { $cost }; the arrow is the method's.
}
lessons = Learn to Solve
lessons-about = The 3×3, then the 4×4
lessons-finished = Every lesson passed
lessons-of-size = The { $size }
lessons-passed = { $passed } of { $all } lessons passed
lesson-passed = passed
lesson-guided = with the coach
lesson-won = Lesson passed!
lesson-test-won = { $size }, by yourself!
lesson-next = Next: { $name }
lesson-again = To pass, solve a new deal without help
lesson-name = { $id ->
   *[lesson-three] Round and Round
    [lesson-one] One Tile Home
    [lesson-pair] Two Together
    [lesson-trapped] The Awkward Case
    [lesson-column] A Column of Two
    [lesson-sideways] Awkward Again
    [lesson-eight] The Whole 3×3
    [lesson-eight-alone] A 3×3 Alone
    [lesson-two-rows] The Last Two Rows
    [lesson-row] A Longer Row
    [lesson-fifteen] The Whole 4×4
    [lesson-fifteen-alone] A 4×4 Alone
}
lesson-about = { $id ->
   *[lesson-three] Press a tile next to the gap, and it slides in. A small number marks where that tile must go.
    [lesson-one] Every solve begins with 1. Take the gap to the side that 1 must move to: round it, never through it.
    [lesson-pair] 2 looks finished, but 3 cannot get in past it. A row's last two always go in as a pair.
    [lesson-trapped] 2 and 3 are swapped, and too close to sort out. Take 3 away first, and the pair is easy.
    [lesson-column] The last two rows are done by columns. 4 and 7 are a pair like 2 and 3, on its side.
    [lesson-sideways] A column can be swapped too. The cure is the same: take 7 away, and begin again.
    [lesson-eight] You know every pattern now. The coach names each aim, and you find the moves.
    [lesson-eight-alone] No coach: a hint means a new deal. First 1, then 2 and 3, then 4 and 7, then the last three.
    [lesson-two-rows] The last two rows go by columns: 9 and 13, then 10 and 14. On a 4×4, one press can push a whole run.
    [lesson-row] A longer row goes a tile at a time, up to its last two: 5, then 6, then the pair 7 and 8.
    [lesson-fifteen] Two rows, two columns, the last three. Keep what you have finished; other tiles may have to leave home.
    [lesson-fifteen-alone] No coach: a hint means a new deal. Rows 1 and 2, then 9 and 13, then 10 and 14, then the last three.
}

## The home screen

home-continue = Continue
home-lesson = First Lesson
home-lesson-about = New here? See how to move, in ten seconds.
home-so-far = { $length } · { $time }
home-daily = Today's Puzzle
home-daily-to-do = { $date } · { $par } · { $weekday ->
    [0] easy
    [1] easy
    [2] fair
    [3] fair
   *[other] hard
}
home-daily-done = Done, with { stars }
home-traditional = traditional layouts
home-more = More Games
home-more-about = any size, pictures
home-solve-about = From a screenshot
home-solve-about-terminal = Type it or paste it
home-speed-about = Relays and blindfold

## The daily puzzle

streak = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
}
figure-streak = Streak
figure-longest-streak = Longest
figure-days-won = Solved
calendar-about = A puzzle won on its own day is filled in, and keeps up your streak.
daily-tomorrow = There is a new puzzle at midnight.
day-to-come = still to come
day-won = won on the day, { stars }
day-won-later = won later, { stars }
share-title = { game-name }, daily puzzle { $date }
share-result = { $stars } { $moves } (par { $par }) in { $time }
no-such-day = { $date } is not a date from 1970 on: write it as in daily-2026-12-25
# $weekday runs from 0 for Monday, and $month from 1.
long-date = { weekday } { $day } { month }
month-of-year = { month } { $year }
weekday = { $weekday ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
}
weekday-initial = { $weekday ->
    [0] M
    [1] T
    [2] W
    [3] T
    [4] F
    [5] S
   *[6] S
}
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}

## Speed solving

sheet-speed = Speed Solving
action-speed = Speed Solving…
speed-events = Events…
speed-next = Next
speed-give-up = Give Up
speed-uncover = Start
speed-show-optimum = Best Way
speed-leave = Leave Speed Solving
speed-size = Size
speed-smaller = Smaller boards
speed-larger = Larger boards
speed-about = A solve that you begin and give up counts as a DNF. Splits are by row, or by fringe when the tiles are coloured so.
speed-single = Single
speed-single-about = One board against the clock.
speed-relay = Relay
speed-relay-about = Every size from 2×2 to { $size }, on one clock.
speed-marathon = Marathon
speed-marathon-about = { $count } boards in a row, on one clock.
speed-marathon-of = Marathon of { $count }
speed-blindfold = Blindfold
speed-blindfold-about = Learn the board, then solve it face down.
speed-fewest = Fewest Moves
speed-fewest-about = Undo freely. Only the steps you keep count.
speed-title-single = Single { $size }
speed-title-relay = Relay 2×2 to { $size }
speed-title-marathon = Marathon of { $count }, { $size }
speed-title-blindfold = Blindfold { $size }
speed-title-fewest = Fewest Moves { $size }
speed-objective-single = The clock starts with your first move.
speed-objective-hover = Point at the gap, and then sweep over the tiles.
speed-objective-boards = { $count } boards on one clock. It starts with your first move.
speed-objective-covered = Start shows the tiles and starts the clock.
speed-objective-learning = Learn the board. Your first move turns the tiles face down.
speed-objective-fewest = Take your time, and undo freely. Only the steps you keep count.
speed-board = Board { $number } of { $count }
speed-given-up = This solve stays a DNF. You can finish it for practice.
# $steps is an amount such as "54 steps", and $pace a number of moves a second.
speed-result = { $steps } · { $moves } at { $pace }/s
speed-result-with-par = { $steps }, optimum { $par } · { $moves } at { $pace }/s
speed-result-optimum = It took { $steps }. The optimum is { $par }.
speed-result-best-known = It took { $steps }. The best way known takes { $par }.
speed-result-thinking = It took { $steps }. Looking for the optimum…
speed-score-figures = { $moves } · { $steps }
# Did not finish. Speed solvers use these letters in every language.
speed-dnf = DNF
speed-latest = Latest
speed-now = Now
speed-times = Solves
speed-times-none = No solves yet
speed-splits = Splits
speed-split-average = avg { $time }
speed-stage-row = Row { $number }
speed-stage-rows = Rows { $number }–{ $last }
speed-stage-fringe = Fringe { $number }
speed-stage-rest = The rest
speed-stage-board = Board { $number }
speed-stage-memo = Learning
speed-stage-solving = Solving
speed-describe-hidden = Tile face down, { $place }
speed-describe-standing = { $name }: { $current }, best { $best }
speed-describe-new-best = { $name }: { $best }, a new best
speed-describe-solve = Replay solve { $number }: { $result }
speed-describe-split = { $name }: { $time }, average { $average }
speed-describe-first-split = { $name }: { $time }
speed-describe-coming-split = { $name }: average { $average }
speed-help-next = Next deal, or give up
speed-help-events = Choose an event, between solves
speed-help-replay = Replay the latest, between solves

## Solutions, replays and reviews

progress-moves = { $shown } of { $all } moves made
progress-steps = { $shown } of { $all } steps made
solution-shortest = A shortest solution: { $progress }
solution-unproved = A solution, perhaps not the shortest: { $progress }
action-next-move = Next
action-copy-moves = Copy Moves
action-print = Print…
action-print-solution = Print Solution…
action-landmark = Next Landmark
follow-tile = Tile { $name }
follow-leg = { $way } { $count }
follow-from = { $way } from { $place }
follow-done = That was the last move.
follow-scrubber = Place in the solution
chapter = Chapter { $number }: { $title }
chapter-advance = Make room for { $name } to go { $way }
chapter-arrive = Bring { $name } to the goal
chapter-settle = Finish { $tiles }
chapter-more = { $count } more
chapter-nearer = Bring the tiles nearer
chapter-onward = Move on
landmark-offer = { hint-way } Ask again for the next landmark.
landmark-ahead = { $kind ->
    [car] Next landmark: drive the cars onto their ghosts. Then the ringed car can go { $way }.
   *[block] Next landmark: slide the blocks onto their ghosts. Then the ringed block can go { $way }.
}
landmark-below = { $kind ->
    [car] From this landmark the ringed car can go { $way }:
   *[block] From this landmark the ringed block can go { $way }:
}
landmark-reached = This is the landmark. { hint-way }
paper-shortest = A shortest solution: { $amount }
paper-unproved = A solution, perhaps not the shortest: { $amount }
paper-objective = { $kind ->
    [tile] Slide the tiles until they lie as in the goal.
    [car] Drive the car that the goal shows to the exit. Each car keeps to its lane.
   *[block] Slide the blocks until those that the goal shows are in their places.
}
paper-key = { $kind ->
    [tile] Each move names a tile and the way that it slides.
    [car] Each move names a car by its letter, and the way that it drives. A number counts cells.
   *[block] Each move names a block by its letter, and the way that it slides. A number counts cells.
} A picture shows the board before the moves beside it, with an arrow for the first of them.
paper-start = Start
paper-goal = Goal
paper-landmark = Landmark
paper-end = The end
paper-too-long = there are { $count } moves, and at most { $most } are printed for this board
cannot-print = Cannot print this solution: { $cause }.
prompt-print-help = A PDF file, to print and lay beside the puzzle.
replay-of = Replay of { $title }: { $progress }
cannot-replay = Cannot replay that game: { $cause }.
record-unfinished = its moves do not reach the goal
review-under-way = Reviewing: { $done } of { $all }…
review-no-way = No way to the goal is known
review-efficiency = Efficiency { $percent }%
review-efficiency-about = Efficiency about { $percent }%
review-worst-detour = { $efficiency } · worst detour +{ $cost }
review-no-detours = { $efficiency } · no detours
review-start = At the start
review-after = After { $played }
review-solved = { $place }: solved.
review-thinking = { $place }: thinking…
review-impossible = { $place }: there is no way to the goal.
review-unknown = { $place }: no way to the goal is known.
review-to-go = { $place }: { $length } to go.
review-at-most = { $place }: at most { $length } to go.
review-next = { $note } { $cost ->
    [0] Your next move lost nothing.
   *[other] Your next move cost { $cost }; the arrow shows the best.
}

## The editor

tool-block = Block
tool-wall = Wall
tool-gate = Gate
tool-lane = Lane
tool-goal = Goal
tool-alike = Alike
tool-erase = Erase
tool-car = Car
tool-exit = Exit
tool-swap = Swap
tool-number = Number
tool-gap = Gap
tool-fix = Fix
tool-equal = Equal
tool-block-help = Drag over empty cells to draw a block, or drag a block to move it.
tool-wall-help = Press or drag to build walls, and again to take them down.
tool-gate-help = Press or drag to lay gates. Only magenta blocks may cross them.
tool-lane-help = Press a block to keep it to a lane: across, then down, then free again.
tool-goal-help = Drag a block to where it must end. Press one to take it out of the goal.
tool-alike-help = Press a magenta block to let any of its shape take its place in the goal.
tool-erase-help = Press or drag to clear cells.
tool-car-help = Drag along empty cells to park a car, or drag a car to move it.
tool-exit-help = Press the car that must get out. Drag it left if that is where its exit is.
tool-swap-help = Press two tiles, or drag one onto another, to swap them.
tool-number-help = Choose a cell and type its number, then those that follow. 0 is the gap.
tool-gap-help = Press a tile to take it out, or a gap to fill it.
tool-fix-help = Press a cell to fix it, so that no tile can pass, and again to free it.
tool-equal-help = Press two tiles to make the second like the first, or different again.
tool-tile-goal-help = This is the goal. Press two tiles to swap them in it.
verdict-par = Par { $amount }
verdict-at-most = Solvable in at most { $amount }
verdict-solved = Already at its goal
verdict-unknown = Too large to tell
verdict-no-goal = { $kind ->
    [car] Draw the magenta car again, or give another the exit
   *[block] Draw the magenta block again, or give another a goal
}
edit-refused = Not changed: { $cause }.
edit-last-block = a puzzle needs a block: draw another one first
edit-last-car = a puzzle needs a car: draw another one first
edit-last-goal = the goal needs a block: name another one first
edit-no-block-there = drag a block to the place where it should end
edit-needs-tiles = that is only for tile boards
edit-needs-plain-tiles = that goal needs each number once and one gap
edit-needs-block = press a block
edit-needs-two-tiles = press two tiles
edit-short-car = a car needs two empty cells in a line: drag along them
edit-needs-car-across = only a car that lies across can reach the exit
edit-shape-not-wanted = first give a block of this shape a goal
edit-none-alike = no other block has this shape and lane
edit-no-such-number = no tile has the number { $number }
level-kept = Kept in My Levels
level-not-kept = The level could not be stored, and will be gone when you leave. Copy it as text or back up everything, and make some room.

## Reading a screenshot

sheet-screenshot = Find the board
action-open-screenshot = Read a Screenshot…
action-open-finished = Finished Picture…
action-by-hand = Enter It by Hand
action-adjust = Corners…
action-show-image = Image
action-any-kind = Any kind
action-any-size = Any size
action-read-again = Read Again
action-trace = By Hand
action-use-for-tiles = Use for Picture Tiles
action-next-cell = Next
solve-mine-about = Stuck in another game? Bring a screenshot or a photo of its numbered tiles, blocks or cars. It is read on this device, and sent nowhere.
screenshot-reading = Reading the image…
screenshot-adjust = Drag the four corners to the outer corners of the cells, inside any frame.
screenshot-no-board = No board was found. Drag the four corners to the outer corners of its cells, inside any frame.
screenshot-none-there = No board could be read within these corners. Say its kind and size, or fill it in by hand.
screenshot-no-numbers = These tiles do not show the numbers from 1, each once. If they make a picture, add the finished picture.
screenshot-crossed = The corners cross each other. Drag each one to its own corner of the board.
screenshot-failed = Not read: { $cause }.
screenshot-image = The image, with the board's four corners
# $corner runs clockwise, from 0 for the top left.
screenshot-corner = { $corner ->
    [0] Top left corner
    [1] Top right corner
    [2] Bottom right corner
   *[3] Bottom left corner
}
screenshot-check = Check that the marks match your puzzle, then press Solve.
screenshot-in-doubt = { $cell }, in doubt
# The rest are clauses in lower case with no full stop, fit to follow "Note: ".
screenshot-doubts = { $count ->
    [1] check the cell marked “?”
   *[other] check the { $count } cells marked “?”
}
screenshot-impossible = it cannot be solved as it stands, so check each cell and the goal
note-from-image = this was read from an image, so compare the two
doubtful-cells = { $count ->
    [1] the cell at { $cells } may be misread
   *[other] { $count } cells may be misread: { $cells }
}
cell-and-cell = { $one }; { $other }
assumed-block-to-free = the piece to free is a guess
assumed-exit = the place of the exit is a guess
assumed-gap-first = the numbers run from 2, so the gap is taken to belong at the top left
assumed-size = the number of rows and columns is a guess
unread-no-board = no sliding puzzle was found in this image
unread-no-numbers = this image shows tiles, but no numbers could be read on them
unread-no-match = this image does not show the tiles of that finished picture
unread-no-model = the image reader could not be downloaded; check the connection and try again
unread-broken = the image reader stopped working

## Sheets

sheet-picker = Choose a game
sheet-records = Records
sheet-calendar = The daily puzzle
sheet-keys = Keys and controls
sheet-story = Huarong Dao
sheet-licences = Licences
sheet-tables = Lookup tables
sheet-text = The puzzle as text
sheet-keep = Keep this level
sheet-copy = Not copied
tab-games = Games
tab-recent = Recent
tab-campaign = Campaign
tab-cars-short = Cars
tab-made = Made to Measure
tab-made-short = Make
tab-own = My Levels
tab-own-short = Mine
section-tiles = Tiles
section-tiles-about = Slide them into order.
section-cars-about = Drive the magenta car out.
section-more = More Tiles
section-more-about = With a picture, or in any size.
section-recent = Games in progress
section-recent-about = Each is where you left it.
section-recent-none = None yet. Every game that you begin waits here until it is won.
section-drafts = Drafts
section-drafts-about = Puzzles that you were laying out in the editor.
section-daily = Daily puzzle
section-daily-about = A new one at midnight, the same for everyone. It grows harder from Monday to Sunday.
section-made = Made to measure
section-made-about = A new puzzle whose shortest solution is exactly as long as you say.
section-own = My levels
section-own-about = Lay out a puzzle in the editor, and keep it here.
section-own-about-terminal = The window's editor makes them.
card-par = Par { $par }
card-best = best { $best }
card-unsolved = not solved yet
card-in-progress = in progress
card-new-deal = a new deal
card-your-photo = with your photo
card-draft = Draft
card-next = Next
pack-finished = Finished
records-none = No game has been won yet. Your times, averages and replays will be here.
records-all = All games
score-figures = { $moves } · { $steps } · { $rate }/s
tables-offer = With large lookup tables the coach is faster and sharper on boards of this size. They are built once, which keeps the processor busy for a minute or so, and take { $megabytes } MB of disk.
tables-building = The tables are being built. You can close this and play on.
tables-built = The lookup tables are built, and the coach is using them.
tables-not-built = Cannot build the lookup tables: { $cause }.

## The help on keys

help-blocks = Blocks and cars
help-tiles = Tiles
help-watching = Watching
help-editor = Editor
help-anywhere = Anywhere
help-click-block = Move the way the arrow shows
help-drag-block = Move along any path
help-choose-block = Choose a block
help-move-block = Move the chosen block
help-click-tile = Slide towards the gap
help-move-tile = Slide one tile
help-choose-tile = Choose a tile
help-step = One move back or on
help-run = Run or hold
help-speed = Faster or slower
help-cursor = Move the cursor
help-stroke = Begin or end a stroke
help-number = Type a number onto the tiles
help-click = Click or tap
help-drag = Drag
help-space = Space
help-arrows = Arrows, WASD
help-choose-block-keys = Space, Tab, Shift+arrows
help-click-tile-keys = Click or tap, Enter
help-choose-tile-keys = Tab, Shift+arrows

## Files, links and the clipboard

cannot-open = Cannot open { $file }: { $cause }.
cannot-save = Cannot save { $file }: { $cause }.
cannot-read-pasted = Cannot read what you pasted: { $cause }.
reading-note = Note: { $note }.
link-broken = This link is broken: { $cause }.
link-has-no-puzzle = it names no puzzle
saved = Saved { $file }
copied = Copied
new-release = A new version is ready. Your games stay as they are.
file-too-large = it is larger than { $megabytes } MB
file-read-only = the file is read-only
file-not-found = there is no such file or folder
file-is-folder = it is a folder
file-forbidden = the system does not allow it
file-disk-full = the disk is full

## What is stored

removed = Removed
put-back = Put back
cannot-change = That could not be done: { $cause }.
cannot-keep = Cannot keep { $file }: { $cause }. You can play on, but your games, records and settings may not be there next time.
no-home-folder = there is no home folder
unreadable-set-aside = Cannot read { $file }: { $cause }. It is kept as { $aside }.
unreadable-left = Cannot read { $file }: { $cause }. It is left as it is.
more-unreadable = { $count } more stored files cannot be read, and are kept.
file-cut-short = it is cut short
file-damaged-at = it is damaged at line { $line }, column { $column }
file-inconsistent = it is damaged: its parts do not go together
file-newer = it is in format { $version }, from a newer Wiggle Room
restored = Restored { $tally }.
restored-nothing = All of that backup is here already.
cannot-restore = Cannot restore { $file }: { $cause }.
backup-not-one = it is not a backup of Wiggle Room
backup-part = it holds { $file }, and { $cause }
backup-stranger = it holds { $file }, which is not one of the game's files
backup-unwritten = not all of it could be stored ({ $cause }); make room and restore it again
backup-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
} in progress
backup-results = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
backup-levels = { $count ->
    [one] { $count } level
   *[other] { $count } levels
}
backup-drafts = { $count ->
    [one] { $count } draft
   *[other] { $count } drafts
}
backup-settings = the settings

## The window and the page

title-choose = { $title }: choose a game
with-shortcut = { $name } ({ $key })
card-action = { $action }: { $name }
editor-board = Puzzle being edited, { $place }, { $block }
editor-no-block = no block
stepper-width = width
stepper-height = height
stepper-less = Less { $name }
stepper-more = More { $name }
picker-any-size = Play This Size
plot-name = Distance to go against moves played
plot-to-go = to go
plot-played = { $count } played
records-filter = Games to list
tables-progress = Tables built
text-about = Paste or type a puzzle: rows of numbers with 0 for the gap, rows of letters with dots for empty cells, or a link.
text-field = Puzzle text
text-empty = Empty
keep-hint = Its name
keep-field = Name of the level
copy-about = The clipboard did not take this. Select it and copy it yourself.
copy-field = Text to copy
licences-loading = Loading…
version = { game-name } { $version }
path-title-game = Open a saved game or a puzzle
path-title-picture = Open a picture
path-title-screenshot = Open a screenshot or a photo of a puzzle
path-title-finished = Open the finished picture
path-title-backup = Restore a backup
path-title-save = Save as
path-pictures = Pictures
path-field = Path of the file
path-open = Open
path-replace = Replace
picture-too-large = a picture may have up to { $most } megapixels, and this one is { $width }×{ $height }
picture-other-format = it is a picture, but not a PNG, JPEG or WebP
picture-damaged = the picture is damaged
picture-unreadable = the browser cannot read it
picture-not-shown = The picture in this game cannot be shown: { $cause }.

## Why a text, a save or a move is refused

# Each is a clause in lower case with no full stop, fit to follow "Cannot open x.txt: ".

error-on-line = line { $line }: { $cause }
error-in-goal = in the goal, { $cause }
error-with-remedy = { $cause }; { $remedy }

error-not-text = this is not text
error-undecodable = a character cannot be read
error-unknown-encoding = the encoding { $name } cannot be read
error-text-too-long = a puzzle's text is at most { $max } MiB
error-too-many-rows = there are too many rows for one puzzle
error-too-deep = the brackets are nested too deeply
error-no-puzzle = there is no puzzle here
error-uneven-rows = row { $row } has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the others have { $width }
error-other-size = the board is { $found }, and not { $given }
error-goal-size = the size is { $goal }, but the board's is { $board }
error-as-form = as { $form }, { $cause }
error-not-in-format = this is not written as { $form }
error-two-readings = this could be { $one }, or { $other }
error-unknown-rules = "{ $text }" is not one of the rules: rush-hour, tiles or blocks
error-moves-not-board = this looks like moves, not a board
error-several-cases = there are { $count } puzzles here
error-case-count = the count is { $said }, but { $found } boards follow
error-several-puzzles = there is a puzzle on each line
error-not-as-written = the start or the goal is not a board

error-tiles-size = a tile board is from 2×2 to { $max }×{ $max }, and this one is { $size }
error-tiles-count = a { $size } board has { $cells } cells, but there { $count ->
        [one] is one number
       *[other] are { $count } numbers
    }
error-misnumbered = { $surplus }, and { $missing ->
        [0] the gap (0)
       *[other] { $missing }
    } is missing
error-gap-twice = the gap appears twice
error-tile-twice = tile { $tile } appears twice
error-tile-too-high = tile { $tile } is too high for a board of { $cells } cells
error-not-a-number = "{ $text }" is not a tile's number
error-not-a-tile = "{ $text }" is not a tile of a board of { $cells } cells
error-header-size = this says that the board is { $said }, but its rows make { $found }
error-header-either-way = this could mean { $one } or { $other }
error-several-sizes = { $count } tiles could be { $one } or { $other }
error-no-size = { $count ->
        [one] one number is not a board
       *[other] { $count } numbers do not fill a board of at least 2×2
    }
error-too-many-tiles = { $count } tiles are too many: a board is at most { $max }×{ $max }
error-several-goals = there is more than one position
error-unknown-goal = "{ $text }" is not standard, gap-first, spiral, snake or a position

error-tray-size = a tray is from 1×1 to { $max }×{ $max }, and this one is { $size }
error-drawing-too-large = this is too large: a tray is at most { $max }×{ $max }
error-label = "{ $text }" cannot be a block's label; use one letter, or a digit from 1 to 9
error-same-label = two blocks are called { $block }
error-not-one-piece = block { $block } is not one piece
error-no-room = block { $block } has no room at { $cell }
error-empty-goal = the goal names no block
error-goal-block = the goal must name blocks that are on the board, each once
error-not-alike = block { $block } must have its group's shape and axis, and be in one group only
error-tile-label = "{ $text }" cannot be a tile's label; use a number or one letter
error-other-tiles = the board has { $start } of tile { $tile }, but the goal has { $goal }
error-fixed-moves = the cell at { $cell } must be fixed in both the board and its goal, or in neither
error-without-gap = the board has no gap
error-without-tile = the board has no tile
error-positions = each block needs exactly one position
error-not-a-mark = "{ $text }" is not a block's letter, an empty cell (.), a wall (#) or a gate (=)
error-one-row = this is one row and no goal
error-no-goal = this reads as a { $size } block puzzle, which needs a goal
error-goal-of-tiles = "{ $name }" is for tiles, and a block puzzle's goal is drawn
error-stray-floor = the wall or gate at { $cell } is not on the board
error-block-twice = block { $block } appears twice
error-too-few-blocks = there are more { $size } blocks than on the board
error-block-unknown = block { $block } is not on the board
error-block-reshaped = block { $block } has another shape than on the board
error-not-a-code = a common code is up to 9 hex digits, such as 1A9BF0C
error-code-no-room = as a Klotski common code, it puts a { $size } block at { $cell }, where there is no room
error-code-overfull = as a Klotski common code, it has more blocks than the tray holds
error-as-tiles = as tiles, { $cause }
error-broken-block = "{ $text }" at { $cell } is not part of a whole block
error-shape-unclear = "{ $text }" could stand for more than one shape
error-goal-drawn-in = the cells marked g look like a goal that is drawn into the board
error-no-car = there is no car A or X that lies from left to right
error-not-a-vehicle = { $block } is not a vehicle: two or more cells in a line
error-not-36-cells = there are { $cells } cells, not 36
error-not-four-numbers = this line is not a block's four numbers
error-off-the-tray = a block does not lie within the { $size } tray
error-overlap = two blocks cover { $cell }
error-no-goal-lines = it needs a goal
error-goal-unmarked = it needs a goal, and with several empty lines it is unclear where one begins: write "Goal:" above it
error-no-master = there must be one master block
error-master-goal = the goal's cells do not give the master block exactly one place
error-one-way = the block at { $cell } may go one way but not back, which no rule here allows
error-missing-part = "{ $text }" is missing or cannot be read
error-tile-count = the count is { $said } tiles, but { $cells } cells follow
error-not-a-cell = "{ $text }" is not a cell of the board, or is given twice

form-of-text = { $form ->
        [princeton] a Princeton board
        [school42] a 42 school board
        [korf] one of Korf's lists
        [blocks] free blocks
        [code] a Klotski common code
        [pattern-tiles] tiles with equal marks, several gaps or fixed cells
        [cases] a list of cases
        [count-and-gap] a count, a gap and tiles
        [tile-positions] a list of tile positions
        [rush-hour] Rush Hour
        [berkeley] a Berkeley tray
        [berkeley-old] a Berkeley tray of the older edition
        [toronto-arrows] Toronto's arrows
        [toronto-digits] Toronto's digits
        [shape-codes] shape codes
        [anchors] anchor digits
        [chinese-names] Chinese names
        [drexel] a Drexel board
        [gnome] a GNOME Klotski level
        [klotski-json] Klotski in JSON
        [sbp] an SBP file
       *[tiles] numbered tiles
    }

remedy-give-goal = after an empty line, draw the board again with only the blocks that must get somewhere
remedy-write-rows = write the tiles in rows, one to a line
remedy-end-rows = end each row with / or a new line
remedy-draw-code = if it is a Klotski common code, draw its board in letters instead
remedy-take-one = take one of them
remedy-own-letters = give each its own letter
remedy-give-goal-lines = add the lines of its goal after an empty line
remedy-choose-format = add a line "format: { $one }" or "format: { $other }"
remedy-play-moves = write down the board that they lead to
remedy-save-as-text = save the puzzle as plain text or CSV
remedy-save-as-utf-8 = save the file as UTF-8

doubt-korfs-goal = the first number is taken for an index or the side, and the goal is the standard one; for Korf's lists, write gap-first after an empty line
note-also-fits = this is read as { $taken }, but it also looks like { $other }; for that, add a line "format: { $name }"
note-taken-for = this is taken for { $form }
note-left-out = line { $line } ("{ $text }") is left out
note-unused-key = the setting "{ $text }" is left out
note-merged = touching cells marked { $mark } are taken for one block; if they are several, give each its own letter
note-split = touching cells marked { $mark } are taken for separate pieces
note-usual-code = { $mark } could stand for more than one shape, and is taken as in the commonest codes; if that is wrong, give each block its own letter
note-width-first = the sides are taken for { $width }×{ $height }, the width first; if the rows come first, write { $height }x{ $width }
note-two-empty-marks = both 0 and . are taken for empty cells
note-no-empty-cell = no mark is taken for an empty cell, so nothing can move; write it as . or 0
note-gaps-last = there are { $gaps } gaps and no goal, so the goal is the numbers in order with the gaps last
note-fixed-block = the block at { $cell } may go no way, and is taken for a wall
note-car-to-free = this is taken for Rush Hour, with { $mark } at { $cell } as the car to free
note-first-case = there are { $count } puzzles here, and this is number { $number }
note-and-note = { $one }; also, { $other }
doubt-common-code = the digits are taken for tiles; if they are a Klotski common code, draw its board in letters instead

error-blocked = the way is blocked
error-won = the puzzle is already solved
error-not-one-move = these steps are more than one move
error-malformed-moves = character { $character } of the moves: { $cause }
error-illegal-move = move { $number } ({ $written }) is illegal: { $cause }
error-too-many-steps = there are more than { $max } steps
error-move-without-block = a move is a block, a colon and its path, such as J:L or G:DL
error-no-such-block = the puzzle has no block { $block }
error-no-direction = a direction is missing: U, D, L or R
error-not-a-direction = "{ $text }" is not a direction; use U, D, L or R
error-zero-count = a count is 1 or more
# $way is up, down, left or right, for a translation to select by.
error-no-such-tile = no single tile has this name; equal tiles are numbered in reading order, as in T.2:L
error-no-axis = block { $block } does not keep to one lane, so + and - do not tell its way
error-off-axis = block { $block } keeps to its lane, and cannot go { $way }
error-tile-no-room = tile { $tile } has no room to go { $way }
error-no-room-to-go = block { $block } has no room to go { $way }
error-no-tile = no tile can slide { $way } into the gap
error-gap-at-edge = the gap cannot go any further { $way }

error-save-damaged = line { $line }: the saved game is damaged: { $cause }
error-save-contradictory = line { $line }: the saved game contradicts itself: { $cause }
error-save-newer = the game was saved by a newer { game-name }, in format { $version }
error-not-a-save = this is not a saved game
error-save-too-large = a saved game is at most { $max } MiB
error-cut-short = it is cut short
error-not-xml = it is not well-formed XML
error-doctype = a DOCTYPE, with its entities, is not allowed
error-stray-text = there is stray text between the elements
error-stray-element = <{ $element }> does not belong here
error-element-twice = <{ $element }> appears twice
error-no-puzzle-element = <puzzle> must come first
error-no-position-element = it has no <position>
error-too-many-attributes = <{ $element }> has too many attributes
error-attribute-twice = <{ $element }> gives { $attribute } twice
error-no-attribute = <{ $element }> has no { $attribute }
error-entity = { $attribute } has a bare & or an unknown entity
error-value = { $attribute } cannot be "{ $text }"
error-version-zero = there is no version 0
error-kind = kind must be blocks or tiles
error-empty-move = a move has no steps
error-not-base64 = the picture is not base64
error-more-blocks = it lists more blocks than the puzzle has
error-fewer-blocks = it lists fewer blocks than the puzzle has
error-elsewhere = the moves leave block { $block } at column { $column }, row { $row }
error-steps = it gives { $listed } as the number of steps, but its moves make { $counted }

error-no-such-par = the hardest puzzle of this kind takes { $max } { $metric ->
        [step] steps
        [slide] slides
       *[move] moves
    }
error-par-too-rare = so few boards have a par of { $from } or more that a search would not find one in time
error-par-out-of-time = no puzzle of that par was found in time
error-par-out-of-memory = there is too little memory to find a puzzle of that par
error-par-stopped = the search was stopped before a puzzle of that par was found
error-par-size = tile puzzles are made from 2×2 up to 16 cells, and this one is { $size }

## The web page

page-description = Sliding puzzles with a coach that knows the shortest way out.
# What a screen reader says on arriving at the game.
page-canvas = { game-name }. Press the question mark for the keys.
page-loading = Loading { game-name }…
page-redrawing = The browser has stopped drawing the game. It will be back in a moment.
page-no-download = { game-name } could not be downloaded. Check your connection, and reload the page.
page-no-javascript = { game-name } needs JavaScript.
page-no-webassembly = { game-name } cannot start in this browser. It needs WebAssembly with vector instructions, which every current browser has.
page-storage-full = the browser's storage is full
page-storage-off = the browser's storage is switched off or out of order
page-little-room = This browser's database cannot be opened. What is stored there is out of reach for now, and there is room for only a few thousand results.
page-not-offline = The game could not be kept for offline use, so it will need the network each time.
page-no-licences = The licences could not be downloaded.
page-no-paste = The browser did not let the game read the clipboard. Paste with the keyboard instead.
page-too-many-pixels = a picture may have up to { $most } megapixels
page-damaged-picture = the picture is damaged, or not a PNG, JPEG or WebP
# What a screen reader says when a key moves nothing.
page-no-move = No move that way.
page-no-webgl = { game-name } cannot start: it needs WebGL, which this browser lacks or has switched off.

## The terminal

terminal-too-small = This terminal is too small for the game: it is { $width }×{ $height }. Make it larger, or press Q to leave.
terminal-log-is-off = The log would spoil the board. To keep it, add 2>wiggleroom.log
terminal-first-keys-blocks = Click or drag a block, or choose one with Space and use the arrow keys.
terminal-first-keys-cars = Click or drag a car, or choose one with Space and use the arrow keys.
terminal-first-keys-loose-tiles = Click or drag a tile, or use Space and the arrow keys.
terminal-first-keys-scroll = The view follows your moves. PgUp, PgDn, Home, End and the wheel scroll it.
terminal-goal = Goal
terminal-first-keys-tiles = Or use the arrow keys.
terminal-way-out = { $arrow } OUT { $arrow }
terminal-keys = Keys
terminal-menu = Menu
terminal-copy = Select these lines, with Shift held down, and copy them.
terminal-submenu = { $menu }: { $entry }
terminal-any-size = Any Size…
terminal-sizes = 2×2 to { $most }×{ $most }
terminal-measure = { $name }…
terminal-pars = par 1 to { $most }
terminal-game = Game
terminal-won-on = Won
terminal-percent = { $percent }%
terminal-help = In the terminal
terminal-help-menus = The menus
terminal-help-menus-keys = Esc, F10, Alt+first letter
terminal-help-remove = Remove a game, a level or a result
terminal-help-scroll = Scroll a large tray
terminal-help-scroll-keys = Wheel, PgUp, PgDn, Home, End
terminal-help-paste = Open a puzzle, a link or a file's path
prompt-open = Open
prompt-open-help = Paste a puzzle, type one such as 1 2 3/4 0 5/7 8 6, or name the file of a puzzle, a screenshot or a saved game.
prompt-save = Save as
prompt-save-help = A file for this game and its moves.
prompt-back-up = Back up everything
prompt-back-up-help = A file for all your games, results, levels and settings.
prompt-restore = Restore a backup
prompt-restore-help = The file of a backup. What it holds is added to what is here.
prompt-export-help = A file for a spreadsheet.
prompt-size = Any size
prompt-size-help = Width and height, from 2x2 to { $most }x{ $most }.
prompt-par-help = How long its shortest solution is to be, from 1 to { $most }.
prompt-empty = Type an answer, or press Esc.
prompt-file-exists = That file exists. Press Enter again to replace it.
prompt-not-a-size = That is not a size. Type one from 2x2 up to { $most }x{ $most }.
prompt-not-a-par = Par is a whole number from 1 to { $most }.
