// Runs the Rust benchmarks, which need no window, and turns their results into rows.

import { drawCalls } from "./page.js";
import { bench, cargo, count, ms, records } from "./tools.js";

const FRAME_MILLISECONDS = 0.5;
const DRAW_CALLS = 4;

const timing = ({ name, median_ms, p99_ms }) => ({
  what: name,
  figure: `median ${ms(median_ms)}, 99th percentile ${ms(p99_ms)}`,
});

export const editor = () => bench("editor").map(timing);

export function latency() {
  const test = ["test", "--test", "app", "--", "--show-output", "latency::every_controller"];
  const waits = records(cargo(...test));
  const kinds = (key) => new Set(waits.map((wait) => wait[key])).size;
  const worst = Math.max(...waits.map((wait) => wait.frames));
  return [
    {
      what: `key to pixel, worst of ${kinds("mode")} modes × ${kinds("controller")} controllers`,
      target: "1 frame",
      figure: `${worst} frame${worst === 1 ? "" : "s"}`,
      met: worst === 1,
    },
  ];
}

export async function frames() {
  const results = bench("frames");
  const [full, huge, ...others] = results.filter((result) => result.name);
  for (const board of [full, huge])
    board.calls = await drawCalls(results.find((result) => result.board === board.name).code);
  const figure = ({ p99_ms, calls }) => `${ms(p99_ms)}, ${calls} draw call${calls > 1 ? "s" : ""}`;
  return [
    {
      what: "building a frame, 99th percentile, full 45×30 board",
      target: `under ${FRAME_MILLISECONDS} ms, at most ${DRAW_CALLS} draw calls`,
      figure: figure(full),
      met: full.p99_ms < FRAME_MILLISECONDS && full.calls <= DRAW_CALLS,
    },
    {
      what: "the same on 1,000×1,000 with a snake of 500,000",
      target: "at most twice that",
      figure: figure(huge),
      met: huge.p99_ms <= 2 * full.p99_ms && huge.calls <= 2 * full.calls,
    },
    ...others.map(timing),
  ];
}

export const rules = () =>
  bench("verify").map(({ length, steps_a_second }) => ({
    what: `playing a replay with a snake of ${count(length)}`,
    figure: `${Math.round(steps_a_second / 1e6)} million steps a second`,
  }));
