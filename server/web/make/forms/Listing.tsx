/** The lists beside a page, and the field that searches them. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { w } from "../text";

const MOST_LISTED = 200;
/** More than this can be searched. */
const FEW = 16;

export interface Row {
  key: string;
  title: string;
  /** What stands at its end. */
  note?: ComponentChildren;
  /** Undefined in a list of which no row stays chosen. */
  isChosen?: boolean;
  choose(): void;
}

export function Listing({ rows }: { rows: Row[] }) {
  return (
    <>
      <ul class="listing">
        {rows
          .filter(({ isChosen }, index) => index < MOST_LISTED || isChosen)
          .map(({ key, title, note, isChosen, choose }) => (
            <li key={key}>
              <button type="button" aria-pressed={isChosen} onClick={choose}>
                <span>{title}</span> {note && <small class="note">{note}</small>}
              </button>
            </li>
          ))}
      </ul>
      {rows.length > MOST_LISTED && (
        <p class="note">{w.forms.searchMore(rows.length - MOST_LISTED)}</p>
      )}
    </>
  );
}

/** A field to search by, where there are many, and the test that it makes. */
export function useSearch(count: number) {
  const [wish, setWish] = useState("");
  return {
    field: (count > FEW || wish) && (
      <input
        type="search"
        aria-label={w.search}
        placeholder={w.search}
        value={wish}
        onInput={(event) => setWish(event.currentTarget.value)}
      />
    ),
    fits: (text: string) => text.toLowerCase().includes(wish.toLowerCase()),
  };
}
