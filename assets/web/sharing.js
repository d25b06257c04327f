// The clipboard, dropped files, downloads, text prompts, and a new share code in the address.

import { Message, post } from "./inbox.js";
import { textAt } from "./memory.js";

/** The game's `MAX_BYTES`. A larger file is refused without being read. */
const MAX_FILE_BYTES = 16 * 2 ** 20;
/** A download may wait this long for the player to choose a folder. */
const DOWNLOAD_MILLISECONDS = 10 * 60 * 1000;

export const sharingImports = {
  /** @type {(text: number, length: number) => Promise<void>} */
  async copy(text, length) {
    try {
      await navigator.clipboard.writeText(textAt(text, length));
      post(Message.COPIED);
    } catch {
      post(Message.COPY_BLOCKED);
    }
  },

  /**
   * Asks for text in the browser's own dialog, which brings up a phone's keyboard. The dialog
   * blocks the page, so it opens after the frame has ended.
   * @type {(question: number, questionLength: number, answer: number, length: number) => void}
   */
  ask(question, questionLength, answer, length) {
    const texts = [textAt(question, questionLength), textAt(answer, length)];
    setTimeout(() => {
      const typed = prompt(...texts);
      if (typed === null) post(Message.PROMPT_CANCELLED);
      else post(Message.PROMPT_ANSWERED, typed);
    });
  },

  forget_address() {
    if (location.hash || location.search) history.replaceState(null, "", location.pathname);
  },

  async paste() {
    try {
      openText(await navigator.clipboard.readText());
    } catch {
      post(Message.PASTE_BLOCKED);
    }
  },

  /** @type {(name: number, nameLength: number, text: number, length: number) => void} */
  download(name, nameLength, text, length) {
    const anchor = document.createElement("a");
    anchor.download = textAt(name, nameLength);
    const file = new Blob([textAt(text, length)], { type: "application/toml" });
    anchor.href = URL.createObjectURL(file);
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MILLISECONDS);
    post(Message.DOWNLOADING, anchor.download);
  },
};

/** @param {string} text */
function openText(text) {
  if (text) post(Message.OPENED, text);
  else post(Message.NO_TEXT);
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MAX_FILE_BYTES) {
    post(Message.FILE_TOO_LARGE);
    return;
  }
  try {
    post(Message.OPENED, new Uint8Array(await file.arrayBuffer()));
  } catch {
    post(Message.FILE_UNREADABLE);
  }
}

/** @param {DragEvent | ClipboardEvent} event */
function openPastedOrDropped(event) {
  event.preventDefault();
  const data = event.dataTransfer ?? event.clipboardData;
  if (data.files.length > 0) openFile(data.files[0]);
  else openText(data.getData("text/plain"));
}

export function watchSharing() {
  addEventListener("paste", openPastedOrDropped);
  addEventListener("drop", openPastedOrDropped);
  // Otherwise the browser leaves the game to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", () => {
    if (location.hash) post(Message.OPENED, location.href);
  });
}
