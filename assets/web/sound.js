// Starts audio after the first gesture, as browsers require, and suspends it in a hidden tab.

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
  // An offline context decodes sounds until the first gesture. A real one would cause a warning.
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
