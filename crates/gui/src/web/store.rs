//! The browser's storage as the game's store. Its methods are written in `store.js`.

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::{Array, Promise, Reflect};
use wiggleroom_play::{Store, say};

#[wasm_bindgen]
extern "C" {
    pub(super) type Files;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Files, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Files, name: &str, contents: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, js_name = writeAll)]
    fn write_all(this: &Files, files: &Array) -> Promise;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Files, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn list(this: &Files, folder: &str) -> Result<Array, JsValue>;
}

/// The outcome of the latest [`write_all`](Store::write_all), which a browser tells only later.
pub(super) type Writing = Rc<Cell<Option<Promise>>>;

pub(super) struct BrowserStore {
    files: Files,
    writing: Writing,
}

impl BrowserStore {
    pub(super) fn new(files: Files, writing: Writing) -> Self {
        Self { files, writing }
    }
}

/// What the browser threw, in the player's words.
pub(super) fn refusal(error: JsValue) -> io::Error {
    let name = Reflect::get(&error, &"name".into()).unwrap_or_default();
    io::Error::other(match name == "QuotaExceededError" {
        true => say!("page-storage-full"),
        false => say!("page-storage-off"),
    })
}

impl Store for BrowserStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.read(name).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, contents: &str) -> io::Result<()> {
        self.files.write(name, contents).map_err(refusal)
    }

    fn write_all(&self, files: &[(String, String)]) -> io::Result<()> {
        let pairs = files.iter().map(|(name, text)| Array::of2(&name.into(), &text.into()));
        self.writing.set(Some(self.files.write_all(&pairs.collect())));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name).map_err(refusal)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let contents = self.files.read(name).map_err(refusal)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(new_name, &contents)?;
        self.remove(name)
    }

    /// One long text crosses into WebAssembly far sooner than many short ones.
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let names = String::from(self.files.list(folder).map_err(refusal)?.join("\0"));
        Ok(names.split_terminator('\0').map(String::from).collect())
    }
}
