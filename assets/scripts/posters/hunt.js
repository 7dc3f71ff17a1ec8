// Reads off a log where the pieces lie on the table. It judges nothing, and draws nothing:
// the stamps and the figures are those of games/hunt/stamps.py.
const TURN = ["step", "relocate", "hop", "ride", "swap", "end"];

const point = (text) => text.split(",").map(Number);
const degreesOf = (rise, run) => (Math.atan2(rise, run) * 180) / Math.PI;
const touch = ([x, y], [otherX, otherY], contact) => Math.hypot(x - otherX, y - otherY) < contact;

export function position(events, seat, record, { triangle, directions, contact }) {
  const table = { discs: [], treasure: null, obstacles: [], heroes: [] };
  const { discs, heroes } = table;
  // Heroes are placed seat after seat, and the last of them moves first.
  const opener = events.find(([, verb]) => TURN.includes(verb))?.[0];
  const heroOf = (actor) => heroes[(actor - opener + 2 * heroes.length - 1) % heroes.length];
  const trade = (one, other) => heroes.forEach((hero) => (hero.disc = { [one]: other, [other]: one }[hero.disc] ?? hero.disc));
  for (const [actor, verb, ...words] of events) {
    const [first, second, third] = words;
    if (verb === "discs") words.slice(0, triangle.length).forEach((disc, place) => (discs[(disc - 1) % triangle.length] = triangle[place]));
    else if (verb === "treasure") table.treasure = point(first);
    else if (verb === "obstacle") table.obstacles.push({ kind: first, centre: point(second), degrees: Number(words[3]) });
    else if (verb === "hero" && heroes.length < discs.length) heroes.push({ colour: first, disc: Number(second) });
    else if (verb === "step") trade(heroOf(actor).disc, Number(first));
    else if (verb === "hop" || verb === "swap") trade(Number(first), Number(third));
    else if (verb === "relocate" || verb === "ride") {
      discs[(first - 1) % triangle.length] = discs[third - 1].map((at, axis) => at + directions[words[4]][axis]);
    }
    if (record.options?.together && TURN.includes(verb)) {
      for (const hero of heroes) if (hero.disc && touch(discs[hero.disc - 1], table.treasure, contact)) hero.disc = null;
    }
  }
  return table;
}

export function stamps({ discs, treasure, obstacles, heroes }, { triangle, contact, width, margin, least, reach, pin, home }) {
  const sights = [...discs, ...(treasure ? [treasure] : [])];
  const ranges = [0, 1].map((axis) => {
    const all = (discs.length ? discs : triangle).map((disc) => disc[axis]);
    if (treasure) all.push(Math.min(Math.max(treasure[axis], Math.max(...all) - reach), Math.min(...all) + reach));
    return [Math.min(...all), Math.max(...all)];
  });
  const scale = width / Math.max(...ranges.map(([low, high]) => high - low + 2 * margin), least);
  const [left, top] = ranges.map(([low, high]) => width / 2 - ((low + high) / 2) * scale);
  const placed = [["lamplight"]];
  const put = (name, [x, y], more = "") => placed.push([name, `translate(${left} ${top}) scale(${scale}) translate(${x} ${y}) ${more}`]);
  const standing = heroes.filter(({ disc }) => disc);
  put("wood", [0, 0]);
  if (treasure) put("shine", treasure);
  for (const { kind, centre, degrees } of obstacles) put(`${kind} ${degrees}`, centre);
  for (const centre of discs) put("shadow", centre);
  sights.forEach(([x, y], index) => {
    for (const [toX, toY] of sights.slice(0, index)) {
      const heading = `rotate(${degreesOf(toY - y, toX - x)})`;
      if (touch([x, y], [toX, toY], contact)) put("bridge", [(x + toX) / 2, (y + toY) / 2], heading);
    }
  });
  discs.forEach((centre, index) => put(`disc ${index + 1}${standing.some(({ disc }) => disc === index + 1) ? " taken" : ""}`, centre));
  if (treasure) put("treasure", treasure);
  heroes.forEach(({ colour, disc }, index) => {
    if (disc) put(colour, discs[disc - 1]);
    else put(colour, [treasure[0] + home[index][0], treasure[1] - home[index][1]], "scale(0.72)");
  });
  for (const { disc } of standing) put(`badge ${disc}`, discs[disc - 1]);
  const [across, down] = [left, top].map((start, axis) => start + (treasure?.[axis] ?? NaN) * scale - width / 2);
  if (Math.max(Math.abs(across), Math.abs(down)) > width / 2) {
    placed.push(["needle", `translate(${pin}) rotate(${degreesOf(across, -down)})`], ["dial", `translate(${pin})`]);
  }
  return placed;
}
