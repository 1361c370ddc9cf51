// What the benchmark uses of postgres.js.

export function startPostgres(options: { fsync: boolean }): Promise<{
  createDatabase(): Promise<{ dsn: string }>;
  remove(): Promise<void>;
}>;
