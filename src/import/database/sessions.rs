use rusqlite::{Connection, params_from_iter, types::ValueRef};
use serde_json::{Map, Value};

use super::{Scope, select_list};
use crate::{
    import::stored::{SESSION_COLUMNS, SessionRow},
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
    while let Some(row) = rows.next()? {
        // As JSON, a row takes the same path as a meta.json or a caller's own row.
        let mut object = Map::new();
        for (index, column) in SESSION_COLUMNS.into_iter().enumerate() {
            object.insert(column.into(), to_json(row.get_ref(index)?));
        }
        let json = Value::Object(object).to_string();
        serde_json::from_str::<SessionRow>(&json).unwrap_or_default().add_to(facts, None);
    }
    Ok(())
}

fn to_json(value: ValueRef) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    }
}
