/** The bars around the table: what to add, what the tool in hand wants, and the hand of the seat. */
import { knownLook } from "../../state/looks";
import { handOf, piecesIn, type Table } from "../../state/table";
import { Picture } from "../../table/Face";
import { t } from "../../text";
import type { Box } from "../../types";
import { Check } from "../../ui/Check";
import { classes } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/Icon";
import { useEditing } from "../context";
import { AddMenu } from "../forms/AddMenu";
import { FURNITURE, type Furniture, furniture } from "../module/furnishing";
import type { Scene } from "../module/things";
import { w } from "../text";
import type { Arranger } from "./arranger";
import { TOOLS, type Tool, type ToolKind, type Tools } from "./tools";

const ICONS: Record<ToolKind, IconName> = {
  grid: "hexagon",
  region: "pen",
  spot: "ping",
  piece: "palette",
};
const MOST_IN_HAND = 12;

export function ToolBar({
  arranger,
  tools,
  scene,
  inSight,
}: {
  arranger: Arranger;
  tools: Tools;
  scene: Scene;
  inSight: Box;
}) {
  const { draft } = useEditing();
  const add = (what: Furniture) => {
    const { steps, key } = furniture(scene, arranger.things, what, w.titles[what], inSight);
    draft.edit(w.labels.add(w.titles[what]), ...steps);
    tools.take();
    arranger.select([key]);
  };
  return (
    <div class="arrange-bar table-tools">
      <AddMenu
        label={w.add}
        choices={FURNITURE.map((name) => ({
          name,
          title: w.titles[name],
          help: w.arrange.furniture[name],
        }))}
        choose={add}
      />
      {TOOLS.map((kind) => {
        const isHeld = tools.tool?.kind === kind;
        return (
          <button
            key={kind}
            type="button"
            class={classes("button", isHeld ? "chosen" : "quiet")}
            aria-pressed={isHeld}
            onClick={() => tools.take(isHeld ? undefined : kind)}
          >
            <Icon name={ICONS[kind]} />
            {w.arrange.tools[kind]}
          </button>
        );
      })}
      <Check label={w.arrange.snap} checked={arranger.snaps} change={arranger.setSnaps} />
    </div>
  );
}

export function ToolHint({
  tools,
  tool: { kind, points, piece, hasFailed },
}: {
  tools: Tools;
  tool: Tool;
}) {
  const { hints } = w.arrange;
  const hint = {
    grid: hints.grid[points.length],
    region: hints.region,
    spot: hints.spot,
    piece: piece ? hints.put : hints.choose,
  }[kind];
  return (
    <div class="tool-hint" role="status">
      <p>{hasFailed ? `${hints.noGrid} ${hint}` : hint}</p>
      {kind === "region" && points.length > 2 && (
        <button type="button" class="button primary" onClick={tools.close}>
          {w.arrange.closeRegion}
        </button>
      )}
      <button type="button" class="button" onClick={() => tools.take()}>
        {points.length > 0 || kind === "grid" ? t.common.cancel : w.done}
      </button>
    </div>
  );
}

export function HandStrip({ table }: { table: Table }) {
  const cards = table.me ? piecesIn(table, handOf(table.me)) : [];
  const seat = table.layout.seats.find(({ id }) => id === table.me);
  if (!seat || cards.length === 0) return null;
  return (
    <figure class="hand-strip">
      <figcaption>
        <Icon name="lock" />
        {w.sight.hand(seat.title, cards.length)}
      </figcaption>
      {cards.slice(0, MOST_IN_HAND).map((piece) => (
        <span key={piece.handle}>
          <Picture look={knownLook(table, piece)} hash={table.layout.module.hash} />
        </span>
      ))}
    </figure>
  );
}
