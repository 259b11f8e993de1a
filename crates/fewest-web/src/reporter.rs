//! Tells the page how a search is doing.

use std::sync::{Arc, Mutex, PoisonError};

use fewest::{Lock, Solution, Solver};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker's. It tells whether the page is due for more news.
    #[wasm_bindgen(js_name = wantsNews)]
    fn wants_news() -> bool;
    #[wasm_bindgen(js_name = reportNews)]
    fn report_news(news: &str);
}

/// The best bound, and what the page has not heard yet.
#[derive(Default)]
struct News {
    bound: u128,
    plan: Option<Solution>,
    is_fresh: bool,
}

/// Engines report thousands of times a second, so the news is gathered.
pub(crate) fn reporting(solver: Solver, lock: &Lock) -> Solver {
    let (lock, news) = (lock.clone(), Mutex::new(News::default()));
    let hear = Arc::new(move |bound: u128, plan: Option<&Solution>| {
        let news = &mut *news.lock().unwrap_or_else(PoisonError::into_inner);
        news.is_fresh |= bound > news.bound || plan.is_some();
        (news.bound, news.plan) = (news.bound.max(bound), plan.cloned().or(news.plan.take()));
        if news.is_fresh && wants_news() {
            let plan = news.plan.take().map(|plan| lock.view_plan(&plan));
            report_news(&json!({ "bound": news.bound.to_string(), "plan": plan }).to_string());
            news.is_fresh = false;
        }
    });
    let hear_plan = hear.clone();
    solver
        .on_progress(move |now| hear(now.lower_bound, None))
        .on_plan(move |plan| hear_plan(0, Some(plan)))
}
