/** The module as an outline, with the form of the element that is chosen in it. */
import { IconButton } from "../../ui/Icon";
import { schema, useEditing } from "../context";
import { MODULE } from "../draft/files";
import { removingElements } from "../module/arranging";
import { ZONES } from "../module/names";
import { w } from "../text";
import type { Element } from "../xml/source";
import { AddChild, ElementForm, gistOf, nameOf } from "./ElementForm";
import { Listing, useSearch } from "./Listing";

const GROUPS = {
  players: ["description", "seat", "seats", "option", "require"],
  course: ["turn", "on", "procedure", "choice", "rules", "clocks"],
  table: [...ZONES, "track"],
};

/** An element's name and help, what can be done with it, and its form. */
export function ElementPage({
  element,
  elsewhere,
}: {
  element: Element;
  elsewhere?(name: string): boolean;
}) {
  const { draft, go, place } = useEditing();
  const name = nameOf(element);
  const erase = () => {
    draft.edit(w.labels.remove(name), () => removingElements([element]));
    go({ tab: place.tab });
  };
  return (
    <>
      <header>
        <h2>{name}</h2>
        <IconButton
          icon="code"
          label={w.toSource}
          onClick={() =>
            go({ tab: "source", file: MODULE, line: element.source.lineOf(element.from) })
          }
        />
        {element.parent && <IconButton icon="bin" label={w.labels.remove(name)} onClick={erase} />}
      </header>
      <p class="note">{w.help(schema.declarationOf(element)?.help ?? "")}</p>
      <ElementForm
        key={`${element.path} ${element.name}`}
        element={element}
        elsewhere={elsewhere}
      />
    </>
  );
}

interface OutlineProps {
  title: string;
  elements: Element[];
  chosen?: Element;
  fits?(text: string): boolean;
}

export function Outline({ title, elements, chosen, fits }: OutlineProps) {
  const { go, place } = useEditing();
  const rows = elements
    .map((element) => ({
      key: `${element.path}`,
      title: gistOf(element),
      note: nameOf(element),
      isChosen: element === chosen,
      choose: () => go({ tab: place.tab, path: element.path }),
    }))
    .filter((row) => fits?.(`${row.title} ${row.note}`) ?? true);
  if (rows.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <Listing rows={rows} />
    </section>
  );
}

export function Rules() {
  const { draft, game, place, go } = useEditing();
  const { root } = draft.source;
  const { field, fits } = useSearch(game?.children.length ?? 0);
  if (!root) return null;
  const chosen = (place.path && draft.source.at(place.path)) ?? game ?? root;
  const parts = game?.children ?? [];
  const grouped = Object.values(GROUPS).flat();
  const elsewhere = (name: string) => chosen === game || (chosen === root && name === "system");
  return (
    <div class="columns">
      <aside class="side" aria-label={w.forms.outline}>
        {game && (
          <AddChild
            parent={game}
            added={(index) => go({ tab: "rules", path: [...game.path, index] })}
          />
        )}
        {field}
        <Outline
          title={w.forms.groups.general}
          elements={game ? [root, game] : [root]}
          chosen={chosen}
        />
        {(["players", "course", "table"] as const).map((group) => (
          <Outline
            key={group}
            title={w.forms.groups[group]}
            elements={parts.filter(({ name }) => GROUPS[group].includes(name))}
            {...{ chosen, fits }}
          />
        ))}
        <Outline
          title={w.forms.groups.other}
          elements={parts.filter(({ name }) => !grouped.includes(name))}
          {...{ chosen, fits }}
        />
      </aside>
      <div class="form-page">
        <ElementPage element={chosen} elsewhere={elsewhere} />
      </div>
    </div>
  );
}
