import { useState } from "preact/hooks";
import { listOf, readList } from "../../state/card-lists";
import { placeName } from "../../state/names";
import { piecesIn, zoneOf } from "../../state/table";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { download, FileButton } from "../../ui/files";
import { Problem } from "../../ui/Problem";
import { usePlay } from "../context";

const MAX_BYTES = 100_000;

/** For a pile whose cards are all in view. */
export function SaveList({ zone }: { zone: string }) {
  const { table } = usePlay();
  const pile = zoneOf(table, zone);
  if (!pile?.loads) return null;
  const save = () => {
    const ids = piecesIn(table, zone).flatMap(({ id }) => id ?? []);
    download(new Blob([listOf(table.catalogue, ids.reverse())]), `${pile.title}.txt`);
  };
  return (
    <button type="button" class="button" onClick={save}>
      {t.spread.saveList}
    </button>
  );
}

export function LoadList({ zone, close }: { zone: string; close(): void }) {
  const { table, act } = usePlay();
  const [problem, setProblem] = useState<string>();
  const load = async (file: File) => {
    const list = readList(table.catalogue, await file.slice(0, MAX_BYTES).text());
    if (!("ids" in list)) setProblem(t.spread.noSuchCard(list.line, list.name.slice(0, 40)));
    else if (list.ids.length === 0 || file.size > MAX_BYTES) setProblem(t.spread.noList);
    else if (await act({ action: "load", zone, kinds: list.ids })) close();
  };
  const footer = <FileButton label={t.spread.chooseList} disabled={false} chosen={load} />;
  return (
    <Dialog title={t.spread.loadTitle(placeName(table, zone))} close={close} footer={footer}>
      <p class="note">{t.spread.load}</p>
      {problem && <Problem text={problem} />}
    </Dialog>
  );
}
