import type { Game, Option, OptionValues } from "../protocol";

export function currentValue(option: Option, chosen: OptionValues): string | number {
  return chosen[option.id] ?? option.default;
}

/** The options that matter, given the values chosen so far. */
export function shownOptions(game: Game, chosen: OptionValues): Option[] {
  return game.options.filter(({ shown_if: condition }) => {
    const ruling = game.options.find(({ id }) => id === condition?.option);
    return !ruling || condition?.values.map(String).includes(`${currentValue(ruling, chosen)}`);
  });
}

/** What to send to the server: a hidden option keeps its default, whatever was typed into it. */
export function settings(game: Game, chosen: OptionValues): OptionValues {
  return Object.fromEntries(
    shownOptions(game, chosen).map((option) => [option.id, currentValue(option, chosen)]),
  );
}

/** The fewest and the most players. */
export function playerCounts(game: Game): number[] {
  const players = game.options.find(({ id }) => id === "players");
  if (!players) return [game.seats.length];
  const { values, min = 1, max = 1 } = players;
  return (
    values?.map(({ id }) => Number(id)) ?? Array.from({ length: max - min + 1 }, (_, i) => min + i)
  );
}

/** The options by their group, in their order. Those of no group are under "". */
export function byGroup(options: Option[]): Map<string, Option[]> {
  const groups = new Map<string, Option[]>([["", []]]);
  for (const option of options) {
    const { group = "" } = option;
    groups.set(group, [...(groups.get(group) ?? []), option]);
  }
  return groups;
}

/** Each option that depends on another comes straight after that one. */
export function withDependants(options: Option[]): Option[] {
  const ids = new Set(options.map(({ id }) => id));
  const leaderOf = ({ shown_if }: Option) =>
    shown_if && ids.has(shown_if.option) ? shown_if.option : undefined;
  const following = (leader?: string): Option[] =>
    options
      .filter((option) => leaderOf(option) === leader)
      .flatMap((option) => [option, ...following(option.id)]);
  return following();
}
