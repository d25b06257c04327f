### Every text that a player reads, in Fluent: https://projectfluent.org/fluent/guide/
###
### The code asks for a message with `tr!("id", argument = value)`. The font has the characters of
### Latin-1. Most lines have to fit a phone, which has room for about 44 characters.

## The main menu

menu = Menu
play = Play
resume = Resume
new-game = New game
campaign = Campaign
modes = Modes
twists = Twists
party = Party
level-editor = Level editor
runs = Replays
demo = Demo
settings = Settings
records = Records
quit = Quit

## The card on a waiting board

# These two follow pictures of the arrow keys.
start-keys = or click to start
start-two-keys = to turn left or right
start-swipe = Swipe to start
start-tap = Tap left or right to turn
start-tap-stepwise = Tap left, right, or between them
start-gamepad = Push a direction to start
start-stepwise = Each press moves one cell.
start-more-twists = And more: see Twists in the menu.
start-campaign-clock = The clock counts moves, at any speed.
start-playtest = { $key } goes back to the editor.
# Stands under the player's snake when there are rivals.
you = You

## The HUD, and the game for screen readers

autopilot = Autopilot
flag-practice = Practice
flag-assisted = Assisted
split = { $apples } in { $time }
split-all = All in { $time }
split-with-gap = { $split } ({ $gap })
apples-to-go =
    { $apples ->
        [0] The burrow is open.
       *[other] { $apples } more to eat.
    }
status-ready = Ready
status-playing = Playing
status-finished = Finished
status-won = You won
status-replay-won = Won
status-score = Score { $score }
status-best = Best { $score }

## The pause panel and the result

paused = Paused
game-over = Game over
result-won = You won!
result-new-best = New best!
result-no-record = This run sets no record.
next-game = Next game: { $name }
play-again = Play again
retry = Retry
rewind = Rewind
take-over = Take over
replay = Replay
share = Share
edit = Edit
map = Map
next-level = Next
game-parked = Your paused game waits under Replays.

## Goals and speeds

goal-fill = Fill the board
goal-last-alive = Last alive
goal-apples = First to { $apples }
goal-duel = Duel
goal-burrow =
    { $apples ->
        [0] Reach the burrow
       *[other] Eat { $apples }, then reach the burrow
    }
speed-slow = Slow
speed-slow-about = Time to think.
speed-normal = Normal
speed-normal-about = Slow, normal, fast or step.
speed-fast = Fast
speed-fast-about = For quick fingers.
speed-step = Step
speed-step-about = One cell for each press.

## Custom games and other levels

custom = Custom
custom-about = Choose the size and the rules.
custom-game = Custom game
custom-title = Custom { $size }
width = Width
height = Height
apples = Apples
growth = Growth
edges-wrap = Edges wrap
level-untitled = Custom level
# For a level that has the name of a mode without being that mode.
level-with-reserved-name = Custom level "{ $name }"

## The menu of twists

twists-play-about =
    { $count ->
        [0] { $mode } with no twist.
        [one] { $mode } with { $count } twist.
       *[other] { $mode } with { $count } twists.
    }
twists-surprise = Surprise me
twists-surprise-about = Play with two or three at random.
twists-on =
    { $others ->
        [0] Twists: { $twists }
       *[other] Twists: { $twists } and { $others } more
    }
twists-conflict = { $one } and { $other } do not go together.
twists-refused = No twists here: { $cause }

## Playing the daily challenge

daily = Daily
daily-menu-about =
    { $days ->
        [0] A new challenge every day.
       *[other] New every day. { streak }.
    }
streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
todays-daily = Today's
# These four are the lines of a result that is pasted into a chat, so they may have any character.
daily-share-title = 🐍 Grass Snake { $name }
daily-share-score = 🍎 { $score } in { $time }
daily-share-won = 🍎 { $score } in { $time } 🏆
daily-share-streak = 🔥 { streak }

## Playing the campaign

map-best = Best { $time }
map-no-time = No time yet
map-not-reached = Not reached yet
map-status = Campaign: { $name }, level { $number } of { $total }, in { $world }. { $record }, { $stars } of 3 stars. { $goal }. Two stars for { $two_stars }, three for { $three_stars }.
campaign-home = Home!
campaign-well-done = Well done!
campaign-splendid = Splendid!
campaign-world-cleared = World cleared!
campaign-finished = Home at last!
campaign-no-stars = Rewinds and help earn no stars.
campaign-one-star = One star. The second needs { $time }.
campaign-two-stars = Two stars. The third needs { $time }.
campaign-three-stars = All three stars!
campaign-best-is = Your best is { $time }.
campaign-best-was = Your best was { $time }.
campaign-next-world = On to { $world }!
campaign-all-found = Every burrow found, with { $stars } of { $total } stars.

