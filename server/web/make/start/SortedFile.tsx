import type { Division, SortedItem } from "../../protocol";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { w } from "../text";

const PICTURE_ROLES = ["card", "back", "counter", "reverse", "board", "picture", "skip"] as const;
const MOST_LINES = 100;

/** Where each piece begins along one side, and how long it is. */
function cutsOf({ start, length, gap, count }: Division): [number, number][] {
  const pitch = (length + gap) / count;
  return Array.from({ length: count }, (_, index) => [
    start + index * pitch,
    Math.max(0, pitch - gap),
  ]);
}

function Figure({
  label,
  value,
  min,
  max,
  change,
}: {
  label: string;
  value: number;
  min: number;
  max: number;
  change(value: number): void;
}) {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={min}
        max={max}
        value={value}
        onInput={({ currentTarget: { valueAsNumber: typed } }) =>
          typed >= min && typed <= max && change(typed)
        }
      />
    </label>
  );
}

/** One picture, page or list: what it is taken for, and how it is cut. */
export function SortedFile({ item, change }: { item: SortedItem; change(item: SortedItem): void }) {
  const { file, page, role, why, thumbnail, width = 1, height = 1, across, down } = item;
  const name = page ? w.sorting.page(file, page) : file;
  const roles = why ? (["skip"] as const) : thumbnail ? PICTURE_ROLES : (["list", "skip"] as const);
  const isCut = across && down && role !== "skip" && role !== "picture";
  const cells = isCut
    ? cutsOf(down).flatMap(([y, high]) =>
        cutsOf(across).map(([x, wide]) => `M${x} ${y}h${wide}v${high}h${-wide}z`),
      )
    : [];
  const recast = (next: SortedItem["role"]) =>
    change({
      ...item,
      role: next,
      ...(next === "board" &&
        across &&
        down && { across: { ...across, count: 1 }, down: { ...down, count: 1 } }),
    });
  const figure = (side: "across" | "down", field: keyof Division, label: string) => {
    const division = item[side];
    const [min, max] = [
      field === "count" || field === "length" ? 1 : 0,
      field === "count" ? MOST_LINES : side === "across" ? width : height,
    ];
    const set = (value: number) =>
      division &&
      change({
        ...item,
        [side]: { ...division, [field]: field === "count" ? Math.round(value) : value },
      });
    return (
      division && <Figure label={label} value={division[field]} min={min} max={max} change={set} />
    );
  };
  const words = w.sorting;
  return (
    <li
      class={classes(role === "skip" && "skipped", cells.length > 1 && "sheet")}
      aria-label={name}
    >
      {thumbnail ? (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <image href={thumbnail} width={width} height={height} />
          <path d={cells.join("")} />
        </svg>
      ) : (
        <span class="no-picture">
          <Icon name={why ? "warning" : "chart"} />
        </span>
      )}
      <strong title={name}>{name}</strong>
      <select
        aria-label={words.roleOf(name)}
        value={role}
        onChange={(event) =>
          recast(roles.find((each) => each === event.currentTarget.value) ?? role)
        }
      >
        {roles.map((each) => (
          <option key={each} value={each}>
            {words.roles[each]}
          </option>
        ))}
      </select>
      {why && <small class="note">{why}</small>}
      {isCut && (
        <details open={cells.length > 1}>
          <summary class="note">{role === "board" ? words.crop : words.cut}</summary>
          {role !== "board" && (
            <div class="figures">
              {figure("across", "count", words.columns)}
              {figure("down", "count", words.rows)}
            </div>
          )}
          <details open={role === "board"}>
            <summary class="note">{words.margins}</summary>
            <div class="figures">
              {figure("across", "start", words.left)}
              {figure("down", "start", words.top)}
              {figure("across", "length", words.width)}
              {figure("down", "length", words.height)}
              {role !== "board" && figure("across", "gap", words.gapAcross)}
              {role !== "board" && figure("down", "gap", words.gapDown)}
            </div>
          </details>
        </details>
      )}
    </li>
  );
}
