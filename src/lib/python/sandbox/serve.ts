import { loadPyodide, type PyodideConfig } from 'pyodide';
import { LIMITS } from '../limits.ts';
import { Interpreter, type TracerFiles } from './interpreter.ts';
import type { Reply, Request } from './protocol.ts';

const PAGE_BYTES = 65_536;

interface Port {
  postMessage(message: unknown): void;
  onmessage: ((event: MessageEvent<Request>) => void) | null;
}

/** Refusing to grow makes Python raise MemoryError, long before the browser is in trouble. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.memoryBytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** The life of a worker: starts Python, then answers requests until it breaks. */
export async function serve(port: Port, files: TracerFiles, config: PyodideConfig): Promise<void> {
  const reply: Reply = (kind, json = 'null') => port.postMessage([kind, json]);
  const ignore = (): void => {};
  limitMemory();
  // A finaliser would free an object in memory that has since been put back.
  FinalizationRegistry.prototype.register = ignore;
  try {
    const quiet = { stdin: () => null, stdout: ignore, stderr: ignore };
    const env = { PYTHONHASHSEED: '0' };
    const pyodide = await loadPyodide({ ...config, ...quiet, env, jsglobals: {} });
    const interpreter = new Interpreter(pyodide, files, reply);
    port.onmessage = ({ data }) => {
      try {
        interpreter.answer(data);
      } catch (error) {
        reply('broken', JSON.stringify(String(error)));
      }
    };
    reply('answer');
  } catch (error) {
    reply('broken', JSON.stringify(String(error)));
  }
}
