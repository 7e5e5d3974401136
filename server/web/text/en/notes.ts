import type { Verb } from "./log";

export const notes = {
  title: "Notes",
  kinds: { public: "Public", private: "Private", sealed: "Sealed" },
  one: { public: "Public note", private: "Private note", sealed: "Sealed note" },
  add: { public: "New public note", private: "New private note", sealed: "New sealed note" },
  about: {
    public: "Everyone at the table reads these, and every player can change them.",
    private: "Only your seat sees these at the table. A saved game holds them too.",
    sealed:
      "The others see the title and when it was sealed. Nobody can change the text, and they read it " +
      "at the table only once its author reveals it.",
  },
  heading: "Title",
  text: "Text",
  save: "Save",
  seal: "Seal it",
  replace: "Replace theirs",
  outdated: "Someone has changed this note meanwhile. It now reads:",
  tooLong: "That is too long for one note. Put some of it into another.",
  refused: "The note was not saved. There can be 30 of a kind.",
  edit: (title: string) => `Change “${title}”`,
  delete: "Delete",
  deleteOne: (title: string) => `Delete “${title}”`,
  deleteAsk: (title: string) => `Delete “${title}”? That cannot be undone.`,
  reveal: "Reveal",
  revealAsk: (title: string) => `Let everyone read “${title}”? That cannot be undone.`,
  revealed: "Revealed",
  stillSealed: "Not revealed yet.",
};

export const noteVerbs = {
  note: (p) => `${p.who} wrote the note “${p.text}”.`,
  seal: (p) => `${p.who} sealed the note “${p.text}”.`,
  unseal: (p) => `${p.who} revealed the note “${p.text}”.`,
  "delete-note": (p) => `${p.who} deleted the note “${p.text}”.`,
} satisfies Record<string, Verb>;
