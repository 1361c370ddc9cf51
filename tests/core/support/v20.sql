-- What v19 and v20 add that could trip a reader: a virtual table, its shadow tables, a trigger and a comment.
INSERT INTO refinery_schema_history VALUES (20, 'test');

CREATE VIRTUAL TABLE message_search USING fts5(content, content = '', contentless_delete = 1);

CREATE TRIGGER index_new_message AFTER INSERT ON message_nodes WHEN json_valid(new.chat_message)
BEGIN
  INSERT INTO message_search (rowid, content) VALUES (new.row_id, new.chat_message ->> '$.content');
END;

CREATE TABLE live_row_times (
  session_id TEXT, -- SQLite keeps this comment, with its (, in the schema
  row_key TEXT, started_at TEXT, PRIMARY KEY (session_id, row_key)
);
