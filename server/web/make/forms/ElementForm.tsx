/** The form of any element, made from the schema: its attributes, its words, and the elements in it. */
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { schema, useEditing } from "../context";
import { completed, completionsFor, titleOf } from "../module/names";
import { w } from "../text";
import { insert, remove, setText, swap } from "../xml/edits";
import type { Element } from "../xml/source";
import { AddMenu } from "./AddMenu";
import { blankElement, usualAttributes } from "./blanks";
import { Dealt } from "./Dealt";
import { Field, TextField } from "./Field";
import { mistakenAmong } from "./mistakes";
import { addingRecipe, recipesFor } from "./recipes";
import { Variants } from "./Variants";

const MOST_CHILDREN = 60;
const LONGEST_GIST = 90;

const typeOf = (element: Element) => schema.declarationOf(element)?.type;
export const nameOf = (element: Element) => w.element(element.name, typeOf(element));

function valueText(element: Element, key: string, value: string): string {
  const rule = schema.ruleOf(element).attributes.find(({ name }) => name === key);
  const shown = rule?.choices.includes(value) ? w.choice(value, rule.types[0]) : value;
  return key === "event" ? shown : `${w.attribute(key, typeOf(element)).toLowerCase()} ${shown}`;
}

/** What tells it from the others of its name. */
export function gistOf(element: Element): string {
  // A title with gaps is a pattern for its pieces, and no name.
  const title = element.get("title")?.includes("{{") ? element.get("id") : titleOf(element);
  // A palette's title begins with the folders that it shares with others.
  const name = element.name === "pieces" ? title?.split("/").slice(-2).join(" / ") : title;
  const event = element.get("event");
  const values = [...element.attributes].map(([key, { value }]) => valueText(element, key, value));
  const words = element.children.length === 0 ? element.text.trim() : "";
  return (name && !event ? name : [...values, words].filter(Boolean).join(" · ")).slice(
    0,
    LONGEST_GIST,
  );
}

function Words({ element }: { element: Element }) {
  const { draft, known } = useEditing();
  const id = useId();
  const suggest = (text: string) => {
    const all = known();
    return all && /\{[^}]*$/.test(text)
      ? completed(text, completionsFor(all, element, "", ["text"]), true)
      : [];
  };
  const commit = (text: string) =>
    draft.edit(w.labels.change(w.forms.words), (source) =>
      setText(source.at(element.path) ?? element, text),
    );
  return (
    <div class="attribute">
      <label for={id}>{w.forms.words}</label>
      <div>
        <TextField
          id={id}
          value={element.text.trim().replace(/\s+/g, " ")}
          suggest={suggest}
          commit={commit}
        />
      </div>
    </div>
  );
}

export function AddChild({
  parent,
  only,
  added,
}: {
  parent: Element;
  only?(name: string): boolean;
  added(index: number): void;
}) {
  const { draft, known } = useEditing();
  const rules = schema
    .ruleOf(parent)
    .children.filter(
      ({ name, isSingle }) => (only?.(name) ?? true) && !(isSingle && parent.first(name)),
    );
  const recipes = parent.name === "game" && rules.length > 0 ? recipesFor(parent) : [];
  const add = (choice: string) => {
    const all = known();
    const recipe = recipes.find((each) => `:${each}` === choice);
    const rule = rules.find(({ name }) => name === choice);
    if (all && recipe) {
      const titles = { button: w.forms.recipes.button.title, score: w.titles.score };
      const { changes, index } = addingRecipe(all, parent, recipe, titles);
      draft.edit(w.labels.add(w.forms.recipes[recipe].title), () => changes);
      added(index);
    } else if (all && rule) {
      const index = schema.placeFor(parent, choice);
      const blank = blankElement(schema, all, parent, rule, w.forms.newCommand);
      draft.edit(w.labels.add(w.element(choice, rule.type)), () => insert(parent, [blank], index));
      added(index);
    }
  };
  const has = (name: string) => rules.some((rule) => rule.name === name);
  const label = has("shuffle")
    ? w.forms.addStep
    : has("inherit")
      ? w.forms.addTrait
      : rules.length === 1
        ? w.labels.add(w.element(rules[0]?.name ?? "").toLowerCase())
        : w.add;
  return (
    <AddMenu
      label={label}
      choices={[
        ...recipes.map((recipe) => ({ name: `:${recipe}`, ...w.forms.recipes[recipe] })),
        ...rules.map(({ name, type, help }) => ({
          name,
          title: w.element(name, type),
          help: w.help(help),
        })),
      ]}
      choose={add}
    />
  );
}

