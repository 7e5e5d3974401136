import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchHistory } from "../../net/api";
import type { Line, View } from "../../protocol";
import { clamp } from "../../state/camera";
import {
  asPast,
  frameAt,
  REEL,
  reelAround,
  reelOf,
  stepBefore,
  stepWithHands,
} from "../../state/history";
import { useLoaded } from "../../ui/hooks";

export interface Rewind {
  /** Begin before that many of the latest log lines. */
  lines?: number;
  /** Show every card, as is allowed once the game is over. */
  all?: boolean;
  /** If hands have been played out, begin where they were last full. */
  dealt?: boolean;
}

export interface Replay {
  /** Undefined until the history has come. */
  view?: View;
  lines: Line[];
  step: number;
  total: number;
  all: boolean;
  problem?: string;
  seek(step: number): void;
  showAll(all: boolean): void;
  close(): void;
}

interface Place extends Rewind {
  /** Whose history it is. Another seat on the same screen must not be shown it. */
  key: string;
  opened: number;
  from: number;
  step?: number;
}

/** The history as one key saw it, fetched a reel at a time. */
export function useReplay(id: string, key: string | null) {
  const [wished, setPlace] = useState<Place>();
  const place = wished?.key === key ? wished : undefined;
  const { all = false, from = 0, opened } = place ?? {};
  const { value, error, stale } = useLoaded(`${opened} ${from} ${all}`, async () => {
    return place && { opened, all, reel: reelOf(await fetchHistory(id, place.key, from, all)) };
  });
  const loaded = value?.opened === opened ? value : undefined;
  const reel = loaded?.reel;
  const opening = useMemo(
    () => reel && (place?.dealt ? stepWithHands(reel) : stepBefore(reel, place?.lines ?? 0)),
    [reel, place?.dealt, place?.lines],
  );
  const step = place?.step ?? opening ?? 0;
  // While the next reel is on its way, the nearest step of this one stands in.
  const frame = reel && frameAt(reel, clamp(step, reel.from, reel.from + reel.frames.length - 1));
  const view = useMemo(() => frame && asPast(frame.view, loaded?.all ?? false), [frame]);

  const beyond = reel && !stale && !frameAt(reel, step) && step <= reel.total;
  useEffect(() => {
    if (beyond) setPlace((now) => now && { ...now, from: reelAround(step) });
  }, [beyond, step]);

  const replay: Replay | undefined = place && {
    view,
    lines: frame?.lines ?? [],
    step,
    total: reel?.total ?? 0,
    all,
    problem: stale ? undefined : error?.message,
    seek: (to) => reel && setPlace({ ...place, step: clamp(to, 0, reel.total) }),
    // The two histories differ in length, so they can only be matched at their ends.
    showAll: (all) => setPlace({ key: place.key, opened: place.opened, from: -REEL, all }),
    close: () => setPlace(undefined),
  };
  const openReplay = (rewind: Rewind) => {
    if (key) setPlace({ ...rewind, key, opened: performance.now(), from: -REEL });
  };
  return { replay, openReplay };
}
