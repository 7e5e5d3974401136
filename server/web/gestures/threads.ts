/** A ruler that is one of the module's threads. The server snaps it and counts its range. */
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchMeasure } from "../net/api";
import type { Measure } from "../protocol";
import { zoneOf } from "../state/table";
import type { Play } from "./play";
import type { Trace } from "./strokes";

/** The trace as it is to be shown. One question is under way at a time, and the latest counts. */
export function useThreaded({ table, desk }: Play, trace: Trace | undefined): Trace | undefined {
  const [measure, setMeasure] = useState<Measure>();
  const index = table.layout.threads?.findIndex(({ id }) => id === desk.thread) ?? -1;
  const thread = table.layout.threads?.[index];
  const points = thread && trace?.tool === "ruler" ? trace.points : undefined;
  const asking = useRef({ points, isBusy: false });
  asking.current.points = points;

  useEffect(() => {
    if (!points) setMeasure(undefined);
    if (!thread || asking.current.isBusy) return;
    const ask = async () => {
      const asked = asking.current.points;
      const [start, end] = asked ?? [];
      if (!start || !end) return;
      const answer = await fetchMeasure(
        table.layout.id,
        desk.session.state.key ?? "",
        thread.id,
        start,
        end,
      );
      if (!asking.current.points) return;
      setMeasure(answer);
      const { from, to, range } = answer;
      if (!thread.private && !zoneOf(table, thread.map)?.seats)
        desk.signalSender.show({
          kind: "ruler",
          x: from.x,
          y: from.y,
          x2: to.x,
          y2: to.y,
          thread: index,
          range,
        });
      if (asking.current.points !== asked) await ask();
    };
    asking.current.isBusy = true;
    ask()
      .catch(({ message }) => desk.session.complain(message))
      .finally(() => {
        asking.current.isBusy = false;
      });
  }, [points]);

  if (!trace || !points) return trace;
  const ends = measure ? [measure.from, measure.to] : points;
  return { ...trace, points: ends, threading: { thread: index, range: measure?.range } };
}
