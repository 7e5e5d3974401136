/** The game as the saved draft makes it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { draftPictures, fetchCatalogue } from "../../net/api";
import type { DraftPreview, Layout, Mistake, Summary, View } from "../../protocol";
import { currentSettings } from "../../settings/settings";
import { translated } from "../../state/translation";
import { serverTranslator } from "../../text/module";
import type { Catalogue } from "../../types";
import { fileUrl, type GameWish } from "./api";
import type { Draft } from "./draft";
import { type Files, MODULE, sourceOf } from "./files";

/** The server forgets a module that nobody has used for five minutes. */
const RENEWAL_MS = 4 * 60_000;
const RETRY_MS = 2000;

export interface Built {
  module: Summary;
  catalogue: Catalogue;
  sets: Record<string, string[]>;
  layout?: Layout;
  /** By seat, and under "" a watcher's. */
  views: Record<string, View>;
  /** Changes whenever a piece may look different. */
  looks: string;
  files: Files;
}

export interface Preview {
  /** The latest that had no errors. */
  built?: Built;
  errors: Mistake[];
  warnings: Mistake[];
  /** The revision and wish that it is of. */
  key?: string;
  failure?: Error;
}

async function builtFrom({ module, sets = {}, layout, views = {} }: DraftPreview, files: Files) {
  if (!module) return undefined;
  // A picture keeps its address from one edit to the next, and so is fetched once.
  draftPictures.set(module.hash, (path) => {
    const digest = files.get(path)?.digest;
    return digest && fileUrl(digest, path);
  });
  const others = [...files].flatMap(([path, { digest }]) => (path === MODULE ? [] : digest));
  const looks = `${others} ${sourceOf(files).root?.first("system")?.xml}`;
  return {
    module: translated(module, serverTranslator()),
    sets,
    layout,
    views,
    looks,
    files,
    catalogue: await fetchCatalogue(module.hash),
  };
}

/** One is asked for at a time, and then the latest. */
export function usePreview(draft: Draft, wish: GameWish): Preview & { isStale: boolean } {
  const [preview, setPreview] = useState<Preview>({ errors: [], warnings: [] });
  const [renewals, setRenewals] = useState(0);
  const isBusy = useRef(false);
  const key = JSON.stringify([draft.revision, wish, renewals, currentSettings().language]);
  const isDue = preview.key !== key && draft.isSaved;
  useEffect(() => {
    if (!isDue || isBusy.current) return;
    isBusy.current = true;
    const ask = async (files: Files) => {
      const answer = await draft.routes.preview(wish);
      const { errors, warnings } = answer;
      const built = errors.length === 0 && (await builtFrom(answer, files));
      return { errors, warnings, failure: undefined, ...(built && { built }) };
    };
    ask(draft.saved)
      .catch((failure: Error) => ({ failure }))
      .then((news) => {
        isBusy.current = false;
        setPreview((was) => ({ ...was, ...news, key }));
      });
  }, [key, isDue, preview]);
  useEffect(() => {
    const timer = setTimeout(
      () => setRenewals(renewals + 1),
      preview.failure ? RETRY_MS : RENEWAL_MS,
    );
    return () => clearTimeout(timer);
  }, [preview]);
  return { ...preview, isStale: preview.key !== key || !draft.isSaved };
}
