//! A lock said back in words, so that a user can spot what they typed wrongly.

use super::phrases::{Language, counted, say};
use crate::math::set_of;
use crate::model::{Alphabet, Feature, Link, Lock, Neighbours, Objective, OwnMove, Puzzle, Rule};

/// Past so many, moves are counted and not shown.
const SHOWN: usize = 40;

impl Puzzle {
    /// The lock's shape and symbols, in one phrase.
    pub fn summary(&self) -> String {
        let title = self.name.as_ref().map_or(String::new(), |name| format!("{name}: "));
        title + &self.shape_in_words(Language::English)
    }

    pub(crate) fn shape_in_words(&self, language: Language) -> String {
        let (rows, columns, count) = (self.layout.rows, self.layout.columns, self.cells());
        let (cells, edges) =
            (counted(count, "cell"), self.layout.has_own_edges().then(|| self.layout.arcs() / 2));
        let mut text = match (edges, rows, self.layout.join_ends) {
            (Some(edges), ..) => {
                say!(language, "{cells} with {}", counted(edges, "edge"); "{count} 个格子、{edges} 条连线")
            }
            (None, 1, false) => say!(language, "a row of {cells}"; "一排 {count} 格"),
            (None, 1, true) => say!(language, "a ring of {cells}"; "一圈 {count} 格"),
            (None, _, false) => say!(language, "a {rows}x{columns} board"; "{rows}×{columns} 棋盘"),
            (None, _, true) => {
                say!(language, "a {rows}x{columns} torus"; "首尾相连的 {rows}×{columns} 棋盘")
            }
        };
        if let walls @ 1.. = count - self.open_cells().count() {
            text += &say!(language, " ({})", counted(walls, "wall"); "（含 {walls} 格墙）");
        }
        if let fences @ 1.. = self.layout.fences.len() {
            text += &say!(language, " with {}", counted(fences, "fence"); "（有 {fences} 道栅栏）");
        }
        let symbols = self.alphabet.in_words(language);
        say!(language, "{text}, showing {symbols}"; "{text}，符号为 {symbols}")
    }

    pub(super) fn cell_said(&self, cell: usize, language: Language) -> String {
        let (row, column) = (cell / self.columns() + 1, cell % self.columns() + 1);
        match language {
            Language::Chinese if self.names_rows() => format!("{row}行{column}列"),
            _ => self.cell_name(cell),
        }
    }

    fn links_in_words(&self, links: &[Link], language: Language) -> String {
        let driven =
            language.listed(links.iter().map(|link| match self.cell_said(link.driven, language) {
                cell if link.by > 0 => say!(language, "{cell} the same way"; "{cell} 同向移动"),
                cell => say!(language, "{cell} the other way"; "{cell} 反向移动"),
            }));
        let driver = self.cell_said(links[0].driver, language);
        say!(language, "turning {driver} also turns {driven}"; "{driver} 会带动 {driven}")
    }

    fn ends_in_words(&self, language: Language) -> String {
        let (first, last_of) =
            (self.alphabet.name(0), |size| self.alphabet.name(size - 1).into_owned());
        let last = self.sizes.as_ref().map_or(last_of(self.alphabet.len()), |sizes| {
            let lasts = language.listed(sizes.iter().copied().map(last_of));
            say!(language, "a cell's last symbol (in order: {lasts})"; "各格最后的符号（依次为 {lasts}）")
        });
        match self.wrap {
            true => say!(language, "after {last} comes {first}"; "{last} 之后回到 {first}"),
            false => {
                say!(language, "no move may push a cell past {first} or {last}"; "任何一格都不能越过 {first} 或 {last}")
            }
        }
    }

    fn rule_in_words(&self, rule: Rule, language: Language) -> String {
        let way = match self.rules.one_way {
            true => say!(language, "forward"; "向前"),
            false => say!(language, "forward (+) or back (-)"; "向前（+）或向后（-）"),
        };
        let blank = self.rules.blank.map(|blank| self.alphabet.name(blank)).unwrap_or_default();
        language.filled((rule.family().in_words)(&self.rules), &[("way", &way), ("blank", &blank)])
    }

    fn own_move_in_words(&self, own: &OwnMove, language: Language) -> String {
        if own.is_drawn() {
            return self.drawn_move_in_words(own, language);
        }
        let (name, place) = (&own.name, |cell| self.cell_said(cell, language));
        let takes = own.takes.iter().map(|&(to, from)| (place(to), place(from)));
        let takes = language.listed(
            takes.map(|(to, from)| say!(language, "{from} to {to}"; "格子 {from} 移到 {to}")),
        );
        let turns = own.turns.iter().map(|&(cell, by)| (place(cell), by));
        let turns = language.listed(
            turns.map(|(cell, by)| say!(language, "{cell} by {by:+}"; "格子 {cell} 转 {by:+}")),
        );
        let does = match (own.takes.is_empty(), own.turns.is_empty()) {
            (false, true) => say!(language, "carries {takes}"; "：{takes}"),
            (true, true) => say!(language, "changes nothing"; "不改变任何格子"),
            (true, false) => say!(language, "turns {turns}"; "：{turns}"),
            (false, false) => {
                say!(language, "carries {takes}, then turns {turns}"; "：{takes}，然后{turns}")
            }
        };
        let way = if own.one_way {
            say!(language, "; it cannot be made backward"; "；不能反向操作")
        } else {
            String::new()
        };
        say!(language, "move {name} {does}{way}"; "操作“{name}”{does}{way}")
    }
}

impl Lock {
    /// The lock's rules, a sentence each, in the user's own names.
    pub fn rules_in_words(&self) -> Vec<String> {
        self.rules_in(Language::English)
    }

