import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { OptionValues, Summary } from "../protocol";
import { at } from "../state/base";
import type { Table } from "../state/table";
import { translated } from "../state/translation";
import { serverTranslator } from "../text/module";
import { useDrop } from "../ui/files";
import { useTitle } from "../ui/hooks";
import { Arrange } from "./arrange/Arrange";
import { type Editing, EditingContext, type Place } from "./context";
import type { Draft } from "./draft/draft";
import { type DraftLink, rememberDraft } from "./draft/links";
import { type Built, usePreview } from "./draft/preview";
import { Rules } from "./forms/Rules";
import { Header } from "./frame/Header";
import { ImportReport } from "./frame/ImportReport";
import { Notices, Obstacle, obstacleOf } from "./frame/Notices";
import { StatusBar } from "./frame/StatusBar";
import { listOf, propertyColumns } from "./module/sheets";
import { Components } from "./pieces/Components";
import { Options, stillValid } from "./play/Options";
import { Play } from "./play/Play";
import { SourceTab } from "./source/SourceTab";
import { Sorting } from "./start/Sorting";
import { w } from "./text";

/** How often to look for changes from elsewhere: in a workshop's folder, and from another tab. */
const POLL_MS = { folder: 300, server: 3000 };

/** Draws again at every change, takes up those from elsewhere, and keeps the last from being lost. */
function useDraft(draft: Draft, link: DraftLink): boolean {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [isOffline, setOffline] = useState(false);
  useEffect(() => draft.subscribe(() => redraw(undefined)), [draft]);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const poll = async () => {
      if (!document.hidden)
        await draft.poll().then(
          () => setOffline(false),
          () => setOffline(true),
        );
      if (!signal.aborted) setTimeout(poll, link.key ? POLL_MS.server : POLL_MS.folder);
    };
    const travel = (event: KeyboardEvent) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      const way = key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" && "undo";
      // A field with half a value in it has an undo of its own.
      if (
        !way ||
        (event.target instanceof Element && event.target.matches("[data-unsent], dialog *"))
      )
        return;
      event.preventDefault();
      draft.travel(way, w.labels[way]);
    };
    addEventListener("keydown", travel, { signal });
    addEventListener("beforeunload", (event) => draft.isSaved || event.preventDefault(), {
      signal,
    });
    poll();
    return () => listening.abort();
  }, [draft]);
  useEffect(() => {
    if (link.key) rememberDraft(link, draft.title);
  }, [draft.title]);
  return isOffline;
}

/** The editor shows a board from one side, whoever is looking. */
function tableOf(
  { layout, catalogue, views }: Built,
  wished: string | undefined,
): Table | undefined {
  if (!layout) return undefined;
  const seat =
    wished !== undefined && Object.hasOwn(views, wished) ? wished : (layout.seats[0]?.id ?? "");
  const seats = layout.seats.map(({ flipped: _, ...rest }) => rest);
  const view = views[seat];
  return (
    view && {
      layout: translated({ ...layout, seats }, serverTranslator()),
      catalogue,
      view,
      me: seat || null,
    }
  );
}

const TAB_VIEWS = {
  table: Arrange,
  pieces: Components,
  rules: Rules,
  source: SourceTab,
  play: Play,
};

export function Editor({
  draft,
  link,
  dropped,
}: {
  draft: Draft;
  link: DraftLink;
  dropped?: File[];
}) {
  const isOffline = useDraft(draft, link);
  // The latest place in each tab, and first the present one.
  const [places, setPlaces] = useState<[Place, ...Place[]]>([
    { tab: location.pathname === at("/workshop") ? "play" : "table" },
  ]);
  const [place] = places;
  const go = (next: Place) =>
    setPlaces((was) => [next, ...was.filter(({ tab }) => tab !== next.tab)]);
  const [wishedGame, chooseGame] = useState<string>();
  const [chosen, setChosen] = useState<OptionValues>({});
  const [seat, setSeat] = useState<string>();
  const [thoroughAt, setThoroughAt] = useState<number>();
  const [job, setJob] = useState<{ doing?: string; problem?: string }>({});
  const [incoming, addFiles] = useState(dropped);
  const isHovered = useDrop(addFiles);
  useTitle(`${draft.title} · ${w.title}`);

  const { root } = draft.source;
  // A new preview may offer an option that has been chosen already, and is then asked for again.
  const [offered, setOffered] = useState<Summary>();
  const games = [
    ...(root?.all("game").map((each) => each.get("id")) ?? []),
    ...(root?.get("extends") ? (offered?.games.map(({ id }) => id) ?? []) : []),
  ];
  const gameId = games.find((id) => id === wishedGame) ?? games[0];
  const summary = offered?.games.find(({ id }) => id === gameId);
  const options = summary ? stillValid(summary, chosen) : {};
  const preview = usePreview(draft, {
    game: gameId,
    options,
    thorough: thoroughAt === draft.revision,
  });
  const { built } = preview;
  useLayoutEffect(() => setOffered(built?.module), [built]);
  const table = useMemo(() => built && tableOf(built, seat), [built, seat, w]);
  const game = gameId === undefined ? undefined : root?.first("game", gameId);

  const editing: Editing = {
    ...{ draft, preview, game, gameId, options, table, place, go, addFiles },
    openTab: (tab) => go({ ...places.find((each) => each.tab === tab), tab, line: undefined }),
    known: () =>
      root && {
        root,
        game,
        pieces: Object.keys(built?.catalogue.pieces ?? {}),
        seats: summary?.seats ?? [],
        paths: [...draft.files.keys()],
        columns(set) {
          draft.textOf(listOf(set) ?? "");
          return propertyColumns(draft.files, set);
        },
      },
    choose: (values) => setChosen((was) => ({ ...was, ...values })),
    async attempt(doing, work) {
      setJob({ doing });
      setJob(
        await work().then(
          () => ({}),
          ({ message }: Error) => ({ problem: message }),
        ),
      );
    },
  };
  const obstacle = place.tab !== "source" && place.tab !== "play" && obstacleOf(draft);
  const View = TAB_VIEWS[place.tab];
  const shown = built?.module.games.find(({ id }) => id === gameId);
  return (
    <EditingContext.Provider value={editing}>
      <main class="editor">
        <Header link={link} isOffline={isOffline} />
        <Notices {...job} dismiss={() => setJob({})} />
        <ImportReport />
        <div class="editor-body">{obstacle ? <Obstacle obstacle={obstacle} /> : <View />}</div>
        <StatusBar
          seat={table?.me ?? ""}
          setSeat={setSeat}
          checkAll={() => setThoroughAt(draft.revision)}
        >
          {built && shown && (
            <Options
              module={built.module}
              game={shown}
              options={options}
              chooseGame={chooseGame}
              choose={setChosen}
            />
          )}
        </StatusBar>
        {isHovered && <p class="drop-here">{w.sorting.dropHere}</p>}
        {incoming && <Sorting files={incoming} close={() => addFiles(undefined)} />}
      </main>
    </EditingContext.Provider>
  );
}
