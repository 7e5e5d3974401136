import { useEffect, useState } from "preact/hooks";
import type { CutSet, Mistake, SortedItem } from "../../protocol";
import { currentSettings } from "../../settings/settings";
import type { Table } from "../../state/table";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { pathOf } from "../../ui/files";
import { Problem } from "../../ui/Problem";
import { useRequest } from "../../ui/requests";
import { useEditing } from "../context";
import { SOURCES } from "../draft/contents";
import { MODULE, withEdits } from "../draft/files";
import { MistakeList } from "../frame/StatusBar";
import { furnishing } from "../module/furnishing";
import { takenIds } from "../module/names";
import { w } from "../text";
import { modtoolTranslator } from "../text/mistakes";
import { SortedFile } from "./SortedFile";

const MEGABYTE = 2 ** 20;

const isLitter = (file: File) =>
  /(^|\/)(\.|__MACOSX|Thumbs\.db$|desktop\.ini$)/i.test(pathOf(file));

/** How far down the table is in use. */
function bottomOf(table: Table | undefined): number {
  const { boards = [], zones = [], tracks = [] } = table?.layout ?? {};
  return Math.max(
    0,
    ...[...boards, ...zones, ...tracks].map(({ y = 0, height = 0 }) => y + height / 2),
  );
}

/** Takes an author's files in, shows what each seems to be, and adds them as that. */
export function Sorting({ files, close }: { files: File[]; close(): void }) {
  const { draft, gameId, table, go } = useEditing();
  const { run, busy, problem } = useRequest();
  const [doing, setDoing] = useState("");
  const [items, setItems] = useState<SortedItem[]>();
  const [warnings, setWarnings] = useState<Mistake[]>();
  const label = w.labels.sending;

  useEffect(() => {
    let isWanted = true;
    run(async () => {
      const wanted = files.filter((file) => !isLitter(file));
      setItems(undefined);
      if (wanted.some(({ name }) => /\.(vmod|fogmod)$/i.test(name)))
        throw new Error(w.sorting.isModule);
      if (wanted.reduce((sum, { size }) => sum + size, 0) > draft.quota * MEGABYTE)
        throw new Error(w.sorting.tooLarge(draft.quota));
      await draft.dropSources(label);
      for (const [index, file] of wanted.entries()) {
        if (!isWanted) return;
        setDoing(w.sorting.sending(index + 1, wanted.length));
        await draft.upload(SOURCES + pathOf(file), file, label);
      }
      setDoing(w.sorting.looking);
      const { result } = wanted.length > 0 ? await draft.use("sort", {}, label) : { result: null };
      const found = result && "items" in result ? result.items : [];
      for (const item of found) if (item.why) item.why = (await modtoolTranslator())(item.why);
      setItems(found);
    });
    return () => {
      isWanted = false;
    };
  }, [files]);

  const add = async () => {
    const { root } = draft.source;
    const plan = {
      items: items?.map(({ thumbnail: _, ...item }) => item),
      taken: root ? [...takenIds(root)] : [],
      language: root?.get("language") ?? currentSettings().language,
    };
    setDoing(w.sorting.cutting);
    const answer = await draft.use("cut", plan, label, {
      label: w.labels.files,
      change: (made, { result }) =>
        withEdits(
          made,
          MODULE,
          ...furnishing(result as CutSet[], gameId, bottomOf(table), w.titles),
        ),
    });
    go({ tab: "table" });
    if (answer.warnings.length > 0) setWarnings(answer.warnings);
    else close();
  };
  const giveUp = () => {
    close();
    draft.dropSources(label).catch(() => {}); // The next files that are added clear them away.
  };
  if (warnings)
    return (
      <Dialog
        title={w.sorting.added}
        close={close}
        footer={
          <button type="button" class="button primary" onClick={close}>
            {t.common.close}
          </button>
        }
      >
        <div class="mistakes mild">
          <MistakeList mistakes={warnings} />
        </div>
      </Dialog>
    );
  const footer = (
    <>
      <Problem text={problem} />
      {busy && (
        <p class="note" role="status">
          {doing}
        </p>
      )}
      <button type="button" class="button" onClick={giveUp}>
        {t.common.cancel}
      </button>
      <button
        type="button"
        class="button primary"
        disabled={busy || !items?.some(({ role }) => role !== "skip")}
        onClick={() => run(add)}
      >
        {w.sorting.accept}
      </button>
    </>
  );
  return (
    <Dialog title={w.sorting.title} close={giveUp} wide footer={footer}>
      <p class="note">{w.sorting.note}</p>
      <ul class="sorted">
        {items?.map((item, index) => (
          <SortedFile
            key={`${item.file} ${item.page}`}
            item={item}
            change={(changed) => setItems(items.map((each, at) => (at === index ? changed : each)))}
          />
        ))}
      </ul>
    </Dialog>
  );
}
