import { useState } from "preact/hooks";
import type { Summary } from "../protocol";
import { tableTitle } from "../state/names";
import { playerCounts } from "../state/options";
import { headingOf } from "../state/search";
import type { Boxed } from "../state/shelves";
import { t } from "../text";
import { Cover } from "../ui/Cover";
import { Icon, IconButton } from "../ui/Icon";
import { Setup } from "./Setup";
import { useStart } from "./start";

interface GameBoxProps extends Boxed {
  /** The module of its system, whose picture stands in for a game that has none. */
  owner?: Summary;
}

export function GameBox({ module, game, owner }: GameBoxProps) {
  const [settingUp, setSettingUp] = useState(false);
  const { start, busy, refusal, gate } = useStart(module);
  const description = game.description ?? module.description;
  const name =
    module.games.length === 1 && !game.timing ? module.title : tableTitle({ module, game });
  const solitaire = game.timing && game.seats.length === 1;
  const facts = [t.lobby.players(playerCounts(game)), game.timing && t.lobby.timings[game.timing]];
  return (
    <li class="game-box">
      <button
        type="button"
        class="game-start"
        aria-label={t.lobby.play(name)}
        disabled={busy}
        onClick={() => start(game, {}, solitaire ? game.seats[0] : undefined)}
      >
        <Cover module={(game.cover ?? module.cover) ? module : owner} game={game.id} />
        <span class="game-play">
          <Icon name="play" />
        </span>
      </button>
      {game.kind && <span class="game-kind">{t.lobby.kind[game.kind]}</span>}
      <h3>{headingOf({ module, game })}</h3>
      <p class="note blurb" title={description}>
        {description}
      </p>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <footer>
        <span class="note">{facts.filter(Boolean).join(" · ")}</span>
        {game.options.length > 0 && (
          <IconButton
            icon="sliders"
            label={t.lobby.optionsOf(name)}
            onClick={() => setSettingUp(true)}
          />
        )}
      </footer>
      {game.has_bot && !solitaire && (
        <button
          type="button"
          class="button practise"
          aria-label={t.lobby.practiseAt(name)}
          disabled={busy}
          onClick={() => start(game, {}, game.seats[0])}
        >
          {t.lobby.practise}
        </button>
      )}
      {settingUp && (
        <Setup module={{ ...module, title: name }} game={game} close={() => setSettingUp(false)} />
      )}
      {gate}
    </li>
  );
}
