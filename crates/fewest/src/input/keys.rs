//! The keys of a lock file, each read by itself. `build` checks them against each other.

use super::expect::Expect;
use super::legend::Legend;
use super::patterns::{self, Patterns};
use super::state::Shape;
use super::symbols;
use super::toml::{Value, unknown};
use crate::limits;
use crate::model::{Alphabet, Neighbours, Objective, Rule, Setting};
use crate::text::{Text, folded};
use crate::words::{Message, Result};
use crate::words::{is_unprintable, row_and_column};

const FORMAT: i64 = 1;
const KEYS: &[&str] = &[
    "format",
    "name",
    "symbols",
    "sizes",
    "wrap",
    "start",
    "goal",
    "forbidden",
    "rules",
    "costs",
    "links",
    "join_ends",
    "edges",
    "neighbours",
    "one_way",
    "minimize",
    "move",
    "blank",
    "capacities",
    "allowed",
    "bends",
    "expect",
    "fences",
    "legend",
    "any",
    "runs",
    "never",
    "settle",
    "free",
    "without",
    "scramble",
    "draw",
];

#[derive(Debug, Clone, Default)]
pub(super) struct Keys {
    pub(super) name: Option<String>,
    pub(super) symbols: Option<Alphabet>,
    pub(super) sizes: Option<(Vec<u32>, Value)>,
    pub(super) end_stops: bool,
    pub(super) start: Option<Text>,
    pub(super) goals: Patterns,
    pub(super) forbidden: Patterns,
    /// Where `rules` names each rule.
    pub(super) rules: [Option<Text>; Rule::COUNT],
    pub(super) costs: [Option<u64>; Rule::COUNT],
    pub(super) blank: Option<Text>,
    /// Each plus one, which is the cell's size.
    pub(super) capacities: Option<(Vec<u32>, Value)>,
    pub(super) allowed: Option<Patterns>,
    pub(super) settings: Vec<[&'static str; 2]>,
    pub(super) bends: bool,
    pub(super) links: Option<Text>,
    pub(super) join_ends: bool,
    pub(super) edges: Option<Edges>,
    pub(super) neighbours: Option<(Neighbours, Text)>,
    pub(super) one_way: bool,
    pub(super) objective: Objective,
    /// Where that is written.
    pub(super) minimize: Option<Text>,
    pub(super) moves: Option<Value>,
    pub(super) expect: Option<Expect>,
    pub(super) fences: Option<Value>,
    pub(super) legend: Option<Legend>,
    pub(super) any: Option<Value>,
    pub(super) runs: Option<Value>,
    pub(super) never: Option<Value>,
    pub(super) settle: Option<Value>,
    pub(super) free: Vec<Text>,
    pub(super) without: Vec<Text>,
    pub(super) scramble: Option<Text>,
    pub(super) draw: Option<Value>,
    /// Whether the lock is only to be drawn, so that pieces may hang in the air.
    pub(super) is_sketch: bool,
    /// What followed ` on ` in the start.
    pub(super) start_floors: Option<Text>,
}

#[derive(Debug, Clone)]
pub(super) struct Edges {
    pub(super) ends: Vec<[u32; 2]>,
    /// As [`Layout::set_edges`](crate::model::Layout::set_edges) takes them.
    pub(super) costs: Vec<u64>,
    pub(super) written: Value,
}

impl Keys {
    pub(super) fn set(&mut self, key: &Text, value: Value) -> Result<()> {
        match key.as_str() {
            "format" => check_format(&value)?,
            "name" => self.name = Some(name(&value.text()?)?),
            "symbols" => self.symbols = Some(symbols::from_value(&value)?),
            "sizes" => self.sizes = Some((value.list(size)?, value)),
            "wrap" => self.end_stops = !value.flag()?,
            "start" => self.start = Some(patterns::state(&value)?),
            "free" => self.free = texts(&value)?,
            "without" => self.without = texts(&value)?,
            "scramble" => self.scramble = Some(value.text()?),
            "goal" => self.goals = Patterns::goals(value)?,
            "forbidden" => self.forbidden = Patterns::forbidden(value)?,
            "rules" => {
                self.rules = Default::default();
                for rule in texts(&value)? {
                    let index = family(&rule)?;
                    self.rules[index] = Some(rule);
                }
            }
            "costs" => {
                self.costs = Default::default();
                value.entries(|rule, cost| {
                    self.costs[family(rule)?] = Some(cost.cost()?);
                    Ok(())
                })?;
            }
            "links" => self.links = Some(value.text()?),
            "join_ends" => self.join_ends = value.flag()?,
            "edges" => self.edges = Some(edges(value)?),
            "neighbours" => self.neighbours = Some(neighbours(value.text()?)?),
            "one_way" => self.one_way = value.flag()?,
            "minimize" => self.minimize(value.text()?)?,
            "blank" => self.blank = Some(symbols::name(&value)?),
            "capacities" if value.is_array() => {
                self.capacities = Some((value.list(capacity)?, value))
            }
            "capacities" => self.capacities = Some((vec![capacity(&value)?], value)),
            "allowed" => self.allowed = Some(Patterns::forbidden(value)?),
            "bends" => self.bends = value.flag()?,
            "move" => self.moves = Some(value),
            "expect" => self.expect = Expect::read(&value)?,
            "fences" => self.fences = Some(value),
            "legend" => self.legend = Some(Legend::read(&value)?),
            "any" => self.any = Some(value),
            "runs" => self.runs = Some(value),
            "never" => self.never = Some(value),
            "draw" => self.draw = Some(value),
            "settle" => self.settle = Some(value),
            _ => {
                let setting = settings().find(|setting| setting.key == key.as_str());
                let unknown = || unknown(|name| Message::UnknownKey { name }, key, &all());
                self.choose(setting.ok_or_else(unknown)?, &value)?;
            }
        }
        Ok(())
    }

