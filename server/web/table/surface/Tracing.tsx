import { boxBetween, type Trace } from "../../gestures/strokes";
import { usePlay } from "../context";
import { type Lens, place } from "./place";
import { Ruler } from "./Ruler";
import { Stroke } from "./Sketches";

/** The box, ruler or line that this player is drawing. */
export function Tracing({
  trace: { tool, points, threading },
  lens,
}: {
  trace: Trace;
  lens: Lens;
}) {
  const { me } = usePlay().table;
  const [from, to] = points;
  if (tool === "select") return <span class="lasso" style={place(boxBetween(points))} />;
  if (tool === "ruler")
    return from && to ? <Ruler ends={[from, to]} lens={lens} threading={threading} /> : null;
  return <Stroke points={points.map(lens)} seat={me} />;
}
