// Puts the position on the poster of a link that carries a record, without Python.
// It takes the link's own drawing, or else sketches the pieces where the log leaves them.
// Nothing in a link is trusted. The result is an <img>, in which no script runs and nothing loads.
const FILES = JSON.parse(`{{files}}`);
const MAX_DRAWING = 20_000;
const MAX_RECORD = 100_000;
const MAX_UNPACKED = 500_000;
const MAX_SHAPES = 3000;
const MAX_QUESTION = 140;
const SVG = "http://www.w3.org/2000/svg";
const TAGS = new Set(FILES.tags);
const ATTRIBUTES = new Set(FILES.attributes);

export async function showPosition(poster) {
  const query = new URLSearchParams(location.search);
  const parts = new URLSearchParams(location.hash.slice(1));
  const picture = await carried(query, parts).catch(() => sketched(query, parts));
  const image = Object.assign(new Image(), { className: "loader-position", alt: picture.alt });
  const paint = () => (image.src = picture[document.documentElement.dataset.theme]);
  paint();
  await image.decode();
  new MutationObserver(paint).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  const title = poster.querySelector(".loader-title");
  image.alt ||= title.textContent;
  const question = query.get("solve") === "1" && [...(query.get("question") ?? "")].slice(0, MAX_QUESTION).join("");
  poster.firstElementChild.replaceWith(image);
  if (question) image.before(Object.assign(document.createElement("span"), { className: "loader-question", dir: "auto", textContent: question }));
}

async function carried(query, parts) {
  const drawing = await unpacked(parts.get("drawing"), MAX_DRAWING);
  // The end of a record is its checksum.
  const subject = [query.get("at"), query.get("seat"), parts.get("record").slice(-8)].join("/");
  check(drawing.format === 1 && drawing.of === subject && drawing.height > 0 && drawing.height <= 2000);
  const [art, letters] = await Promise.all([load(filesOf(drawing.game).kit), load(FILES.letters)]);
  return { ...inBothThemes((theme) => drawing[theme], drawing.height, { ...art.pieces, ...letters.pieces }), alt: String(drawing.alt).slice(0, 300) };
}

async function sketched(query, parts) {
  const record = await unpacked(parts.get("record"), MAX_RECORD);
  const files = filesOf(record.game);
  check(files.reader && (record.options?.rules ?? 1) === 1);
  const [reader, art, stamps, letters] = await Promise.all([import(address(files.reader)), load(files.kit), load(files.stamps), load(FILES.letters)]);
  const at = Number(query.get("at") || (record.notes?.lines?.[0]?.[0] ?? record.log.length));
  const next = query.get("solve") === "1" ? parseInt(record.log[at]) : NaN;
  const person = Math.max(record.seats.findIndex(({ bot }) => !bot), 0);
  const seat = Number(query.get("seat") || (Number.isNaN(next) ? person : next));
  const placed = reader.stamps(reader.position(lasting(record.log.slice(0, at)), seat, record, stamps.figures), stamps.figures);
  const markup = (theme) => placed.map(([name, transform = ""]) => `<g transform="${transform}">${own(stamps[theme], name)}</g>`).join("");
  return { ...inBothThemes(markup, FILES.width, { ...art.pieces, ...letters.pieces }), alt: "" };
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

function inBothThemes(markup, height, pieces) {
  const [light, dark] = ["light", "dark"].map((theme) => imageAddress(markup(theme), Number(height), pieces));
  return { light, dark };
}

// Only plain shapes pass, and they may point only to the site's own art.
function imageAddress(markup, height, pieces) {
  const parsed = new DOMParser().parseFromString(`<g xmlns="${SVG}">${markup}</g>`, "image/svg+xml");
  const shapes = parsed.querySelectorAll("*");
  const used = new Set();
  check(shapes.length <= MAX_SHAPES);
  for (const shape of shapes) {
    check(shape.namespaceURI === SVG && TAGS.has(shape.tagName));
    for (const { name, value } of shape.attributes) {
      check((ATTRIBUTES.has(name) || name === "xmlns") && !/url|\\/i.test(value));
      if (name === "href") used.add(/^#(.+)$/.exec(value)[1]);
    }
  }
  for (const id of used) own(pieces, id)[1].forEach((inner) => used.add(inner));
  const art = [...used].map((id) => pieces[id][0]).join("");
  const size = `width="${FILES.width}" height="${height}" viewBox="0 0 ${FILES.width} ${height}"`;
  const drawn = new XMLSerializer().serializeToString(parsed.documentElement);
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="${SVG}" ${size}><defs>${art}</defs>${drawn}</svg>`)}`;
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

function filesOf(game) {
  return own(FILES.games, game);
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
