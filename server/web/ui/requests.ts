/** Hooks for what a page asks of the server, at a click or again and again. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Loaded } from "./hooks";

/** Runs one request at a time, and keeps the reason why the last one failed. */
export function useRequest() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const run = async (request: () => Promise<unknown>) => {
    setBusy(true);
    setProblem(undefined);
    await request().catch((error: Error) => setProblem(error.message));
    setBusy(false);
  };
  return { run, busy, problem, dismiss: () => setProblem(undefined) };
}

/** Loads now, and again after every pause while the page is in view. A failure keeps the value. */
export function usePolled<T>(load: () => Promise<T>, pause: number) {
  const [answer, setAnswer] = useState<Loaded<T>>({});
  const [round, setRound] = useState(0);
  const latest = useRef(load);
  latest.current = load;
  const refresh = () => setRound((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const settle = (news: Loaded<T>) => {
      if (!wanted) return;
      setAnswer(({ value }) => ({ value, ...news }));
      if (!document.hidden) timer = setTimeout(refresh, pause);
    };
    latest.current().then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    document.addEventListener("visibilitychange", refresh);
    return () => {
      wanted = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [round]);
  return { ...answer, refresh };
}
