//! Both ends of the page's worker. `searches.js` and `worker.js` carry jobs and replies as JSON.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use wiggleroom_play::worker::{Job, JobRunner, Reply, Worker};
use wiggleroom_solver::Monitor;

#[wasm_bindgen]
extern "C" {
    pub(super) type Searches;

    #[wasm_bindgen(method, js_name = begin)]
    fn begin_job(this: &Searches, job: &str);
    #[wasm_bindgen(method, js_name = hurry)]
    fn hurry_job(this: &Searches);
    #[wasm_bindgen(method, js_name = takeReply)]
    fn take_reply(this: &Searches) -> Option<String>;
}

impl Worker for Searches {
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

/// Does a search, in the worker.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "`worker.js` calls it")]
pub fn work(job: &str) -> Result<String, JsError> {
    thread_local! {
        static RUNNER: RefCell<JobRunner> = RefCell::default();
    }
    let job = serde_json::from_str(job)?;
    let reply = RUNNER.with_borrow_mut(|runner| runner.run(&job, &Monitor::default()));
    Ok(serde_json::to_string(&reply)?)
}
