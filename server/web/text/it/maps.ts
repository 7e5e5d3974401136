import type { Words } from "../en";
import { list } from "./common";

export const maps: Words["maps"] = {
  map: "Mappa",
  wholeTable: "Tutto il tavolo",
  covered: (title) => `${title} (privata)`,
  privateTo: (names) => (names.length > 0 ? `Solo per ${list(names)}` : "Privata"),
  overview: "Panoramica della mappa",
  palette: "Pezzi",
  search: "Cerca tra i pezzi",
  noMatch: "Nessun pezzo ha questo nome.",
  howToTake: "Trascina un pezzo sulla mappa, oppure toccalo e poi tocca il suo posto.",
  buttons: "Azioni",
  charts: "Tabelle",
  chart: "Tabella",
  download: (title) => `Scarica «${title}» (PDF)`,
  enlarge: "Grandezza naturale",
  answer: "OK",
  press: "Premi",
  pressNumber: (number) => `Premi il pulsante ${number}`,
  masked: "L’ha coperto un altro giocatore.",
  cloaked: "nascosto agli altri",
  selectHeap: "Seleziona la pila",
};
