import type { Words } from "../en";
import { capitalised } from "../en/common";

export { capitalised };

const conjunction = new Intl.ListFormat("it");

export const list = (items: string[]) => conjunction.format(items);

export const counted = (count: number, one: string, many: string) =>
  `${count} ${count === 1 ? one : many}`;

const STEMS = { a: "a", da: "da", di: "de", in: "ne", su: "su" };
const ENDINGS: Record<string, string> = { il: "l", la: "lla" };

/** A preposition before a place, fused with its article: "da" and "il tavolo" give "dal tavolo". */
export function joined(preposition: keyof typeof STEMS, place: string): string {
  const [, article = "", rest] = /^(il|la) (.*)$/s.exec(place) ?? [];
  return article ? `${STEMS[preposition]}${ENDINGS[article]} ${rest}` : `${preposition} ${place}`;
}

export const common: Words["common"] = {
  product: "Fogtable",
  close: "Chiudi",
  cancel: "Annulla",
  back: "Indietro",
  less: "Uno in meno",
  more: "Uno in più",
  loading: "Un momento…",
  unreachable: "Il server non risponde. Controlla la connessione e riprova.",
  failed: "Il server non ci è riuscito.",
  sentence: (text) => capitalised(/[.!?]$/.test(text) ? text : `${text}.`),
};

export const settings: Words["settings"] = {
  title: "Impostazioni",
  language: "Lingua",
  theme: "Tema",
  themes: { system: "Automatico", light: "Chiaro", dark: "Scuro" },
  sound: "Suoni",
  notify: "Notifiche",
  sounds: { off: "Spenti", on: "Accesi" },
};