## Races against a ghost

race = Race
race-score-to-beat = Same apples. The ghost scores { $score }.
race-time-to-beat = Same apples. The ghost takes { $time }.
race-ahead = { $points } ahead
race-behind = { $points } behind
race-level = Tied
race-won = You win!
race-lost = The ghost wins
race-tied = A tie
race-your-score = You scored { $score }.
race-your-time = You took { $time }.
race-you-did-not-finish = You scored { $score } and did not finish.
race-ghost-score = The ghost scored { $score }.
race-ghost-time = The ghost took { $time }.
race-ghost-did-not-finish = The ghost scored { $score } and did not finish.

## Matches

party-start = Start
party-goal = Game
party-rounds = Rounds to win
party-board = Board
party-empty-seat = Empty
party-last-alive-about = Grow, block, and outlast the others.
party-apples-about = Eat { $apples } first, or outlast the others.
party-duel-about = Trails never shrink. Outlast the others.
party-how-to-join = Press a direction to join, or tap a seat.
controller-easy-bot = Easy bot
controller-medium-bot = Medium bot
controller-hard-bot = Hard bot
controller-arrows = Arrows
controller-keypad = Keypad
controller-mouse = Mouse
controller-touch = Touch
controller-gamepad = Gamepad { $number }
swipe-here = Swipe here
# A snake goes by the name of its skin.
match-won = { $name } wins!
match-round-won = Round to { $name }
match-draw = A draw
next-round = Next round
rematch = Rematch
players = Players

## Replays, the demo and sharing

runs-paste = Paste a link
runs-paste-about = Watch or race a friend's run.
open-file = Open a file
runs-open-file-about = A replay or a level that you saved.
runs-empty = Your latest and best games are kept here.
runs-continue = Continue
run-unreadable = That run cannot be opened: { $cause }
watch = Watch
close = Close
replay-won-by = Won by { $name }
demo-won = Demo: won!
demo-over = Demo: over
demo-stuck = Demo: it can get no further
demo-step = Step { $step }
share-result = Copy the result
share-run-link = Copy a link to the run
share-level-link = Copy a link to the level
share-run-file = Save the run as a file

## The totals under Records

total-games = Games played
total-time = Time in play
total-meals = Meals eaten
total-wins = Boards filled
total-longest = Longest snake
total-steps = Cells travelled
total-stars = Campaign stars
total-streak = Daily streak

## Settings

look = Look
controls = Controls
keys = Keys
setting-speed = Speed
setting-effects = Effects
setting-music = Music
setting-full-screen = Full screen
setting-timer = Timer and splits
setting-skin = Skin
setting-theme = Theme
setting-high-contrast = High contrast
setting-reduced-motion = Reduced motion
setting-steering = Steering
setting-dpad = D-pad
value-on = On
value-off = Off
value-system = System
steering-two-buttons = Two buttons
steering-four-ways = Four ways
dpad-auto = Auto
dpad-left = Left
dpad-right = Right
skin-river = River
skin-tiger = Tiger
skin-grass = Grass
skin-plum = Plum
skin-frost = Frost
skin-coral = Coral
skin-ember = Ember
theme-garden = Garden
theme-night = Night
theme-desert = Desert
theme-lcd = LCD

## Export and import

data = Your data
data-export = Export
data-import = Import
data-export-about = One file holds records, replays and levels.
data-import-about = Importing merges, and never lowers a record.
data-temporary = This browser may erase data. Export often.
data-imported =
    Merged your records, and added { $runs ->
        [one] { $runs } replay
       *[other] { $runs } replays
    } and { $levels ->
        [one] { $levels } level.
       *[other] { $levels } levels.
    }
data-reminder = This browser may erase your progress. To keep it, export it under Settings, Your data.

## Binding keys

action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-pause = Pause
action-new-game = New game
action-rewind = Rewind
action-autopilot = Autopilot
action-hint = Hint
action-menu = Menu
action-mute = Mute
action-full-screen = Full screen
keys-reset = Reset keys
rebind-title = Press a key
rebind-caption = The next key will be { $action }.
rebind-keep = Keep the old one
rebind-arrows = The arrow keys always steer. Choose another key.

## My levels

