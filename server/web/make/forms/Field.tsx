import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FileButton } from "../../ui/files";
import { schema, useEditing } from "../context";
import { useUpload } from "../draft/uploading";
import { placesForSeats } from "../module/furnishing";
import { completed, completionsFor } from "../module/names";
import { w } from "../text";
import { setAttributes } from "../xml/edits";
import type { AttributeRule } from "../xml/schema";
import type { Element } from "../xml/source";

interface TextFieldProps {
  id?: string;
  value: string;
  isNumber?: boolean;
  /** The ways to complete what has been typed. */
  suggest?(text: string): string[];
  commit(text: string): void;
}

/** It changes the module when it is left or entered, since half a name is only a mistake. */
export function TextField({ id, value, isNumber, suggest, commit }: TextFieldProps) {
  const [typed, setTyped] = useState<string>();
  const [isFocused, setFocused] = useState(false);
  const listId = useId();
  const text = typed ?? value;
  const send = () => {
    if (typed !== undefined) commit(typed);
    setTyped(undefined);
  };
  return (
    <>
      <input
        id={id}
        value={text}
        inputMode={isNumber ? "decimal" : undefined}
        list={suggest && listId}
        autocomplete="off"
        spellcheck={false}
        data-unsent={typed === undefined ? undefined : ""}
        onFocus={() => setFocused(true)}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={({ currentTarget }) => {
          commit(currentTarget.value);
          setTyped(undefined);
        }}
        onBlur={() => {
          send();
          setFocused(false);
        }}
        onKeyDown={({ key }) => key === "Escape" && setTyped(undefined)}
      />
      {suggest && (
        <datalist id={listId}>
          {isFocused && suggest(text).map((each) => <option key={each} value={each} />)}
        </datalist>
      )}
    </>
  );
}

const NUMBERS = ["int", "decimal", "short", "nonNegativeInteger"];
const PROSE = ["title", "prose"];

/** One attribute, with the control that its type asks for. Emptying it removes it. */
export function Field({
  element,
  rule,
  isNew,
}: {
  element: Element;
  rule: AttributeRule;
  isNew?: boolean;
}) {
  const { draft, known } = useEditing();
  const upload = useUpload();
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isNew) setTimeout(() => box.current?.querySelector<HTMLElement>("input, select")?.focus());
  }, []);
  const { name, types, isList, isRequired } = rule;
  const [value, label] = [
    element.get(name) ?? "",
    w.attribute(name, schema.declarationOf(element)?.type),
  ];
  const set = (text: string) =>
    draft.edit(w.labels.change(label), (source) => {
      const present = source.at(element.path);
      return present?.name === element.name
        ? setAttributes(present, {
            [name]: text || (isRequired ? "" : undefined),
            ...(name === "each-seat" &&
              placesForSeats(present, text === "true" ? (known()?.seats.length ?? 1) : 1)),
          })
        : [];
    });
  const suggest = (text: string) => {
    const all = known();
    const names =
      rule.choices.length > 0 ? rule.choices : all ? completionsFor(all, element, name, types) : [];
    return completed(text, names, isList || !types.includes("path"));
  };
  const choices = types.includes("boolean") ? ["true", "false"] : isList ? [] : rule.choices;
  const isNumber = NUMBERS.some((type) => types.includes(type));
  return (
    <div
      ref={box}
      class={isNumber || choices.length > 0 ? "attribute short" : "attribute"}
      title={w.help(rule.help)}
    >
      <label for={id}>{label}</label>
      <div>
        {choices.length > 0 ? (
          <select id={id} value={value} onChange={(event) => set(event.currentTarget.value)}>
            <option value="">{w.forms.usual}</option>
            {[...new Set([...choices, value])].map(
              (choice) =>
                choice && (
                  <option key={choice} value={choice}>
                    {w.choice(choice, types[0])}
                  </option>
                ),
            )}
          </select>
        ) : (
          <TextField
            id={id}
            value={value}
            isNumber={isNumber}
            suggest={isNumber || PROSE.includes(types[0] ?? "") ? undefined : suggest}
            commit={set}
          />
        )}
        {types.includes("colour") && (
          <input
            type="color"
            aria-label={w.forms.pick(label)}
            value={value || "#000000"}
            onChange={(event) => set(event.currentTarget.value)}
          />
        )}
        {types.includes("path") && !isList && (
          <FileButton
            label={w.forms.upload(label)}
            bare
            disabled={false}
            chosen={(file) => upload(file, set)}
          />
        )}
      </div>
      {isNew && <small class="note">{w.help(rule.help)}</small>}
    </div>
  );
}
