// Pictures and archives, written byte by byte so that a test can make any it likes.
import { deflateRawSync, deflateSync, gzipSync } from "node:zlib";

/** From the end of a gzip file, since the Node.js of Debian 12 has no zlib.crc32. */
export const crc32 = (data) => gzipSync(data, { level: 0 }).subarray(-8).readUInt32LE();

function chunk(name, data) {
  const all = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  all.writeUInt32BE(data.length);
  all.writeUInt32BE(crc32(all.subarray(4, -4)), all.length - 4);
  return all;
}

/** A PNG whose pixel at x, y has the colour of the palette that `paint` names by its index. */
export function painted(width, height, palette, paint) {
  const head = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  head.writeUInt32BE(width);
  head.writeUInt32BE(height, 4);
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; paint && y < height; y++)
    for (let x = 0; x < width; x++) rows[y * (width + 1) + 1 + x] = paint(x, y);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", head),
    chunk("PLTE", Buffer.from(palette.flat())),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A PNG of one colour. */
export const png = (width, height, colour = [200, 60, 40]) => painted(width, height, [colour]);

/** A zip of `{name: content}`, with the names exactly as given. `flags` 1 says "encrypted". */
export function zip(files, flags = 0, level = 6) {
  const numbers = (sizes, ...values) =>
    Buffer.concat(
      values.map((value, i) => {
        const bytes = Buffer.alloc(Number(sizes[i]));
        bytes.writeUIntLE(value, 0, bytes.length);
        return bytes;
      }),
    );
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data, { level });
    const facts = numbers(
      "222444422",
      20,
      flags,
      8,
      0,
      crc32(data),
      packed.length,
      data.length,
      name.length,
      0,
    );
    entries.push(Buffer.concat([Buffer.from("PK\x03\x04"), facts, name, packed]));
    directory.push(
      Buffer.from("PK\x01\x02\x14\0"),
      facts,
      numbers("22244", 0, 0, 0, 0, offset),
      name,
    );
    offset += entries.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const end = numbers("422442", 0, entries.length, entries.length, listing.length, offset, 0);
  return Buffer.concat([...entries, listing, Buffer.from("PK\x05\x06"), end]);
}
