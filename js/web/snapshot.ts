// The latest usage. Each piece records the change that added it, so a page is sent only what it lacks.

import { createHash, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { InputHead, ServedConfig, UsageLine } from './protocol.js';

/** What the reading thread has found since its last message. */
export interface Change {
  /** The paths of all current inputs. */
  paths: string[];
  /** Those that were read again, each with its usage as the core encodes it. */
  inputs: { head: InputHead; parts: Uint8Array[] }[];
  config: ServedConfig;
}

interface Part {
  id: string;
  bytes: Uint8Array;
  since: number;
}

export class Snapshot {
  /** Distinguishes this snapshot's versions from another's, such as an earlier run's. */
  readonly #id = randomUUID();
  #changes = 0;
  readonly #inputs = new Map<string, { head: InputHead; parts: Part[]; since: number }>();
  readonly #removedSince = new Map<string, number>();
  #config: { value: ServedConfig; since: number } | undefined;

  get version(): string {
    return `${this.#id}.${this.#changes}`;
  }

  /** The version changes only if the usage or the config did. Many of Devin's writes change neither. */
  apply({ paths, inputs, config }: Change): void {
    const since = this.#changes + 1;
    for (const { head, parts: encoded } of inputs) {
      const old = this.#inputs.get(head.path);
      const known = new Map(old?.parts.map((part) => [part.id, part]));
      const parts = encoded.map((bytes) => {
        const id = createHash('sha256').update(bytes).digest('base64url').slice(0, 16);
        return known.get(id) ?? { id, bytes, since };
      });
      if (old && isDeepStrictEqual([old.head, old.parts], [head, parts])) continue;
      this.#inputs.set(head.path, { head, parts, since });
      this.#removedSince.delete(head.path);
      this.#changes = since;
    }
    const present = new Set(paths);
    for (const path of this.#inputs.keys()) {
      if (present.has(path)) continue;
      this.#inputs.delete(path);
      this.#removedSince.set(path, since);
      this.#changes = since;
    }
    if (isDeepStrictEqual(config, this.#config?.value)) return;
    this.#config = { value: config, since };
    this.#changes = since;
  }

  /** What a page with that version lacks, which is everything if the version is not one of this snapshot's. */
  *linesAfter(version: string): Generator<UsageLine> {
    const [id, changes] = version.split('.');
    const isWhole = id !== this.#id;
    const isNew = ({ since }: { since: number }) => isWhole || since > Number(changes);
    const toSend = (part: Part) =>
      isNew(part) ? { id: part.id, facts: Buffer.from(part.bytes).toString('base64') } : { id: part.id };
    for (const input of this.#inputs.values()) {
      if (isNew(input)) yield { type: 'input', head: input.head, parts: input.parts.map(toSend) };
    }
    const removed = [...this.#removedSince].flatMap(([path, since]) => (isNew({ since }) ? path : []));
    const config = this.#config && isNew(this.#config) ? this.#config.value : undefined;
    yield { type: 'end', version: this.version, isWhole, removed, config };
  }
}
