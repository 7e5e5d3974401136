import { useState } from "preact/hooks";
import { createTable, fetchWorkshop } from "../../net/api";
import type { OptionValues } from "../../protocol";
import { useTitle } from "../../ui/hooks";
import { usePolled } from "../../ui/requests";
import { MistakeList } from "../frame/StatusBar";
import { w } from "../text";
import { translatedMistakes } from "../text/mistakes";
import { Bench } from "./Bench";
import { Options, stillValid } from "./Options";

const POLL_MS = 300;

async function fetchInOwnWords() {
  const workshop = await fetchWorkshop();
  return workshop && { ...workshop, errors: await translatedMistakes(workshop.errors ?? []) };
}

/** A workshop as another machine sees it: the test table, which follows the folder, and no editor. */
export function VisitorsBench() {
  const { value, error } = usePolled(fetchInOwnWords, POLL_MS);
  const [gameId, chooseGame] = useState<string>();
  const [chosen, choose] = useState<OptionValues>({});
  const { module, errors = [] } = value ?? {};
  const game = module?.games.find(({ id }) => id === gameId) ?? module?.games[0];
  const options = game ? stillValid(game, chosen) : {};
  useTitle(module?.title ?? w.title);
  return (
    <main class="editor">
      <p class="editor-notice" role="status">
        {error ? w.states.offline : w.play.visitor}
      </p>
      <div class="editor-body">
        {module && game && (
          <Bench
            version={JSON.stringify([module.hash, game.id, options])}
            create={() => createTable({ module: module.id, game: game.id, options, listed: false })}
          >
            {() => <Options {...{ module, game, options, chooseGame, choose }} />}
          </Bench>
        )}
      </div>
      {errors.length > 0 && (
        <section class="mistakes" role="alert">
          <h2>{module ? w.check.lastGood : w.check.noTable}</h2>
          <MistakeList mistakes={errors} />
        </section>
      )}
    </main>
  );
}
