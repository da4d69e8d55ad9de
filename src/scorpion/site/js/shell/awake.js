// Keeps the screen on while the cards move by themselves. Plain HTTP and older browsers cannot do that.

/** @param {App["stage"]} stage */
export function keepAwake(stage) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let held;

  function follow() {
    // The browser takes the lock away from a hidden page, so it is asked for again on return.
    const isWanted = stage.scene.isSelfPlaying && !document.hidden;
    if (isWanted) held ??= navigator.wakeLock?.request("screen").catch(() => null);
    else {
      held?.then((lock) => lock?.release());
      held = undefined;
    }
  }

  stage.drawn.on(follow);
  document.addEventListener("visibilitychange", follow);
}
