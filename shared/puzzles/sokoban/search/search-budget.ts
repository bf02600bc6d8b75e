import { Budget } from "../../../core/budget.ts";

/** Thrown from any depth when the budget is exhausted or cancelled. */
export class BudgetError extends Error {}
/** Thrown when a table cannot grow. It ends one search, and the others continue. */
export class MemoryLimitError extends BudgetError {}

/** Returns the result of `operation`, or undefined if it throws an instance of `errorType`. */
export function tryWithinBudget<Result>(
  operation: () => Result,
  errorType = BudgetError,
): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if (!(error instanceof errorType)) throw error;
  }
}

type TypedArray = Uint8Array | Int16Array | Uint16Array | Int32Array | Float64Array;
type TypedArrayClass<Instance> = { new (length: number): Instance; readonly BYTES_PER_ELEMENT: number };

/** A budget that allocates typed arrays, and whose `charge` methods throw instead of returning false. */
export class SearchBudget extends Budget {
  /** A child budget that may reserve `memoryFraction` of `maxBytes`. */
  createShare(memoryFraction: number): SearchBudget {
    return new SearchBudget({ maxBytes: this.maxBytes * memoryFraction }, this);
  }

  chargeWork(workUnits: number): void {
    if (!this.consumeWork(workUnits)) throw new BudgetError("The work budget is exhausted");
  }

  /** Reserves `byteCount` bytes before they are allocated, and counts the work of zeroing them. */
  chargeMemory(byteCount: number): void {
    if (!this.reserveMemory(byteCount)) throw new MemoryLimitError(`Cannot reserve ${byteCount} bytes`);
    this.consumeWork(200 + (byteCount >>> 2));
  }

  allocateArray<Instance extends TypedArray>(type: TypedArrayClass<Instance>, length: number): Instance {
    this.chargeMemory(length * type.BYTES_PER_ELEMENT);
    return new type(length);
  }

  /** Returns a copy of `array` with `length` elements, and releases the memory of `array`. */
  growArray<Instance extends TypedArray>(array: Instance, length: number): Instance {
    const copy = this.allocateArray(array.constructor as TypedArrayClass<Instance>, length);
    copy.set(array);
    this.releaseMemory(array.byteLength);
    return copy;
  }
}
