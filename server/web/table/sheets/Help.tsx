import { assetUrl, fetchModules, fetchText } from "../../net/api";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { Markdown } from "../../ui/Markdown";
import { usePlay } from "../context";
import { isPicture } from "./Charts";

/** What the lobby says of a game, for one that has no help page. */
async function blurb(moduleId: string, gameId: string): Promise<string | undefined> {
  const module = (await fetchModules()).find(({ id }) => id === moduleId);
  return module?.games.find(({ id }) => id === gameId)?.description ?? module?.description;
}

export function Help({ close }: { close(): void }) {
  const { table, openSheet } = usePlay();
  const { module, game, rules, charts = [] } = table.layout;
  const pages = charts.filter((chart) => !isPicture(chart));
  const resolve = (path: string) => assetUrl(module.hash, path);
  const page = useLoaded(module.hash, () =>
    game.help ? fetchText(resolve(game.help)) : blurb(module.id, game.id),
  );
  return (
    <Dialog title={t.help.title} close={close} wide>
      {page.error && <p class="refusal">{page.error.message}</p>}
      <div class="help">
        {page.value && <Markdown text={page.value} resolve={resolve} />}
        <aside class="prose">
          {pages.length > 0 && (
            <p class="choices">
              {pages.map(({ title }) => (
                <button
                  key={title}
                  type="button"
                  class="button"
                  onClick={() => openSheet({ kind: "charts", folder: title })}
                >
                  {title.split("/").at(-1)}
                </button>
              ))}
            </p>
          )}
          <h3>{t.help.controls}</h3>
          <ul>
            {(rules ? t.rules.tips : t.help.tips).map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
          </ul>
        </aside>
      </div>
    </Dialog>
  );
}
