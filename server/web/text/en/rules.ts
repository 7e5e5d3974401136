import { list } from "./common";

export const rules = {
  cell: (name: string, piece?: string) => (piece ? `${name}, ${piece}` : name),
  choice: "Choose a move",
  anywhere: "Place it for me",
  startOver: "Start the move again",
  typeMove: "Type a move",
  typeMoveLike: (example?: string) => `Type a move${example ? `, such as ${example}` : ""}`,
  clocks: "Clocks",
  passClock: "Pass the clock",
  startClock: (name: string) => `Start the clock of ${name}`,
  pauseClocks: "Pause",
  clockOf: (name: string) => `${name}'s clock`,
  timer: "Time left",
  scoreOf: (name: string, score: number) => `${name}'s score: ${score}`,
  moveNumber: (number: number) => `Move ${number}`,

  yourMove: "Your move.",
  secretMove: "Make your move. It stays secret until everyone has made theirs.",
  anyTime: "There are no turns. Play whenever you like.",
  noMove: "You have no move just now.",
  thinking: (name: string) => `${name} is thinking…`,
  place: "Tap where it goes.",
  placeAndAim: "Press where it goes and drag to aim it, or tap twice.",
  aim: "Now tap where it points.",
  offersDraw: (names: string[]) =>
    `${list(names)} ${names.length === 1 ? "offers" : "offer"} a draw.`,
  drawOffered: "You have offered a draw.",

  offerDraw: "Offer a draw",
  acceptDraw: "Accept the draw",
  withdrawDraw: "Withdraw the offer",
  drawAsk: "Agree to a draw? The game ends once every player has.",
  resign: "Resign",
  resignAsk: "Give up this game?",

  youWon: "You won!",
  won: (name: string) => `${name} won.`,
  youWonWith: (others: string[]) => `${list(["You", ...others])} won!`,
  wonTogether: (names: string[]) => `${list(names)} won.`,
  drawn: "The game is drawn.",
  again: "Play again",

  tips: [
    "Tap or click what is highlighted, or drag a piece to where it goes. Tap it again to let go.",
    "Try a move that is not highlighted, and the table says why it is not allowed.",
    "You can also type a move, in the field under the log.",
    "Drag the felt to move the table. Pinch or turn the wheel to zoom.",
    "With the keyboard, N goes to what you can play and Enter plays it. “?” lists all the keys.",
    "The menu at the top lets you offer a draw or resign.",
    "Close the page whenever you like: this browser keeps your seat, under “My tables”.",
  ],
};
