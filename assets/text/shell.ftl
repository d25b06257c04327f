
## The window and the page

shell-title = Grass Snake

## The clipboard, dropped files and downloads

shell-copied = Copied.
shell-copy-failed = Cannot copy: { $reason }
shell-copy-blocked = The browser does not allow copying here. Save it as a file instead.
shell-paste-failed = Cannot paste: { $reason }
shell-paste-blocked = The browser keeps the clipboard to itself. Press Ctrl+V, or open the link.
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
