//! The host's files, as the core's traits. The objects are those of js/sources.ts.

use std::{io, rc::Rc};

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::{
    cache::{self, CacheStore},
    formats::database::{Chunk, ScanHelper},
    source::{
        self, ByteSource,
        sqlite::{Database, DatabaseFiles},
    },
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
    #[wasm_bindgen(method, getter)]
    fn journal(this: &HostFiles) -> Option<HostFile>;

    #[wasm_bindgen(typescript_type = "{ open(): object; stamp(): string }")]
    pub type HostDatabase;
    #[wasm_bindgen(method, catch, js_name = open)]
    fn open_files(this: &HostDatabase) -> Result<HostFiles, JsValue>;
    #[wasm_bindgen(method, catch, js_name = stamp)]
    fn read_stamp(this: &HostDatabase) -> Result<String, JsValue>;

    /// The object of js/node/helper.ts.
    #[wasm_bindgen(typescript_type = "object")]
    pub type HostHelper;
    #[wasm_bindgen(method, catch, js_name = start)]
    fn start_thread(this: &HostHelper, bytes: f64) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch, js_name = take)]
    fn take_bytes(this: &HostHelper) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &HostHelper);

    /// A `CacheStore` of js/sources.ts. None of its methods throws.
    #[wasm_bindgen(typescript_type = "object")]
    pub type HostCache;
    #[wasm_bindgen(method, getter, js_name = key)]
    fn host_key(this: &HostCache) -> String;
    #[wasm_bindgen(method, js_name = read)]
    fn host_read(this: &HostCache, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = write)]
    fn host_write(this: &HostCache, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = stamp)]
    fn host_stamp(this: &HostCache) -> Option<String>;
    #[wasm_bindgen(method, js_name = mainStamp)]
    fn host_main_stamp(this: &HostCache) -> Option<String>;
}

/// A file with its size cached, since every read needs the size and SQLite must not see it change.
struct SizedFile {
    file: HostFile,
    size: u64,
}

impl HostFile {
    pub fn into_source(self) -> Rc<dyn ByteSource> {
        Rc::new(SizedFile { size: self.size() as u64, file: self })
    }

    pub fn into_text(self) -> io::Result<String> {
        source::read_text(&*self.into_source()).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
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
    fn open(&self) -> io::Result<DatabaseFiles> {
        let files = self.open_files().map_err(to_io_error)?;
        let [wal, journal] = [files.wal(), files.journal()].map(|file| file.map(HostFile::into_source));
        Ok(DatabaseFiles { main: files.main().into_source(), wal, journal })
    }

    fn stamp(&self) -> String {
        self.read_stamp().unwrap_or_default()
    }
}

impl ScanHelper for HostHelper {
    fn start(&self, bytes: u64) -> bool {
        self.start_thread(bytes as f64).unwrap_or(false)
    }

    fn take(&self) -> Option<Chunk> {
        cache::unseal("", &self.take_bytes().ok()??)
    }

    fn stop(&self) {
        self.close();
    }
}

impl HostCache {
    pub fn into_store(self) -> Rc<dyn CacheStore> {
        Rc::new(self)
    }
}

impl CacheStore for HostCache {
    fn key(&self) -> String {
        self.host_key()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.host_read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        self.host_write(name, bytes);
    }

    fn stamp(&self) -> Option<String> {
        self.host_stamp()
    }

    fn main_stamp(&self) -> Option<String> {
        self.host_main_stamp()
    }
}

fn to_io_error(thrown: JsValue) -> io::Error {
    let message = js_sys::Reflect::get(&thrown, &"message".into()).ok().and_then(|message| message.as_string());
    io::Error::other(message.or(thrown.as_string()).unwrap_or_else(|| "the read failed".into()))
}
