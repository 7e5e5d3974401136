// Modules whose weight is in their pictures, as that of real ones is.
import { createCipheriv, createHash } from "node:crypto";
import { png, zip } from "./pictures.mjs";

/** A sound PNG of about that many bytes, which do not compress and follow from `name`. */
export function heavyPicture(name, size) {
  const key = createHash("sha256").update(`${name}`).digest();
  const noise = createCipheriv("aes-256-ctr", key, Buffer.alloc(16)).update(Buffer.alloc(size));
  return Buffer.concat([png(8, 8), noise]);
}

/** The files of a game for the seats a and b, with a card for each picture. */
export function heavyFiles(id, pictures, version = "1") {
  const cards = Object.keys(pictures).map((path, n) => `<card id="c${n}" face="${path}"/>`);
  const [cover] = Object.keys(pictures);
  return {
    "module.xml": `<module xmlns="urn:fogtable:module:2" id="${id}" version="${version}" cover="${cover}">
      <system><cards id="all" back="${cover}">${cards.join("\n")}</cards></system>
      <game id="g"><seat id="a"/><seat id="b"/><deck id="draw" of="all"/></game></module>`,
    ...pictures,
  };
}

export const heavyModule = (...facts) => zip(heavyFiles(...facts), 0, 0);
