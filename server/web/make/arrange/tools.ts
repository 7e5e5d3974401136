/** The tools that work by clicks on the table: a grid, a region, a spot, and placing pieces. */
import { useState } from "preact/hooks";
import type { Point } from "../../state/camera";
import type { Draft } from "../draft/draft";
import { drawingRegion, gridding, namingSpot } from "../module/furnishing";
import { fitted } from "../module/grids";
import type { Scene } from "../module/things";
import { w } from "../text";
import type { Arranger } from "./arranger";

export const TOOLS = ["grid", "region", "spot", "piece"] as const;
export type ToolKind = (typeof TOOLS)[number];

const GRID_CLICKS = 4;
/** A click this near the first corner closes a region, and one this near the last is the same click again. */
const CLOSING_PIXELS = 10;

export interface Tool {
  kind: ToolKind;
  points: Point[];
  piece?: string;
  /** Its points are complete, and it waits for a name. */
  isNaming?: boolean;
  hasFailed?: boolean;
}

export function useTools(draft: Draft, scene: Scene, arranger: Arranger, scale: number) {
  const [tool, setTool] = useState<Tool>();
  const { things, select } = arranger;
  const take = (kind?: ToolKind, piece?: string) => {
    select([]);
    setTool(kind && { kind, piece, points: [] });
  };

  function fit(points: Point[]): void {
    const lattice = fitted(points);
    setTool(lattice ? undefined : { kind: "grid", points: [], hasFailed: true });
    if (!lattice) return;
    const { steps, key } = gridding(scene, things, lattice, w.titles.grid);
    draft.edit(w.arrange.tools.grid, ...steps);
    select([key]);
  }

  return {
    tool,
    take,
    click(at: Point): void {
      if (!tool) return;
      const isNear = (other?: Point) =>
        other !== undefined && Math.hypot(other.x - at.x, other.y - at.y) * scale < CLOSING_PIXELS;
      // Neighbours share their corners, and so leave no gap.
      const corners = things.flatMap(({ kind, points = [] }) => (kind === "region" ? points : []));
      const shared = tool.kind === "region" && arranger.snaps && corners.find(isNear);
      const points = [...tool.points, shared || at];
      if (tool.kind === "piece" && tool.piece) arranger.put(tool.piece, at);
      else if (tool.kind === "spot") setTool({ ...tool, points, isNaming: true });
      else if (tool.kind === "grid" && points.length === GRID_CLICKS) fit(points);
      else if (tool.kind === "region" && (isNear(tool.points[0]) || isNear(tool.points.at(-1))))
        this.close();
      else if (tool.kind !== "piece") setTool({ ...tool, points, hasFailed: false });
    },
    close(): void {
      if (tool && tool.points.length > 2) setTool({ ...tool, isNaming: true });
    },
    takeBack: () => tool && setTool({ ...tool, points: tool.points.slice(0, -1) }),
    /** The tool stays in hand, for the next. */
    name(title?: string): void {
      const [first] = tool?.points ?? [];
      if (tool && first && title)
        draft.edit(w.labels.add(title), () =>
          tool.kind === "spot"
            ? namingSpot(scene, things, first, title, w.titles)
            : drawingRegion(scene, things, tool.points, title, w.titles),
        );
      take(tool?.kind);
    },
  };
}

export type Tools = ReturnType<typeof useTools>;
