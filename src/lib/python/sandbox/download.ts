import files from 'virtual:python-runtime';

export type Runtime = Record<keyof typeof files, Blob>;
export type OnProgress = (fraction: number) => void;

const TOTAL_BYTES = files.worker.bytes + files.wasm.bytes + files.stdlib.bytes;

const watchers = new Set<OnProgress>();
let shared: Promise<Runtime> | undefined;

type RuntimeFile = (typeof files)[keyof typeof files];

/** `fetch` would pass all 12 MB through the page's thread to count them, and stall it. */
function fetchBlob({ url, bytes }: RuntimeFile, onbytes: (bytes: number) => void): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.responseType = 'blob';
    // Firefox counts the bytes before they are unpacked. Without a total its bar stops half-way.
    request.onprogress = ({ loaded, total }) => onbytes(total ? (bytes * loaded) / total : loaded);
    request.onloadend = () =>
      request.status === 200
        ? resolve(request.response)
        : reject(new Error(`${request.status} for ${url}`));
    request.open('GET', url);
    request.send();
  });
}

async function fetchAll(): Promise<Runtime> {
  const received = [0, 0, 0];
  const [worker, wasm, stdlib] = await Promise.all(
    [files.worker, files.wasm, files.stdlib].map((file, index) =>
      fetchBlob(file, (bytes) => {
        received[index] = bytes;
        const share = received.reduce((sum, each) => sum + each) / TOTAL_BYTES;
        for (const watcher of watchers) watcher(Math.min(1, share));
      }),
    ),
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
