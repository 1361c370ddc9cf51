//! The host's files, as the core's traits. The objects are those of js/sources.ts.

use std::{io, rc::Rc};

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::cache;
use crate::import::{
    self, ByteSource,
    database::{Database, StillDatabase, sharing::Stretch},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ size: number; read(into: Uint8Array, offset: number): number }")]
    pub type HostFile;
    #[wasm_bindgen(method, getter)]
    fn size(this: &HostFile) -> f64;
    #[wasm_bindgen(method, catch)]
    fn read(this: &HostFile, into: &Uint8Array, offset: f64) -> Result<f64, JsValue>;

    type HostFiles;
    #[wasm_bindgen(method, getter)]
    fn main(this: &HostFiles) -> HostFile;
    #[wasm_bindgen(method, getter)]
    fn wal(this: &HostFiles) -> Option<HostFile>;

    #[wasm_bindgen(typescript_type = "{ open(): object; stamp(): string }")]
    pub type HostDatabase;
    #[wasm_bindgen(method, catch, js_name = open)]
    fn open_files(this: &HostDatabase) -> Result<HostFiles, JsValue>;
    #[wasm_bindgen(method, catch, js_name = stamp)]
    fn read_stamp(this: &HostDatabase) -> Result<String, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn helper(this: &HostDatabase) -> Option<HostHelper>;

    /// The object of js/node/helper.ts.
    type HostHelper;
    #[wasm_bindgen(method, catch)]
    fn start(this: &HostHelper, bytes: f64) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn take(this: &HostHelper) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &HostHelper);
}

/// Asks for the size once: it is asked for at every read, and must not move under SQLite.
struct SizedFile {
    file: HostFile,
    size: u64,
}

impl HostFile {
    pub fn into_source(self) -> Rc<dyn ByteSource> {
        Rc::new(SizedFile { size: self.size() as u64, file: self })
    }

    pub fn into_text(self) -> io::Result<String> {
        import::read_text(&*self.into_source()).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl ByteSource for SizedFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, into: &mut [u8], offset: u64) -> io::Result<usize> {
        // SAFETY: the view lets the host read straight into our memory. It is used only during this call,
        // in which nothing else touches `into`; were the memory to grow, the view would merely be empty.
        let view = unsafe { Uint8Array::view_mut_raw(into.as_mut_ptr(), into.len()) };
        self.file.read(&view, offset as f64).map(|count| count as usize).map_err(to_io_error)
    }
}

impl Database for HostDatabase {
    fn open(&self) -> io::Result<StillDatabase> {
        let files = self.open_files().map_err(to_io_error)?;
        Ok(StillDatabase { main: files.main().into_source(), wal: files.wal().map(HostFile::into_source) })
    }

    fn stamp(&self) -> String {
        self.read_stamp().unwrap_or_default()
    }

    fn start_helper(&self, bytes: u64) -> bool {
        self.helper().is_some_and(|helper| helper.start(bytes as f64).unwrap_or(false))
    }

    fn stop_helper(&self) {
        self.helper().inspect(HostHelper::close);
    }

    fn take_stretch(&self) -> Option<Stretch> {
        cache::unseal("", &self.helper()?.take().ok()??)
    }
}

fn to_io_error(thrown: JsValue) -> io::Error {
    let message = js_sys::Reflect::get(&thrown, &"message".into()).ok().and_then(|message| message.as_string());
    io::Error::other(message.or(thrown.as_string()).unwrap_or_else(|| "the read failed".into()))
}
