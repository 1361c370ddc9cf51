use rusqlite::{Connection, params_from_iter, types::ValueRef};

use super::{Scope, select_list};
use crate::{
    import::{
        bytes::lossy_text,
        json::Scalar,
        stored::{SESSION_COLUMNS, SessionRow},
    },
    model::Facts,
};

pub fn read(connection: &Connection, columns: &[String], scope: Scope, facts: &mut Facts) -> rusqlite::Result<()> {
    if columns.is_empty() {
        return Ok(());
    }
    let (condition, id) = if let Scope::Session(id) = scope { ("WHERE id = ?1", Some(id)) } else { ("", None) };
    let list = select_list(&SESSION_COLUMNS, columns);
    let mut statement = connection.prepare(&format!("SELECT {list} FROM sessions {condition}"))?;
    let mut rows = statement.query(params_from_iter(id))?;
    let mut texts = SESSION_COLUMNS.map(|_| Vec::new());
    while let Some(row) = rows.next()? {
        // As JSON, a row takes the same path as a meta.json or a caller's own row.
        for (index, json) in texts.iter_mut().enumerate() {
            json.clear();
            write_json(row.get_ref(index)?, json);
        }
        SessionRow::of_columns(texts.each_ref().map(|json| Scalar::of(json))).add_to(facts, None);
    }
    Ok(())
}

fn write_json(value: ValueRef, json: &mut Vec<u8>) {
    // Writing to memory cannot fail.
    let _ = match value {
        ValueRef::Null => Ok(()),
        ValueRef::Integer(number) => serde_json::to_writer(json, &number),
        ValueRef::Real(number) => serde_json::to_writer(json, &number),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => serde_json::to_writer(json, &lossy_text(bytes)),
    };
}
