// A dialog with a text field. It brings up a phone's keyboard, and lets the player copy and paste
// where the browser does not let the game do so.

import { afterFrame } from "./frames.js";

const dialog = document.querySelector("dialog");
const label = dialog.querySelector("label");
const field = dialog.querySelector("textarea");
const confirmButton = dialog.querySelector("#confirm");

/**
 * @typedef {object} DialogContent
 * @property {"ask" | "copy" | "paste"} kind chooses the wording in index.html
 * @property {string} [question] replaces the label
 * @property {string} [text] is put into the field, and selected
 * @property {(text: string) => void} onConfirm closes the dialog if it succeeds
 * @property {() => void} [onCancel]
 */

/** @type {DialogContent} */
let content;

export const isDialogOpen = () => dialog.open;

export const dialogImports = {
  /** @returns {boolean} whether the dialog was open */
  cancel_dialog() {
    afterFrame(cancelDialog);
    return dialog.open;
  },
};

/** @param {DialogContent} newContent */
export function showDialog(newContent) {
  cancelDialog();
  content = newContent;
  label.textContent = content.question ?? label.dataset[content.kind];
  confirmButton.textContent = confirmButton.dataset[content.kind];
  field.value = content.text ?? "";
  field.readOnly = content.kind === "copy";
  dialog.showModal();
  selectDialogText();
}

export function selectDialogText() {
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
}

export function closeDialog() {
  dialog.close();
  field.value = "";
  canvas.focus({ preventScroll: true });
}

export function cancelDialog() {
  if (!dialog.open) return;
  closeDialog();
  content.onCancel?.();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  // The key that closes the dialog must not reach the game.
  event.stopPropagation();
  if (event.key !== "Enter" || event.target !== field || event.isComposing) return;
  event.preventDefault();
  // The Enter that opened the dialog may still be held.
  if (!event.repeat) content.onConfirm(field.value);
}

export function watchDialog() {
  confirmButton.addEventListener("click", () => content.onConfirm(field.value));
  dialog.querySelector("#cancel").addEventListener("click", cancelDialog);
  dialog.addEventListener("cancel", cancelDialog);
  dialog.addEventListener("keydown", onKeyDown);
}
