// Keeps at most two of an article's frames running. Each tells the others when it is used, and
// goes back behind its poster once two others have been used since. It needs no storage.
(() => {
  "use strict";
  const MOST_RUNNING = 2;
  const SOURCE = "gamenight-frames";
  const hadPoster = new URLSearchParams(location.search).get("poster") === "1";
  if (parent === window || !(hadPoster || window.name === "game-night")) return;

  const id = Math.random();
  const usedSince = new Set();

  function join() {
    tell(true);
    addEventListener("message", hear);
    addEventListener("pagehide", () => tell(false));
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => usedSince.size && tell(true), true);
  }

  // Frames inside <game-night> cannot be found from outside, so embed.js passes the word on.
  function tell(running) {
    usedSince.clear();
    for (const frame of [parent, ...ownFrames(top)]) frame.postMessage({ source: SOURCE, id, running }, "*");
  }

  function ownFrames(within) {
    const frames = Array.from({ length: within.length }, (_, index) => within[index]);
    return frames.flatMap((frame) => (isOwn(frame) ? [frame] : ownFrames(frame)));
  }

  function isOwn(frame) {
    try {
      return frame.location.href.startsWith(gamenight.base);
    } catch {
      return false;
    }
  }

  function hear({ source, origin, data }) {
    const trusted = source === parent || origin === location.origin;
    if (!trusted || data?.source !== SOURCE || data.id === id) return;
    if (data.running) usedSince.add(data.id);
    else usedSince.delete(data.id);
    if (usedSince.size >= MOST_RUNNING) pause();
  }

  // Only a reload frees the interpreter's memory. The history's entry holds what must outlast it.
  function pause() {
    const paused = gamenight.pause ? gamenight.pause() : (history.state?.paused ?? "");
    if (typeof paused !== "string") return;
    removeEventListener("message", hear);
    const address = new URL(location.href);
    address.searchParams.set("poster", "1");
    history.replaceState({ paused }, "", address);
    location.reload();
  }

  addEventListener("gamenight-start", join);
})();
