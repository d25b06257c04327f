// Installs the service worker, and moves to a new build when that loses nothing.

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
    // Offline, the next check will do.
    const check = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    setInterval(check, CHECK_MILLISECONDS);
    check();
  } catch {
    // Plain HTTP, private windows and sandboxed frames have no workers, and play online only.
  }
}
