import { useEffect } from "preact/hooks";
import { isAsked, isMine, proposalText } from "../../state/company";
import { condense } from "../../state/log";
import { undoRequest } from "../../state/undone";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { Problem } from "../../ui/Problem";
import { usePlay } from "../context";
import { LogLine } from "../panels/Log";
import { CatchUp } from "./CatchUp";
import { useCompany } from "./context";
import { useRematch } from "./rematch";

function Proposal() {
  const { table, act } = usePlay();
  const { proposal } = table.view;
  if (!proposal) return null;
  const answer = (agree: boolean, label: string) => (
    <button
      type="button"
      class={classes("button", agree && "primary")}
      onClick={() => act({ action: "answer", agree })}
    >
      {label}
    </button>
  );
  const asked = isAsked(table);
  const going = proposal.what === "undo" ? condense(undoRequest(table.view.log).lines) : [];
  return (
    <div class={classes("banner", asked && "asking")}>
      <p>{proposalText(table, proposal)}</p>
      {going.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="going" aria-label={t.company.wouldGo} tabIndex={0}>
          <ol>
            {going.map((line, index) => (
              <LogLine key={index} line={{ ...line, alert: undefined, at: undefined }} />
            ))}
          </ol>
        </section>
      )}
      {asked && answer(false, t.company.refuse)}
      {asked && answer(true, t.company.agree)}
      {isMine(table, proposal.by) && answer(false, t.company.withdraw)}
    </div>
  );
}

function RematchOffer() {
  const { view, me } = usePlay().table;
  const { begin, busy, problem } = useRematch();
  if (!view.rematch || !me) return null;
  return (
    <div class="banner asking">
      <p>{t.company.rematchReady}</p>
      <Problem text={problem} />
      <button type="button" class="button primary" disabled={busy} onClick={() => begin(false)}>
        {t.company.goToRematch}
      </button>
    </div>
  );
}

/** Whoever had a seat freed is shown its new link. */
function useFreedSeatShown(): void {
  const { openSheet } = usePlay();
  const { session } = useCompany();
  useEffect(
    () =>
      session.subscribe((event) => {
        const lines = event.type === "changed" ? event.lines : [];
        const freed = lines.some(
          ({ say, seat }) => say === "unseat" && seat === session.state.seat,
        );
        if (freed) openSheet({ kind: "invite" });
      }),
    [session],
  );
}

/** Above the table: what the others ask of this player, and what the player has missed. */
export function Banners() {
  useFreedSeatShown();
  return (
    <div class="banners" aria-live="polite">
      <Proposal />
      <RematchOffer />
      <CatchUp />
    </div>
  );
}