    pub(super) fn minimize(&mut self, text: Text) -> Result<()> {
        (self.objective, self.minimize) = (objective(&text)?, Some(text));
        Ok(())
    }

    /// Puts these in place of the start, if there is one, and of the goals that are texts.
    pub(super) fn set_ends(&mut self, mut ends: Vec<Text>) {
        let goals = ends.split_off(self.start.iter().count());
        if !goals.is_empty() {
            self.goals = Patterns::Given(goals);
        }
        self.start = ends.pop();
    }

    fn choose(&mut self, &Setting { key, values }: &Setting, value: &Value) -> Result<()> {
        let names = Vec::from_iter(values.iter().map(|it| it.0));
        let chosen = if names == [Setting::ON] {
            value.flag()?.then_some(Setting::ON)
        } else {
            let text = value.text()?;
            let unknown = || unknown(|name| format!("unknown {key} {name}").into(), &text, &names);
            Some(*names.iter().find(|name| **name == text.as_str()).ok_or_else(unknown)?)
        };
        self.settings.retain(|setting| setting[0] != key);
        self.settings.extend(chosen.map(|name| [key, name]));
        Ok(())
    }
}

/// One, or an array of them.
fn texts(value: &Value) -> Result<Vec<Text>> {
    if value.is_array() { value.list(Value::text) } else { Ok(vec![value.text()?]) }
}

fn settings() -> impl Iterator<Item = &'static Setting> {
    Rule::all().flat_map(|rule| rule.family().settings)
}

/// Every key that a lock file may have.
pub(super) fn all() -> Vec<&'static str> {
    KEYS.iter().copied().chain(settings().map(|setting| setting.key)).collect()
}

fn check_format(value: &Value) -> Result<()> {
    match value.integer(1..=i64::MAX)? {
        FORMAT => Ok(()),
        newer => Err(value
            .error(format!("this lock file has format {newer}; this release reads format {FORMAT}"))
            .with_hint("upgrade fewest")),
    }
}

/// Text that will be printed.
pub(super) fn name(text: &Text) -> Result<String> {
    match text.as_str().matches(is_unprintable).next() {
        Some(control) => Err(text.error_at(control, "a name cannot hold control characters")),
        None => Ok(text.as_str().into()),
    }
}

