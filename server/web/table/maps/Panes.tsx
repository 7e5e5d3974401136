import { useRef, useState } from "preact/hooks";
import { useCameraGestures } from "../../gestures/camera";
import { assetUrl } from "../../net/api";
import type { Chart } from "../../protocol";
import { clamp } from "../../state/camera";
import { mapsOf } from "../../state/maps";
import { chartsIn, isSamePane, type Pane, withoutPane, withPane } from "../../state/windows";
import { t } from "../../text";
import { IconButton } from "../../ui/Icon";
import { usePlay } from "../context";
import { ChartList, ChartPage, isPicture } from "../sheets/Charts";
import { Buttons } from "./Buttons";
import { InventoryList } from "./Inventory";
import { MapPane } from "./MapPane";
import { PaneZoom, usePaneCamera } from "./PaneCamera";

const [NARROWEST, WIDEST, SHARE_STEP] = [0.2, 0.7, 0.04];

function ChartPicture({ pane, chart }: { pane: Pane; chart: Chart }) {
  const { hash } = usePlay().table.layout.module;
  const ref = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 1, height: 1 });
  const view = usePaneCamera(ref, pane, { x: width / 2, y: height / 2, width, height });
  useCameraGestures(ref, view.steer);
  const { x, y, scale } = view.camera;
  return (
    <div class="pane-view">
      <div ref={ref} class="chart-view">
        <img
          src={assetUrl(hash, chart.file)}
          alt={chart.title}
          draggable={false}
          style={{ width, height, transform: `translate(${x}px, ${y}px) scale(${scale})` }}
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setSize({ width: naturalWidth || 1, height: naturalHeight || 1 })
          }
        />
      </div>
      <PaneZoom {...view} />
    </div>
  );
}

function Window({ pane }: { pane: Pane }) {
  const { table, windows } = usePlay();
  const { kind, id } = pane;
  const map = kind === "map" ? mapsOf(table).find((each) => each.id === id) : undefined;
  const charts = kind === "chart" ? chartsIn(table, id) : [];
  const chart = charts.find(({ title }) => title === pane.page) ?? charts[0];
  const inventory =
    kind === "inventory" ? table.layout.inventories?.find((each) => each.id === id) : undefined;
  const title = (map ?? chart ?? inventory)?.title ?? "";
  const turnTo = ({ title: page }: Chart) =>
    windows.arrange(({ panes }) => ({
      panes: withPane(panes, { kind, id, page, centre: undefined }),
    }));
  const swap = () =>
    windows.arrange(({ panes, shown }) => {
      const main = mapsOf(table).find((each) => each.id === shown);
      const others = main ? withoutPane(panes, { kind, id: main.id }) : panes;
      return {
        goal: { map: id },
        panes: others.flatMap((other) =>
          !isSamePane(other, pane) ? other : main ? { kind, id: main.id } : [],
        ),
      };
    });
  return (
    <section class="pane" aria-label={t.tools.window(title)}>
      <header>
        {chart && charts.length > 1 ? (
          <ChartList charts={charts} folder={id} open={chart} turnTo={turnTo} />
        ) : (
          <h2>{title}</h2>
        )}
        {map && <IconButton icon="swap" label={t.tools.swap} onClick={swap} />}
        <IconButton
          icon="close"
          label={t.common.close}
          onClick={() => windows.arrange(({ panes }) => ({ panes: withoutPane(panes, pane) }))}
        />
      </header>
      {map && <Buttons zone={id} title={title} />}
      {map && <MapPane pane={pane} map={map} />}
      {chart && isPicture(chart) && <ChartPicture key={chart.file} pane={pane} chart={chart} />}
      {chart && !isPicture(chart) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="pane-page" tabIndex={0}>
          <ChartPage key={chart.file} chart={chart} />
        </div>
      )}
      {inventory && (
        <div class="pane-page">
          <InventoryList inventory={inventory} />
        </div>
      )}
    </section>
  );
}

/** The windows that stay open beside the main map. Their edge is dragged to give them more room. */
export function Panes() {
  const { panes, share, arrange } = usePlay().windows;
  const [dragged, setDragged] = useState<number>();
  if (panes.length === 0) return null;
  const width = clamp(dragged ?? share, NARROWEST, WIDEST);
  const drag = (event: PointerEvent) => {
    const edge = event.currentTarget as Element;
    if (event.type === "pointerdown") edge.setPointerCapture(event.pointerId);
    const whole = edge.closest(".windows")?.getBoundingClientRect();
    if (whole && edge.hasPointerCapture(event.pointerId))
      setDragged((whole.right - event.clientX) / whole.width);
  };
  const drop = () => {
    arrange(() => ({ share: width }));
    setDragged(undefined);
  };
  const push = ({ key }: KeyboardEvent) => {
    const by = key === "ArrowLeft" ? SHARE_STEP : key === "ArrowRight" ? -SHARE_STEP : 0;
    if (by) arrange(() => ({ share: clamp(width + by, NARROWEST, WIDEST) }));
  };
  return (
    <div class="panes" style={{ width: `${100 * width}%` }}>
      <hr
        tabIndex={0}
        aria-label={t.tools.edge}
        aria-orientation="vertical"
        aria-valuenow={Math.round(100 * width)}
        onPointerDown={drag}
        onPointerMove={drag}
        onLostPointerCapture={drop}
        onKeyDown={push}
      />
      {panes.map((pane) => (
        <Window key={`${pane.kind} ${pane.id}`} pane={pane} />
      ))}
    </div>
  );
}