levels = My levels
levels-new = New level
levels-new-about = Draw a level of your own.
levels-copy = Edit a copy
levels-copy-about = Start from { $name }.
levels-paste = Paste a level
levels-paste-about = A link, or the text of a file.
levels-open-file-about = A Grass Snake, Nibbles or nSnake level.
levels-unfinished = unfinished
levels-unstored = not stored
new-level-name = Level { $number }
level = Level
level-copy-link = Copy a link
level-save-file = Save as a file
level-duplicate = Duplicate
level-delete = Delete
delete-title = Delete it?
delete-keep = Keep it
delete-confirm = Delete it for good

## The editor's tools

tool-with-key = { $name } [{ $key }]
tool-help = { $name }: { $help }
tool-wall = Wall
tool-wall-about = Drag to build. Tap one to remove it.
tool-apple = Apple
tool-apple-about = These are there from the start.
tool-portal = Portal
tool-portal-about = Place two ends. Tap one for one-way.
tool-start = Start
tool-start-about = Tap to place it, and again to turn it.
tool-rival = Rival
tool-rival-about = A snake that a bot steers.
tool-burrow = Burrow
tool-burrow-about = Eat, and then go home to win.
tool-eraser = Eraser
tool-eraser-about = Removes all but your start.
tool-pencil = Pencil
tool-pencil-about = Draws wherever you go.
tool-line = Line
tool-line-about = From one end to the other.
tool-rectangle = Rectangle
tool-rectangle-about = From corner to corner.
tool-block = Block
tool-block-about = A filled rectangle.
tool-mirror = Mirror
tool-move = Move
tool-move-about = Drag the view about.
tool-zoom = Zoom
tool-zoom-about = Closer. A wheel or a pinch zooms too.
tool-undo = Undo
tool-redo = Redo
tool-level = Level
tool-level-about = Name, size, rules and sharing.
tool-try = Try it
tool-try-about = Play, and come back.
tool-done = Done
tool-done-about = Back to My levels. All is saved.
mirror-off = Off.
mirror-left-right = Left and right.
mirror-up-down = Top and bottom.
mirror-both = All four quarters.
mirror-turn = Turned about the middle.
editor-span = { $width } by { $height }
editor-other-end = Move to the other end, and press again.
editor-keys = Space draws, Delete erases, 1 to 7 pick a brush.
editor-unstored = Not stored! Save it as a file.
editor-status = Editor: { $title }. { $remark }
editor-status-at-cursor = Editor: { $title }: { $tile }. { $remark }
tile-floor = floor
tile-wall = wall
tile-apple = apple
tile-portal = portal
tile-snake = snake
tile-burrow = burrow

## The editor's menus

field-name = Name
field-name-question = Name, in up to { $limit } characters
field-hint = Hint
field-hint-question = Hint, in up to { $limit } characters
field-size = Size
field-size-question = Width and height, like 25x19
field-size-invalid = Type a width and a height from 1 to { $limit }, like 25x19.
field-accept = OK
unstored-title = Not stored
unstored-cause = Storage is full or cannot be written.
unstored-about = This level lasts only until you quit.
unstored-leave = Leave anyway
size-about = Shrinking cuts off the right and the bottom.
size-type = Type a size
rules = Rules
rule-goal = Goal
rule-burrow-apples = Apples for the burrow
rule-apples = Apples at a time
rule-step-time = Time for a step
rule-speedup = Faster each meal
rule-bonus = Meals for a bonus
rule-food = Food
milliseconds = { $ms } ms
theme-any = Any
food-apples = Apples
food-hearts = Hearts

## Modes. A description has to fit on one line of a phone.

mode-garden = Garden
mode-garden-about = The classic: one apple, one hedge.
mode-arcade = Arcade
mode-arcade-about = Grow fast. More apples as you score.
mode-orchard = Orchard
mode-orchard-about = Apples keep falling. Keep up!
mode-rush = Rush
mode-rush-about = Every heart makes you faster.
mode-pocket = Pocket
mode-pocket-about = A gentle pace, cut to fit your screen.
mode-meadow = Meadow
mode-meadow-about = Roam a wide field. Made for the mouse.
mode-retro = Retro
mode-retro-about = No edges, and a bonus that will not wait.

## The worlds and levels of the campaign

