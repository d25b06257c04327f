// Picks, reads and downloads files.

import { afterFrame } from "./frames.js";
import { Message, post } from "./inbox.js";
import { textAt } from "./memory.js";

/** A download may wait this long for the player to choose a folder. */
const DOWNLOAD_MILLISECONDS = 10 * 60 * 1000;

/** It has no `accept`, because phones grey out files of a type that they do not know. */
const picker = document.querySelector("#file-picker");

/** A larger file is refused without being read. */
let maxFileBytes = 0;

export const fileImports = {
  /** @param {number} bytes */
  set_max_file_bytes(bytes) {
    maxFileBytes = bytes;
  },

  pick_file() {
    if (navigator.userActivation?.isActive === false) post(Message.NEEDS_GESTURE);
    else afterFrame(() => picker.click());
  },

  /** @type {(name: number, nameLength: number, text: number, length: number) => void} */
  download(name, nameLength, text, length) {
    const anchor = document.createElement("a");
    anchor.download = textAt(name, nameLength);
    // Given a type of text, some browsers add their own ending to the name.
    const file = new Blob([textAt(text, length)], { type: "application/octet-stream" });
    anchor.href = URL.createObjectURL(file);
    afterFrame(() => anchor.click());
    setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MILLISECONDS);
    post(Message.DOWNLOADING, anchor.download);
  },
};

/** @param {File} file */
export function openFile(file) {
  if (file.size > maxFileBytes) {
    post(Message.FILE_TOO_LARGE);
    return;
  }
  // Unlike `file.text()`, this follows the byte order mark of a file in UTF-16.
  const reader = new FileReader();
  reader.onload = () => post(Message.OPENED_FILE, `${file.name}\0${reader.result}`);
  reader.onerror = () => post(Message.FILE_UNREADABLE);
  reader.readAsText(file);
}

export function watchFilePicker() {
  picker.addEventListener("change", () => {
    const [file] = picker.files;
    if (file) openFile(file);
    // Otherwise picking the same file again would be no change.
    picker.value = "";
  });
}
