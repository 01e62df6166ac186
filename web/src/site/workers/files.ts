/** Files that Python reads and writes in place in the browser's private file system.
 *
 * SQLite then stores a move as it does on a disk: a few pages, flushed before the move is shown.
 */

import type { PyodideInterface } from "pyodide";

export const FOLDER = "/underhall";

const DATABASES = ["tables.sqlite3", "workshop.sqlite3"];
const NAMES = DATABASES.flatMap((name) => [name, `${name}-wal`]);
const TRIES = 50;
const PAUSE_MS = 100;
const FROM_THE_END = 2;

type Handle = FileSystemSyncAccessHandle;
export type Files = Map<string, Handle>;

/** The little of Emscripten's files that is used here. */
interface FileNode {
  node_ops: {
    getattr(node: FileNode): object;
    setattr(node: FileNode, attributes: { size?: number }): void;
    unlink(folder: FileNode, name: string): void;
  };
  stream_ops: object;
}

let unflushed: Handle | undefined;

/** SQLite's own syncs do nothing in Pyodide, so call this before anything is shown. */
export function flush(): void {
  unflushed?.flush();
  unflushed = undefined;
}

/** One file is flushed before another is changed, or a power cut could spoil a checkpoint. */
function changing(handle: Handle): Handle {
  if (handle !== unflushed) flush();
  unflushed = handle;
  return handle;
}

export async function openFiles(): Promise<Files> {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle("underhall", { create: true });
  const files: Files = new Map();
  for (const name of NAMES)
    files.set(name, await whenFree(await folder.getFileHandle(name, { create: true })));
  return files;
}

/** After a reload, the last worker's hold on a file can outlast its lock by a moment. */
async function whenFree(file: FileSystemFileHandle): Promise<Handle> {
  for (let tries = 1; ; tries++) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (tries === TRIES) throw error;
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
    }
  }
}

export function mountFiles(python: PyodideInterface, files: Files): void {
  const nodeAt = (path: string) => python.FS.lookupPath(path, {}).node as unknown as FileNode;
  python.FS.mkdir(FOLDER);
  for (const [name, handle] of files) {
    python.FS.writeFile(`${FOLDER}/${name}`, "");
    redirect(python, nodeAt(`${FOLDER}/${name}`), handle);
  }
  // A file cannot be opened again without waiting, so it is emptied, which to SQLite is the same.
  const folder = nodeAt(FOLDER);
  const { unlink } = folder.node_ops;
  folder.node_ops = {
    ...folder.node_ops,
    unlink(parent, name) {
      const handle = files.get(name);
      if (!handle) return unlink(parent, name);
      changing(handle).truncate(0);
      throw new python.FS.ErrnoError(python.ERRNO_CODES.ENOENT as number);
    },
  };
}

function redirect(python: PyodideInterface, node: FileNode, handle: Handle): void {
  const attempt = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      const isFull = (error as Error).name === "QuotaExceededError";
      throw new python.FS.ErrnoError(python.ERRNO_CODES[isFull ? "ENOSPC" : "EIO"] as number);
    }
  };
  const size = () => attempt(() => handle.getSize());
  const inMemory = node.node_ops;
  node.node_ops = {
    ...inMemory,
    getattr: () => ({ ...inMemory.getattr(node), size: size() }),
    setattr(_node, { size: newSize, ...others }) {
      if (newSize !== undefined) attempt(() => changing(handle).truncate(newSize));
      inMemory.setattr(node, others);
    },
  };
  node.stream_ops = {
    read: (_stream: unknown, heap: Int8Array, start: number, length: number, at: number) =>
      attempt(() => handle.read(heap.subarray(start, start + length), { at })),
    write(_stream: unknown, heap: Int8Array, start: number, length: number, at: number) {
      const written = attempt(() =>
        changing(handle).write(heap.subarray(start, start + length), { at }),
      );
      // When its store is full, Chromium can answer with an error's number for a count.
      if (written !== length) throw new python.FS.ErrnoError(python.ERRNO_CODES.ENOSPC as number);
      return written;
    },
    llseek(stream: { position: number }, offset: number, whence: number) {
      if (whence === FROM_THE_END) return size() + offset;
      return whence ? stream.position + offset : offset;
    },
  };
}
