// A page may sound only after a gesture, and should not while it is hidden.

let unlocked = false;

export const soundImports = { may_sound: () => unlocked };

/** The system can suspend sound at any time, so every gesture tries again. */
export function unlockSound() {
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  if (!unlocked) audio_context = new AudioContext();
  unlocked = true;
  audio_context.resume().catch(() => {});
}

export function watchSound() {
  // This decodes sounds until then. A real context would make the browser warn.
  audio_context = new OfflineAudioContext(1, 1, 44100);
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(gesture, unlockSound, { capture: true });
  }
  document.addEventListener("visibilitychange", () => {
    if (!unlocked) return;
    if (document.hidden) audio_context.suspend();
    else unlockSound();
  });
}
