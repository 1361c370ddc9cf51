// What one request does to its session: the record and worktree that it needs, and what is left when it fails.

import { randomUUID } from 'node:crypto';
import type { WorktreeWish } from '../../generated/types.js';
import type { Outcome } from '../jobs/live-job.js';
import type { Placed } from '../resolve-request.js';
import type { Job } from '../types.js';
import type { Place } from '../workspaces/place.js';
import {
  checkReusable,
  createWorktree,
  isUntouched,
  removeWorktree,
  type Worktree,
  worktreePath,
} from '../workspaces/worktrees.js';
import { shownWorktreePath } from './caller-sessions.js';
import type { SessionKey, SessionRecord } from './sessions.js';

export class SessionVisit {
  /** With the worktree, if there is one, as its directory. */
  place: Place;
  /** Is set once an ACP agent has a session to come back to. */
  acp: SessionRecord['acp'];
  readonly #placed: Placed;
  /** A request that names no session gets a tracking id, until Devin's own is known. */
  readonly #key: SessionKey;
  #worktree: Worktree | undefined;
  #isNewWorktree = false;

  static async begin(placed: Placed): Promise<SessionVisit> {
    const visit = new SessionVisit(placed);
    const wish = placed.request.worktree;
    await placed.engine.sessions.use(visit.#key, ({ worktree }) =>
      wish && typeof wish === 'object' ? visit.#enterWorktree(worktree, wish) : {},
    );
    return visit;
  }

  private constructor(placed: Placed) {
    this.#placed = placed;
    this.#key = { owner: placed.caller.id, id: placed.request.sessionId ?? `gw-${randomUUID()}` };
    this.place = placed.place;
  }

  jobFields(): Pick<Job, 'sessionId' | 'gatewaySessionId' | 'resumable' | 'worktreePath'> {
    const { request, caller } = this.#placed;
    const { id } = this.#key;
    const hasNoId = Boolean(request.createNewSession);
    return {
      sessionId: hasNoId ? null : id,
      ...(id.startsWith('gw-') && !hasNoId && { gatewaySessionId: id }),
      resumable: Boolean(request.sessionId),
      ...(this.#worktree && { worktreePath: shownWorktreePath(this.#worktree, caller) }),
    };
  }

  /** Records where the session now lives, under Devin's own id if the run told it. */
  async end(outcome: Outcome): Promise<void> {
    const { engine, request, place } = this.#placed;
    const { sessions } = engine;
    if (!(await sessions.survivedRun(this.#key))) return;
    const id = outcome.sessionId ?? this.#key.id;
    const leftNothing = !outcome.sessionId && !this.acp && (outcome.failure || request.createNewSession);
    if (leftNothing || (outcome.failure && this.#isNewWorktree)) await this.undo({ keepRecord: !leftNothing });
    if (!this.#worktree) outcome.worktreePath = undefined;
    if (leftNothing) return;

    const isRenamed = id !== this.#key.id && !request.sessionId;
    const named = { ...(isRenamed && { gatewaySessionId: this.#key.id }), ...(this.acp && { acp: this.acp }) };
    await sessions.use({ ...this.#key, id }, () => ({ ...place, ...named }));
    if (isRenamed) await sessions.delete(this.#key);
    if (this.acp) outcome.resumable = true;
  }

  /** Takes back what `begin` made. A worktree stays if there is work in it, or another request waits for it. */
  async undo({ keepRecord = false } = {}): Promise<void> {
    const { engine, session } = this.#placed;
    if (engine.jobs.queue.isAwaited(this.#key.id)) return;
    const record = await engine.sessions.use(this.#key, async ({ worktree }) => {
      if (!worktree || !this.#isNewWorktree || !(await isUntouched(worktree))) return {};
      await removeWorktree(worktree, engine.locks);
      this.#worktree = undefined;
      return { worktree: undefined };
    });
    const isUnused = !session && !record.worktree && !record.directory;
    if (isUnused && !keepRecord) await engine.sessions.delete(this.#key);
  }

  async #enterWorktree(known: Worktree | undefined, wish: WorktreeWish): Promise<{ worktree: Worktree }> {
    const { engine, place } = this.#placed;
    if (known) await checkReusable(known, place.directory);
    const worktree = known ?? (await createWorktree(place.directory, wish, engine.locks));
    this.#worktree = worktree;
    this.#isNewWorktree = !known;
    this.place = { ...place, directory: worktreePath(worktree) };
    return { worktree };
  }
}
