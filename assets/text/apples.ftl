
## The editor's warnings about a level that cannot be won. Each must fit in 44 characters.

edit-fault-no-way-to-burrow = The snake cannot turn to reach the burrow.
edit-fault-too-few-apples = There are too few apples to win.
edit-fault-no-room-for-apples = The snake has no room for so many apples.
edit-fault-no-growth = With no growth, the board cannot be filled.
