import { useState } from "preact/hooks";
import { assetUrl, fetchText } from "../../net/api";
import type { Chart } from "../../protocol";
import { chartsIn } from "../../state/windows";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { classes, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Markdown } from "../../ui/Markdown";
import { Problem } from "../../ui/Problem";
import { usePlay } from "../context";

const PICTURE = /\.(png|jpe?g|gif|svg|webp|avif)$/i;

function Page({ file, hash }: { file: string; hash: string }) {
  const resolve = (path: string) => assetUrl(hash, path);
  const { value = "", error } = useLoaded(file, () => fetchText(resolve(file)));
  if (error) return <Problem text={error.message} />;
  if (/\.md$/i.test(file)) return <Markdown text={value} resolve={resolve} />;
  return <p class="plain-page">{value}</p>;
}

function Plate({ chart, hash }: { chart: Chart; hash: string }) {
  const [enlarged, setEnlarged] = useState(false);
  return (
    <button
      type="button"
      class={classes("plate", enlarged && "enlarged")}
      aria-pressed={enlarged}
      title={t.maps.enlarge}
      onClick={() => setEnlarged(!enlarged)}
    >
      <img src={assetUrl(hash, chart.file)} alt={chart.title} />
    </button>
  );
}

/** It opens in the device's own reader, so that nothing in it runs as this page. */
function Booklet({ chart, hash }: { chart: Chart; hash: string }) {
  const name = chart.title.split("/").at(-1) ?? "";
  return (
    <p>
      <a class="button primary" href={assetUrl(hash, chart.file)} download={`${name}.pdf`}>
        {t.maps.download(name)}
      </a>
    </p>
  );
}

export const isPicture = ({ file }: Chart) => PICTURE.test(file);

export function ChartPage({ chart }: { chart: Chart }) {
  const { hash } = usePlay().table.layout.module;
  if (/\.pdf$/i.test(chart.file)) return <Booklet chart={chart} hash={hash} />;
  return isPicture(chart) ? (
    <Plate chart={chart} hash={hash} />
  ) : (
    <Page file={chart.file} hash={hash} />
  );
}

interface ChartListProps {
  charts: Chart[];
  /** Which their titles need not repeat. */
  folder: string;
  open: Chart;
  turnTo(chart: Chart): void;
}

export function ChartList({ charts, folder, open, turnTo }: ChartListProps) {
  return (
    <select
      aria-label={t.maps.chart}
      value={charts.indexOf(open)}
      onChange={({ currentTarget }) => turnTo(charts[currentTarget.selectedIndex] ?? open)}
    >
      {charts.map(({ title }, at) => (
        <option key={at} value={at}>
          {(folder && title.slice(folder.length + 1)) || title}
        </option>
      ))}
    </select>
  );
}

/** A player goes back to the same chart again and again. */
let lastRead: Chart | undefined;

export function Charts({ folder = "", close }: { folder?: string; close(): void }) {
  const { table, windows, perform } = usePlay();
  const charts = chartsIn(table, folder);
  const [chart, setChart] = useState(charts.find((each) => each === lastRead) ?? charts[0]);
  if (!chart) return null;
  const turnTo = (next: Chart) => {
    lastRead = next;
    setChart(next);
  };
  const keepOpen = () => {
    perform({ label: "", pane: { kind: "chart", id: folder, page: chart.title } });
    close();
  };
  const footer = windows.isWide && table.mode !== "hand" && (
    <button type="button" class="button" onClick={keepOpen}>
      <Icon name="beside" />
      {t.tools.openBeside}
    </button>
  );
  return (
    <Dialog
      title={charts.length > 1 ? folder || t.maps.charts : chart.title}
      close={close}
      footer={footer}
      wide
    >
      {charts.length > 1 && (
        <ChartList charts={charts} folder={folder} open={chart} turnTo={turnTo} />
      )}
      <ChartPage key={chart.file} chart={chart} />
    </Dialog>
  );
}