    /// The same in a language.
    pub fn rules_in(&self, language: Language) -> Vec<String> {
        let rules = &self.rules;
        let families =
            rules.chosen().map(|rule| (self.rule_in_words(rule, language), rules.cost(rule)));
        let own = rules
            .own
            .iter()
            .take(SHOWN)
            .map(|own| (self.own_move_in_words(own, language), Some(own.cost)));
        let is_priced = self.costs().any(|cost| cost != 1);
        let priced = |(text, cost): (String, Option<u64>)| {
            cost.map(|cost| {
                if is_priced {
                    say!(language, "{text} (costs {cost})"; "{text}（代价 {cost}）")
                } else {
                    text
                }
            })
        };
        let mut lines: Vec<_> = families.chain(own).filter_map(priced).collect();
        if let Some(more @ 1..) = rules.own.len().checked_sub(SHOWN) {
            lines.push(say!(language, "and {more} more moves"; "另有 {more} 种操作"));
        }
        lines.extend(match self.layout.neighbours {
 Neighbours::King => Some(say!(language, "neighbours are a king's move apart"; "相邻指国际象棋中王走一步")),
 Neighbours::Knight => Some(say!(language, "neighbours are a knight's move apart"; "相邻指国际象棋中马走一步")),
 Neighbours::All => Some(say!(language, "any two cells are neighbours"; "任意两格都相邻")),
 _ => self.features.has(Feature::EdgeCosts).then(|| say!(language, "a swap along an edge with a cost of its own costs that"; "标有代价的连线，交换时按该代价计")),
});
        let by_driver = rules.links.chunk_by(|a, b| a.driver == b.driver);
        lines.extend(by_driver.map(|links| self.links_in_words(links, language)));
        lines.extend(self.features.has_turns().then(|| self.ends_in_words(language)));
        if rules.chosen().any(|rule| rule.family().needs_capacities)
            && let Some(sizes) = &self.sizes
        {
            let most =
                language.listed(sizes.iter().map(|size| self.alphabet.name(size - 1).into_owned()));
            lines.push(say!(language, "the cells are full at {most}"; "各格的容量依次为 {most}"));
        }
        for setting in rules.chosen().flat_map(|rule| rule.family().settings) {
            let chosen = setting.values.iter().find(|it| rules.setting(setting.key) == Some(it.0));
            lines.extend(chosen.map(|it| language.filled(it.1, &[])).filter(|it| !it.is_empty()));
        }
        if self.features.has(Feature::Slide) {
            lines.extend(rules.bends.then(|| say!(language, "slides of one piece in a row are one step"; "同一块连续滑动算一步")));
        }
        lines.extend(self.board_rules_in(language));
        lines.extend(self.query.goals.iter().flat_map(|goal| self.goal_in_words(goal, language)));
        if let Some(allowed) = &self.allowed {
            let patterns =
                language.listed(allowed.patterns.iter().map(|it| self.pattern_in_words(it)));
            lines.push(say!(language, "each move must lead to one of these: {patterns}"; "每次操作后必须是其中之一：{patterns}"));
        }
        if self.features.has(Feature::Forbidden) {
            let patterns = language
                .listed(self.forbidden.iter().map(|pattern| self.pattern_in_words(pattern)));
            lines.push(
                say!(language, "these must never show: {patterns}"; "不允许出现：{patterns}"),
            );
        }
        lines.extend(match self.objective() {
            Objective::Cost => None,
            Objective::Rounds => Some(say!(language, "take the fewest rounds of swaps that touch no cell twice"; "求最少的轮数：同一轮里的交换互不共用格子")),
            Objective::CostThenSteps => Some(say!(language, "of the cheapest plans, take the fewest steps"; "在代价最低的方案中，取步数最少的")),
            Objective::StepsThenCost => Some(say!(language, "take the fewest steps, then the least cost"; "先求步数最少，再求代价最低")),
        });
        lines
    }

    /// Why its rounds cannot be counted, if it asks for that.
    pub(crate) fn against_rounds(&self) -> Option<String> {
        let other = self.features.beyond(&[Feature::Swap, Feature::EdgeCosts]);
        let other = self.feature_in_words(other.filter(|_| self.objective() == Objective::Rounds)?);
        Some(format!("rounds are for a lock whose only rule is swap, but this one has {other}"))
    }

    /// Another lock that the user may have meant, as for a board that looks like the 8-puzzle.
    pub fn hint(&self) -> Option<&'static str> {
        let zero = self
            .alphabet
            .find("0")
            .filter(|_| self.features.0 == [Feature::Swap] && self.layout.is_grid())?;
        let is_tiled = self.layout.rows.min(self.columns()) > 1
            && (6..=64).contains(&self.cells())
            && self.query.start.contains(&zero)
            && set_of(&self.query.start).len() == self.cells();
        is_tiled.then_some("here any two neighbours may swap. If only 0 is to move, as in the 15-puzzle, use the lock 'tiles'")
    }
}

impl Alphabet {
    /// "1 to 9", or "red, green and blue".
    pub(super) fn in_words(&self, language: Language) -> String {
        let follows = |symbol| matches!((self.name(symbol - 1).as_bytes(), self.name(symbol).as_bytes()), ([a], [b]) if a + 1 == *b);
        if self.len() <= 3 || !(matches!(self, Self::Range { .. }) || (1..self.len()).all(follows))
        {
            return language.listed((0..self.len()).map(|symbol| self.name(symbol).into_owned()));
        }
        let (first, last) = (self.name(0), self.name(self.len() - 1));
        say!(language, "{first} to {last}"; "{first} 到 {last}")
    }
}
