// Text on its way into and out of the game's memory.

/** @type {(start: number, length: number) => Uint8Array} */
const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);

/** @type {(start: number, length: number) => string} */
export const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

/**
 * Copies `answer` if it fits, and returns its length. The game asks again with enough room.
 * @type {(answer: string | Uint8Array, start: number, room: number) => number}
 */
export function hand(answer, start, room) {
  const bytes = typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
  if (bytes.length <= room) bytesAt(start, room).set(bytes);
  return bytes.length;
}
