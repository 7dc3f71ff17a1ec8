// Reads off a log where one seat's tiles and animals lie. It judges nothing, and draws nothing:
// the stamps and the figures are those of games/zoo/stamps.py.

export function position(events, seat, record, { zoo, entrances, headings }) {
  const tiles = new Map();
  const held = { store: [] };
  let market = [];
  let animals = [];
  const lift = (source) => (source.startsWith("store") ? held.store.splice(source.at(-1) - 1, 1)[0] : held[source]);
  for (const [actor, verb, ...words] of events) {
    const [first, second] = words;
    if (verb === "market") market = words;
    else if (verb === "figures") {
      animals = words.map((word, index) => {
        const species = word.replace("!", "");
        const pose = species === "snake" ? entrances[index].inward : "";
        return { species, pose, spot: word === species ? "stone" : "entrance" };
      });
    } else if (actor !== String(seat)) continue;
    else if (verb === "take") held.hand = market[first - 1];
    else if (verb === "bonus") held.bonus = first;
    else if (verb === "store") held.store.push(lift(first));
    else if (verb === "discard") lift(first);
    else if (verb === "place") tiles.set(second, lift(first).split(":"));
    else if (verb === "discover") animals[first - 1].spot = "entrance";
    else if (verb === "move") {
      const animal = animals[first - 1];
      if (second === "wake") animal.pose = "";
      else if (headings.includes(second)) animal.pose = second;
      else Object.assign(animal, { spot: second }, animal.species === "sloth" && second !== zoo && { pose: "asleep" });
    }
  }
  return { tiles: Object.fromEntries(tiles), animals };
}

export function stamps({ tiles, animals }, { zoo, fit, cells, pairs, entrances, foods, crowds }) {
  const placed = [["park"]];
  const put = (name, [x, y, scale = 1]) => placed.push([name, `${fit} translate(${x} ${y}) scale(${scale})`]);
  for (const [cell, { corner, sides, partner }] of Object.entries(cells)) {
    if (!tiles[cell]) put(`plot ${cell} ${tiles[partner]?.[0] ?? ""}`, [0, 0]);
    else {
      const [terrain, face] = tiles[cell];
      const open = Object.keys(sides).filter((side) => sides[side] === null || tiles[sides[side]]);
      for (const name of [terrain, `paths ${open.join(" ")}`, ...foods.filter((food) => food === face)]) put(name, corner);
    }
  }
  for (const pair of pairs) if (!pair.some((cell) => tiles[cell])) put(`seal ${pair[0]}`, [0, 0]);
  animals.forEach(({ species, pose, spot }, index) => {
    if (spot === "stone") put(`${species} hidden`, entrances[index].stone);
    else if (spot === "entrance") put(`${species} ${pose}`, entrances[index].entrance);
    else if (spot !== zoo) {
      const crowd = animals.filter((other) => other.spot === spot);
      const [x, y, scale] = crowds[crowd.length - 1][crowd.indexOf(animals[index])];
      put(`${species} ${pose}`, [cells[spot].corner[0] + x, cells[spot].corner[1] + y, scale]);
    }
  });
  return placed;
}
