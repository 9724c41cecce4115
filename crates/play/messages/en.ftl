### Every word that a player reads, in Fluent (https://projectfluent.org).
### The code asks for a message with `say!("id")`, and a test holds the two to each other.

## The game

game-name = Wiggle Room

## Why a text, a save or a move is refused

# Each is a clause in lower case with no full stop, fit to follow "Cannot open x.txt: ".

error-on-line = line { $line }: { $cause }
error-in-goal = in the goal, { $cause }
error-with-remedy = { $cause }; { $remedy }
error-cell = row { $row }, column { $column }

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
error-rush-hour = this looks like Rush Hour, whose rules { game-name } does not play
error-berkeley = this looks like a Berkeley tray, which { game-name } does not read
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
error-positions = each block needs exactly one position
error-not-a-mark = "{ $text }" is not a block's letter, an empty cell (.), a wall (#) or a gate (=)
error-one-row = this is one row and no goal
error-no-goal = this reads as a { $size } block puzzle, which needs a goal
error-goal-of-tiles = "{ $name }" is for tiles, and a block puzzle's goal is drawn
error-stray-floor = the wall or gate at { $cell } is not on the board
error-block-twice = block { $block } appears twice
error-block-ambiguous = block { $block } could be one of several on the board
error-block-unknown = block { $block } is not on the board
error-block-reshaped = block { $block } has another shape than on the board
error-not-a-code = a common code is up to 9 hex digits, such as 1A9BF0C
error-code-no-room = as a Klotski common code, it puts a { $size } block at { $cell }, where there is no room
error-code-overfull = as a Klotski common code, it has more blocks than the tray holds
error-as-tiles = as tiles, { $cause }

remedy-give-goal = after an empty line, draw the board again with only the blocks that must get somewhere
remedy-write-rows = write the tiles in rows, one to a line
remedy-end-rows = end each row with / or a new line
remedy-draw-code = if it is a Klotski common code, draw its board in letters instead
remedy-take-one = take one of them
remedy-own-letters = give each its own letter
remedy-draw-in-letters = draw it in letters
remedy-save-as-text = save the puzzle as plain text or CSV
remedy-save-as-utf-8 = save the file as UTF-8

doubt-korfs-goal = the first number is taken for an index or the side, and the goal is the standard one; for Korf's lists, write gap-first after an empty line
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
error-par-out-of-time = no puzzle of that par was found in time
error-par-out-of-memory = there is too little memory to find a puzzle of that par
error-par-stopped = the search was stopped before a puzzle of that par was found
error-par-size = tile puzzles are made from 2×2 up to 16 cells, and this one is { $size }

## The web page

## The terminal
