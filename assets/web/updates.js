// Installs the service worker, and reloads into a new build when the player would lose nothing.

const CHECK_MILLISECONDS = 60 * 60 * 1000;

let disposable = true;
let outdated = false;

function reloadIfDue() {
  if (!outdated || !disposable) return;
  outdated = false;
  location.reload();
}

/** @param {boolean} value whether a reload would lose nothing */
export function setDisposable(value) {
  disposable = value;
  reloadIfDue();
}

export async function keepUpToDate() {
  try {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      // The first worker holds the build that is running already.
      outdated = controlled;
      controlled = true;
      reloadIfDue();
    });
    const registration = await workers.register("worker.js");
    const check = () => {
      // An update fails while offline, and the next check tries again.
      if (!document.hidden) registration.update().catch(() => {});
    };
    document.addEventListener("visibilitychange", check);
    setInterval(check, CHECK_MILLISECONDS);
    check();
  } catch {
    // Plain HTTP, private windows and sandboxed frames have no workers, and play online only.
  }
}
