import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Mistake } from "../../protocol";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { SeatMark } from "../../ui/SeatMark";
import { useEditing } from "../context";
import { SIGHTS, titlesWith } from "../module/sight";
import { w } from "../text";

const MOST_SHOWN = 100;

export function MistakeList({
  mistakes,
  open,
}: {
  mistakes: Mistake[];
  open?(mistake: Mistake): void;
}) {
  return (
    <ul>
      {mistakes.slice(0, MOST_SHOWN).map((mistake, index) => {
        const { file, line, text, advice } = mistake;
        return (
          <li key={index}>
            <button type="button" disabled={!open} onClick={() => open?.(mistake)}>
              <code>{line ? `${file}:${line}` : file}</code>
              <span>
                {text}
                {advice && <span class="note"> {advice}</span>}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Sight({ seat, setSeat }: { seat: string; setSeat(seat: string): void }) {
  const { table, place } = useEditing();
  if (!table) return null;
  const { seats } = table.layout;
  return (
    <>
      {place.tab === "table" && (
        <fieldset class="view-as" aria-label={w.sight.viewAs}>
          <span class="note">{w.sight.viewAs}</span>
          {[...seats, { id: "", title: w.sight.watcher }].map(({ id, title }) => (
            <button
              key={id}
              type="button"
              class={classes("button", id !== seat && "quiet")}
              aria-pressed={id === seat}
              onClick={() => setSeat(id)}
            >
              <SeatMark seats={seats} seat={id} />
              {title}
            </button>
          ))}
        </fieldset>
      )}
      <dl class="sight" aria-label={w.sight.title}>
        {SIGHTS.map((sight) => {
          const titles = titlesWith(table, sight).join(", ");
          return (
            titles && (
              <div key={sight} title={titles}>
                <dt>{w.sight[sight]}</dt>
                <dd>{titles}</dd>
              </div>
            )
          );
        })}
      </dl>
    </>
  );
}

interface StatusBarProps {
  seat: string;
  setSeat(seat: string): void;
  checkAll(): void;
  children: ComponentChildren;
}

/** Who sees what, and what `modtool check` has found. Errors show by themselves. */
export function StatusBar({ seat, setSeat, checkAll, children }: StatusBarProps) {
  const { draft, preview, go } = useEditing();
  const [isOpen, setOpen] = useState(false);
  const { errors, warnings, built, failure, isStale } = preview;
  const open = ({ file, line }: Mistake) => go({ tab: "source", file, line });
  const verdict =
    errors.length > 0
      ? w.check.errors(errors.length)
      : warnings.length > 0
        ? w.check.warnings(warnings.length)
        : w.check.sound;
  return (
    <>
      {errors.length > 0 && (
        <section class="mistakes" role="alert">
          <h2>{built ? w.check.lastGood : w.check.noTable}</h2>
          <MistakeList mistakes={errors} open={open} />
        </section>
      )}
      {isOpen && (
        <section class="mistakes mild" aria-label={w.check.title}>
          <MistakeList mistakes={warnings} open={open} />
          <p>
            <button type="button" class="button" onClick={checkAll}>
              {w.check.all}
            </button>{" "}
            <span class="note">{w.check.allNote}</span>
          </p>
        </section>
      )}
      <footer>
        <Sight seat={seat} setSeat={setSeat} />
        {children}
        <button
          type="button"
          class={classes("button quiet checked-state", errors.length > 0 && "refusal")}
          aria-expanded={isOpen}
          aria-busy={isStale}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon
            name={
              isStale
                ? "dots"
                : errors.length + warnings.length > 0 || failure
                  ? "warning"
                  : "check"
            }
          />
          {draft.trouble ? w.check.waiting : isStale ? w.check.busy : (failure?.message ?? verdict)}
        </button>
      </footer>
    </>
  );
}
