//! The page as the game's shelf, worker and host. Its methods are written in `page.js`.

use std::io;

use egui::Context;
use wasm_bindgen::prelude::*;
use wiggleroom_play::Store;
use wiggleroom_play::presenter::{Arrival, Outgoing, Platform, Wanted};
use wiggleroom_play::worker::{Job, Reply, Worker};

use crate::host::Host;

#[wasm_bindgen]
extern "C" {
    /// What the browser does for the game.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, catch)]
    fn stored(this: &Page, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn store(this: &Page, name: &str, contents: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = storedNames)]
    fn stored_names(this: &Page) -> Result<Vec<String>, JsValue>;

    #[wasm_bindgen(method, js_name = beginJob)]
    fn begin_job(this: &Page, job: &str);
    #[wasm_bindgen(method, js_name = hurryJob)]
    fn hurry_job(this: &Page);
    #[wasm_bindgen(method, js_name = takeReply)]
    fn take_reply(this: &Page) -> Option<String>;

    #[wasm_bindgen(method, js_name = chooseFile)]
    fn choose_file(this: &Page, pictures_only: bool);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, contents: &str);
    #[wasm_bindgen(method, js_name = address)]
    fn own_address(this: &Page) -> String;
    #[wasm_bindgen(method)]
    pub(super) fn announce(this: &Page, text: &str);
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or switched off")
}

impl Store for Page {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // Storage that is switched off holds nothing. The first write says so.
        Ok(self.stored(name).ok().flatten().map(String::into_bytes))
    }

    fn write(&self, name: &str, contents: &str) -> io::Result<()> {
        self.store(name, Some(contents)).map_err(refused)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.store(name, None).map_err(refused)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let contents = self.stored(name).map_err(refused)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(new_name, &contents)?;
        self.store(name, None).map_err(refused)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = self.stored_names().map_err(refused)?;
        names.retain(|name| name.split_once('/').is_some_and(|(own, _)| own == folder));
        Ok(names)
    }
}

impl Worker for Page {
    fn begin(&mut self, job: Job) {
        self.begin_job(&serde_json::to_string(&job).expect("a job is plain data"));
    }

    fn hurry(&mut self) {
        self.hurry_job();
    }

    fn reply(&mut self) -> Option<Reply> {
        self.take_reply().map(|reply| serde_json::from_str(&reply).unwrap_or(Reply::failed()))
    }
}

impl Host for Page {
    fn open(&mut self, _: &Context, wanted: Wanted) {
        self.choose_file(wanted == Wanted::Picture);
    }

    fn save(&mut self, _: &Context, file: Outgoing) {
        self.download(&file.name, &file.text);
    }

    /// The page's scripts bring files straight to [`Running`](super::Running).
    fn arrivals(&mut self, _: &Context) -> Vec<Arrival> {
        Vec::new()
    }

    fn licences(&mut self, _: &Context) -> Option<&str> {
        None
    }

    fn platform(&self) -> Platform {
        Platform::Page(self.own_address())
    }
}
