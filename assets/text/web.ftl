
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
