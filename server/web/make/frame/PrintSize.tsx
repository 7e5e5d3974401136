import { clamp, type Size } from "../../state/camera";
import { Stepper } from "../../ui/Stepper";
import { useEditing } from "../context";
import { w } from "../text";

const [LEAST_SCALE, MOST_SCALE] = [5, 400];
const MILLIMETRES_A_UNIT = 0.5;

/** The size that most of them have. */
function commonest(all: Size[]): Size | undefined {
  const counts = new Map<string, number>();
  const keyOf = ({ width, height }: Size) => `${width} ${height}`;
  for (const size of all) counts.set(keyOf(size), (counts.get(keyOf(size)) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return all.find((size) => counts.get(keyOf(size)) === most);
}

/** The percentage at which to print, and what the pieces then measure. */
export function PrintSize({ scale, change }: { scale: number; change(scale: number): void }) {
  const { built } = useEditing().preview;
  const pieces = Object.values(built?.catalogue.pieces ?? {});
  const boards = [...(built?.layout?.boards ?? [])];
  const sizes = {
    card: commonest(pieces.filter(({ kind }) => kind === "card")),
    counter: commonest(pieces.filter(({ kind }) => kind === "token" || kind === "coin")),
    board: boards.sort((a, b) => b.width * b.height - a.width * a.height)[0],
  };
  const printed = (length: number) => Math.round((length * MILLIMETRES_A_UNIT * scale) / 100);
  const measures = (["card", "counter", "board"] as const).flatMap((kind) => {
    const size = sizes[kind];
    return size
      ? `${w.share.measured[kind]}: ${printed(size.width)} × ${printed(size.height)} mm`
      : [];
  });
  return (
    <div class="print-size">
      <p class="dealt">
        {w.share.scale}
        <Stepper
          label={w.share.scale}
          value={scale}
          min={LEAST_SCALE}
          max={MOST_SCALE}
          change={(wished) => change(clamp(wished, LEAST_SCALE, MOST_SCALE))}
        />
      </p>
      <p class="note" aria-live="polite">
        {measures.join(" · ")}
      </p>
    </div>
  );
}
