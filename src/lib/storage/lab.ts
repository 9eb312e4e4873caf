/** The lab's saved versions. Each has a key of its own, which only the tab that made it writes. */
import { listKeys, readItem, removeItem, watchItems, writeItem, type Trouble } from './items';
import { makeLabWork, parseLabWork, type LabWork, type Version } from './lab-format';

const START = 'lab:';
const TAB_KEY = 'lab-version';
const STAGE_KEY = 'lab-stage';

/** A stored item that this release cannot read. It is left as it is. */
export interface Unreadable {
  id: string;
  text: string;
  reason: string;
}

export interface Saved {
  /** The newest first. */
  versions: Version[];
  unreadable: Unreadable[];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readSaved(): Saved {
  const saved: Saved = { versions: [], unreadable: [] };
  for (const key of listKeys(START)) {
    const text = readItem(key);
    if (text === undefined) continue;
    const work = parseLabWork(parseJson(text));
    if (work.ok) saved.versions.push(...work.value.versions);
    else saved.unreadable.push({ id: key.slice(START.length), text, reason: work.error });
  }
  saved.versions.sort((a, b) => b.savedAt - a.savedAt);
  return saved;
}

export function newVersionId(): string {
  // randomUUID is missing on a site served over plain HTTP.
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function saveVersion(version: Version): Trouble | undefined {
  return writeItem(START + version.id, JSON.stringify(makeLabWork([version])));
}

export function deleteVersion(id: string): void {
  removeItem(START + id);
}

export function watchVersions(onchange: () => void): () => void {
  return watchItems(START, onchange);
}

/** The version that this tab had open before it was reloaded. */
export function readTabVersion(): string | undefined {
  return readItem(TAB_KEY, 'tab');
}

export function writeTabVersion(id: string): void {
  writeItem(TAB_KEY, id, 'tab');
}

/** The part of the instructions that this tab had open, counted from 0. */
export function readTabStage(): number {
  return Number(readItem(STAGE_KEY, 'tab'));
}

export function writeTabStage(index: number): void {
  writeItem(STAGE_KEY, String(index), 'tab');
}

export function exportLabWork(): LabWork {
  return makeLabWork(readSaved().versions);
}

/** Adds the versions that are not here yet, and says how many: all of them or, in trouble, none. */
export function mergeLabWork(work: LabWork): { added: number; trouble?: Trouble } {
  const stampOf = (version: Version): string =>
    JSON.stringify([version.savedAt, version.partners, version.code]);
  const known = new Set(readSaved().versions.map(stampOf));
  const added: string[] = [];
  for (const version of work.versions) {
    if (known.has(stampOf(version))) continue;
    known.add(stampOf(version));
    // Its own id may belong to a version that a tab here is still writing.
    const id = newVersionId();
    const trouble = saveVersion({ ...version, id });
    if (trouble) {
      added.forEach(deleteVersion);
      return { added: 0, trouble };
    }
    added.push(id);
  }
  return { added: added.length };
}

export function eraseLabWork(): void {
  listKeys(START).forEach(removeItem);
}
