// What a game needs of the device's screen: the part that a keyboard leaves, and that it stays on.

// Safari and Chrome both lay the keyboard over the page, and only the visual viewport shrinks.
// Safari knows no `interactive-widget`, so game.css is told where that viewport is.
export function followKeyboard(signal) {
  function tell() {
    const { height, offsetTop, scale } = visualViewport;
    const isPinched = Math.abs(scale - 1) > 0.01; // the game is then being magnified, and keeps its size
    for (const [name, pixels] of [["--hc-seen-height", height], ["--hc-seen-top", offsetTop]])
      document.documentElement.style.setProperty(name, isPinched ? "" : `${pixels}px`);
  }
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, tell, { signal });
}

// Returns a function that is told whether the screen should stay on.
export function keepAwake(signal) {
  let [wanted, lock] = [false, null];
  const release = () => (lock?.then((held) => held?.release()), (lock = null));
  function take() {
    // Plain HTTP has no wake lock, and a phone that is saving its battery refuses one.
    if (wanted && !document.hidden) lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    else release();
  }
  document.addEventListener("visibilitychange", take, { signal }); // a hidden tab loses its lock
  signal.addEventListener("abort", release);
  return (now) => ((wanted = now && !signal.aborted), take());
}

// On a small screen the menu hides the game, or the game hides the menu.
export function uncover(target) {
  const menu = target.closest(".hc-game")?.querySelector(".hc-game-menu");
  if (menu) menu.open = Boolean(target.closest(".hc-game-below, .hc-game-extras"));
}
