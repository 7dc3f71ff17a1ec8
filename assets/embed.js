// <game-night game="zoo" bots="easy" hints>: a frame that fits its content, and fires `start`
// and `result`. The attributes are the page's link parameters, plus `record` and `height`.
(() => {
  "use strict";
  const TAG = "game-night";
  const VALUES = ["game", "humans", "bots", "guests", "room", "via", "pace", "lang", "theme", "seed", "at", "seat", "puzzle", "question"];
  const SWITCHES = ["hints", "poster", "lesson", "play", "review", "watch", "tv", "family", "together", "pair", "solve"];
  const SHORTEST = 360;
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

  class GameNight extends HTMLElement {
    static observedAttributes = [...VALUES, ...SWITCHES, "record", "height"];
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
          allow: "clipboard-write; screen-wake-lock",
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
      url.searchParams.set("embed", "1");
      url.searchParams.set("slot", this.id ? `id-${this.id}` : this.#slot);
      const record = this.getAttribute("record")?.replace(/\s/g, "");
      if (record) url.hash = `record=${record}`;
      return url.href;
    }

    #fit() {
      const height = this.#contentHeight ?? Number(this.getAttribute("height"));
      this.#frame.style.height = height > 0 ? `${Math.max(height, SHORTEST)}px` : "";
    }

    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || origin !== home.origin) return;
      if (data?.type === "size") {
        this.#contentHeight = data.detail.height;
        this.#fit();
      } else if (["start", "result", "verdict"].includes(data?.type)) {
        this.dispatchEvent(new CustomEvent(data.type, { detail: data.detail, bubbles: true }));
      }
    };
  }

  customElements.define(TAG, GameNight);
})();
