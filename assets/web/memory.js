// Copies text and bytes into and out of the wasm's memory.

/** @type {(start: number, length: number) => Uint8Array} */
const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);

/** @type {(start: number, length: number) => string} */
export const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

/**
 * Copies `data` to a buffer of the game's if it fits, and returns its length in bytes. If it does
 * not fit, the game calls again with a larger buffer.
 * @type {(data: string | Uint8Array, start: number, capacity: number) => number}
 */
export function copyToWasm(data, start, capacity) {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  if (bytes.length <= capacity) bytesAt(start, capacity).set(bytes);
  return bytes.length;
}
