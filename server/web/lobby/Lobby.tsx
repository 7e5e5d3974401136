import { shelvesOf } from "../state/shelves";
import { t } from "../text";
import { Brand } from "../ui/Brand";
import { useTitle } from "../ui/hooks";
import { useModules } from "../ui/translation";
import { GameBox } from "./GameBox";
import { MyTables } from "./MyTables";
import { Listing, Tools } from "./Tools";

export function Lobby() {
  const { value: modules, error } = useModules();
  const { shelves, singles } = shelvesOf(modules ?? []);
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
      {shelves.length > 0 && (
        <nav aria-label={t.lobby.shelves}>
          {shelves.map(({ id, title }) => (
            <a key={id} class="button" href={`#system-${id}`}>
              {title}
            </a>
          ))}
          {singles.length > 0 && (
            <a class="button" href="#by-hand">
              {t.lobby.byHand}
            </a>
          )}
        </nav>
      )}
      <Listing />
      <MyTables modules={modules ?? []} />
      {error && <p class="refusal">{error.message}</p>}
      {modules?.length === 0 && <p class="note">{t.lobby.noGames}</p>}
      {shelves.map((shelf) => (
        <section key={shelf.id} id={`system-${shelf.id}`} aria-label={shelf.title}>
          <header>
            <h2>{shelf.title}</h2>
            <p class="note">{t.lobby.system(shelf)}</p>
          </header>
          <ul class="shelf">
            {shelf.boxes.map((box) => (
              <GameBox key={`${box.module.id} ${box.game.id}`} {...box} owner={shelf.owner} />
            ))}
          </ul>
        </section>
      ))}
      {singles.length > 0 && (
        <section id="by-hand" aria-label={t.lobby.byHand}>
          <header>
            <h2>{t.lobby.byHand}</h2>
            <p class="note">{t.lobby.byHandNote}</p>
          </header>
          <ul class="shelf">
            {singles.map((shelf) => {
              const [box] = shelf.boxes;
              return (
                box && (
                  <GameBox key={shelf.id} {...box} wholeSystem={t.lobby.systemInBrief(shelf)} />
                )
              );
            })}
          </ul>
        </section>
      )}
    </main>
  );
}
