// The connection to PostgreSQL, which may come and go.

import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { LedgerError, messageOf } from '../../../errors.js';
import { quietly } from '../../../node/files.js';
import { isUnavailable } from '../../failures.js';
import type { Log } from '../../records.js';
import { badSettings, type Settings } from '../../settings.js';
import { migrate } from './migrations.js';

const CONNECT_MS = 10_000;
const STATEMENT_MS = 10_000;
/** How long a query waits for one of the pool's connections, which a burst of requests can keep busy. */
const POOL_WAIT_MS = 30_000;
const RETRY_MS = 250;
const REPEAT_PROBLEM_AFTER_MS = 60_000;
const EXAMPLE = 'postgres://user:password@host:5432/database';

class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_MS });
    // A connection that breaks also fails its query, which is where that is dealt with.
    this.on('error', () => {});
  }
}

export class Database {
  /** Which database this is, without the password. */
  readonly name: string;
  readonly #pool: pg.Pool;
  readonly #password: string | undefined;
  readonly #log: Log;
  readonly #closing = new AbortController();
  readonly #postponed = new Set<Promise<void>>();
  #problem = { message: '', loggedAt: 0, isOver: true };

  static async open({ path, persistence }: Settings, log: Log): Promise<Database> {
    const database = new Database(persistence.dsn?.trim() ?? '', path, log);
    try {
      const client = await database.#pool.connect();
      await migrate(client).finally(() => client.release());
      return database;
    } catch (error) {
      await database.#pool.end();
      const problem = `The PostgreSQL database ${database.name} could not be used (${database.#describe(error)})`;
      throw new LedgerError('store-unavailable', `${problem}. Check it, and [persistence] dsn in ${path}.`);
    }
  }

  private constructor(dsn: string, settingsPath: string, log: Log) {
    const { host, port, database, password } = parseDsn(dsn, settingsPath);
    this.name = `"${database}" at ${host}:${port}`;
    this.#password = password;
    this.#log = log;
    this.#pool = new pg.Pool({
      Client,
      connectionString: dsn,
      fallback_application_name: 'devin-ledger',
      connectionTimeoutMillis: POOL_WAIT_MS,
      statement_timeout: STATEMENT_MS,
      // A client timeout, for a database that stops responding. It is longer than the server's, so that one fires
      // first.
      query_timeout: STATEMENT_MS + 5000,
      allowExitOnIdle: true,
    });
    // The pool drops an idle connection that breaks.
    this.#pool.on('error', () => {});
    setMaxListeners(0, this.#closing.signal);
  }

  /** One statement, which is its own transaction. If it fails, it may still have been committed. */
  async query<Row extends object>(statement: string, values: unknown[] = []): Promise<Row[]> {
    if (this.#pool.ending) throw new LedgerError('closed', 'The runner has been closed.');
    try {
      const { rows } = await this.#pool.query<Row>(statement, values);
      if (!this.#problem.isOver) this.#log(`The database ${this.name} answers again.`);
      this.#problem.isOver = true;
      return rows;
    } catch (error) {
      this.#report(this.#describe(error));
      // Remote callers see this, so it does not say where the database is.
      const message = "The PostgreSQL database cannot be used just now. Try again later. The server's log says why.";
      throw new LedgerError('store-unavailable', message);
    }
  }

  /** Tries until the database is back, the signal aborts or the store is closed. */
  async retry<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (;;) {
      const isLastTry = this.#closing.signal.aborted;
      try {
        return await task();
      } catch (error) {
        if (!isUnavailable(error) || isLastTry) throw error;
      }
      await sleep(RETRY_MS, undefined, { signal: this.#closing.signal }).catch(() => {});
      signal?.throwIfAborted();
    }
  }

  /** Resolves after one try. If that fails for want of the database, the task is postponed. */
  async whenAvailable(task: () => Promise<unknown>): Promise<void> {
    try {
      await task();
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      this.postpone(task);
    }
  }

  /** Keeps trying in the background, and once more at closing. */
  postpone(task: () => Promise<unknown>): void {
    const done = this.retry(task)
      .then(
        () => {},
        (error) => {
          if (!this.#closing.signal.aborted) this.#log(`The database could not be updated: ${messageOf(error)}`);
        },
      )
      .finally(() => this.#postponed.delete(done));
    this.#postponed.add(done);
  }

  /** `finalTask` runs after the postponed tasks. */
  async close(finalTask: () => Promise<unknown>): Promise<void> {
    if (this.#closing.signal.aborted) return;
    this.#closing.abort();
    await Promise.all(this.#postponed);
    await finalTask().catch(() => {});
    await this.#pool.end();
  }

  #report(message: string): void {
    const last = this.#problem;
    if (message === last.message && Date.now() - last.loggedAt < REPEAT_PROBLEM_AFTER_MS) return;
    this.#problem = { message, loggedAt: Date.now(), isOver: false };
    this.#log(`The database ${this.name} cannot be used (${message}). Running jobs go on, and no new one starts.`);
  }

  #describe(error: unknown): string {
    // A host with several addresses fails with an error for each, and no message of its own.
    const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    return this.#password ? message.replaceAll(this.#password, '***') : message;
  }
}

/** No message quotes the dsn, or what the parser says of it. */
function parseDsn(dsn: string, settingsPath: string): pg.Client {
  const refuse = (problem: string): never => {
    throw badSettings(settingsPath, `[persistence] ${problem}`);
  };
  if (!/^postgres(ql)?:\/\//.test(dsn)) refuse(`backend "postgres" needs a dsn such as "${EXAMPLE}"`);
  // After a / ? or # in a password, its pieces would be taken for the port and the database, which messages name.
  const isAmbiguous = /^\w+:\/\/[^/?#]*[/?#].*@/s.test(dsn);
  const remedy = 'Percent-encode each / ? # and @ in its password and parameters, and check any files that it names';
  const client = isAmbiguous ? undefined : quietly(() => new pg.Client(dsn));
  return client ?? refuse(`dsn cannot be read as a URL such as "${EXAMPLE}". ${remedy}`);
}
