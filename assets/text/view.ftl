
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
spoken-result-stated = { $title }. { $contents }
# For a title that ends with an exclamation mark.
spoken-result-exclaimed = { $title } { $contents }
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
