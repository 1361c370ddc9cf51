// Where the core keeps what it parsed of one input. The core checks every entry, so a bad one is only a miss.

/** The `CacheStore` of src/cache/entry.rs. No method may throw. */
export interface CacheStore {
  readonly key: string;
  /** The bytes are valid only until the next read. */
  read(name: string): Uint8Array | undefined;
  /** `bytes` is valid only during the call. */
  write(name: string, bytes: Uint8Array): void;
  stamp(): string | undefined;
  mainStamp(): string | undefined;
}

/** The cache for one read of a database. It inherits the previous read's entries that are still used. */
export class MemoryStore implements CacheStore {
  readonly key = '';
  readonly #entries = new Map<string, Uint8Array>();
  readonly #earlier: Map<string, Uint8Array> | undefined;

  constructor(earlier?: MemoryStore) {
    if (earlier) this.#earlier = earlier.#entries;
  }

  read(name: string): Uint8Array | undefined {
    const bytes = this.#earlier?.get(name);
    if (bytes) this.#entries.set(name, bytes);
    return bytes;
  }

  write(name: string, bytes: Uint8Array): void {
    this.#entries.set(name, bytes.slice());
  }

  /** A caller's stamps are not trusted from one reading to the next, so every page is compared. */
  stamp = () => undefined;
  mainStamp = () => undefined;
}
