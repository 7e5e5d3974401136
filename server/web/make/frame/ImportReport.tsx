import { useState } from "preact/hooks";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Markdown } from "../../ui/Markdown";
import { useEditing } from "../context";
import { w } from "../text";

const REPORT = "IMPORT.md";
/** A draft begins empty, and the import is its second version. */
const JUST_IMPORTED = 2;

/** What did not come across, before the counts of what did. */
function lossesFirst(report: string): string {
  const [, counts = "", ...losses] = report.split(/^(?=## )/m);
  return [...losses, counts].join("\n");
}

/** Offers modtool's account of a VASSAL module, until the author has changed something. */
export function ImportReport() {
  const { draft } = useEditing();
  const [state, setState] = useState<"offered" | "open" | "dismissed">("offered");
  if (state === "dismissed" || draft.revision !== JUST_IMPORTED || !draft.files.has(REPORT))
    return null;
  const dismiss = () => setState("dismissed");
  return (
    <div class="editor-notice">
      <p>{w.imported.notice(REPORT)}</p>
      <button type="button" class="button" onClick={() => setState("open")}>
        {w.imported.title}
      </button>
      <IconButton icon="close" label={t.common.close} onClick={dismiss} />
      {state === "open" && (
        <Dialog title={w.imported.title} close={dismiss}>
          <div lang="en">
            <Markdown text={lossesFirst(draft.textOf(REPORT) ?? "")} resolve={() => ""} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
