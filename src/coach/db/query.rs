//! Short forms for running a statement.

use rusqlite::types::{FromSql, ValueRef};
use rusqlite::{Connection, Params, Row};
use serde_json::{Map, Value};

use crate::fault::Result;

pub fn rows<T>(
    db: &Connection,
    sql: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
}

pub fn column<T: FromSql>(db: &Connection, sql: &str, values: impl Params) -> Result<Vec<T>> {
    rows(db, sql, values, |row| row.get(0))
}

/// The first value of the first row, unless there is none or it is null.
pub fn first<T: FromSql>(db: &Connection, sql: &str, values: impl Params) -> Result<Option<T>> {
    Ok(column::<Option<T>>(db, sql, values)?.into_iter().next().flatten())
}

pub fn count(db: &Connection, sql: &str, values: impl Params) -> Result<u32> {
    Ok(first(db, sql, values)?.unwrap_or(0))
}

/// Runs a statement, and says whether it changed any row.
pub fn change(db: &Connection, sql: &str, values: impl Params) -> Result<bool> {
    Ok(db.prepare_cached(sql)?.execute(values)? > 0)
}

/// The names of a table's columns. A table that is missing has none.
pub fn columns(db: &Connection, table: &str) -> Result<Vec<String>> {
    column(db, "SELECT name FROM pragma_table_info(?, 'main')", [table])
}

/// Adds those that the table lacks, each given as a name and a type.
pub fn add_columns<'c>(
    db: &Connection,
    table: &str,
    wanted: impl IntoIterator<Item = (&'c str, &'c str)>,
) -> Result<()> {
    let present = columns(db, table)?;
    for (name, kind) in wanted {
        if !present.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            db.execute_batch(&format!("ALTER TABLE {table} ADD COLUMN {} {kind}", quoted(name)))?;
        }
    }
    Ok(())
}

/// A column's name, safe to put in a statement.
pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// Every row of a table whose columns we do not know.
pub fn json_rows(db: &Connection, table: &str) -> Result<Vec<Map<String, Value>>> {
    let names = columns(db, table)?;
    if names.is_empty() {
        return Ok(Vec::new());
    }
    rows(db, &format!("SELECT * FROM main.{table}"), [], |row| {
        names.iter().map(|name| Ok((name.clone(), json_value(row.get_ref(name.as_str())?)))).collect()
    })
}

pub fn json_value(stored: ValueRef) -> Value {
    match stored {
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Null | ValueRef::Blob(_) => Value::Null,
    }
}
