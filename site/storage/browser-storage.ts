/**
 * The user's work, in Web Storage. A write is synchronous, so it survives an immediate reload, and each record is
 * its own item, so two tabs conflict only on the same record. No method throws.
 */
import { FORMAT_VERSION, ITEM_PREFIX, type Records, type Table } from "./records.ts";

/** `evicted`: older records were removed to make room. `full`, `denied`: a record is in memory only. */
export type StorageProblem = "evicted" | "full" | "denied";
type AreaName = "sessionStorage" | "localStorage";

const AREA_NAMES: AreaName[] = ["sessionStorage", "localStorage"];
/** These tables have one value for all tabs. In the others, a tab's own record hides the persistent one. */
const SHARED_TABLES: Table[] = ["best", "outcome"];

/** In characters, of the five million that a browser allows in each area: what remains after an eviction. */
const MAX_RETAINED_LENGTH = 4_000_000;

export class BrowserStorage {
  /** The items that Web Storage refused. */
  private readonly unsavedItems = new Map<string, string>();

  constructor(private readonly onProblem?: (problem: StorageProblem) => void) {}

  /** Returns undefined if the record is absent or is not JSON. */
  read<T extends Table>(table: T, key: string): Records[T] | undefined {
    return parseItem(this.getItem(table, key))?.[1];
  }

  /** The record's serialized value, which is cheaper than `read` as a test for presence. */
  getItem(table: Table, key: string): string | null | undefined {
    const name = getItemName(table, key);
    const [tabArea, persistentArea] = AREA_NAMES.map(getArea);
    return this.unsavedItems.get(name) ?? tabArea?.getItem(name) ?? persistentArea?.getItem(name);
  }

  /** Unless `shouldStore`, the record ends with the tab. */
  write<T extends Table>(table: T, key: string, record: Records[T], shouldStore: boolean): void {
    const name = getItemName(table, key);
    const value = JSON.stringify([Date.now(), record]);
    this.unsavedItems.delete(name);
    getArea("sessionStorage")?.removeItem(name);
    const areaNames = shouldStore ? AREA_NAMES.slice(Number(SHARED_TABLES.includes(table))) : [AREA_NAMES[0]];
    for (const areaName of areaNames) {
      const problem = setItem(getArea(areaName), name, value);
      if (problem) this.onProblem?.(problem);
      if (problem && problem !== "evicted") this.unsavedItems.set(name, value);
    }
  }

  remove(table: Table, key: string): void {
    const name = getItemName(table, key);
    this.unsavedItems.delete(name);
    for (const areaName of AREA_NAMES) getArea(areaName)?.removeItem(name);
  }

  /** Removes the records of every format version. */
  clear(): void {
    this.unsavedItems.clear();
    for (const area of AREA_NAMES.map(getArea)) {
      for (const name of listItemNames(area)) area?.removeItem(name);
    }
  }
}

function getItemName(table: Table, key: string): string {
  return `${ITEM_PREFIX}${FORMAT_VERSION}:${table}:${key}`;
}

/** Returns undefined if the browser denies access. */
function getArea(areaName: AreaName): Storage | undefined {
  try {
    return window[areaName];
  } catch {
    return undefined;
  }
}

function listItemNames(area?: Storage): string[] {
  return Object.keys(area ?? {}).filter((name) => name.startsWith(ITEM_PREFIX));
}

function parseItem(value?: string | null): [writeTimeMs: number, record: never] | undefined {
  try {
    return value ? JSON.parse(value) : undefined;
  } catch {
    return undefined;
  }
}

function setItem(area: Storage | undefined, name: string, value: string): StorageProblem | undefined {
  if (!area) return "denied";
  if (trySetItem(area, name, value)) return undefined;
  return evictItems(area, name, value.length) && trySetItem(area, name, value) ? "evicted" : "full";
}

function trySetItem(area: Storage, name: string, value: string): boolean {
  try {
    area.setItem(name, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes room for `newLength` characters in the item `newName`, and returns whether it removed any item. Search results
 * go first, since they can be recomputed, then the least recently written items. Personal bests always stay.
 */
function evictItems(area: Storage, newName: string, newLength: number): boolean {
  if (newLength > MAX_RETAINED_LENGTH) return false;
  const items = listItemNames(area).map((name) => {
    const value = area.getItem(name) ?? "";
    const priority = name.includes(":outcome:") ? 0 : Number.parseInt(value.slice(1), 10);
    return { name, priority, length: name === newName ? 0 : name.length + value.length };
  });
  let excessLength = items.reduce((sum, { length }) => sum + length, newLength - MAX_RETAINED_LENGTH);
  const oldItemCount = area.length;
  for (const { name, length } of items.sort((left, right) => left.priority - right.priority)) {
    if (excessLength <= 0 || name === newName || name.includes(":best:")) continue;
    area.removeItem(name);
    excessLength -= length;
  }
  return area.length < oldItemCount;
}
