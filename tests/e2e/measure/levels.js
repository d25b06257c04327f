// Levels that are new on every run, so that nothing can be tuned to them.

/** A wrapping board with a snake at its top left, and a wall on one in twenty of the other cells. */
function rocky(width, height, isClear = () => false) {
  const cell = (x, y) => (y === 0 || isClear(x, y) || Math.random() > 0.05 ? "." : "#");
  const row = (y) => Array.from({ length: width }, (_, x) => cell(x, y)).join("");
  const map = Array.from({ length: height }, (_, y) => row(y)).join("\n");
  const apples = Math.ceil((width * height) / 2000);
  return `map = '''\n>>1${map.slice(3)}\n'''\nrules = { wrap = true, apples = ${apples} }\n`;
}

/** A snake that wanders right and down, so that it cannot meet itself while shorter than a side. */
function wandering(side, steps) {
  const path = new Set();
  let x = 2;
  let y = 0;
  const moves = Array.from({ length: steps }, () => {
    const isRight = Math.random() < 0.5;
    if (isRight) x = (x + 1) % side;
    else y = (y + 1) % side;
    path.add(y * side + x);
    return isRight ? "R" : "D";
  });
  const level = rocky(side, side, (x, y) => path.has(y * side + x));
  const seed = Math.floor(Math.random() * 1e9);
  return `${level}replay = { seed = ${seed}, moves = ["${moves.join("")}"] }\n`;
}

/** The text of each level, by name. */
export const randomLevels = () => ({
  small: rocky(16, 12),
  large: rocky(48, 36),
  huge: rocky(1000, 1000),
  short: wandering(20, 200),
  long: wandering(1000, 1_000_000),
});
