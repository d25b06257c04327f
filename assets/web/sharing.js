// The clipboard, dropped text, questions to the player, and a new share code in the address.

import { cancelDialog, closeDialog, isDialogOpen, selectDialogText, showDialog } from "./dialog.js";
import { openFile } from "./files.js";
import { afterFrame } from "./frames.js";
import { Message, post } from "./inbox.js";
import { textAt } from "./memory.js";

export const sharingImports = {
  /** @type {(start: number, length: number) => void} */
  copy(start, length) {
    const text = textAt(start, length);
    afterFrame(() => {
      showDialog({ kind: "copy", text, onConfirm: copyDialogText });
      // If this works, the dialog closes before it is ever painted.
      copyDialogText();
    });
  },

  paste: () => afterFrame(paste),

  /** @type {(question: number, questionLength: number, answer: number, length: number) => void} */
  ask(question, questionLength, answer, length) {
    const content = {
      kind: "ask",
      question: textAt(question, questionLength),
      text: textAt(answer, length),
      onConfirm(typed) {
        closeDialog();
        post(Message.PROMPT_ANSWERED, typed);
      },
      onCancel: () => post(Message.PROMPT_CANCELLED),
    };
    afterFrame(() => showDialog(content));
  },

  forget_address() {
    if (location.hash || location.search) history.replaceState(null, "", location.pathname);
  },
};

/** Unlike `navigator.clipboard`, `execCommand` works in itch.io's frame and over plain HTTP. */
function copyDialogText() {
  selectDialogText();
  if (!document.execCommand("copy")) return;
  closeDialog();
  post(Message.COPIED);
}

async function paste() {
  try {
    openText(await navigator.clipboard.readText());
  } catch {
    showDialog({
      kind: "paste",
      onConfirm(text) {
        closeDialog();
        openText(text);
      },
    });
  }
}

/** @param {string} text */
function openText(text) {
  if (text) post(Message.OPENED, text);
  else post(Message.NO_TEXT);
}

/** @param {DragEvent | ClipboardEvent} event */
function openPastedOrDropped(event) {
  const data = event.dataTransfer ?? event.clipboardData;
  const [file] = data.files;
  // Text belongs to the dialog's field.
  if (isDialogOpen() && !file) return;
  event.preventDefault();
  cancelDialog();
  if (file) openFile(file);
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