world-clover-lawn = Clover Lawn
world-amber-dunes = Amber Dunes
world-moonlit-wood = Moonlit Wood
world-pocket-town = Pocket Town
campaign-first-bites = First Bites
campaign-first-bites-about = Follow the apples. The last opens your burrow.
campaign-flower-beds = Flower Beds
campaign-flower-beds-about = Go for the nearer apple, and mind the stones.
campaign-snail-shell = Snail Shell
campaign-snail-shell-about = Wind your way in, and leave no apple behind.
campaign-over-the-edge = Over the Edge
campaign-over-the-edge-about = Leave by one side, and come in by the other.
campaign-growth-spurt = Growth Spurt
campaign-growth-spurt-about = Each apple adds four. Keep a way home clear.
campaign-old-maze = The Old Maze
campaign-old-maze-about = Every apple is in view. Find the short way.
campaign-mirage = Mirage
campaign-mirage-about = Slip into one whirl, and out of its twin.
campaign-four-tombs = Four Tombs
campaign-four-tombs-about = One-way doors. Clear each tomb as you pass.
campaign-rockfall = Rockfall
campaign-rockfall-about = Every second apple shakes a stone loose.
campaign-locusts = Locusts
campaign-locusts-about = These apples have wings. Head them off.
campaign-pyramid = The Pyramid
campaign-pyramid-about = A caged apple is solid. Fetch its key first.
campaign-caravan = Caravan
campaign-caravan-about = Nose each crate onto its mark to open it.
campaign-lantern = Lantern
campaign-lantern-about = Meals feed your light, and lead to the next.
campaign-nightshade = Nightshade
campaign-nightshade-about = The purple ones make you dizzy. Steer clear.
campaign-two-minds = Two Minds
campaign-two-minds-about = A meal turns you tail first, out of any nook.
campaign-still-water = Still Water
campaign-still-water-about = Your reflection eats for you, and can crash too.
campaign-fairy-rings = Fairy Rings
campaign-fairy-rings-about = Bite one apple, and come out of its partner.
campaign-poacher = The Poacher
campaign-poacher-about = Another snake wants your apples. Be first.
campaign-dot-matrix = Dot Matrix
campaign-dot-matrix-about = You grow fast. Slip through your own gaps.
campaign-firewall = Firewall
campaign-firewall-about = Each apple has an open side or two. Bite there.
campaign-grand-prix = Grand Prix
campaign-grand-prix-about = Flat out, with a magnet. Just pass close by.
campaign-rush-hour = Rush Hour
campaign-rush-hour-about = Two rivals, in colour. Look before you turn.
campaign-blackout = Blackout
campaign-blackout-about = The lights are out, and you are not alone.
campaign-homecoming = Homecoming
campaign-homecoming-about = Three rivals, flying apples, one last burrow.

## The daily challenge. Its description has to fit on one line of a phone.

daily-title = Daily { $day }
daily-about = { $figure }: { $variation }.
daily-about-wrapping = { $figure }: { $variation }, no edges.
daily-figure-crossroads = Crossroads
daily-figure-pillars = Pillars
daily-figure-island = Island
daily-figure-courtyard = Courtyard
daily-figure-fence = Fence
daily-figure-dice = Dice
daily-figure-diamond = Diamond
daily-figure-avenue = Avenue
daily-figure-compass = Compass
daily-figure-boulders = Boulders
daily-figure-well = Well
daily-figure-harbour = Harbour
daily-figure-gateway = Gateway
daily-variation-three-apples = food comes in threes
daily-variation-speed-up = faster every bite
daily-variation-growth-three = grow by three
daily-variation-bonuses = catch the bonuses
daily-variation-slow-feast = a slow feast
daily-variation-brisk = a brisk pace
daily-variation-more-apples = ever more food
daily-variation-slow-growth-five = slow, grow by five
daily-variation-many-bonuses = bonuses galore
daily-variation-falling-apples = food keeps falling
daily-variation-feast-growth-two = a feast, grow by two

## Twists. A description has to fit on one line of a phone.

twist-stones = Stones
twist-stones-about = Every second apple drops a stone.
twist-portals = Portals
twist-portals-about = Eat one apple, come out of the other.
twist-dotted = Dotted
twist-dotted-about = Slip through the gaps in your body.
twist-twin = Twin
twist-twin-about = Each meal swaps your head and tail.
twist-mirror = Mirror
twist-mirror-about = A second snake mirrors your every move.
twist-winged = Winged
twist-winged-about = Apples fly and bounce.
twist-magnet = Magnet
twist-magnet-about = Nearby apples drift to your mouth.
twist-keys = Keys
twist-keys-about = Fetch the key to unlock the apple.
twist-poison = Poison
twist-poison-about = The bad apple makes you dizzy.
twist-shield = Shield
twist-shield-about = Bite apples from an open side.
twist-crates = Crates
twist-crates-about = Push the crate onto its mark.
twist-night = Night
twist-night-about = It is dark. Meals widen your light.
twist-peaceful = Peaceful
twist-peaceful-about = Nothing kills. Fill the board, fast.