function Child({
  element,
  isOpen,
  isMistaken,
  toggle,
}: {
  element: Element;
  isOpen: boolean;
  isMistaken: boolean;
  toggle(index?: number): void;
}) {
  const { draft } = useEditing();
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const name = nameOf(element);
  const rank = (each: Element) => schema.declarationOf(each)?.rank;
  const mover = (by: number, icon: "left" | "right", label: string) => {
    const other = element.parent?.children[element.index + by];
    const move = () => {
      if (other) draft.edit(w.labels.move(name), () => swap(element, other));
      toggle(other?.index);
    };
    return (
      <IconButton
        icon={icon}
        class="upright"
        label={label}
        disabled={!other || rank(other) !== rank(element)}
        onClick={move}
      />
    );
  };
  const erase = () => {
    draft.edit(w.labels.remove(name), () => remove(element));
    toggle();
  };
  return (
    <li ref={item} class={classes("child", isOpen && "open", isMistaken && "mistaken")}>
      <header>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => toggle(isOpen ? undefined : element.index)}
        >
          <Icon name={isOpen ? "down" : "right"} />
          <strong>{name}</strong> <span class="note">{gistOf(element)}</span>
        </button>
        {isOpen && mover(-1, "left", w.forms.earlier)}
        {isOpen && mover(1, "right", w.forms.later)}
        {isOpen && <IconButton icon="bin" label={w.labels.remove(name)} onClick={erase} />}
      </header>
      {isOpen && <ElementForm element={element} />}
    </li>
  );
}

/** Children whose names are `elsewhere`, and the attributes `omitted`, have another place. */
export function ElementForm({
  element,
  elsewhere,
  omitted = [],
}: {
  element: Element;
  omitted?: string[];
  elsewhere?(name: string): boolean;
}) {
  const [added, setAdded] = useState<string[]>([]);
  const [most, setMost] = useState(MOST_CHILDREN);
  const { errors } = useEditing().preview;
  const children = element.children.filter(({ name }) => !elsewhere?.(name));
  const mistaken = mistakenAmong(children.slice(0, most), errors);
  const [open, setOpen] = useState<number | undefined>(mistaken[0]?.index);
  const { attributes: allowed, hasText } = schema.ruleOf(element);
  const attributes = allowed.filter(({ name }) => !omitted.includes(name));
  const usual = usualAttributes(element);
  const isShown = (name: string, isRequired: boolean) =>
    isRequired || element.attributes.has(name) || usual.includes(name) || added.includes(name);
  const others = attributes.filter(({ name, isRequired }) => !isShown(name, isRequired));
  return (
    <div class="element-form">
      {element.name === "deck" && <Dealt deck={element} />}
      {element.name === "deck" && <Variants deck={element} />}
      <div class="attributes">
        {attributes.map(
          (rule) =>
            isShown(rule.name, rule.isRequired) && (
              <Field
                key={rule.name}
                element={element}
                rule={rule}
                isNew={added.at(-1) === rule.name}
              />
            ),
        )}
        {hasText && <Words element={element} />}
      </div>
      {children.length > 0 && (
        <ol>
          {children
            .filter((child, at) => at < most || child.index === open)
            .map((child) => (
              <Child
                key={`${child.index} ${child.name}`}
                element={child}
                isOpen={open === child.index}
                isMistaken={mistaken.includes(child)}
                toggle={setOpen}
              />
            ))}
        </ol>
      )}
      <div class="form-tools">
        {children.length > most && (
          <button type="button" class="button" onClick={() => setMost(4 * most)}>
            {w.forms.more(children.length - most)}
          </button>
        )}
        <AddChild parent={element} only={(name) => !elsewhere?.(name)} added={setOpen} />
        <AddMenu
          label={w.forms.addSetting}
          choices={others.map(({ name, help }) => ({
            name,
            title: w.attribute(name, typeOf(element)),
            help: w.help(help),
          }))}
          choose={(name) => setAdded([...added, name])}
        />
      </div>
    </div>
  );
}
