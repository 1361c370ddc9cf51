use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{
    convert::to_js,
    host::{HostCache, HostDatabase, HostFile, HostHelper},
};
use crate::{
    cache::{self, Loading},
    formats::{
        self, ConversationRequest,
        database::{self, Scan, ScanHelper, Scope},
    },
    model::{Error, ParsedInput, Result, Severity},
    source::sqlite,
};

/// The parts of one parsed input, on their way to a ledger.
#[wasm_bindgen]
pub struct CoreInput(pub(super) Vec<ParsedInput>);

#[wasm_bindgen]
impl CoreInput {
    /// With `measures`, here and below, text is measured too, which `causes` and `advice` need.
    #[wasm_bindgen(js_name = ofFile)]
    pub fn of_file(path: &str, file: HostFile, only_if_familiar: bool, measures: Option<bool>) -> Self {
        let source = file.into_source();
        let is_passed_over = only_if_familiar && !formats::looks_familiar(&*source);
        Self(if is_passed_over { Vec::new() } else { formats::file(path, source, request(measures).as_ref()) })
    }

    #[wasm_bindgen(js_name = ofCachedFile)]
    pub fn of_cached_file(cache: HostCache, is_deferred: bool) -> Option<Self> {
        cache::load_file(&cache.into_store(), loading(is_deferred)).map(Self)
    }

    #[wasm_bindgen(js_name = storeFile)]
    pub fn store_file(&mut self, cache: &HostCache) {
        cache::store_file(cache, &mut self.0);
    }

    #[wasm_bindgen(js_name = ofDatabase)]
    pub fn of_database(
        path: &str,
        files: &HostDatabase,
        helper: Option<HostHelper>,
        cache: Option<HostCache>,
        is_deferred: Option<bool>,
        measures: Option<bool>,
    ) -> Self {
        let helper = helper.as_ref().map(|helper| helper as &dyn ScanHelper);
        let scan = Scan { helper, measures: measures == Some(true) };
        Self(match cache.map(HostCache::into_store) {
            Some(store) => cache::read_database(path, files, scan, &store, loading(is_deferred == Some(true))),
            None => database::read(path, files, Scope::Everything(scan)),
        })
    }

    #[wasm_bindgen(js_name = ofDatabaseSessions)]
    pub fn of_database_sessions(path: &str, files: &HostDatabase) -> Self {
        Self(database::read(path, files, Scope::Sessions))
    }

    /// For a file or folder that the host could not open.
    #[wasm_bindgen(js_name = ofUnreadable)]
    pub fn of_unreadable(path: &str, reason: &str) -> Self {
        Self(vec![formats::unreadable(path, reason)])
    }

    /// For a file or folder that the host chose not to open.
    #[wasm_bindgen(js_name = ofSkipped)]
    pub fn of_skipped(path: &str, code: &str, message: &str) -> Self {
        Self(vec![ParsedInput::failure(path, Severity::Warning, code, message)])
    }

    /// For a file that turned out not to be Devin's.
    #[wasm_bindgen(js_name = ofNothing)]
    pub fn of_nothing() -> Self {
        Self(Vec::new())
    }

    #[wasm_bindgen(js_name = ofSessionRows)]
    pub fn of_session_rows(rows: &Array) -> Self {
        Self(vec![formats::rows::sessions(rows.iter().filter_map(|row| row.as_string()))])
    }

    #[wasm_bindgen(js_name = ofMessageRows)]
    pub fn of_message_rows(rows: &Array, measures: Option<bool>) -> Self {
        Self(vec![formats::rows::messages(rows.iter().filter_map(|row| row.as_string()), request(measures).as_ref())])
    }

    /// What the input turned out to be, or `null` if it was of no use.
    pub fn kind(&self) -> Result<JsValue> {
        to_js(&self.0.first().and_then(|parsed| parsed.format.kind))
    }

    /// Encodes it for another instance of the same build. Its records must not be deferred.
    pub fn encode(&self) -> Vec<u8> {
        cache::seal("", &self.0)
    }

    /// The same, part by part, since most parts of a database stay as they are from one reading to the next.
    #[wasm_bindgen(js_name = encodeParts)]
    pub fn encode_parts(&self) -> Vec<Uint8Array> {
        self.0.chunks(1).map(|part| Uint8Array::from(&*cache::seal("", &part))).collect()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let parts = cache::unseal("", bytes);
        parts.map(Self).ok_or_else(|| Error::new("internal", "The usage did not arrive whole. Try again."))
    }
}

fn request(measures: Option<bool>) -> Option<ConversationRequest> {
    (measures == Some(true)).then(ConversationRequest::for_outlines)
}

fn loading(is_deferred: bool) -> Loading {
    if is_deferred { Loading::Deferred } else { Loading::Eager }
}

#[wasm_bindgen(js_name = isDatabase)]
pub fn is_database(file: HostFile) -> bool {
    sqlite::has_signature(&*file.into_source())
}

/// Whether a database is some other program's.
#[wasm_bindgen(js_name = isOtherDatabase)]
pub fn is_other_database(files: &HostDatabase) -> bool {
    database::is_other(files)
}

/// The helper's side of a shared scan. `deliver` takes the bytes of each chunk.
#[wasm_bindgen(js_name = scanFromTheEnd)]
pub fn scan_from_the_end(path: &str, files: &HostDatabase, deliver: &Function, measures: bool) {
    database::scan_from_the_end(path, files, measures, &mut |chunk| {
        let _ = deliver.call1(&JsValue::NULL, &Uint8Array::from(&*cache::seal("", &chunk)));
    });
}

/// The compiled module. A thread that starts from it reuses its machine code.
#[wasm_bindgen(js_name = compiledModule)]
pub fn compiled_module() -> JsValue {
    wasm_bindgen::module()
}
