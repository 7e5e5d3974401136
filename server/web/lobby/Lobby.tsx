import { useState } from "preact/hooks";
import type { Summary } from "../protocol";
import { gamesFor, type Wish } from "../state/search";
import { type Boxed, shelvesOf } from "../state/shelves";
import { t } from "../text";
import { Brand } from "../ui/Brand";
import { useTitle } from "../ui/hooks";
import { useModules } from "../ui/translation";
import { Filters } from "./Filters";
import { GameBox } from "./GameBox";
import { MyTables } from "./MyTables";
import { Listing, Tools } from "./Tools";

const ANY_GAME: Wish = { words: "" };

function Boxes({ boxes, modules }: { boxes: Boxed[]; modules: Summary[] }) {
  return (
    <ul class="shelf">
      {boxes.map((box) => (
        <GameBox
          key={`${box.module.id} ${box.game.id}`}
          {...box}
          owner={modules.find(({ id }) => id === box.module.system.id)}
        />
      ))}
    </ul>
  );
}

function Games({ modules }: { modules: Summary[] }) {
  const [wish, setWish] = useState(ANY_GAME);
  const boxes = gamesFor(modules, wish);
  return (
    <>
      <Filters wish={wish} change={setWish} />
      <Boxes boxes={boxes} modules={modules} />
      {boxes.length === 0 && (
        <p class="no-games" role="status">
          {t.lobby.noMatch}
          <button type="button" class="button" onClick={() => setWish(ANY_GAME)}>
            {t.lobby.showAll}
          </button>
        </p>
      )}
    </>
  );
}

function Systems({ modules }: { modules: Summary[] }) {
  return (
    <>
      <p class="note">{t.lobby.aboutSystems}</p>
      {shelvesOf(modules).map((shelf) => (
        <section key={shelf.id} aria-label={shelf.title}>
          <header>
            <h3>{shelf.title}</h3>
            <p class="note">{t.lobby.system(shelf)}</p>
          </header>
          <Boxes boxes={shelf.boxes} modules={modules} />
        </section>
      ))}
    </>
  );
}

export function Lobby() {
  const { value: modules, error } = useModules();
  const [bySystem, setBySystem] = useState(false);
  useTitle(t.common.product);
  return (
    <main class="lobby">
      <header>
        <h1>
          <Brand />
        </h1>
        <p class="tagline">{t.lobby.tagline}</p>
        <Tools />
      </header>
      <MyTables modules={modules ?? []} />
      {error && <p class="refusal">{error.message}</p>}
      {modules?.length === 0 && <p class="note">{t.lobby.noGames}</p>}
      {modules && modules.length > 0 && (
        <section class="games">
          <header>
            <h2>{bySystem ? t.lobby.systems : t.lobby.games}</h2>
            <button type="button" class="button quiet" onClick={() => setBySystem(!bySystem)}>
              {bySystem ? t.lobby.showAll : t.lobby.bySystem}
            </button>
            <Listing />
          </header>
          {bySystem ? <Systems modules={modules} /> : <Games modules={modules} />}
        </section>
      )}
    </main>
  );
}
