// Puts the position on the poster of a link that carries a record, without Python.
// It takes the link's own drawing, or else sketches the pieces where the log leaves them.
// Nothing in a link is trusted. The result is an <img>, in which no script runs and nothing loads.
const FILES = JSON.parse(`{{files}}`);
const MAX_DRAWING = 20_000;
const MAX_RECORD = 100_000;
const MAX_UNPACKED = 500_000;
const MAX_TAGS = 3000;
const MAX_QUESTION = 140;
const MAX_HEIGHT = 2000;
const MAX_ALT = 300;
const TAG = /^\/?([a-z]+)((?: [a-z-]+="[^"&\\]*")*)\/?>[^<]*$/;
const STYLES = `
  #loader .loader-poster { gap: 8px; padding: 10px; }
  #loader .loader-poster > .loader-position { min-height: 0; max-width: 100%; height: auto; margin: 0; border: 0; box-shadow: none; object-fit: contain; }
  #loader .loader-question { max-width: 34em; font-weight: 800; overflow-wrap: anywhere; }`;

// Rejects if the link gives no position.
export async function showPosition(poster) {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const parts = new URLSearchParams(location.hash.slice(1));
  const { light, dark, alt } = await carried(query, parts).catch(() => sketched(query, parts));
  const image = new Image();
  const paint = () => (image.src = root.dataset.theme === "light" ? light : dark);
  paint();
  new MutationObserver(paint).observe(root, { attributeFilter: ["data-theme"] });
  image.className = "loader-position";
  image.alt = alt || poster.querySelector(".loader-title").textContent;
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
  poster.firstElementChild.replaceWith(image);
  if (query.get("solve") === "1" && query.get("question")) {
    const textContent = [...query.get("question")].slice(0, MAX_QUESTION).join("");
    image.before(Object.assign(document.createElement("span"), { className: "loader-question", dir: "auto", textContent }));
  }
}

async function carried(query, parts) {
  const drawing = await unpacked(parts.get("drawing"), MAX_DRAWING);
  const height = Number(drawing.height);
  // The end of a record is its checksum.
  const subject = [query.get("at"), query.get("seat"), parts.get("record").slice(-8)].join("/");
  check(drawing.format === 1 && drawing.of === subject && height > 0 && height <= MAX_HEIGHT);
  const pieces = await piecesOf(drawing.game);
  // A game's kit has the letters that English needs.
  const isForeign = ([, letter]) => !Object.hasOwn(pieces, letter);
  if ([...drawing.light.matchAll(/"#(u\w+)"/g)].some(isForeign)) Object.assign(pieces, (await load(FILES.letters)).pieces);
  const images = await inBothThemes((theme) => drawing[theme], height, pieces);
  return { ...images, alt: String(drawing.alt).slice(0, MAX_ALT) };
}

async function sketched(query, parts) {
  const record = await unpacked(parts.get("record"), MAX_RECORD);
  const files = own(FILES.games, record.game);
  check(files.reader && (record.options?.rules ?? 1) === 1);
  const [reader, stamps, pieces] = await Promise.all([import(address(files.reader)), load(files.stamps), piecesOf(record.game)]);
  const { at, seat } = moment(query, record);
  const position = reader.position(lasting(record.log.slice(0, at)), seat, record, stamps.figures);
  const placed = reader.stamps(position, stamps.figures);
  const markup = (theme) => placed.map(([name, transform = ""]) => `<g transform="${transform}">${own(stamps[theme], name)}</g>`).join("");
  return inBothThemes(markup, FILES.width, pieces);
}

// What the page shows where the link does not say.
function moment(query, { log, seats, notes }) {
  const at = Number(query.get("at") || (notes?.lines?.[0]?.[0] ?? log.length));
  const mover = query.get("solve") === "1" ? parseInt(log[at]) : NaN;
  const person = Math.max(seats.findIndex(({ bot }) => !bot), 0);
  return { at, seat: Number(query.get("seat") || (Number.isNaN(mover) ? person : mover)) };
}

// The events as [actor, ...words], without undos and what they took back.
export function lasting(log) {
  const undone = new Map();
  const stays = ([actor, verb]) => {
    const owed = undone.get(actor) ?? 0;
    undone.set(actor, verb === "undo" ? owed + 1 : Math.max(owed - 1, 0));
    return verb !== "undo" && !owed;
  };
  return log.map((event) => event.split(" ")).reverse().filter(stays).reverse();
}

async function inBothThemes(markup, height, pieces) {
  const [light, dark] = ["light", "dark"].map((theme) => imageAddress(markup(theme), height, pieces));
  await Promise.all([light, dark].map((src) => Object.assign(new Image(), { src }).decode()));
  return { light, dark };
}

// Only plain shapes pass, and they may point only to the site's own art.
// They are checked as text, so that none of the page's parsers ever sees them.
function imageAddress(markup, height, pieces) {
  const [before, ...tags] = markup.split("<");
  const used = new Set();
  check(!before && tags.length <= MAX_TAGS);
  for (const tag of tags) {
    const [, name, attributes] = TAG.exec(tag);
    check(FILES.tags.includes(name) && !/url/i.test(attributes));
    for (const [, key, value] of attributes.matchAll(/ ([a-z-]+)="([^"]*)"/g)) {
      check(FILES.attributes.includes(key));
      if (key === "href") used.add(/^#(.+)$/.exec(value)[1]);
    }
  }
  for (const id of used) own(pieces, id)[1].forEach((inner) => used.add(inner));
  const art = [...used].map((id) => pieces[id][0]).join("");
  const size = `width="${FILES.width}" height="${height}" viewBox="0 0 ${FILES.width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${art}</defs>${markup}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function unpacked(text, limit) {
  check(text && text.length <= limit);
  const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  // In small bites, so that a bomb is stopped before much of it is unpacked.
  const bites = new ReadableStream({
    start(stream) {
      for (let at = 0; at < packed.length; at += 256) stream.enqueue(packed.subarray(at, at + 256));
      stream.close();
    },
  });
  const reader = bites.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let json = "";
  for (let size = 0, chunk; !(chunk = await reader.read()).done; ) {
    check((size += chunk.value.length) <= MAX_UNPACKED);
    json += decoder.decode(chunk.value, { stream: true });
  }
  return JSON.parse(json);
}

async function piecesOf(game) {
  return (await load(own(FILES.games, game).kit)).pieces;
}

function address(path) {
  return new URL(path, gamenight.base).href;
}

async function load(path) {
  return (await fetch(address(path))).json();
}

function own(table, key) {
  check(Object.hasOwn(table, key));
  return table[key];
}

function check(sound) {
  if (!sound) throw new Error("The link gives no picture.");
}
