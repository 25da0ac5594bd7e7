//! Runs rhai within an operation budget. The engine and each script are made on first use.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rhai::{AST, Dynamic, Engine, EvalAltResult, Scope};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bundle::builtin;
use crate::bundle::schema::pack::Restyling;
use crate::bundle::schema::scoring;
use crate::bundle::style::{self, Style};
use crate::fault::{Result, fault};

type Ran<T> = Result<T, Box<EvalAltResult>>;

static ENGINE: LazyLock<Engine> = LazyLock::new(scoring::engine);

fn compiled(key: &str, source: &str) -> Ran<Arc<AST>> {
    static COMPILED: LazyLock<Mutex<HashMap<String, Arc<AST>>>> = LazyLock::new(Mutex::default);
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(ast) = compiled.get(key) {
        return Ok(Arc::clone(ast));
    }
    let ast = Arc::new(ENGINE.compile(source)?);
    compiled.insert(key.to_owned(), Arc::clone(&ast));
    Ok(ast)
}

/// Calls a function of a script in `rules/` with `numbers` and `facts`. The validator finds each
/// `FILE.rhai#FUNCTION` in the source, and checks that it exists.
pub fn call<T: DeserializeOwned>(name: &str, numbers: &impl Serialize, facts: &impl Serialize) -> Result<T> {
    let (file, function) = name.split_once('#').unwrap_or_default();
    let path = &format!("rules/{file}");
    let run = || -> Ran<T> {
        let ast = compiled(path, builtin::source(path).unwrap_or_default())?;
        let arguments = (rhai::serde::to_dynamic(numbers)?, rhai::serde::to_dynamic(facts)?);
        let result: Dynamic = ENGINE.call_fn(&mut Scope::new(), &ast, function, arguments)?;
        rhai::serde::from_dynamic(&result)
    };
    run().map_err(|error| fault!("script.failed", script = path, cause = error.to_string()))
}

/// The same with a pack's script, where it has the function. Nothing if the result is not what it must be.
pub(super) fn call_in<T: DeserializeOwned>(
    style: &Style,
    name: &str,
    numbers: &impl Serialize,
    facts: &impl Serialize,
) -> Option<T> {
    let ((file, function), open) = (name.split_once('#')?, builtin::one::<Restyling>());
    let promise = open.results.get(&open.functions.iter().find(|it| it.name == name)?.gives)?;
    let path = &format!("rules/{file}");
    let own = style.files.get(path).and_then(|source| compiled(source, source).ok());
    let ast = own
        .filter(|ast| style::defines(ast, function))
        .or_else(|| compiled(path, builtin::source(path)?).ok())?;
    let arguments = (rhai::serde::to_dynamic(numbers).ok()?, rhai::serde::to_dynamic(facts).ok()?);
    rhai::serde::from_dynamic(&style::call(&ast, function, arguments, promise).ok()?).ok()
}

/// The value of `source` in `scope`, or nothing if it fails or runs out of budget.
pub(super) fn evaluate(source: &str, scope: &mut Scope) -> Option<Dynamic> {
    let size = scope.len();
    let value = compiled(source, source).and_then(|ast| ENGINE.eval_ast_with_scope(scope, &ast));
    scope.rewind(size);
    value.ok()
}
