import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useCameraGestures, useCameraKeys } from "../../gestures/camera";
import {
  around,
  type Camera,
  confined,
  FARTHEST,
  framing,
  type Point,
  sightOf,
  ZOOM_STEP,
  zoomed,
} from "../../state/camera";
import { hasMaps } from "../../state/maps";
import type { Table } from "../../state/table";
import { pin, place } from "../../table/surface/place";
import { t } from "../../text";
import type { Box } from "../../types";
import { Ask } from "../../ui/Ask";
import { classes, useSize } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { useEditing } from "../context";
import { rearranged, type Scene } from "../module/things";
import { w } from "../text";
import type { Element } from "../xml/source";
import { useArranger } from "./arranger";
import { Ghost, Handles, polygon } from "./Handles";
import { Inspector } from "./Inspector";
import { StillTable } from "./StillTable";
import { HandStrip, ToolBar, ToolHint } from "./ToolBar";
import { useTools } from "./tools";

const MARGIN = 1.1;
const LARGEST_FIT = 1.2;
const STRIDE = 10;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const roomy = (box: Box): Box => ({
  ...box,
  width: box.width * MARGIN,
  height: box.height * MARGIN,
});

function Arranging({ game, table }: { game: Element; table: Table }) {
  const { draft, preview } = useEditing();
  const ref = useRef<HTMLElement>(null);
  const size = useSize(ref);
  const [chosen, setChosen] = useState<Camera>();
  const [aim, setAim] = useState<Point>();
  const { layout } = table;
  const whole = {
    x: layout.width / 2,
    y: layout.height / 2,
    width: layout.width,
    height: layout.height,
  };
  // The view does not shift while things are moved, only when a board, zone or track comes or goes.
  const framed = useMemo(
    () => roomy(whole),
    [
      layout.game.id,
      layout.boards.length,
      layout.zones.length,
      layout.tracks.length,
      chosen === undefined,
    ],
  );
  const home = framing(framed, size, LARGEST_FIT, FARTHEST);
  const camera = chosen ?? home;
  const { scale } = camera;
  const inSight = sightOf(camera, size);
  const steer = (change: (camera: Camera) => Camera) =>
    setChosen((was) => confined(change(was ?? home), around([framed, whole]), size));
  const zoom = (factor: number) => () =>
    steer((was) => zoomed(was, { x: size.width / 2, y: size.height / 2 }, factor));
  const fit = () => setChosen(framing(roomy(whole), size, LARGEST_FIT, FARTHEST));
  useCameraGestures(ref, steer);
  useCameraKeys(ref, steer, {
    "+": zoom(ZOOM_STEP),
    "=": zoom(ZOOM_STEP),
    "-": zoom(1 / ZOOM_STEP),
    0: fit,
  });

  const seats = preview.built?.module.games.find(({ id }) => id === layout.game.id)?.seats ?? [];
  const scene = useMemo<Scene>(
    () => ({ game, table, seats, views: Object.values(preview.built?.views ?? {}) }),
    [game, table],
  );
  const arranger = useArranger(draft, scene, scale);
  const tools = useTools(draft, scene, arranger, scale);
  const { tool } = tools;
  const drawn = useMemo(() => {
    const moved = rearranged(layout, arranger.things);
    return moved === layout ? table : { ...table, layout: moved };
  }, [table, arranger.things]);
  useEffect(() => {
    if (tool && !tool.isNaming) ref.current?.focus({ preventScroll: true });
  }, [tool?.kind, tool?.piece, tool?.isNaming]);

  const pointAt = ({ clientX, clientY }: MouseEvent): Point => {
    const corner = ref.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: (clientX - corner.x - camera.x) / scale,
      y: (clientY - corner.y - camera.y) / scale,
    };
  };
  const click = (event: MouseEvent) => {
    if (tool) tools.click(pointAt(event));
    else if (!(event.target as HTMLElement).closest(".handle")) arranger.select([]);
  };
  const commandFor = ({
    key,
    shiftKey,
    altKey,
    ctrlKey,
    metaKey,
  }: KeyboardEvent): (() => void) | false | undefined => {
    const [way, length, target] = [ARROWS[key], shiftKey ? STRIDE : 1, aim ?? inSight];
    const hasChosen = arranger.chosen.length > 0;
    if (key === "Escape") return () => tools.take();
    if (tool && way)
      return () =>
        setAim({
          x: target.x + (way.x * length * 2) / scale,
          y: target.y + (way.y * length * 2) / scale,
        });
    if (tool)
      return key === "Backspace"
        ? tools.takeBack
        : (key === "Enter" || key === " ") && (() => tools.click({ x: target.x, y: target.y }));
    if (way) return hasChosen && (() => arranger.nudge(way, length, altKey));
    if (key === "Delete" || key === "Backspace") return hasChosen && arranger.remove;
    if (!ctrlKey && !metaKey) return false;
    return key === "a"
      ? () => arranger.select(arranger.things.map((thing) => thing.key))
      : key === "d" && hasChosen && arranger.duplicate;
  };
  const press = (event: KeyboardEvent) => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
    if (!ref.current?.contains(document.activeElement) || event.key === "Delete")
      ref.current?.focus({ preventScroll: true });
  };
  const held = tool?.piece === undefined ? undefined : table.catalogue.pieces[tool.piece];
  return (
    <div class="arrange">
      <div class="canvas">
        <ToolBar {...{ arranger, tools, scene, inSight }} />
        <div class="felt">
          <section
            ref={ref}
            class={classes("viewport", tool && "aiming")}
            style={{ "--scale": scale }}
            role="application"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys of the tools
            tabIndex={0}
            aria-label={w.tabs.table}
            aria-description={w.arrange.keys}
            onClick={click}
            onKeyDown={press}
            onPointerDownCapture={(event) =>
              event.shiftKey && !tool && arranger.encircle(event, pointAt(event))
            }
            onPointerMove={(event) => tool && setAim(pointAt(event))}
          >
            {size.width > 0 && (
              <div
                class={classes("world bounded", hasMaps(table) && "mapped")}
                style={{
                  width: `${layout.width}px`,
                  height: `${layout.height}px`,
                  transform: `translate(${camera.x}px, ${camera.y}px) scale(${scale})`,
                }}
              >
                <StillTable
                  table={drawn}
                  looks={preview.built?.looks ?? ""}
                  camera={camera}
                  size={size}
                />
                <Handles
                  {...{ arranger, table: drawn, inSight, scale }}
                  isStale={preview.isStale}
                  take={(id) => tools.take("piece", id)}
                />
                {tool && (
                  <div class="tool-marks">
                    <svg class="guides" aria-hidden="true">
                      {tool.kind === "region" && (
                        <polygon
                          points={polygon([
                            ...tool.points,
                            ...(aim && !tool.isNaming ? [aim] : []),
                          ])}
                        />
                      )}
                    </svg>
                    {[...tool.points, aim ?? inSight].map((point, index) => (
                      <span key={index} class="pinned" style={pin(point)}>
                        <span class={index < tool.points.length ? "corner" : "crosshair"} />
                      </span>
                    ))}
                    {held && aim && (
                      <div
                        class="handle"
                        style={place({ ...aim, width: held.width, height: held.height })}
                      >
                        <Ghost table={table} id={tool.piece ?? ""} />
                      </div>
                    )}
                  </div>
                )}
              </div>
            )}
          </section>
          {tool && <ToolHint tools={tools} tool={tool} />}
          {!tool && arranger.things.length === 0 && <p class="tool-hint">{w.arrange.empty}</p>}
          <HandStrip table={table} />
          <div class="zoom">
            <IconButton icon="fit" label={t.table.zoomFit} onClick={fit} />
            <IconButton icon="plus" label={t.table.zoomIn} onClick={zoom(ZOOM_STEP)} />
            <IconButton icon="minus" label={t.table.zoomOut} onClick={zoom(1 / ZOOM_STEP)} />
          </div>
        </div>
      </div>
      <Inspector {...{ arranger, tools, table }} />
      {tool?.isNaming && (
        <Ask
          title={w.arrange.tools[tool.kind]}
          label={w.arrange.name}
          submit={w.add}
          answer={tools.name}
          close={() => tools.name()}
        />
      )}
    </div>
  );
}

export function Arrange() {
  const { game, table, preview } = useEditing();
  if (game && table) return <Arranging game={game} table={table} />;
  const { built, errors } = preview;
  return (
    <p class="editor-empty">
      {errors.length > 0 ? w.check.noTable : built ? w.arrange.noGame : t.common.loading}
    </p>
  );
}
