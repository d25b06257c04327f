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