fn family(rule: &Text) -> Result<usize> {
    let found = Rule::named(rule.as_str()).map(Rule::index);
    let names = || Vec::from_iter(Rule::all().map(|rule| rule.family().name));
    found.ok_or_else(|| unknown(|name| Message::UnknownRule { name }, rule, &names()))
}

fn size(value: &Value) -> Result<u32> {
    Ok(value.integer(1..=limits::SYMBOLS.into())? as u32)
}

fn capacity(value: &Value) -> Result<u32> {
    Ok(value.integer(0..=i64::from(limits::SYMBOLS) - 1)? as u32 + 1)
}

fn edges(written: Value) -> Result<Edges> {
    let (mut ends, mut costs) = (Vec::new(), Vec::new());
    for item in written.items()? {
        let (pair, cost) = edge(&item)?;
        if let Some(cost) = cost {
            costs.resize(ends.len(), 0);
            costs.push(cost);
        }
        ends.push(pair);
    }
    Ok(Edges { ends, costs, written })
}

fn edge(value: &Value) -> Result<([u32; 2], Option<u64>)> {
    if let Some([a, b]) =
        value.plain_pair().filter(|&[a, b]| a != b && a.max(b) as usize <= limits::CELLS)
    {
        return Ok(([a - 1, b - 1], None));
    }
    let mut items = value.items()?;
    let (Some(a), Some(b), cost, None) = (items.next(), items.next(), items.next(), items.next())
    else {
        return Err(
            value.error("an edge is two cells and perhaps a cost, as in [1, 2] or [1, 2, 5]")
        );
    };
    // A row and a column wait for the lock's shape, as a cell that no lock has.
    let end =
        |end: &Value| if end.is_text() { Ok(u32::MAX) } else { end.cell().map(|cell| cell as u32) };
    match [end(&a)?, end(&b)?] {
        [first, second] if first == second && first != u32::MAX => {
            Err(b.error("an edge joins two different cells"))
        }
        ends => Ok((ends, cost.map(|cost| cost.cost()).transpose()?)),
    }
}

fn neighbours(text: Text) -> Result<(Neighbours, Text)> {
    let kind = match text.as_str() {
        "grid" => Neighbours::Grid,
        "king" => Neighbours::King,
        "knight" => Neighbours::Knight,
        "all" => Neighbours::All,
        _ => {
            return Err(unknown(
                |name| format!("unknown neighbours {name}").into(),
                &text,
                &["grid", "king", "knight", "all"],
            ));
        }
    };
    Ok((kind, text))
}

pub(super) fn check_one_each(key: &'static str, list: &Value, cells: usize) -> Result<()> {
    let numbers = list.items()?.count();
    if numbers == cells {
        return Ok(());
    }
    Err(list.error(Message::NotOneEach { key, numbers, cells }).with_hint(Message::GiveOneEach))
}

/// The index of a cell that is given by its number or as in `"r1c2"`, if a lock of this shape has it.
pub(super) fn check_cell(value: &Value, Shape { rows, columns }: Shape) -> Result<usize> {
    let cells = rows * columns;
    if value.is_text() {
        let text = value.text()?;
        return match row_and_column(&folded(text.as_str())) {
            Some([row, column]) if (1..=rows).contains(&row) && (1..=columns).contains(&column) => {
                Ok((row - 1) * columns + column - 1)
            }
            Some(_) => Err(text
                .error(format!("there is no cell {} on a {rows}x{columns} board", text.as_str()))),
            None => Err(text.error("a cell is a number, or a row and a column as in \"r1c2\"")),
        };
    }
    match value.cell()? {
        cell if cell < cells => Ok(cell),
        cell => Err(value.error(Message::NoCell { name: (cell + 1).to_string(), cells })),
    }
}

fn objective(text: &Text) -> Result<Objective> {
    match folded(text.as_str()).replace(' ', "").as_str() {
        "cost" => Ok(Objective::Cost),
        "cost,steps" => Ok(Objective::CostThenSteps),
        "rounds" => Ok(Objective::Rounds),
        "steps,cost" => Ok(Objective::StepsThenCost),
        _ => Err(unknown(
            |name| Message::UnknownObjective { name },
            text,
            &["cost", "cost,steps", "steps,cost", "rounds"],
        )),
    }
}
