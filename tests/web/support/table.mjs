// A small table, as the page holds it: Ann in the north, an unnamed player in the south.
const SIZE = { width: 126, height: 176 };

const card = (title) => ({ kind: "card", title, ...SIZE, sides: [`${title}.svg`], back: "blue" });

const catalogue = {
  backs: { blue: { image: "blue.svg", ...SIZE } },
  pieces: {
    ace: card("Ace"),
    king: card("King"),
    queen: card("Queen"),
    storm: card("Storm"),
    die: { kind: "die", title: "Die", width: 50, height: 50, faces: 6, colour: "#ffffff" },
    coin: { kind: "token", title: "Coin", width: 50, height: 50, sides: ["a.svg", "b.svg"] },
  },
};

const layout = {
  id: "t",
  module: { id: "sample", title: "Sample", hash: "h" },
  game: { id: "standard", title: "Sample" },
  options: {},
  width: 1500,
  height: 900,
  turn: { ends: "together", title: "Turn", button: "End turn", confirm: "Keep your cards?" },
  seats: [
    { id: "north", title: "North", colour: "#ff0000" },
    { id: "south", title: "South", colour: "#0000ff" },
  ],
  boards: [],
  zones: [
    {
      id: "draw",
      kind: "deck",
      title: "Deck",
      face: "down",
      x: 200,
      y: 200,
      ...SIZE,
      discard: "discard",
      passes: 2,
      backs: ["blue"],
      watch: [{ id: "storm", title: "Storm" }],
    },
    { id: "discard", kind: "pile", title: "Discards", face: "up", x: 400, y: 200, ...SIZE },
    { id: "sealed", kind: "pile", title: "Sealed", face: "down", x: 600, y: 200, ...SIZE },
    { id: "market", kind: "row", title: "Market", face: "up", x: 750, y: 450, ...SIZE, width: 600 },
    { id: "hand:north", kind: "hand", title: "Hand", seat: "north", face: "down" },
    { id: "hand:south", kind: "hand", title: "Hand", seat: "south", face: "down" },
  ],
  tracks: [
    {
      id: "mood",
      title: "Mood",
      min: 0,
      max: 1,
      spaces: [{ label: "Calm" }, { value: 1, label: "Wild" }],
    },
  ],
  commands: [
    { id: "sell", title: "Sell", on: "piece", zones: ["market"], pieces: ["ace"] },
    { id: "sweep", title: "Sweep", on: "zone", zones: ["market"] },
  ],
};
layout.zones[2].forbid = ["take", "put", "look", "search", "shuffle", "cut"];

/** North's view in turn 3, with `changes` laid over it key by key. */
export function sampleTable(changes = {}, me = "north") {
  const view = {
    status: "playing",
    turn: 3,
    active: null,
    hand: ["ace", "king"],
    secret: null,
    outcome: null,
    commands: ["sell"],
    confirm_end_turn: false,
    log: [],
    ...changes,
    seats: { north: { taken: true, name: "Ann" }, south: { taken: true }, ...changes.seats },
    tracks: { mood: 0, ...changes.tracks },
    zones: {
      draw: { count: 40, back: "blue", pass: 1, lurking: [{ first: 21, last: 40 }] },
      discard: { count: 0 },
      sealed: { count: 3, back: "blue" },
      market: { count: 0 },
      "hand:north": { count: 2, backs: { blue: 2 } },
      "hand:south": { count: 4, backs: { blue: 4 } },
      ...changes.zones,
    },
    pieces: {
      1: { zone: "hand:north", z: 1, id: "ace" },
      2: { zone: "hand:north", z: 2, id: "king" },
      ...changes.pieces,
    },
  };
  return structuredClone({ layout, catalogue, view, me });
}
