
## Opening files

level-not-text = this is no level: it is a picture or another file that is not plain text in UTF-8
level-is-export = this is no level but an export of all of a player's data; use Import in the game
level-typography = curly quotes or no-break spaces are not valid here; type straight quotes and plain spaces
import-nsnake-no-floor = expected `@` inside the border of the map, or else floor to start on at [1, 1]
import-empty-row = the empty line is no row of the map, and is left out
import-uneven-row =
    { $found ->
        [one] the row has 1 cell, and is fitted to the { $expected } of the first row
       *[other] the row has { $found } cells, and is fitted to the { $expected } of the first row
    }

## Long replays

level-replay-too-much-work = this replay is too much work to play: it has { $steps } steps, and its apples, twists and snakes allow about { $allowed }
loading-title = Loading
loading-cancel = Cancel
loading-status = Loading, { $percent }% done. Go back to cancel.
