// A real PostgreSQL server in a scratch folder. It listens only on a socket there.

import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';

export const PASSWORD = 'sesame/#@ 7';
const FIND = fileURLToPath(new URL('../../scripts/find-postgres', import.meta.url));
/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : undefined;

export async function startPostgres({ fsync = false } = {}) {
  const programs = execFileSync(FIND, { encoding: 'utf8' }).trim();
  const folder = mkdtempSync(join(tmpdir(), 'devin-ledger-pg-'));
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const options = { ...NOBODY, cwd: folder, env: { PATH: process.env.PATH } };
  writeFileSync(join(folder, 'password'), PASSWORD);
  const setUp = '-D data -U owner --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --locale=C --no-sync';
  await promisify(execFile)(join(programs, 'initdb'), setUp.split(' '), options);

  let [child, databases] = [undefined, 0];
  const quit = () => child?.kill('SIGQUIT');
  process.on('exit', quit);
  const dsnOf = (name, host = encodeURIComponent(folder)) =>
    `postgres://owner:${encodeURIComponent(PASSWORD)}@${host}/${name}`;

  const postgres = {
    socket: join(folder, '.s.PGSQL.5432'),

    async start() {
      const args = ['-D', 'data', '-k', folder, '-c', 'listen_addresses=', '-c', `fsync=${fsync}`];
      child = spawn(join(programs, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
      await new Promise((resolve, reject) => {
        let log = '';
        child.once('close', () => reject(new Error(`PostgreSQL did not start: ${log}`)));
        child.stderr.on('data', (chunk) => {
          log += chunk;
          if (log.includes('ready to accept connections')) resolve();
        });
      });
    },

    /** As in a crash: connections break, and the next start replays the log. */
    async stop() {
      if (child.exitCode === null && quit()) await once(child, 'close');
    },

    async createDatabase(settings = '') {
      const name = `test_${++databases}`;
      await query(dsnOf('postgres'), `create database ${name} ${settings}`);
      return {
        dsn: dsnOf(name),
        dsnAt: (host) => dsnOf(name, host),
        query: (statement, values) => query(dsnOf(name), statement, values),
      };
    },

    async remove() {
      await postgres.stop();
      process.off('exit', quit);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}

async function query(dsn, statement, values) {
  const client = new pg.Client(dsn);
  await client.connect();
  return (await client.query(statement, values).finally(() => client.end())).rows;
}
