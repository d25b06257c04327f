
## Why a level cannot be read. A toast shows about 100 characters, so each message starts with its cause.

level-on-line = line { $line }: { $message }
level-too-large = the level is larger than the limit of { $mebibytes } MiB
level-not-utf8 = expected text in UTF-8; this is no level, or is in another encoding
level-not-found = no level found; expected a level file, a share code, or a link with `#` and a code
level-damaged-code = the share code is cut off or damaged; copy all of it again
level-too-many-values = expected a level, which has far fewer keys and values than this
level-invalid-toml = not valid TOML at `{ $found }`: { $message }
level-newer-format = this is format { $found }, and this version reads format { $format }; upgrade Grass Snake to open it
level-unknown-key = unknown key `{ $key }`; expected one of { $known }
level-unknown-twist = unknown twist `{ $name }`; expected one of { $known }
level-both-map-and-size = expected either `map` or `size`, found both
level-neither-map-nor-size = expected a `map`, or a `size` like "17x15"
level-seat-count = expected 2 to 4 snakes, found { $found }
level-goal-out-of-range = expected a goal of 1 to { $max } apples
level-no-fair-starts = this board has no fair room for { $snakes } snakes
level-invalid-date = expected a date like 2027-01-02

## A key with a wrong value

level-expected-boolean = expected true or false for `{ $key }`, found `{ $found }`
level-expected-text = expected text in quotes for `{ $key }`, found `{ $found }`
level-expected-list = expected a list in square brackets for `{ $key }`, found `{ $found }`
level-expected-table = expected a table for `{ $key }`, found `{ $found }`
level-expected-number = expected a whole number from { $min } to { $max } for `{ $key }`, found `{ $found }`
level-expected-one-of = expected one of { $names } for `{ $key }`, found `{ $found }`
level-expected-format = expected the number { $format } for `{ $key }`, found `{ $found }`
level-expected-size = expected a width and a height from 1 to { $max }, like "17x15", for `{ $key }`, found `{ $found }`
level-expected-goal = expected "fill", "last alive", "duel", "1 apple" to "{ $max } apples", or the like of "10 apples, then burrow" for `{ $key }`, found `{ $found }`

## Mistakes in a map. A cell reads like [3, 0].

level-map-unknown-symbol = unexpected `{ $symbol }` on { $cell }; expected one of . # * @ ^ v < >, 1 to 6, or a letter but V
level-map-row-too-long = expected at most { $max } cells in a row, found { $found }
level-map-too-many-rows = expected at most { $max } rows in the map
level-map-uneven-row = expected { $expected } cells as in the first row, found { $found }
level-map-no-head = expected a snake's head, `1` to `6`, in the map
level-map-duplicate-head = the `{ $symbol }` on { $cell } is there twice; expected one head a snake
level-map-body-without-head = the `{ $symbol }` on { $cell } leads to no head; expected each body cell to point toward one
level-map-forked-body = the `{ $symbol }` on { $cell } has two body cells pointing at it; expected at most one
level-map-second-burrow = the `{ $symbol }` on { $cell } is a second burrow; expected at most one
level-map-unpaired-portal = the `{ $symbol }` on { $cell } has no other end; expected a capital twice, or once with its small letter
level-map-second-portal-exit = the `{ $symbol }` on { $cell } is a second exit with no entrance; expected a capital twice, or once with its small letter
level-map-third-portal-end = the `{ $symbol }` on { $cell } is a portal's third end; expected a capital twice, or once with its small letter

## Mistakes in the moves of a replay

level-replay-invalid-move = expected a move: U, D, L or R, with an optional count from 1 in front; found `{ $found }`
level-replay-too-many-steps = expected at most { $max } steps in a replay
level-replay-snake-count = expected one string of moves a snake: { $expected }, found { $found }
level-replay-moves-after-end = snake { $snake } has { $moves } moves, but the game ends on step { $step }; expected no moves after the end
level-replay-moves-after-crash = snake { $snake } has { $moves } moves, but it crashes on step { $step }; expected no moves after the end
level-replay-moves-run-out = snake { $snake } is alive when its moves run out on step { $step }; expected { $expected } moves like the others

## Mistakes in other games' levels

import-nibbles-unknown-symbol = unexpected `{ $symbol }` on { $cell }; expected Nibbles' floor, a wall, a start or a warp
import-nibbles-extra-warp-end = unexpected `{ $symbol }` on { $cell }; expected a warp's capital twice, or once with its small letter
import-nibbles-row-length = expected { $expected } cells in a row of Nibbles, found { $found }
import-nibbles-too-few-rows = expected { $expected } rows in a Nibbles level, found { $found }
import-nibbles-too-many-rows = expected { $expected } rows in a Nibbles level, found more
import-nibbles-no-start = expected a start: an arrow, or m, n, o or p
import-nsnake-unknown-symbol = unexpected `{ $symbol }` on { $cell }; expected a space, `#`, `@` or the line `end`
import-nsnake-text-before-map = expected `key = value` or `start` before the map, found `{ $found }`
import-nsnake-text-after-map = expected `key = value` or a comment after the map, found `{ $found }`
import-nsnake-uneven-row = expected { $expected } cells as in the first row, found { $found }; spaces at its ends do not count
import-nsnake-too-large = expected at most { $max } cells a side
import-nsnake-no-map = expected a map between `start` and `end`
import-nsnake-no-end = expected `end` after the map
import-nsnake-no-start = expected `@` in the map, or else floor to start on at [1, 1]

## What did not carry over from another game's level

import-extra-start = the start on { $cell } is left out: a level has at most { $max }
import-no-room-for-neck = the start on { $cell } loses its heading: no room for a neck
import-random-warp = the warp on { $cell } is left out: it leads to a random cell
import-exit-without-warp = the exit on { $cell } is left out: no warp leads to it
import-unknown-key = the unknown key `{ $key }` is left out
import-more = more did not carry over