## Rules that do not go together

rules-twists-conflict = the twists `{ $one }` and `{ $other }` do not go together; expected only one of them
rules-mirror-needs-one-snake = the twist `mirror` needs a level with one snake
rules-mirror-needs-opposite-portals = the twist `mirror` needs portals that are opposite each other across the middle
rules-mirror-needs-room = the twist `mirror` needs room for a second snake, opposite the first across the middle
rules-peaceful-needs-another-goal = the twist `peaceful` needs a goal other than to be the last alive
rules-burrow-unreachable = the burrow is sealed off; expected a way to it from the first snake
rules-goal-without-burrow = the goal needs a burrow; expected an `@` in the map
rules-burrow-without-goal = the map has a burrow; expected a goal like "10 apples, then burrow"

## The HUD and the playback bar

# Follows the number of apples eaten, which is drawn in larger type.
hud-apples-required = /{ $count }
hud-burrow-open = Go home
hud-burrow-reached = Home!
playback-bar-rate = { $rate }×

## Labels on drawn keys. Keep them short.

keycap-escape = Esc
keycap-backspace = Bksp
keycap-enter = Enter
keycap-space = Space

## The panels of the campaign map

map-card-play = Play
map-card-total-stars = { $earned }/{ $total }

## Menus, and what a screen reader says about them

menu-page-number = { $page }/{ $pages }
spoken-menu = { $title }: { $contents }
spoken-text-field = { $text }. Type, and press Enter.
spoken-item = { $label }.
spoken-item-value = { $label }: { $value }.
spoken-item-volume = { $label }: { $level } of 10.
spoken-item-on = { $label }: on.
spoken-item-off = { $label }: off.
spoken-item-best = { $label }, best { $score }.
spoken-item-score = { $label }, score { $score }.
spoken-record = { $mode } { $speed } { $score }.
spoken-total = { $label } { $value }.

## The editor's warnings and limits. A warning has to fit on one line of a phone.

edit-fault-no-start = The level needs a start.
edit-fault-unpaired-portal = A portal has no other end.
edit-fault-faces-wall = A start faces a wall.
edit-fault-sealed-burrow = The burrow is sealed off.
edit-fault-twists-do-not-fit = A twist does not fit. Try it to see why.
edit-fault-idle-rivals = Rivals need a goal, under Rules.
edit-fault-sealed-floor = Sealed floor: no snake can get there.
edit-limit-portals =
    { $count ->
        [one] A level holds { $count } pair of portals at most.
       *[other] A level holds { $count } pairs of portals at most.
    }
edit-limit-snakes =
    { $count ->
        [one] A level holds { $count } snake at most.
       *[other] A level holds { $count } snakes at most.
    }

## The window and the page

shell-title = Grass Snake

## The clipboard, dropped files and downloads

shell-copied = Copied.
shell-copy-failed = Cannot copy: { $reason }
shell-paste-failed = Cannot paste: { $reason }
shell-clipboard-empty = The clipboard holds no text.
shell-no-text = There is no text to open.
shell-open-failed = Cannot open that file: { $reason }
shell-file-too-large = Cannot open that file: it is over the limit of { $mebibytes } MiB
shell-file-unreadable = Cannot open that file: it is a folder, or cannot be read
shell-not-a-file = Cannot open that file: it is a folder or a device
shell-downloading = Downloading { $name }
shell-download-saved = Saved as { $path }
shell-download-failed = Cannot save the file: { $reason }

## A bad `?mode=` or `?seed=` in the page's address

shell-unknown-mode = No such mode. Try one of: { $modes }
shell-bad-seed = A seed is a number from 0 to { $max }

## What the page shows without the game. `cargo web` puts these in index.html and manifest.json.

page-description = A smooth pixel-art snake game with sound.
# Screen readers say this for the canvas.
page-canvas-label = Grass Snake. Arrow keys steer, and P pauses.
page-loading = Loading
page-load-failed = The game could not be loaded ({ $reason }).
page-needs-javascript = This game needs JavaScript.
page-needs-webgl = This game needs WebGL, which is missing or turned off in this browser.

