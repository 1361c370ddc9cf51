use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::host::{HostDatabase, HostFile};
use crate::{
    cache,
    import::{
        self,
        database::{self, Scope},
    },
    model::Facts,
};

/// What was read from one input, on its way to a ledger.
#[wasm_bindgen]
pub struct CoreFacts(pub(super) Vec<Facts>);

#[wasm_bindgen]
impl CoreFacts {
    #[wasm_bindgen(js_name = ofFile)]
    pub fn of_file(path: &str, file: HostFile, only_if_familiar: bool) -> Self {
        let source = file.into_source();
        Self(if only_if_familiar && !import::looks_familiar(&*source) {
            Vec::new()
        } else {
            import::file(path, source)
        })
    }

    #[wasm_bindgen(js_name = ofDatabase)]
    pub fn of_database(path: &str, files: &HostDatabase, sessions_only: bool) -> Self {
        Self(database::read(path, files, if sessions_only { Scope::Sessions } else { Scope::Everything }))
    }

    /// For a file or folder that the host could not open.
    #[wasm_bindgen(js_name = ofUnreadable)]
    pub fn of_unreadable(path: &str, reason: &str) -> Self {
        Self(vec![import::unreadable(path, reason)])
    }

    #[wasm_bindgen(js_name = ofSessionRows)]
    pub fn of_session_rows(rows: &Array) -> Self {
        Self(vec![import::rows::sessions(rows.iter().filter_map(|row| row.as_string()))])
    }

    #[wasm_bindgen(js_name = ofMessageRows)]
    pub fn of_message_rows(rows: &Array) -> Self {
        Self(vec![import::rows::messages(rows.iter().filter_map(|row| row.as_string()))])
    }
}

#[wasm_bindgen(js_name = isDatabase)]
pub fn is_database(file: HostFile) -> bool {
    database::has_signature(&*file.into_source())
}

/// The helper's side of a shared scan. `deliver` takes the bytes of each stretch.
#[wasm_bindgen(js_name = readFromTheEnd)]
pub fn read_from_the_end(path: &str, files: &HostDatabase, deliver: &Function) {
    database::sharing::read_from_the_end(path, files, &mut |stretch| {
        let _ = deliver.call1(&JsValue::NULL, &Uint8Array::from(&*cache::seal("", &stretch)));
    });
}

/// Another thread that starts from this shares its machine code.
#[wasm_bindgen(js_name = compiledModule)]
pub fn compiled_module() -> JsValue {
    wasm_bindgen::module()
}
