// Our tables. They are all in the schema devin_ledger, so the database may also hold llm-cli-gateway's, or anyone's.

import type pg from 'pg';

/** "devinled" in ASCII. */
const ADVISORY_LOCK = '7234318597181891940';

/**
 * Migration N is item N - 1. One that has been released never changes.
 *
 * Texts that callers choose are kept as digests, bytes or `json`, since `text` and `jsonb` cannot hold a NUL.
 */
const MIGRATIONS = [
  `create table devin_ledger.servers (
     instance text primary key,
     server json not null,
     lease interval not null,
     renewed_at timestamptz not null
   );
   -- Nobody can renew a lease while the database is down, so each runs afresh from its start.
   create view devin_ledger.live_servers as
     select instance from devin_ledger.servers where greatest(renewed_at, pg_postmaster_start_time()) + lease > now();

   create table devin_ledger.locks (name text primary key, instance text not null, token text not null);

   create table devin_ledger.jobs (
     id text primary key,
     instance text not null,
     record json not null,
     prompt bytea not null,
     exited boolean not null default false,
     has_process boolean not null default false,
     flags text[] not null default '{}',
     created_at timestamptz not null default now(),
     updated_at timestamptz not null default now()
   );
   create index on devin_ledger.jobs (id) where has_process;

   create table devin_ledger.job_keys (
     key text primary key,
     job_id text not null references devin_ledger.jobs on delete cascade
   );
   create index on devin_ledger.job_keys (job_id);

   create table devin_ledger.job_output (
     job_id text references devin_ledger.jobs on delete cascade,
     stream text,
     start integer,
     bytes bytea not null,
     primary key (job_id, stream, start)
   );

   create table devin_ledger.sessions (key text primary key, owner text not null, record json not null);
   create index on devin_ledger.sessions (owner);

   create table devin_ledger.active_sessions (owner text primary key, session_id json not null);`,
];

/** If it throws, the connection must be closed, which undoes all of it. */
export async function migrate(client: pg.ClientBase): Promise<void> {
  const scalar = async (query: string) => (await client.query({ text: query, rowMode: 'array' })).rows[0]?.[0];
  const encoding = await scalar('show server_encoding');
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) throw new Error(`its encoding is ${encoding}, and must be UTF8`);

  await client.query(`begin isolation level read committed; select pg_advisory_xact_lock(${ADVISORY_LOCK})`);
  // "if not exists" would need the right to create, which a user whose schema was made for it may lack.
  if (!(await scalar("select true from pg_namespace where nspname = 'devin_ledger'"))) {
    await client.query('create schema devin_ledger');
  }
  if (!(await scalar("select true from pg_tables where schemaname = 'devin_ledger' and tablename = 'migrations'"))) {
    await client.query('create table devin_ledger.migrations (version integer primary key, applied_at timestamptz)');
  }
  const applied: number = await scalar('select coalesce(max(version), 0) from devin_ledger.migrations');
  if (applied > MIGRATIONS.length) {
    throw new Error(`its tables are of version ${applied}, which needs a newer devin-ledger`);
  }
  for (const [index, migration] of [...MIGRATIONS.entries()].slice(applied)) {
    await client.query(migration);
    await client.query('insert into devin_ledger.migrations values ($1, now())', [index + 1]);
  }
  await client.query('commit');
}
