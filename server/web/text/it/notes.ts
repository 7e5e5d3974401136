import type { Words } from "../en";
import type { Verb } from "../en/log";
import type { noteVerbs as english } from "../en/notes";
import { has } from "./company";

export const notes: Words["notes"] = {
  title: "Note",
  kinds: { public: "Pubbliche", private: "Private", sealed: "Sigillate" },
  one: { public: "Nota pubblica", private: "Nota privata", sealed: "Nota sigillata" },
  add: {
    public: "Nuova nota pubblica",
    private: "Nuova nota privata",
    sealed: "Nuova nota sigillata",
  },
  about: {
    public: "Le leggono tutti al tavolo, e ogni giocatore può cambiarle.",
    private: "Al tavolo le vede solo il tuo posto. Restano anche in una partita salvata.",
    sealed:
      "Gli altri vedono il titolo e quando è stata sigillata. Nessuno può cambiare il testo, e al " +
      "tavolo lo leggono solo quando l'autore lo rivela.",
  },
  heading: "Titolo",
  text: "Testo",
  save: "Salva",
  seal: "Sigilla",
  replace: "Sostituiscila",
  outdated: "Nel frattempo qualcuno ha cambiato questa nota. Ora dice:",
  tooLong: "È troppo per una nota sola. Mettine una parte in un'altra.",
  refused: "La nota non è stata salvata. Possono essercene 30 per tipo.",
  edit: (title) => `Cambia «${title}»`,
  delete: "Elimina",
  deleteOne: (title) => `Elimina «${title}»`,
  deleteAsk: (title) => `Eliminare «${title}»? Non si può annullare.`,
  reveal: "Rivela",
  revealAsk: (title) => `Far leggere a tutti «${title}»? Non si può annullare.`,
  revealed: "Rivelata",
  stillSealed: "Non ancora rivelata.",
};

export const noteVerbs: Record<keyof typeof english, Verb> = {
  note: (p) => `${has(p)} scritto la nota «${p.text}».`,
  seal: (p) => `${has(p)} sigillato la nota «${p.text}».`,
  unseal: (p) => `${has(p)} rivelato la nota «${p.text}».`,
  "delete-note": (p) => `${has(p)} eliminato la nota «${p.text}».`,
};
