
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
