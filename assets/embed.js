// <game-night game="zoo" bots="easy" hints>: a frame that fits its content, and fires `start`
// and `result`. The attributes are the page's link parameters, plus `record` and `height`.
(() => {
  "use strict";
  const TAG = "game-night";
  const VALUES = ["game", "humans", "bots", "guests", "room", "via", "pace", "lang", "theme", "seed", "at", "seat", "puzzle", "question", "rule"];
  const SWITCHES = ["hints", "poster", "lesson", "play", "review", "watch", "tv", "family", "together", "pair", "solve", "daily"];
  const SHORTEST = 360;
  const TALLEST = 4000;
  const RULE_HEIGHT = 160;
  const LEAP = 150;
  const LONGEST_QUERY = 4000;
  const MOST_RUNNING = 2;
  const STYLES = `
    :host { display: block; }
    :host([hidden]) { display: none; }
    iframe {
      display: block;
      width: 100%;
      height: clamp(${SHORTEST}px, 100svh, 660px);
      border: 0;
      border-radius: 12px;
      background: #8884;
    }`;

  // Every snippet brings its own script tag.
  if (customElements.get(TAG)) return;
  const home = new URL(".", document.currentScript.src);
  // Safari before 16.4 has no such sheets. It gets a bare frame, which says that it is too old.
  const sheets = "adoptedStyleSheets" in document ? [new CSSStyleSheet()] : [];
  sheets[0]?.replaceSync(STYLES);
  const slots = new Set();
  const startedUnasked = new Set();
  const running = new Set();

  class GameNight extends HTMLElement {
    static observedAttributes = [...VALUES, ...SWITCHES, "record", "drawing", "height"];
    #frame = null;
    #slot = null;
    #contentHeight = null;

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = sheets;
    }

    connectedCallback() {
      // The page finds an unfinished match by its link, so equal elements need links that differ.
      this.#slot = 0;
      while (slots.has(this.#slot)) this.#slot++;
      slots.add(this.#slot);
      addEventListener("message", this.#receive);
      this.#update();
    }

    disconnectedCallback() {
      slots.delete(this.#slot);
      startedUnasked.delete(this);
      removeEventListener("message", this.#receive);
    }

    attributeChangedCallback() {
      // Once for several changes, so that no half-changed link starts a match.
      queueMicrotask(() => this.isConnected && this.#update());
    }

    #update() {
      const address = this.#address();
      if (this.#frame?.src !== address) {
        // A new frame, since a new `src` would add a step to the article's history.
        this.#frame = Object.assign(document.createElement("iframe"), {
          loading: "lazy",
          width: "100%",
          height: SHORTEST,
          title: this.title || "Game Night",
          name: TAG,
          allow: "autoplay; clipboard-write; screen-wake-lock; web-share",
          src: address,
        });
        this.#contentHeight = null;
        this.shadowRoot.replaceChildren(this.#frame);
      }
      this.#fit();
    }

    #address() {
      const url = new URL(home);
      for (const name of VALUES) {
        if (this.hasAttribute(name)) url.searchParams.set(name, this.getAttribute(name));
      }
      for (const name of SWITCHES) {
        const off = ["0", "false"].includes(this.getAttribute(name));
        if (this.hasAttribute(name)) url.searchParams.set(name, off ? "0" : "1");
      }
      // A switch for the first lesson, or the name of any.
      const lesson = this.getAttribute("lesson");
      if (lesson && !["true", "false", "lesson", "on", "yes"].includes(lesson)) url.searchParams.set("lesson", lesson);
      if (this.#mustWait(url.searchParams)) url.searchParams.set("poster", "1");
      url.searchParams.set("embed", "1");
      url.searchParams.set("slot", this.id ? `id-${this.id}` : this.#slot);
      // A server would refuse it before the page could say what is wrong.
      if (url.search.length > LONGEST_QUERY + 1) url.search = `embed=1&${url.search.slice(1, LONGEST_QUERY)}`;
      const [record, drawing] = ["record", "drawing"].map((name) => this.getAttribute(name)?.replace(/\s/g, ""));
      if (record) url.hash = `record=${record}${drawing ? `&drawing=${drawing}` : ""}`;
      return url.href;
    }

    // Only the first two elements without a poster start by themselves.
    #mustWait(query) {
      const runs = !query.has("rule") && query.get("poster") !== "1";
      if (!runs) startedUnasked.delete(this);
      else if (startedUnasked.size < MOST_RUNNING) startedUnasked.add(this);
      return runs && !startedUnasked.has(this);
    }

    #fit() {
      const asked = Math.min(Number(this.getAttribute("height")), TALLEST);
      const board = this.#contentHeight ?? asked;
      const height = this.hasAttribute("rule")
        ? (this.#contentHeight ?? RULE_HEIGHT)
        : board > 0 && Math.max(board, SHORTEST);
      this.#frame.style.height = height ? `${height}px` : "";
    }

    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || origin !== home.origin) return;
      if (data?.type === "size" && data.detail) {
        const before = this.offsetHeight;
        this.#contentHeight = data.detail.height;
        this.#fit();
        // A click at the foot of a long screen must not leave its reader below the next one.
        const inUse = this.shadowRoot.activeElement;
        if (inUse && before - this.offsetHeight > LEAP) this.scrollIntoView({ block: "nearest" });
      } else if (["start", "result", "verdict"].includes(data?.type)) {
        this.dispatchEvent(new CustomEvent(data.type, { detail: data.detail, bubbles: true }));
      }
    };
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (origin !== home.origin) return;
    if (data?.source === "gamenight-frames") passOn(source, data);
    else if (data?.type === "size" && data.detail?.rule) fitPlainFrame(source, data.detail.height);
  });

  // The frames agree on which of them run, and cannot find those inside an element.
  function passOn(sender, message) {
    if (!message.running) running.delete(sender);
    else if (sender) running.add(sender);
    for (const frame of running) {
      if (frame.closed) running.delete(frame);
      else frame.postMessage(message, "*");
    }
  }

  function fitPlainFrame(sender, height) {
    const frame = [...document.querySelectorAll("iframe")].find(({ contentWindow }) => contentWindow === sender);
    if (frame) frame.style.height = `${height}px`;
  }

  // A quoted rule may have told its height before this script was here.
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.src.startsWith(`${home.origin}/`)) frame.contentWindow?.postMessage("gamenight-measure", "*");
  }

  customElements.define(TAG, GameNight);
})();
