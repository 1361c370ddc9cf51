// One request's changes to its session. The record and worktree are created first, and rolled back if the run fails.

import { randomUUID } from 'node:crypto';
import type { WorktreeWish } from '../../generated/types.js';
import type { Outcome } from '../jobs/live-job.js';
import type { ResolvedRequest } from '../resolve-request.js';
import type { Job } from '../types.js';
import type { RunLocation } from '../workspaces/location.js';
import {
  checkReusable,
  createWorktree,
  isPristine,
  removeWorktree,
  type Worktree,
  worktreePath,
} from '../workspaces/worktrees.js';
import { shownWorktreePath } from './caller-sessions.js';
import type { SessionKey, SessionRecord } from './sessions.js';

export class SessionTransaction {
  /** Its directory is the worktree, if there is one. */
  location: RunLocation;
  /** Set once the ACP agent has a session that can be resumed. */
  acp: SessionRecord['acp'];
  readonly #resolved: ResolvedRequest;
  /** A request that names no session gets a tracking id, until Devin's own is known. */
  readonly #key: SessionKey;
  #worktree: Worktree | undefined;
  #isNewWorktree = false;

  static async begin(resolved: ResolvedRequest): Promise<SessionTransaction> {
    const transaction = new SessionTransaction(resolved);
    const options = resolved.request.worktree;
    await resolved.engine.sessions.use(transaction.#key, ({ worktree }) =>
      options && typeof options === 'object' ? transaction.#enterWorktree(worktree, options) : {},
    );
    return transaction;
  }

  private constructor(resolved: ResolvedRequest) {
    this.#resolved = resolved;
    this.#key = { owner: resolved.caller.id, id: resolved.request.sessionId ?? `gw-${randomUUID()}` };
    this.location = resolved.location;
  }

  jobFields(): Pick<Job, 'sessionId' | 'gatewaySessionId' | 'resumable' | 'worktreePath'> {
    const { request, caller } = this.#resolved;
    const { id } = this.#key;
    const hasNoId = Boolean(request.createNewSession);
    return {
      sessionId: hasNoId ? null : id,
      ...(id.startsWith('gw-') && !hasNoId && { gatewaySessionId: id }),
      resumable: Boolean(request.sessionId),
      ...(this.#worktree && { worktreePath: shownWorktreePath(this.#worktree, caller) }),
    };
  }

  /** Saves the session's directory, under Devin's own id if the run reported one. */
  async commit(outcome: Outcome): Promise<void> {
    const { engine, request, location } = this.#resolved;
    const { sessions } = engine;
    if (!(await sessions.survivedRun(this.#key))) return;
    const id = outcome.sessionId ?? this.#key.id;
    const leftNothing = !outcome.sessionId && !this.acp && (outcome.failure || request.createNewSession);
    if (leftNothing || (outcome.failure && this.#isNewWorktree)) await this.rollBack({ keepRecord: !leftNothing });
    if (!this.#worktree) outcome.worktreePath = undefined;
    if (leftNothing) return;

    const isRenamed = id !== this.#key.id && !request.sessionId;
    const named = { ...(isRenamed && { gatewaySessionId: this.#key.id }), ...(this.acp && { acp: this.acp }) };
    await sessions.use({ ...this.#key, id }, () => ({ ...location, ...named }));
    if (isRenamed) await sessions.delete(this.#key);
    if (this.acp) outcome.resumable = true;
  }

  /** Removes what `begin` made. A worktree stays if there is work in it, or another request waits for it. */
  async rollBack({ keepRecord = false } = {}): Promise<void> {
    const { engine, session } = this.#resolved;
    if (engine.jobs.queue.isAwaited(this.#key.id)) return;
    const record = await engine.sessions.use(this.#key, async ({ worktree }) => {
      if (!worktree || !this.#isNewWorktree || !(await isPristine(worktree))) return {};
      await removeWorktree(worktree, engine.locks);
      this.#worktree = undefined;
      return { worktree: undefined };
    });
    const isUnused = !session && !record.worktree && !record.directory;
    if (isUnused && !keepRecord) await engine.sessions.delete(this.#key);
  }

  async #enterWorktree(known: Worktree | undefined, options: WorktreeWish): Promise<{ worktree: Worktree }> {
    const { engine, location } = this.#resolved;
    if (known) await checkReusable(known, location.directory);
    const worktree = known ?? (await createWorktree(location.directory, options, engine.locks));
    this.#worktree = worktree;
    this.#isNewWorktree = !known;
    this.location = { ...location, directory: worktreePath(worktree) };
    return { worktree };
  }
}
