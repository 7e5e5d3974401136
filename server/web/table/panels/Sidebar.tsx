import { useEffect, useState } from "preact/hooks";
import { condense, sentence } from "../../state/log";
import { hasNotes } from "../../state/notes";
import { progressOf } from "../../state/status";
import { t } from "../../text";
import { Brand } from "../../ui/Brand";
import { classes } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { CallPanel } from "../call/CallPanel";
import { Chat } from "../company/Chat";
import { usePlay } from "../context";
import { Clock } from "./Clock";
import { Counters } from "./Counters";
import { Log } from "./Log";
import { Notation } from "./Notation";
import { Odds } from "./Odds";
import { Seats } from "./Seats";

function Heading() {
  const { table, openSheet, openMenu } = usePlay();
  const progress = progressOf(table);
  const { layout, view } = table;
  return (
    <header class="heading">
      <Brand />
      <div>
        <h1>{(layout.rules ? layout.game : layout.module).title}</h1>
        {progress.length > 0 && <p class="progress">{progress.join(" · ")}</p>}
        {view.timer !== undefined && (
          <Clock
            label={t.rules.timer}
            left={view.timer}
            ticking={view.status === "playing" && table.mode !== "history"}
          />
        )}
      </div>
      {hasNotes(table) && (
        <IconButton
          icon="note"
          label={t.notes.title}
          onClick={() => openSheet({ kind: "notes" })}
        />
      )}
      <IconButton icon="help" label={t.menu.help} onClick={() => openSheet({ kind: "help" })} />
      <IconButton
        icon="menu"
        label={t.table.menu}
        onClick={(event) => openMenu({ table: true }, event)}
      />
    </header>
  );
}

/** A column beside the table. On a phone the drawer folds away behind the log's last line. */
export function Sidebar() {
  const { table, windows } = usePlay();
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [windows.goal]);
  const watchers = table.presence?.watchers ?? 0;
  const line = condense(table.view.log)
    .reverse()
    .find((line) => sentence(table, line));
  const last = line && sentence(table, line);
  return (
    <aside class="sidebar">
      <Heading />
      <Seats />
      <CallPanel />
      {watchers > 0 && <p class="note watchers">{t.company.watchers(watchers)}</p>}
      <button
        type="button"
        class="ticker"
        aria-label={last ? `${t.table.log}: ${last}` : t.table.log}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="log" />
        <span>{last}</span>
        <Icon name="down" />
      </button>
      <div class={classes("drawer", open && "open")}>
        <Counters />
        <Odds />
        <Log />
        <Notation />
        <Chat />
      </div>
    </aside>
  );
}
