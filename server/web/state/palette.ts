import type { Catalogue } from "../types";

export interface Folder {
  title: string;
  folders: Folder[];
  pieces: string[];
}

/** The palettes as a tree: the title "Blue/Infantry" is a folder within a folder. */
export function filed({ palettes = [] }: Catalogue): Folder {
  const root: Folder = { title: "", folders: [], pieces: [] };
  for (const { title, pieces } of palettes) {
    let folder = root;
    for (const name of title.split("/").map((part) => part.trim())) {
      if (!name) continue;
      const known = folder.folders.find((other) => other.title === name);
      const next = known ?? { title: name, folders: [], pieces: [] };
      if (!known) folder.folders.push(next);
      folder = next;
    }
    folder.pieces.push(...pieces);
  }
  return unwrapped(root);
}

/** A folder that holds nothing but one other folder shows what that one holds. */
function unwrapped({ title, folders, pieces }: Folder): Folder {
  const [only, ...others] = folders;
  return only && others.length === 0 && pieces.length === 0
    ? unwrapped({ ...only, title })
    : { title, folders: folders.map(unwrapped), pieces };
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The pieces that have every word of `query` in their own title or their palette's. */
export function found({ palettes = [], pieces }: Catalogue, query: string): string[] {
  const words = plain(query).split(/\s+/);
  const matches = palettes.flatMap((palette) =>
    palette.pieces.filter((id) => {
      const titles = plain(`${palette.title} ${pieces[id]?.title}`);
      return words.every((word) => titles.includes(word));
    }),
  );
  return [...new Set(matches)];
}
