-- The tables of sessions.db that matter to a reader, with the columns that Devin has had since v16.
CREATE TABLE IF NOT EXISTS refinery_schema_history (version INTEGER PRIMARY KEY, name TEXT);
INSERT OR IGNORE INTO refinery_schema_history VALUES (17, 'test');

CREATE TABLE IF NOT EXISTS sessions (
  id TEXT PRIMARY KEY, working_directory TEXT, backend_type TEXT, model TEXT, agent_mode TEXT,
  created_at INTEGER, last_activity_at INTEGER, title TEXT, main_chain_id INTEGER,
  shell_last_seen_index INTEGER, cogs_json TEXT, workspace_dirs TEXT, hidden INTEGER DEFAULT 0, metadata TEXT
);

CREATE TABLE IF NOT EXISTS message_nodes (
  row_id INTEGER PRIMARY KEY AUTOINCREMENT, session_id TEXT, node_id INTEGER, parent_node_id INTEGER,
  chat_message TEXT, created_at INTEGER, metadata TEXT,
  UNIQUE (session_id, node_id)
);
