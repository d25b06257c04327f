// The files that `cargo pack` made.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { ROOT, temporaryFolder } from "./game.js";

const PACK = join(ROOT, "target/pack");
const VERSION = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m)[1];

/**
 * Unpacks a release file into a new folder, and returns that folder.
 * @param {"linux" | "windows" | "web"} system
 */
export function unpack(system) {
  const folder = temporaryFolder();
  const zip = readdirSync(PACK).find((name) => name.startsWith(`grass-snake-${VERSION}-${system}`));
  execFileSync("unzip", ["-q", join(PACK, zip), "-d", folder]);
  return folder;
}
