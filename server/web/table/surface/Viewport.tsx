import type { ComponentChildren, RefObject } from "preact";
import { type Steer, useCameraGestures } from "../../gestures/camera";
import { spotAt } from "../../gestures/places";
import { pointOf } from "../../gestures/pointer";
import type { useStrokes } from "../../gestures/strokes";
import { type Camera, type Size, sightOf } from "../../state/camera";
import { flippedBox } from "../../state/grid";
import { hasMaps } from "../../state/maps";
import { isDiscreet, isTelltale } from "../../state/signals";
import { SURFACE, type Table } from "../../state/table";
import { cellsAt } from "../../state/targets";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { putDown, usePlay } from "../context";
import { Boards } from "./Boards";
import type { Lens } from "./place";
import { SightContext, useSight } from "./sight";
import { Tracing } from "./Tracing";

/** Each new --scale restyles every piece, so among a map's thousands it changes in steps. */
const stepped = (scale: number) => 2 ** (Math.round(2 * Math.log2(scale)) / 2);

interface ViewportProps {
  element: RefObject<HTMLElement>;
  label: string;
  size: Size;
  camera: Camera;
  steer: Steer;
  /** The table as it is drawn, and how its points get there. */
  drawn: Table;
  lens: Lens;
  packed?: number;
  /** The map, if it shows nothing else. */
  only?: string;
  strokes: ReturnType<typeof useStrokes>;
  /** Further classes of the world. */
  marks?: string;
  children: ComponentChildren;
}

/** A window onto the table: it pans and zooms, and takes what is done on the bare felt. */
export function Viewport(props: ViewportProps) {
  const { element, label, size, camera, drawn, lens, packed, strokes, marks, children } = props;
  const play = usePlay();
  const { table, desk } = play;
  const { x, y, scale } = camera;
  const sight = useSight(sightOf(camera, size), scale);
  const panning = useCameraGestures(element, props.steer);

  const isFelt = ({ target }: Event) => !(target instanceof Element && target.closest("button"));
  const clickFelt = (event: MouseEvent) => {
    if (!isFelt(event)) return;
    const spot = spotAt(table, pointOf(event));
    if (desk.carried) putDown(play, { zone: SURFACE, ...spot });
    else if (desk.spread) desk.hold({ spread: undefined });
    else if (desk.selection.length > 0) desk.hold({ selection: [] });
    else play.picker.click(cellsAt(table, spot));
  };
  const openFeltMenu = (event: MouseEvent) => {
    if (!isFelt(event)) return;
    event.preventDefault();
    play.openMenu({ spot: spotAt(table, pointOf(event)) }, event);
  };
  const showCursor = (event: PointerEvent) => {
    if (isDiscreet(table) || panning) return;
    const spot = spotAt(table, pointOf(event));
    if (!isTelltale(table, spot)) desk.signalSender.show({ kind: "cursor", ...spot });
  };

  const { layout } = drawn;
  const isMapped = hasMaps(table);
  const isMarking = desk.carried || (desk.tool && desk.tool !== "select");
  const fade = layout.threads?.find(({ id }) => id === desk.thread)?.fade;
  const style = {
    width: `${layout.width}px`,
    height: `${layout.height}px`,
    transform: `translate(${x}px, ${y}px) scale(${scale})`,
    ...(fade && { "--fade": 1 - fade / 100 }),
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: every cell and place is a button too
    <section
      ref={element}
      class={classes("viewport", isMarking && "marking", desk.tool && "tooled")}
      style={{ "--scale": isMapped ? stepped(scale) : scale }}
      aria-label={label}
      data-zone={SURFACE}
      onClick={clickFelt}
      onContextMenu={openFeltMenu}
      onPointerMove={showCursor}
      onPointerLeave={() => desk.signalSender.leave()}
      {...strokes.listeners}
    >
      {size.width > 0 && (
        <div
          class={classes(
            "world",
            marks,
            isMapped && "mapped",
            panning && "panning",
            !!fade && "faded",
          )}
          style={style}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the one stop from which the arrow keys go on
          tabIndex={0}
          aria-label={t.desk.pieces}
          aria-description={t.desk.howToMove}
          data-packed={packed}
          data-only={props.only}
        >
          <Boards layout={layout} camera={camera} window={size} flipped={flippedBox(drawn)} />
          <SightContext.Provider value={sight}>{children}</SightContext.Provider>
          {strokes.trace && <Tracing trace={strokes.trace} lens={lens} />}
        </div>
      )}
      {(panning || play.dragging) && <div class="shield" />}
    </section>
  );
}
