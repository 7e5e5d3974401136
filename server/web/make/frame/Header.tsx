import { useState } from "preact/hooks";
import { at } from "../../state/base";
import { FileButton } from "../../ui/files";
import { classes } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { SettingsButton } from "../../ui/SettingsButton";
import { TABS, useEditing } from "../context";
import type { DraftLink } from "../draft/links";
import { w } from "../text";
import { Share } from "./Share";
import { Versions } from "./Versions";

export function Header({ link, isOffline }: { link: DraftLink; isOffline: boolean }) {
  const { draft, place, go, openTab, addFiles } = useEditing();
  const [dialog, setDialog] = useState<"versions" | "share">();
  const { undoable, redoable } = draft.history;
  const close = () => setDialog(undefined);
  const state = draft.isSaved
    ? isOffline
      ? "offline"
      : "saved"
    : draft.trouble
      ? "unsaved"
      : "saving";
  return (
    <header>
      <a class="home" href={at("/make")} aria-label={w.start.title}>
        <img src={at("/icon.svg")} alt="" />
      </a>
      <div class="draft-name">
        <h1>
          <button type="button" title={w.rename} onClick={() => go({ tab: "rules", path: [] })}>
            {draft.title}
          </button>
        </h1>
        <small class={classes("note", state === "unsaved" && "refusal")} role="status">
          {w.states[state]}
        </small>
      </div>
      <nav aria-label={w.tabsLabel}>
        {TABS.map((tab) => (
          <button
            key={tab}
            type="button"
            class={classes("button", tab === place.tab ? "chosen" : "quiet")}
            aria-pressed={tab === place.tab}
            onClick={() => openTab(tab)}
          >
            {w.tabs[tab]}
          </button>
        ))}
      </nav>
      <div class="editor-tools">
        <IconButton
          icon="undo"
          label={w.undo(undoable)}
          disabled={undoable === undefined}
          onClick={() => draft.travel("undo", w.labels.undo)}
        />
        <IconButton
          icon="undo"
          class="mirrored"
          label={w.redo(redoable)}
          disabled={redoable === undefined}
          onClick={() => draft.travel("redo", w.labels.redo)}
        />
        <IconButton icon="log" label={w.versions.title} onClick={() => setDialog("versions")} />
        <FileButton label={w.sorting.add} disabled={false} several={addFiles} />
        <button type="button" class="button" onClick={() => setDialog("share")}>
          <Icon name="link" />
          {w.share.title}
        </button>
        <SettingsButton />
      </div>
      {dialog === "versions" && <Versions close={close} />}
      {dialog === "share" && <Share link={link} close={close} />}
    </header>
  );
}
