import type { Words } from "../en";
import { counted } from "./common";

export const tools: Words["tools"] = {
  buttons: "Pulsanti del gioco",
  buttonsOf: (title) => `Pulsanti di ${title}`,
  notNow: "Ora non si può fare.",
  all: "Tutti i pulsanti",
  beside: "Accanto",
  openBeside: "Apri accanto alla mappa",
  window: (title) => `Finestra: ${title}`,
  swap: "Scambia con la mappa principale",
  edge: "Larghezza delle finestre accanto alla mappa",
  fit: "Adatta alla finestra",
  range: (range) => `Distanza ${range}`,
  threadHint: "Trascina tra due punti, o toccali, per controllare la linea di vista.",
  menuOf: (title) => `Menu di ${title}`,
  unseen: (count) => `${counted(count, "pezzo", "pezzi")} che non puoi vedere`,
  nothingListed: "Qui non c'è niente che tu possa conoscere.",
  tooLong: "Calcolare questo elenco richiede troppo tempo.",
  onlyNow: "Questo elenco vale solo per la partita com'è adesso.",
  saveText: "Salva come testo",
  noPicture: "Non è stato possibile creare l'immagine.",
  showSpot: "Mostra il punto",
};
