import { useEffect, useMemo, useState } from "preact/hooks";
import { pressButton } from "../gestures/buttons";
import { byHand, byRules } from "../gestures/carrying";
import { useDesk } from "../gestures/desk";
import { useDrag } from "../gestures/drag";
import { useKeptFocus } from "../gestures/focus";
import { press } from "../gestures/hotspots";
import { useKeys } from "../gestures/keys";
import { usePicker } from "../gestures/picker";
import type { Play } from "../gestures/play";
import { useSingleClicks } from "../gestures/repeats";
import { useWindows } from "../gestures/windows";
import type { Entry, Sheet, Subject } from "../menus/entry";
import { loadQuestions } from "../menus/traits";
import type { Session } from "../net/session";
import type { Action } from "../protocol";
import { withSelection } from "../state/aiming";
import type { Point } from "../state/camera";
import { isAsked } from "../state/company";
import { tableTitle } from "../state/names";
import { promptOf } from "../state/status";
import type { Table } from "../state/table";
import { withPane } from "../state/windows";
import { t } from "../text";
import { classes, useTitle } from "../ui/hooks";
import { Announcer } from "./Announcer";
import { Banners } from "./company/Banners";
import { Companion } from "./company/Companion";
import { useCompany } from "./company/context";
import { HeldSeats } from "./company/HeldSeats";
import { HistoryBar } from "./company/HistoryBar";
import { Secrets } from "./company/Secrets";
import { Rail } from "./company/SharedScreen";
import { clickOf, PlayContext } from "./context";
import { Loupe } from "./Loupe";
import { Motion } from "./Motion";
import { MapBar } from "./maps/MapBar";
import { Panes } from "./maps/Panes";
import { Choice } from "./panels/Choice";
import { Hands } from "./panels/Hands";
import { Notices } from "./panels/Notices";
import { PromptBar } from "./panels/PromptBar";
import { Sidebar } from "./panels/Sidebar";
import { Supply } from "./panels/Supply";
import { Toasts } from "./panels/Toasts";
import { AskSheet } from "./sheets/AskSheet";
import { WaitingRoom } from "./sheets/Invite";
import { MenuSheet } from "./sheets/MenuSheet";
import { OpenSheet } from "./sheets/OpenSheet";
import { PrivateLook } from "./sheets/Spread";
import { Surface } from "./surface/Surface";

/** How long the winning move is left in full view. */
const VERDICT_MS = 1200;

interface TableScreenProps {
  table: Table;
  session: Session;
  online: boolean;
}

/** Where a menu opens: at the pointer, or at the thing itself when a key opened it. */
function anchorOf(event: MouseEvent): DOMRect {
  const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const small = width < 250 || (event.clientX === 0 && event.clientY === 0);
  return small ? new DOMRect(x, y, width, height) : new DOMRect(event.clientX, event.clientY);
}

export function TableScreen({ table, session, online }: TableScreenProps) {
  const [menu, setMenu] = useState<{ subject: Subject; anchor: DOMRect; click?: Point }>();
  const [sheet, setSheet] = useState<Sheet>();
  const { replay, setMode } = useCompany();
  const { mode } = table;
  const act = (action: Action) => session.act(action);
  const picker = usePicker(table, act);
  const { rules } = table.layout;
  const desk = useDesk(table, session);
  const windows = useWindows(table, session);
  const carrying = rules ? byRules(table, picker) : byHand(table, act, desk);
  const { drag, grab } = useDrag(table, carrying, desk);

  const perform = (entry: Entry): void => {
    if (entry.disabled) return;
    if ("asks" in entry) {
      loadQuestions(table, session.state.key ?? "", entry).then(perform, ({ message }) =>
        session.complain(message),
      );
    }
    if ("uses" in entry) press(session, entry.uses);
    if ("sheet" in entry) setSheet(entry.sheet);
    if ("mode" in entry) setMode(entry.mode);
    if ("hold" in entry) desk.hold(entry.hold);
    if ("ping" in entry) desk.ping(entry.ping);
    if ("button" in entry) pressButton(play, entry.button, entry.zone);
    if ("pane" in entry) windows.arrange(({ panes }) => ({ panes: withPane(panes, entry.pane) }));
    if (!("action" in entry)) return;
    const { label, action, confirm: question } = entry;
    if (question) setSheet({ kind: "confirm", question, label, action });
    else act(withSelection(action, desk.selection));
  };
  const play: Play = useMemo<Play>(
    () => ({
      table,
      act,
      perform,
      grab,
      picker,
      desk,
      windows,
      carrying,
      openSheet: setSheet,
      openMenu: (subject, event) =>
        setMenu({ subject, anchor: anchorOf(event), click: clickOf(table, event) }),
      lifted: drag?.load ?? desk.carried,
      dragging: drag && !drag.dropped,
      over: drag?.over,
    }),
    [t, table, session, picker, desk, windows, drag?.load, drag?.over, drag?.dropped],
  );
  useKeys(play);
  useKeptFocus();
  useSingleClicks(session);

  const status = session.state.view?.status;
  useEffect(() => {
    if (status !== "over" || mode === "screen" || mode === "history") return;
    const timer = setTimeout(() => setSheet({ kind: "ending" }), rules ? VERDICT_MS : 0);
    return () => clearTimeout(timer);
  }, [status]);
  // The editor can keep a test table's position as a scenario.
  useEffect(() => {
    frameElement?.dispatchEvent(new CustomEvent("session", { detail: session }));
  }, [session]);
  const title = tableTitle(table.layout);
  const present = { ...table, view: session.state.view ?? table.view };
  useTitle(promptOf(present).urgent || isAsked(present) ? t.company.yourTurn(title) : title);

  // Drawn once: each part follows `play` by itself, so a moving pointer redraws only the load.
  const parts = useMemo(
    () => (
      <>
        {mode === "screen" ? <Rail /> : <Sidebar />}
        <div class="stage">
          <HeldSeats />
          <Banners />
          <Notices />
          <Secrets />
          {mode !== "hand" && table.layout.toolbars && <MapBar />}
          <div class="windows">
            <div class="felt">
              {mode === "hand" ? <Companion /> : <Surface />}
              <WaitingRoom />
              <Toasts session={session} />
            </div>
            {mode !== "hand" && <Panes />}
          </div>
          {rules && <Supply />}
        </div>
        <Hands />
        <PrivateLook />
        <Choice />
        <Loupe />
        <Announcer />
      </>
    ),
    [session, mode, table.layout],
  );
  return (
    <PlayContext.Provider value={play}>
      <main class={classes("table-screen", mode && `mode-${mode}`)}>
        {parts}
        {replay ? <HistoryBar replay={replay} /> : <PromptBar online={online} />}
        <Motion session={session} drag={drag} />
        {sheet && <OpenSheet sheet={sheet} session={session} close={() => setSheet(undefined)} />}
        {desk.asking && <AskSheet asking={desk.asking} />}
        {menu && <MenuSheet {...menu} close={() => setMenu(undefined)} />}
      </main>
    </PlayContext.Provider>
  );
}