## Storage. $damage is one of the save-damage messages, and $cause one of the storage-error ones.

save-damaged-put-aside = The save is damaged ({ $damage }). It is kept as { $name }.
save-newer-put-aside = The save is from a newer version. It is kept as { $name }.
save-cannot-read = Cannot read the save: { $cause }. Scores last until you quit.
save-cannot-write = Cannot save: { $cause }. Scores last until you quit.
save-cannot-write-run = Cannot save: { $cause }. Replays last until you quit.
save-cannot-write-level = Cannot store the level: { $cause }. Save it as a file before you quit.

save-damage-empty = empty
save-damage-too-large = too large
save-damage-too-deep = nested too deep
save-damage-not-utf8 = not UTF-8
save-damage-not-toml = not TOML
save-damage-line = line { $line }
save-damage-key = at "{ $key }"

storage-error-full = no storage space
storage-error-quota = quota exceeded
storage-error-denied = permission denied
storage-error-read-only = read-only filesystem or storage medium
storage-error-busy = resource busy
storage-error-too-large = file too large
storage-error-not-found = entity not found
storage-error-exists = entity already exists
storage-error-is-folder = is a directory
storage-error-not-folder = not a directory
storage-error-unsupported = unsupported
# $kind is the standard library's English name for a rare error.
storage-error-other = { $kind }

# $reason says what is wrong with a file that the player dropped on the game.

## Why a level cannot be read. A toast shows about 100 characters, so each message starts with its cause.

level-on-line = line { $line }: { $message }
level-too-large = the level is larger than the limit of { $mebibytes } MiB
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
import-nsnake-text-before-map = expected `key = value` or `start` before the map, found `{ $found }`
import-nsnake-text-after-map = expected `key = value` or a comment after the map, found `{ $found }`
import-nsnake-too-large = expected at most { $max } cells a side
import-nsnake-no-map = expected a map between `start` and `end`
import-nsnake-no-end = expected `end` after the map

## What did not carry over from another game's level

import-extra-start = the start on { $cell } is left out: a level has at most { $max }
import-no-room-for-neck = the start on { $cell } loses its heading: no room for a neck
import-random-warp = the warp on { $cell } is left out: it leads to a random cell
import-exit-without-warp = the exit on { $cell } is left out: no warp leads to it
import-unknown-key = the unknown key `{ $key }` is left out
import-more = more did not carry over

## Export and Import

export-too-large = The export is larger than { $megabytes } MB, so it cannot be imported.
export-not-recognised = This is not an export from Grass Snake.
export-newer = The export is from a newer version. Update the game to import it.
export-incomplete = The export is cut short, so nothing was imported. Copy the whole file.
export-damaged-save = The export is damaged ({ $damage }), so nothing was imported.
export-damaged-run = The replay on line { $line } of the export is damaged, so nothing was imported.
export-damaged-level = The level on line { $line } of the export is damaged, so nothing was imported.

## A save that cannot be put aside

save-damaged-cannot-copy = The save is damaged ({ $damage }) and cannot be copied. New scores last until you quit.
save-newer-cannot-copy = The save is from a newer version and cannot be copied. New scores last until you quit.

## The editor's warnings about a level that cannot be won. Each must fit in 44 characters.

edit-fault-no-way-to-burrow = The snake cannot turn to reach the burrow.
edit-fault-too-few-apples = There are too few apples to win.
edit-fault-no-room-for-apples = The snake has no room for so many apples.
edit-fault-no-growth = With no growth, the board cannot be filled.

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

level-replay-too-much-work = this replay is too much work: it has { $steps } steps, and its rules allow { $allowed }
loading-title = Loading
loading-cancel = Cancel
loading-status = Loading, { $percent }% done. Go back to cancel.

## The desktop

desktop-no-file-picked = No file was chosen. You can also drop a file on the window, or paste it.
desktop-no-window = Grass Snake cannot open its window. It needs a graphics driver with OpenGL 2.1 or later. The system said: { $reason }

## What a browser does not allow

shell-needs-gesture = The browser allows this only with a key, a click or a tap. Choose it with one of those.
shell-no-full-screen = This browser has no full screen here.

## The page's dialog with a text field. `cargo web` puts these in index.html.

page-copy-label = The browser did not let the game copy this. Click or tap Copy, or copy the selected text yourself.
page-paste-label = Paste a link or a level into this field.
page-close-button = Close
page-copy-button = Copy
page-done-button = Done
page-open-button = Open
