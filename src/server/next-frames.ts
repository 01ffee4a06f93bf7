const FINAL_TEXT = 0x81;
/** In place of a length, this says that the next two bytes hold it. */
const TWO_BYTE_LENGTH = 126;
const CLOSING_BRACE = 0x7d;

/** A crowd is sent the same result, one watcher after another, so it is encoded once. */
let last = { json: '', bytes: Buffer.alloc(0) };

/**
 * Makes the graphql-ws `next` messages of one operation, each framed in one piece as in section 5.2
 * of RFC 6455. `head` is all that comes before the payload. A message must be under 64 kB.
 */
export function nextFrames(head: string): (json: string) => Buffer {
  const headLength = Buffer.byteLength(head);
  return (json) => {
    if (json !== last.json) last = { json, bytes: Buffer.from(json) };
    const length = headLength + last.bytes.length + 1;
    const start = length < TWO_BYTE_LENGTH ? 2 : 4;
    const frame = Buffer.allocUnsafe(start + length);
    frame[0] = FINAL_TEXT;
    frame[1] = Math.min(length, TWO_BYTE_LENGTH);
    if (length >= TWO_BYTE_LENGTH) frame.writeUInt16BE(length, 2);
    frame.write(head, start);
    frame.set(last.bytes, start + headLength);
    frame[frame.length - 1] = CLOSING_BRACE;
    return frame;
  };
}
