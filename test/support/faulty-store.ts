/** An in-memory KV namespace that counts its calls, and injects the faults that KV has in production. */
export class FaultyStore {
  records = new Map();
  readCount = 0;
  writeCount = 0;
  hasReadFailures = false;
  /** The daily write quota is exhausted. */
  hasWriteFailures = false;
  /** New keys have not yet propagated to this location. */
  hasPropagationDelay = false;
  /** Every write to an existing key exceeds the limit of one per second. */
  hasWriteRateLimit = false;
  /** A key that was missing when it was read stays missing, even after a write. */
  hasCachedMisses = false;
  missedKeys = new Set();

  async get(key) {
    this.readCount++;
    if (this.hasReadFailures) throw new Error("KV GET failed: 503 Service Unavailable");
    if (!this.records.has(key)) this.missedKeys.add(key);
    if (this.hasCachedMisses && this.missedKeys.has(key)) return null;
    return (!this.hasPropagationDelay && this.records.get(key)?.value) || null;
  }

  async put(key, value, options) {
    this.writeCount++;
    if (this.hasWriteFailures) throw new Error("KV put() limit exceeded for the day.");
    if (this.hasWriteRateLimit && this.records.has(key)) {
      throw new Error("KV PUT failed: 429 Too Many Requests");
    }
    this.records.set(key, { value, ...options });
  }

  transformValues(transform) {
    for (const record of this.records.values()) record.value = transform(record.value);
  }
}
