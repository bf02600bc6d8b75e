/** Input and output by file descriptor where that is safe: loading Node's streams takes longer than a small solve. */
import {
  closeSync,
  createReadStream,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  type Stats,
  writeSync,
} from "node:fs";
import { Socket } from "node:net";
import { escapeControlCharacters } from "../shared/messages/formatting.ts";
import { formatError, InputError } from "../shared/services/input-error.ts";
import { getMessages } from "./messages.ts";

const STDIN_DESCRIPTOR = 0;
const STDOUT_DESCRIPTOR = 1;
const READ_LENGTH = 64 * 1024;
const WRITE_RETRY_MS = 1;

/** The file at `path`, or standard input if `path` is "-". */
export interface Input {
  /** Undefined for a pipe or a terminal. */
  readonly byteCount?: number;
  /** Reads on demand, so that a slow consumer holds back a pipe's writer. */
  readonly chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
  close(): void;
}

export function openInput(path: string): Input {
  try {
    const descriptor = path === "-" ? STDIN_DESCRIPTOR : openSync(path, "r");
    const stats = fstatSync(descriptor);
    if (stats.isFile() || stats.isDirectory()) {
      const chunks = readFileChunks(path, descriptor);
      return { byteCount: stats.size, chunks, close: () => path !== "-" && closeSync(descriptor) };
    }
    const stream = path === "-" ? process.stdin : openStream(descriptor, stats);
    return { chunks: stream, close: () => stream.destroy() };
  } catch (error) {
    throw createReadError(path, error);
  }
}

export function createMemoryInput(bytes: Uint8Array): Input {
  return { byteCount: bytes.length, chunks: [bytes], close: () => {} };
}

/** Reads the file at `path`, or standard input if `path` is "-". */
export async function readInput(path = "-"): Promise<Uint8Array> {
  try {
    if (path !== "-") return readFileSync(path);
    if (fstatSync(STDIN_DESCRIPTOR).isFile()) return readFileSync(STDIN_DESCRIPTOR);
    return Buffer.concat(await process.stdin.toArray());
  } catch (error) {
    throw createReadError(path, error);
  }
}

/** Writes all of `text`. Exits without a message if the reader has closed the pipe, as `head` does. */
export async function writeStdout(text: string): Promise<void> {
  // A terminal may need its own encoding, which the stream knows.
  if (fstatSync(STDOUT_DESCRIPTOR).isCharacterDevice() && process.stdout.isTTY) {
    process.stdout.write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length; ) {
    try {
      offset += writeSync(STDOUT_DESCRIPTOR, bytes, offset);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "ECONNRESET") process.exit();
      if (code !== "EAGAIN") throw error;
      // The pipe is full, and in non-blocking mode.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WRITE_RETRY_MS);
    }
  }
}

/** Prefixes `path` to an error in the text of that file. Any other error is unchanged. */
export function addPathToError(thrown: unknown, path: string): unknown {
  const { input, command } = getMessages();
  const error = formatError(thrown, input);
  if (!(error instanceof InputError)) return error;
  return new InputError(error.code, command.errorInFile(escapeControlCharacters(path), error.message));
}

function* readFileChunks(path: string, descriptor: number): Iterable<Uint8Array> {
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafeSlow(READ_LENGTH);
      const byteCount = readSync(descriptor, chunk);
      if (byteCount === 0) return;
      yield chunk.subarray(0, byteCount);
    }
  } catch (error) {
    throw createReadError(path, error);
  }
}

/** A file stream cannot cancel a read, so on a named pipe it would delay the exit until the writer writes. */
function openStream(fd: number, stats: Stats): Socket | ReturnType<typeof createReadStream> {
  return stats.isFIFO() ? new Socket({ fd, readable: true, writable: false }) : createReadStream("", { fd });
}

function createReadError(path: string, error: unknown): InputError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const name = path === "-" ? undefined : escapeControlCharacters(path);
  return new InputError("bad-option", getMessages().command.unreadableInput(name, code, message));
}
