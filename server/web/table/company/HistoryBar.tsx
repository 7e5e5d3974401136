import { useEffect, useRef } from "preact/hooks";
import { hiddenThings } from "../../state/company";
import { condense, sentence } from "../../state/log";
import { t } from "../../text";
import { Check } from "../../ui/Check";
import { IconButton } from "../../ui/Icon";
import { usePlay } from "../context";
import { useCompany } from "./context";
import type { Replay } from "./replay";

const LEAP = 10;

const KEYS: Record<string, (replay: Replay) => void> = {
  ArrowLeft: ({ seek, step }) => seek(step - 1),
  ArrowRight: ({ seek, step }) => seek(step + 1),
  PageUp: ({ seek, step }) => seek(step - LEAP),
  PageDown: ({ seek, step }) => seek(step + LEAP),
  Home: ({ seek }) => seek(0),
  End: ({ seek, total }) => seek(total),
  Escape: ({ close }) => close(),
};

function useKeys(replay: Replay): void {
  const latest = useRef(replay);
  latest.current = replay;
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isTaken = event.altKey || event.metaKey || document.querySelector("dialog[open]");
      if (isTaken || !Object.hasOwn(KEYS, event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      KEYS[event.key]?.(latest.current);
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, []);
}

/** Takes the place of the prompt while the past is shown. */
export function HistoryBar({ replay }: { replay: Replay }) {
  const { table } = usePlay();
  const { view: present } = useCompany().session.state;
  const hidden = present?.status === "over" && hiddenThings({ ...table, view: present });
  const showAll = hidden === "cards" ? t.history.all : t.history.allPieces;
  const { step, total, seek, view, problem } = replay;
  useKeys(replay);
  const told = condense(replay.lines).flatMap((line) => sentence(table, line) ?? []);
  const caption = view ? told.join(" ") : t.common.loading;
  return (
    <section class="prompt history" aria-label={t.history.title}>
      <p role="status">
        <span class="tag">{t.history.step(step, total)}</span> {problem ?? caption}
      </p>
      <div class="history-steps">
        <IconButton icon="left" label={t.history.earlier} onClick={() => seek(step - 1)} />
        <input
          type="range"
          aria-label={t.history.slider}
          aria-valuetext={t.history.step(step, total)}
          min={0}
          max={total}
          value={step}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <IconButton icon="right" label={t.history.later} onClick={() => seek(step + 1)} />
      </div>
      {hidden && <Check label={showAll} checked={replay.all} change={replay.showAll} />}
      <button type="button" class="button primary" onClick={replay.close}>
        {t.history.leave}
      </button>
    </section>
  );
}
