import { assetUrl } from "../net/api";
import type { Summary } from "../protocol";
import { at } from "../state/base";

/** The picture of a game, or else that of its module. */
export function Cover({ module, game }: { module: Summary | undefined; game?: string }) {
  const cover = module?.games.find(({ id }) => id === game)?.cover ?? module?.cover;
  if (!module || !cover) return <img class="cover blank" src={at("/icon.svg")} alt="" />;
  return <img class="cover" src={assetUrl(module.hash, cover)} alt="" />;
}
