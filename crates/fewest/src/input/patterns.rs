//! The texts of the keys that hold states. A file may list millions, so they are not gathered.

use super::toml::Value;
use crate::text::Text;
use crate::words::Result;

#[derive(Debug, Clone)]
pub(super) enum Patterns {
    Given(Vec<Text>),
    /// A lock file's array of them.
    Listed(Value),
    /// A goal's table of `some` and `none`, which has no such texts.
    Pictures(Value),
}

impl Default for Patterns {
    fn default() -> Self {
        Self::Given(Vec::new())
    }
}

impl Patterns {
    /// One pattern, or an array of them.
    pub(super) fn forbidden(value: Value) -> Result<Self> {
        let is_list = value.is_array() && (value.item(0).is_array() || has_only_texts(&value));
        Ok(if is_list { Self::Listed(value) } else { Self::Given(vec![state(&value)?]) })
    }

    /// Likewise, but most goals are one, so an array of arrays of cells is a board.
    pub(super) fn goals(value: Value) -> Result<Self> {
        if value.is_table() {
            return Ok(Self::Pictures(value));
        }
        let first = value.item(0);
        let is_board = !has_only_texts(&value) && first.is_array() && !first.item(0).is_array();
        if is_board { Ok(Self::Given(vec![state(&value)?])) } else { Self::forbidden(value) }
    }

    pub(super) fn is_empty(&self) -> bool {
        !matches!(self, Self::Pictures(_)) && self.iter().next().is_none()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Result<Text>> + '_ {
        let (given, listed) = match self {
            Self::Given(texts) => (&texts[..], None),
            Self::Listed(array) => (&[][..], array.items().ok()),
            Self::Pictures(_) => (&[][..], None),
        };
        let listed = listed.into_iter().flatten().map(|item| state(&item));
        given.iter().cloned().map(Ok).chain(listed)
    }
}

fn has_only_texts(array: &Value) -> bool {
    array.items().is_ok_and(|mut items| items.all(|item| item.text().is_ok()))
}

/// Text in quotes, or a bare array, which TOML writes as JSON does.
pub(super) fn state(value: &Value) -> Result<Text> {
    match value {
        Value::Written(array) if value.is_array() => Ok(array.clone().into()),
        _ => value.text(),
    }
}
