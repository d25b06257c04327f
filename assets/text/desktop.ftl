
## The desktop

desktop-no-file-picked = No file was chosen. You can also drop a file on the window, or paste it.
desktop-no-window = Grass Snake cannot open its window. It needs a graphics driver with OpenGL 2.1 or later. The system said: { $reason }
