import { list } from "./common";

export const maps = {
  map: "Map",
  wholeTable: "The whole table",
  covered: (title: string) => `${title} (private)`,
  privateTo: (names: string[]) => (names.length > 0 ? `Only for ${list(names)}` : "Private"),
  overview: "Overview of the map",
  palette: "Pieces",
  search: "Search the pieces",
  noMatch: "No piece has that name.",
  howToTake: "Drag a piece onto the map, or tap it and then its place.",
  buttons: "Actions",
  charts: "Charts",
  chart: "Chart",
  enlarge: "Full size",
  download: (title: string) => `Download “${title}” (PDF)`,
  answer: "OK",
  press: "Press",
  pressNumber: (number: number) => `Press button ${number}`,
  masked: "Another seat has hidden it.",
  cloaked: "hidden from the others",
  selectHeap: "Select the stack",
};
