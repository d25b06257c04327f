// Measures the sizes of the page and of the binary.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";

import { readSite } from "../support/browser.js";
import { BINARY } from "../support/game.js";
import { size } from "./tools.js";

/** Runs the gzip program, as CI does. Node's zlib compresses a little worse. */
const gzip = (input) => execFileSync("gzip", ["-9"], { input });

/** The page's files as a host sends them. */
export const gzippedSite = () =>
  new Map(Array.from(readSite(), ([name, bytes]) => [name, gzip(bytes)]));

const row = (what, bytes, limit) => ({
  what,
  target: `at most ${size(limit)}`,
  figure: size(bytes),
  met: bytes <= limit,
});

export const sizes = () => [
  row("all of `dist/`, gzipped", Buffer.concat([...gzippedSite().values()]).length, 750e3),
  row("native binary", statSync(BINARY).size, 4e6),
];
