// The clipboard, dropped files, downloads, questions, and a new code in the address.

import { ANSWER, NO_ANSWER, REPLY, OPENED, post } from "./inbox.js";
import { textAt } from "./memory.js";

const MAX_MEBIBYTES = 16;
/** A download may wait this long for the player to choose a folder. */
const DOWNLOAD_MILLISECONDS = 10 * 60 * 1000;

export const sharingImports = {
  /** @type {(text: number, length: number) => Promise<void>} */
  async copy(text, length) {
    try {
      await navigator.clipboard.writeText(textAt(text, length));
      post(REPLY, "Copied.");
    } catch {
      post(REPLY, "The browser does not allow copying here. Save it as a file instead.");
    }
  },

  /**
   * The browser's own dialog brings up a phone's keys. It blocks, so it waits for the frame to end.
   * @type {(question: number, questionLength: number, answer: number, length: number) => void}
   */
  ask(question, questionLength, answer, length) {
    const texts = [textAt(question, questionLength), textAt(answer, length)];
    setTimeout(() => {
      const typed = prompt(...texts);
      post(typed === null ? NO_ANSWER : ANSWER, typed ?? "");
    });
  },

  forget_address() {
    if (location.hash || location.search) history.replaceState(null, "", location.pathname);
  },

  async paste() {
    try {
      openText(await navigator.clipboard.readText());
    } catch {
      post(REPLY, "The browser keeps the clipboard to itself. Press Ctrl+V, or open the link.");
    }
  },

  /** @type {(name: number, nameLength: number, text: number, length: number) => void} */
  download(name, nameLength, text, length) {
    const link = document.createElement("a");
    link.download = textAt(name, nameLength);
    link.href = URL.createObjectURL(new Blob([textAt(text, length)], { type: "application/toml" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
    post(REPLY, `Downloading ${link.download}`);
  },
};

/** @param {string} text */
function openText(text) {
  if (text) post(OPENED, text);
  else post(REPLY, "There is no text to open.");
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) {
    return post(REPLY, `Cannot open that file: it is over the limit of ${MAX_MEBIBYTES} MiB`);
  }
  try {
    post(OPENED, new Uint8Array(await file.arrayBuffer()));
  } catch {
    post(REPLY, "Cannot open that file: it is a folder, or cannot be read");
  }
}

/** @param {DragEvent | ClipboardEvent} event */
function receive(event) {
  event.preventDefault();
  const data = event.dataTransfer ?? event.clipboardData;
  if (data.files.length > 0) openFile(data.files[0]);
  else openText(data.getData("text/plain"));
}

export function watchSharing() {
  addEventListener("paste", receive);
  addEventListener("drop", receive);
  // Otherwise the browser leaves the game to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", () => location.hash && post(OPENED, location.href));
}
