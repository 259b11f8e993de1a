//! Plans as `solve --json` writes them, or as a bare array of the same steps.

use std::fmt;
use std::io::BufReader;
use std::ops::ControlFlow;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::names::{Arguments, Names};
use crate::text::Scanner;
use crate::verify::Written;
use crate::words::Result;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step")]
struct Entry {
    #[serde(rename = "move")]
    name: String,
    #[serde(default, alias = "rows")]
    cells: Vec<usize>,
    #[serde(alias = "piece")]
    symbol: Option<String>,
    direction: Option<String>,
    #[serde(rename = "match")]
    number: Option<usize>,
    times: Option<i64>,
}

pub(super) fn read(
    names: &Names<'_>,
    mut scanner: Scanner<'_>,
    visit: &mut dyn FnMut(Written) -> ControlFlow<()>,
) -> Result<()> {
    let first_line = scanner.line();
    let mut plan = Plan { names, visit, stopped: false };
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(&mut scanner));
    let read = plan.deserialize(&mut json).and_then(|()| json.end());
    match read {
        Err(error) if !plan.stopped => {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            Err(scanner.error(first_line + error.line().saturating_sub(1) as u64, cause))
        }
        _ => Ok(()),
    }
}

struct Plan<'a, 'lock> {
    names: &'a Names<'lock>,
    visit: &'a mut dyn FnMut(Written) -> ControlFlow<()>,
    /// The visitor has seen enough. Only an error can stop the parser, so that one is not real.
    stopped: bool,
}

impl<'de> DeserializeSeed<'de> for &mut Plan<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Plan<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of steps")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut found = false;
        while let Some(key) = object.next_key::<String>()? {
            if key != "plan" && key != "best" {
                object.next_value::<IgnoredAny>()?;
            } else if std::mem::replace(&mut found, true) {
                return Err(de::Error::duplicate_field("plan"));
            } else {
                object.next_value_seed(&mut *self)?;
            }
        }
        found.then_some(()).ok_or_else(|| de::Error::custom("the JSON has no \"plan\""))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut steps: A) -> Result<(), A::Error> {
        while let Some(entry) = steps.next_element::<Entry>()? {
            let (symbol, heading) = (entry.symbol.as_deref(), entry.direction.as_deref());
            let step = self.names.step(
                &entry.name,
                Arguments { cells: &entry.cells, symbol, heading, number: entry.number },
                entry.times.unwrap_or(1),
            );
            self.names.follow(&step);
            if (self.visit)(step).is_break() {
                self.stopped = true;
                return Err(de::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}
