// What there is to download.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";

import { readSite } from "../support/browser.js";
import { BINARY } from "../support/game.js";
import { size } from "./tools.js";

/** The program that CI uses. Node's zlib packs a little worse. */
const gzip = (input) => execFileSync("gzip", ["-9"], { input });

/** The page's files as a host sends them. */
export const gzippedSite = () =>
  new Map(Array.from(readSite(), ([name, bytes]) => [name, gzip(bytes)]));

const row = (what, bytes, most) => ({
  what,
  target: `at most ${size(most)}`,
  figure: size(bytes),
  met: bytes <= most,
});

export const sizes = () => [
  row("all of `dist/`, gzipped", Buffer.concat([...gzippedSite().values()]).length, 500e3),
  row("native binary", statSync(BINARY).size, 3e6),
];
