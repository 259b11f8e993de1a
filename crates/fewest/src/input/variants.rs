//! The keys `free` and `without`, which vary a lock's moves without rewriting them.

use super::keys::Keys;
use crate::model::{Rule, Rules};
use crate::text::{Text, folded};
use crate::words::{Result, quoted};

/// Makes moves free, and takes moves away.
pub(super) fn vary(keys: &Keys, rules: &mut Rules) -> Result<()> {
    if keys.free.is_empty() && keys.without.is_empty() {
        return Ok(());
    }
    let plain = |name: &str| folded(name).trim().to_owned();
    let own = rules.own.iter().map(|own| plain(&own.name));
    let known = Vec::from_iter(rules.chosen().map(|rule| rule.family().name.into()).chain(own));
    let checked = |name: &Text| match plain(name.as_str()) {
        found if known.contains(&found) => Ok(found),
        other => {
            let error = name.error(format!("the lock has no move called {}", quoted(&other)));
            Err(error.suggesting(&other, &Vec::from_iter(known.iter().map(String::as_str))))
        }
    };
    for (names, cost) in [(&keys.free, Some(0)), (&keys.without, None)] {
        for name in names.iter().map(checked) {
            let name = name?;
            if let Some(rule) = Rule::named(&name).filter(|&rule| rules.cost(rule).is_some()) {
                *rules.cost_mut(rule) = cost;
            }
            rules.own.retain_mut(|own| {
                let is_named = plain(&own.name) == name;
                own.cost = if is_named { 0 } else { own.cost };
                !is_named || cost.is_some()
            });
        }
    }
    if rules.turn.is_none() {
        rules.links.clear();
    }
    match keys.without.last().filter(|_| rules.costs().next().is_none()) {
        Some(name) => Err(name.error("without this, the lock has no move at all")),
        None => Ok(()),
    }
}
