import { useState } from "preact/hooks";
import { createTable, fetchLayout } from "../net/api";
import type { Layout, NewTable, OptionValues, Summary } from "../protocol";
import { formatAddress } from "../state/address";
import { at } from "../state/base";
import { settings } from "../state/options";
import { t } from "../text";
import { classes, useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { SeatMark } from "../ui/SeatMark";
import { LayoutView } from "./LayoutView";
import { Options, stillValid } from "./Options";

const ALL = ":all";
const LAYOUT = ":layout";

/** Every seat stays in its frame, and so at the table, while another view is shown. */
function Frames({ table, layout, shown }: { table: NewTable; layout: Layout; shown: string }) {
  const count = shown === ALL ? layout.seats.length : 1;
  const columns = count > 3 ? Math.ceil(Math.sqrt(count)) : count;
  return (
    <div class="frames" style={{ "--columns": columns }} hidden={shown === LAYOUT}>
      {layout.seats.map(({ id: seat, title }) => (
        <section key={`${table.id} ${seat}`} hidden={shown !== ALL && shown !== seat}>
          <h2>
            <SeatMark seats={layout.seats} seat={seat} />
            {title}
          </h2>
          <iframe
            title={title}
            src={formatAddress({ table: table.id, seat, invite: table.seats[seat]?.invite })}
          />
        </section>
      ))}
    </div>
  );
}

/** A test table of the module, which begins anew whenever the module or the choices change. */
export function Bench({ module }: { module: Summary }) {
  const [gameId, setGameId] = useState<string>();
  const [chosen, setChosen] = useState<OptionValues>({});
  const [round, setRound] = useState(0);
  const [wished, setShown] = useState(ALL);
  const game = module.games.find(({ id }) => id === gameId) ?? module.games[0];
  const options = game ? settings(game, stillValid(game, chosen)) : {};
  const wish = { module: module.id, game: game?.id ?? "", options, listed: false };
  const { value, error } = useLoaded(JSON.stringify([module.hash, wish, round]), async () => {
    const table = await createTable(wish);
    return { table, layout: await fetchLayout(table.id) };
  });

  const seats = value?.layout.seats ?? [];
  const views = [
    { id: ALL, title: t.workshop.allSeats },
    ...(seats.length > 1 ? seats : []),
    { id: LAYOUT, title: t.workshop.layout },
  ];
  const shown = views.some(({ id }) => id === wished) ? wished : ALL;
  return (
    <>
      <header>
        <img src={at("/icon.svg")} alt="" />
        <h1>{module.title}</h1>
        <nav aria-label={t.workshop.views}>
          {views.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              class={classes("button", id === shown ? "chosen" : "quiet")}
              aria-pressed={id === shown}
              onClick={() => setShown(id)}
            >
              {title}
            </button>
          ))}
        </nav>
        {game && (
          <Options {...{ module, game, options }} chooseGame={setGameId} choose={setChosen} />
        )}
        <button type="button" class="button" onClick={() => setRound(round + 1)}>
          <Icon name="turn" />
          {t.workshop.again}
        </button>
      </header>
      <Problem text={error?.message} />
      {value && <Frames {...value} shown={shown} />}
      {value && shown === LAYOUT && <LayoutView layout={value.layout} />}
    </>
  );
}
