/** The routes of drafts. docs/protocol-drafts.md describes them. */
import { Failure, json, request } from "../../net/request";
import type {
  DraftPreview,
  DraftSaved,
  DraftTool,
  DraftVersion,
  DraftVersions,
  Mistake,
  NewDraft,
  NewTable,
  OptionValues,
} from "../../protocol";
import { at } from "../../state/base";
import { t } from "../../text";
import { modtoolTranslator, translatedMistakes, translateRefusal } from "../text/mistakes";

export type FileChange = { text: string } | { digest: string } | null;
export type Tool = "import" | "unpack" | "upgrade" | "sort" | "cut";

/** What a change is based on, and what lists will call it. */
export interface Stamp {
  base: number;
  label: string;
  title: string;
}

export interface GameWish {
  game?: string;
  options?: OptionValues;
  /** With every option tried. */
  thorough?: boolean;
  /** With tiles for a large board. */
  packed?: boolean;
}

export type Beginning = { template: string; name: string; language: string } | { module: string };

const LONGEST_LABEL = 100;

function query(fields: object): string {
  const pairs = Object.entries(fields).map(([name, value]) => {
    const words =
      name === "path"
        ? value
        : [...`${value}`.replace(/\s+/g, " ")].slice(0, LONGEST_LABEL).join("");
    return [name, words];
  });
  return `?${new URLSearchParams(pairs)}`;
}

export function createDraft(beginning: Beginning, label: string, title: string, password?: string) {
  return json<NewDraft>(at(`/api/drafts${query({ label, title })}`), {
    bearer: password,
    body: beginning,
  });
}

export const fileUrl = (digest: string, path: string) =>
  at(`/api/files/${digest}/${encodeURIComponent(path.split("/").at(-1) ?? "")}`);

/** What modtool has found, or why it has refused, in the page's language. */
async function inOwnWords<Answer extends DraftTool | DraftPreview>(asked: Promise<Answer>) {
  const answer = await asked.catch(refuseInOwnWords);
  const errors = await translatedMistakes(answer.errors);
  return { ...answer, errors, warnings: await translatedMistakes(answer.warnings) };
}

async function refuseInOwnWords(failure: unknown): Promise<never> {
  if (failure instanceof Failure && failure.status === 400 && failure.body.error)
    failure.message = t.common.sentence(
      translateRefusal(failure.body.error.trim(), await modtoolTranslator()),
    );
  throw failure;
}

function warningsOf({ headers }: Response): Mistake[] {
  const bytes = Uint8Array.from(atob(headers.get("fogtable-warnings") ?? ""), (sign) =>
    sign.charCodeAt(0),
  );
  return JSON.parse(new TextDecoder().decode(bytes) || "[]");
}

export function draftRoutes(id: string, bearer: string) {
  const path = (rest: string) => at(`/api/drafts/${encodeURIComponent(id)}${rest}`);
  const post = <T>(rest: string, body: object) => json<T>(path(rest), { bearer, body });
  return {
    read: (wish: { revision?: number; unless?: number }) =>
      json<DraftVersion>(path(query(wish)), { bearer }),
    versions: () => json<DraftVersions>(path("/versions"), { bearer }),
    change: (stamp: Stamp, changes: Record<string, FileChange>) =>
      post<DraftSaved>(`/files${query(stamp)}`, changes),
    upload: (stamp: Stamp, name: string, file: Blob) =>
      post<DraftSaved>(`/files${query({ ...stamp, path: name })}`, file),
    use: (tool: Tool, stamp: Stamp, body: object) =>
      inOwnWords(post<DraftTool>(`/tools/${tool}${query(stamp)}`, body)),
    preview: (wish: GameWish) => inOwnWords(post<DraftPreview>("/preview", wish)),
    table: (wish: GameWish) => post<NewTable>("/tables", wish).catch(refuseInOwnWords),
    async download(name: string, fields: object = {}) {
      const response = await request(path(`/${name}${query(fields)}`), { bearer }).catch(
        refuseInOwnWords,
      );
      return {
        file: await response.blob(),
        warnings: await translatedMistakes(warningsOf(response)),
      };
    },
    erase: () => post("/erase", {}),
  };
}

export type DraftRoutes = ReturnType<typeof draftRoutes>;
