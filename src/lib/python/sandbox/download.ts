import files from 'virtual:python-runtime';

export type Runtime = Record<keyof typeof files, Blob>;
export type OnProgress = (fraction: number) => void;

const TOTAL_BYTES = files.worker.bytes + files.wasm.bytes + files.stdlib.bytes;

const watchers = new Set<OnProgress>();
let shared: Promise<Runtime> | undefined;

/** `fetch` would pass all 12 MB through the page's thread to count them, and stall it. */
function fetchBlob(url: string, onbytes: (bytes: number) => void): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.responseType = 'blob';
    request.onprogress = ({ loaded }) => onbytes(loaded);
    request.onloadend = () =>
      request.status === 200
        ? resolve(request.response)
        : reject(new Error(`${request.status} for ${url}`));
    request.open('GET', url);
    request.send();
  });
}

async function fetchAll(): Promise<Runtime> {
  const received = new Map<string, number>();
  const fetchOne = (url: string): Promise<Blob> =>
    fetchBlob(url, (bytes) => {
      received.set(url, bytes);
      const total = [...received.values()].reduce((sum, each) => sum + each);
      for (const watcher of watchers) watcher(Math.min(1, total / TOTAL_BYTES));
    });
  const [worker, wasm, stdlib] = await Promise.all(
    [files.worker, files.wasm, files.stdlib].map(({ url }) => fetchOne(url)),
  );
  return { worker, wasm, stdlib };
}

/** Fetches Python once for all of a page's sandboxes; after a failure, it tries afresh. */
export async function download(onProgress: OnProgress): Promise<Runtime> {
  watchers.add(onProgress);
  try {
    const runtime = await (shared ??= fetchAll());
    onProgress(1);
    return runtime;
  } catch (cause) {
    shared = undefined;
    throw new Error('Python could not be downloaded. Check the connection and try again.', {
      cause,
    });
  } finally {
    watchers.delete(onProgress);
  }
}
