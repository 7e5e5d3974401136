import { KINDS, type Wish } from "../state/search";
import { t } from "../text";
import { classes } from "../ui/hooks";

const MOST_PLAYERS = 8;
const COMPANIES = ["alone", "together"] as const;

export function Filters({ wish, change }: { wish: Wish; change(wish: Wish): void }) {
  const { words, kind, players, company } = wish;
  return (
    <search class="filters">
      <input
        type="search"
        aria-label={t.lobby.search}
        placeholder={t.lobby.search}
        value={words}
        onInput={({ currentTarget }) => change({ ...wish, words: currentTarget.value })}
      />
      <select
        aria-label={t.lobby.howMany}
        value={players ?? 0}
        onChange={({ currentTarget }) => change({ ...wish, players: currentTarget.selectedIndex })}
      >
        {Array.from({ length: MOST_PLAYERS + 1 }, (_, count) => (
          <option key={count} value={count}>
            {count ? t.lobby.players([count]) : t.lobby.anyPlayers}
          </option>
        ))}
      </select>
      <select
        aria-label={t.lobby.anyCompany}
        value={company ?? ""}
        onChange={({ currentTarget }) =>
          change({ ...wish, company: COMPANIES[currentTarget.selectedIndex - 1] })
        }
      >
        <option value="">{t.lobby.anyCompany}</option>
        {COMPANIES.map((each) => (
          <option key={each} value={each}>
            {t.lobby.companies[each]}
          </option>
        ))}
      </select>
      <div class="kinds">
        {[undefined, ...KINDS].map((each) => (
          <button
            key={each}
            type="button"
            class={classes("button", each === kind && "chosen")}
            aria-pressed={each === kind}
            onClick={() => change({ ...wish, kind: each })}
          >
            {each ? t.lobby.kinds[each] : t.lobby.allKinds}
          </button>
        ))}
      </div>
    </search>
  );
}
