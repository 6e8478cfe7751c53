// What the module has no library for. Each gives nothing for data that is damaged.

import { Gunzip, gzipSync, unzipSync } from "fflate";

/** Deflate expands a thousand times at most, so the limit is passed by a megabyte at most. */
const sliceLength = 1024;

export function gzip(bytes: Uint8Array, isTight: boolean): Uint8Array {
  return gzipSync(bytes, { mtime: 0, level: isTight ? 9 : 1 });
}

export function gunzip(compressed: Uint8Array, limit: number): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let at = 0; at < compressed.length && size <= limit; at += sliceLength) {
      stream.push(compressed.subarray(at, at + sliceLength), at + sliceLength >= compressed.length);
    }
  } catch {
    return undefined;
  }
  if (size > limit) return undefined;
  const whole = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  // The library writes a checksum and a length at the end, but does not check them.
  const trailer = (file: Uint8Array) => file.subarray(-8).join();
  return trailer(gzipSync(whole, { level: 0 })) === trailer(compressed) ? whole : undefined;
}

export function listZip(zip: Uint8Array, most: number): { name: string; size: number }[] | undefined {
  const entries: { name: string; size: number }[] = [];
  const filter = (entry: { name: string; originalSize: number }) => {
    if (entries.length < most) entries.push({ name: entry.name, size: entry.originalSize });
    return false;
  };
  try {
    unzipSync(zip, { filter });
  } catch {
    return undefined;
  }
  return entries;
}

/** Never more than the size that the entry states. */
export function unzip(zip: Uint8Array, index: number): Uint8Array | undefined {
  let next = 0;
  try {
    return Object.values(unzipSync(zip, { filter: () => next++ === index }))[0];
  } catch {
    return undefined;
  }
}
