
## Storage. $damage is one of the save-damage messages, and $cause one of the storage-error ones.

save-damaged-put-aside = The save is damaged ({ $damage }). It is kept as { $name }.
save-newer-put-aside = The save is from a newer version. It is kept as { $name }.
save-damaged-cannot-move = The save is damaged ({ $damage }) and cannot be moved. Scores last until you quit.
save-newer-cannot-move = The save is from a newer version and cannot be moved. Scores last until you quit.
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
opened-file-unreadable = Cannot open that file: { $reason }
