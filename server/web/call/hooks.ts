import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Session } from "../net/session";
import { Call } from "./call";

/** A browser that holds several seats calls from its first, whichever is shown, while it has it. */
export function useCallAt(shown: Session): Call {
  const line = useRef(shown);
  if (line.current.state.refusal) line.current = shown;
  const call = useMemo(() => new Call(line.current), [line.current]);
  useLayoutEffect(() => () => call.close(), [call]);
  return call;
}

/** Draws the component again whenever the call changes. */
export function useChangesOf(call: Call): void {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => call.subscribe(() => setChanges((count) => count + 1)), [call]);
}
