// The benchmark's game in boardgame.io, with its default store: PORT [delta].
import { createRequire } from "node:module";

const { Origins, Server } = createRequire(import.meta.url)("boardgame.io/server");
const secret = (move) => ({ move, client: false });

const game = {
  name: "cards",
  deltaState: process.argv[3] === "delta",
  setup: ({ random }) => ({
    deck: random.Shuffle(Array.from({ length: 120 }, (_, i) => `card-${i + 1}`)),
    hands: [[], []],
    discard: [],
    pawn: { x: 0, y: 0 },
  }),
  turn: { activePlayers: { all: "play" } },
  playerView: ({ G, playerID }) => ({
    ...G,
    deck: G.deck.length,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.length)),
  }),
  moves: {
    draw: secret(({ G, playerID, random }) => {
      if (G.deck.length === 0) G.deck = random.Shuffle(G.discard.splice(0));
      G.hands[playerID].push(G.deck.pop());
    }),
    play: secret(({ G, playerID }) => {
      G.discard.push(G.hands[playerID].pop());
    }),
    move: ({ G }, x, y) => {
      G.pawn = { x, y };
    },
  },
};

Server({ games: [game], origins: [Origins.LOCALHOST] }).run(Number(process.argv[2]));
