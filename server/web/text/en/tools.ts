import { counted } from "./common";

export const tools = {
  buttons: "The game's buttons",
  buttonsOf: (title: string) => `Buttons of ${title}`,
  notNow: "That cannot be done now.",
  all: "All buttons",
  beside: "Beside",
  openBeside: "Open beside the map",
  window: (title: string) => `Window: ${title}`,
  swap: "Swap with the main map",
  edge: "Width of the windows beside the map",
  fit: "Fit it in the window",
  range: (range: number) => `Range ${range}`,
  threadHint: "Drag between two points, or tap each, to check the line of sight.",
  menuOf: (title: string) => `Menu of ${title}`,
  unseen: (count: number) => `${counted(count, "piece")} that you cannot see`,
  nothingListed: "There is nothing here that you may know of.",
  tooLong: "This list takes too long to work out.",
  onlyNow: "This list is only for the game as it stands now.",
  saveText: "Save as text",
  noPicture: "The picture could not be made.",
  showSpot: "Show the spot",
};
