//! Why a lock was not solved, and why a step is illegal.

use std::f64::consts::LOG10_2;

use super::phrases::{Language, counted, say};
use crate::model::{Barriers, Fault, Feature, Illegal, Obstacle, Puzzle, Reason};
use crate::run::Stop;

/// A witness is only of use whole, so this is generous.
const SHOWN_TERMS: usize = 200;

impl Puzzle {
    /// The reason of a report on this puzzle, as a clause in the user's own names.
    pub fn explain(&self, reason: &Reason, language: Language) -> String {
        match reason {
            Reason::Impossible(obstacle) => self.obstacle_in_words(obstacle, language),
            Reason::Stopped(stop) => stop.in_words(language),
        }
    }

    fn obstacle_in_words(&self, obstacle: &Obstacle, language: Language) -> String {
        let (name, place) =
            (|symbol| self.alphabet.name(symbol), |cell| self.cell_said(cell, language));
        let pattern = |index: usize| self.pattern_in_words(&self.forbidden[index]);
        match *obstacle {
            Obstacle::Count { symbol, has, needs, at_least } => {
                let (symbol, verb) = (
                    name(symbol),
                    say!(language, "{}", if at_least { "needs" } else { "has" }; "{}", if at_least { "需要" } else { "有" }),
                );
                say!(language, "the start has {has} of '{symbol}' and the goal {verb} {needs}"; "起始状态有 {has} 个“{symbol}”，目标却{verb} {needs} 个")
            }
            Obstacle::Unfilled { symbol, has, length } => {
                let symbol = name(symbol);
                say!(language, "the start has {has} of '{symbol}', but a row must end with {length} of one symbol"; "起始状态有 {has} 个“{symbol}”，而每行最后必须是 {length} 个相同的符号")
            }
            Obstacle::Total { has, least, most } => {
                let goal = match (least == most, has < least) {
                    (true, _) => say!(language, "has {least}"; "却有 {least}"),
                    (_, true) => say!(language, "needs {least}"; "却至少需要 {least}"),
                    _ => say!(language, "has room for {most}"; "却最多容纳 {most}"),
                };
                say!(language, "the start has {has} in all and the goal {goal}"; "起始状态的总量是 {has}，目标{goal}")
            }
            Obstacle::CutOff { cell, others, ref within } => {
                let (cell, within) = (place(cell), self.obstacle_in_words(within, language));
                say!(language, "cell {cell} and {} are cut off from the rest, and there {within}", counted(others, "other cell");
                    "格子 {cell} 和另外 {others} 格与其余部分不连通，在这一区域内，{within}")
            }
            Obstacle::FixedCell { cell, has, needs } => {
                let (cell, has, needs) = (place(cell), name(has), name(needs));
                say!(language, "no move changes cell {cell}, which shows {has} and must show {needs}";
                    "没有操作能改变格子 {cell}：它现在是 {has}，目标却是 {needs}")
            }
            Obstacle::InvariantSum { ref terms, modulus, needed } => {
                self.sum_in_words(terms, modulus, needed, language)
            }
            Obstacle::OnlyBackward(action) => {
                let action = self.move_in_words(action);
                say!(language, "only undoing '{action}' would do, and it cannot be made backward"; "必须反向执行“{action}”，而它不能反向操作")
            }
            Obstacle::StartForbidden(index) => {
                say!(language, "the start matches {}, which is forbidden", pattern(index); "起始状态属于被禁止的 {}", pattern(index))
            }
            Obstacle::GoalForbidden(index) => {
                say!(language, "the goal matches {}, which is forbidden", pattern(index); "目标属于被禁止的 {}", pattern(index))
            }
            Obstacle::Unequal(a, b) => {
                let (a, b) = (name(a), name(b));
                say!(language, "the start has both '{a}' and '{b}' in cells that no move turns"; "在不能转动的格子里，起始状态既有“{a}”又有“{b}”")
            }
            Obstacle::OddPermutation => {
                say!(language, "every move amounts to an even number of swaps, but the goal is an odd number away";
                "每次操作都相当于偶数次对换，达到目标却需要奇数次")
            }
            Obstacle::NoSuchPiece { ref cells } => {
                let cells = self.cells_said(cells, language);
                say!(language, "the stickers of a piece stay together, and the start lacks the piece that the goal has in {cells}";
                    "同一块上的贴纸不会分开，而起始状态缺少目标在{cells} 处的那一块")
            }
            Obstacle::OutsideGroup { ref faults } if faults.is_empty() => {
                say!(language, "the goal is not among the arrangements that the moves can make"; "目标不在这些操作能得到的排列之中")
            }
            Obstacle::OutsideGroup { ref faults } => {
                let faults = language
                    .listed(faults.iter().map(|fault| self.fault_in_words(fault, language)));
                say!(language, "the start has {faults}, which no moves can put right"; "起始状态有{faults}，任何操作都无法复原")
            }
            Obstacle::Unreachable => {
                say!(language, "the goal is not among the states that the moves can make"; "目标不在这些操作能得到的状态之中")
            }
            Obstacle::TileParity => {
                say!(language, "each slide swaps two cells and takes the blank one step, but of the swaps and the steps that the goal needs, one number is odd and the other even: it is as if two tiles had been swapped by hand";
                "每次滑动既是一次对换，也让空格走一步，而目标所需的对换次数与空格步数一奇一偶：相当于有两块被手动对换了")
            }
            Obstacle::OtherShape(piece) => {
                say!(language, "the goal draws the piece {} in another shape than it has", name(piece); "目标中 {} 的形状与起始状态不同", name(piece))
            }
            Obstacle::GoalNotAllowed => {
                say!(language, "the goal is not among the allowed states"; "目标不在允许的状态之中")
            }
            Obstacle::NoCounts => {
                say!(language, "no numbers of the moves add up to the change that the goal needs"; "无论各操作做几次，都凑不出目标所需的变化")
            }
            Obstacle::Stranded { symbol, ref cells } => {
                let symbol = name(symbol);
                let places = self.cells_said(cells, language);
                match cells.len() {
                    1 => {
                        say!(language, "no moves can bring the '{symbol}' in {places} to where the goal has one";
                        "任何操作都无法把{places} 处的“{symbol}”送到目标要求的位置")
                    }
                    _ => {
                        say!(language, "no moves can bring both of the '{symbol}' in {places} to where the goal has them";
                        "任何操作都无法把{places} 处的两个“{symbol}”都送到目标要求的位置")
                    }
                }
            }
            Obstacle::DeadEnds => {
                say!(language, "every way from the start runs into a dead end"; "从起始状态出发，每条路都是死路")
            }
            Obstacle::NoWayOut { states, barriers } => {
                match (states, barriers.in_words(language)) {
                    (1, None) => {
                        say!(language, "no move changes the start"; "没有操作能改变起始状态")
                    }
                    (1, Some(why)) => {
                        say!(language, "the lock is jammed at the start: every move {why}"; "锁一开始就卡住了：任何操作都会{why}")
                    }
                    (_, None) => {
                        say!(language, "the goal lies beyond all {states} states that the moves lead to"; "能到达的状态共 {states} 种，其中没有目标")
                    }
                    (_, Some(why)) => {
                        say!(language, "the goal lies beyond the {states} states that can be reached: every way on {why}";
                    "能到达的状态共 {states} 种，其中没有目标；再往下走都会{why}")
                    }
                }
            }
            Obstacle::NoWayIn { states, barriers } => {
                let few = say!(language, "the goal can be reached from only {}, and the start is not one", counted(states, "state");
                    "只有 {states} 种状态能到达目标，起始状态不在其中");
                match (states, barriers.in_words(language)) {
                    (0, _) => {
                        say!(language, "every state that matches the goal is forbidden"; "符合目标的状态全都被禁止")
                    }
                    (_, None) => few,
                    (1, Some(why)) => {
                        say!(language, "the goal is walled in: undoing any move from it {why}"; "目标被封死了：从目标倒退任何一次操作都会{why}")
                    }
                    (_, Some(why)) => {
                        say!(language, "{few}: every other way in {why}"; "{few}；其他走法都会{why}")
                    }
                }
            }
            Obstacle::MaxCost(most) => {
                say!(language, "no plan costs {most} or less"; "没有代价不超过 {most} 的方案")
            }
            Obstacle::EveryGoal(ref first) => {
                let first = self.obstacle_in_words(first, language);
                say!(language, "none of the goals can be reached; for the first, {first}"; "所有目标都无法达到；就第一个而言，{first}")
            }
        }
    }

    fn cells_said(&self, cells: &[usize], language: Language) -> String {
        let names = language.listed(cells.iter().map(|&cell| self.cell_said(cell, language)));
        say!(language, "cell{} {names}", if cells.len() == 1 { "" } else { "s" }; "格子 {names}")
    }

    /// Cubers call a piece of two twists an edge, and one of three a corner.
    fn fault_in_words(&self, fault: &Fault, language: Language) -> String {
        match fault {
            Fault::Twisted { cells, twists } => {
                let cells = self.cells_said(cells, language);
                match twists {
                    2 => {
                        say!(language, "one flipped edge (as if the piece in {cells} were put in the wrong way round)"; "一个棱块被单独翻转（相当于{cells} 处的块装反了）")
                    }
                    3 => {
                        say!(language, "one twisted corner (as if the piece in {cells} were turned in place)"; "一个角块被单独扭转（相当于{cells} 处的块被原地转动）")
                    }
                    _ => {
                        say!(language, "one twisted piece (as if that in {cells} were turned in place)"; "一块被单独扭转（相当于{cells} 处的块被原地转动）")
                    }
                }
            }
            Fault::Swapped(a, b) => {
                let [a, b] = [a, b].map(|cells| self.cells_said(cells, language));
                say!(language, "two pieces swapped (as if that in {a} had changed places with that in {b})"; "两块被单独对换（相当于{a} 与{b} 处的块互换）")
            }
        }
    }

    fn sum_in_words(
        &self,
        terms: &[(usize, i128)],
        modulus: i64,
        needed: i128,
        language: Language,
    ) -> String {
        let cells = language
            .listed_up_to(SHOWN_TERMS, terms.iter().map(|term| self.cell_said(term.0, language)));
        if let [(_, weight)] = terms {
            let turns = needed / weight;
            return say!(language, "cell {cells} only ever turns by a multiple of {modulus}, but it must turn by {turns}";
                "格子 {cells} 转过的位数总是 {modulus} 的倍数，目标却要求它转 {turns} 位");
        }
        if modulus == 2 && self.alphabet.len() == 2 {
            return say!(language, "every move switches an even number of the cells {cells}, but an odd number of them must change";
                "在 {cells} 这些格子中，每次操作都翻转偶数个，目标却要求改变奇数个");
        }
        let term = |(index, &(cell, weight)): (usize, &(usize, i128))| {
            let sign = if weight < 0 { " - " } else { [" + ", ""][usize::from(index == 0)] };
            let factor =
                if weight.abs() == 1 { String::new() } else { format!("{} x ", weight.abs()) };
            format!("{sign}{factor}[{}]", self.cell_said(cell, language))
        };
        let mut sum: String = terms.iter().enumerate().take(SHOWN_TERMS).map(term).collect();
        if let Some(more @ 1..) = terms.len().checked_sub(SHOWN_TERMS) {
            sum += &say!(language, " and {more} more terms"; "（另有 {more} 项）");
        }
        let kept = match modulus {
            0 => say!(language, "no move changes {sum}"; "任何操作都不改变 {sum}"),
            _ => {
                say!(language, "every move adds a multiple of {modulus} to {sum}"; "每次操作都使 {sum} 增加 {modulus} 的倍数")
            }
        };
        say!(language, "counting how far each [cell] has turned, {kept}, but the goal needs it to be {needed}";
            "用 [格子] 表示它转过的位数，{kept}，目标却要求它等于 {needed}")
    }

    pub(crate) fn illegal_in_words(&self, illegal: Illegal, language: Language) -> String {
        let place = |cell| self.cell_said(cell, language);
        match illegal {
            Illegal::NoCell(cell) => {
                let (number, cells) = (cell as u128 + 1, self.cells());
                say!(language, "there is no cell {number}: the lock has {}", counted(cells, "cell"); "没有格子 {number}：这把锁只有 {cells} 格")
            }
            Illegal::Wall(cell) => {
                say!(language, "cell {} is a wall", place(cell); "格子 {} 是墙", place(cell))
            }
            Illegal::NoRule(action) if action.label().is_err() => {
                say!(language, "the lock has no such move"; "这把锁没有这种操作")
            }
            Illegal::NoRule(action) => {
                say!(language, "the lock has no rule '{}'", self.move_name(action); "这把锁没有规则“{}”", self.move_name(action))
            }
            Illegal::NotNeighbours(a, b) => {
                say!(language, "cells {} and {} are not neighbours", place(a), place(b); "格子 {} 和 {} 不相邻", place(a), place(b))
            }
            Illegal::Backward => {
                say!(language, "this move cannot be made backward"; "这种操作不能反向进行")
            }
            Illegal::EndStop(cell, last) => {
                let (cell, last) = (place(cell), self.alphabet.name(last));
                say!(language, "it pushes cell {cell} past its end stop at {last}"; "这会把 {cell} 推过尽头（{last}）")
            }
            Illegal::Forbidden(index) => {
                let pattern = self.pattern_in_words(&self.forbidden[index]);
                say!(language, "it reaches {pattern}, which is forbidden"; "这会出现被禁止的 {pattern}")
            }
            Illegal::NoBlank => say!(language, "neither cell is blank"; "两格都不是空格"),
            Illegal::Idle => say!(language, "it changes nothing"; "这不会改变任何格子"),
            Illegal::Sideways => {
                say!(language, "this piece slides only along itself"; "这一块只能顺着自身方向滑动")
            }
            Illegal::OffBoard => say!(language, "it does not stay on the board"; "这会超出棋盘"),
            Illegal::Blocked(cell) => {
                say!(language, "cell {} is in the way", place(cell); "格子 {} 挡住了去路", place(cell))
            }
            Illegal::Mismatch(cell) => {
                say!(language, "the picture does not match at cell {}", place(cell); "图案在格子 {} 处不匹配", place(cell))
            }
            Illegal::NotShut => {
                say!(language, "the picture needs a way shut that is open"; "图案要求受阻的地方并没有受阻")
            }
            Illegal::NoPiece(row) => {
                say!(language, "row {} is empty", row + 1; "第 {} 行是空的", row + 1)
            }
            Illegal::NoRoom(row) => {
                say!(language, "row {} is full", row + 1; "第 {} 行已满", row + 1)
            }
            Illegal::WrongBase(row) => {
                say!(language, "this piece may not go onto the top of row {}", row + 1; "这个棋子不能放到第 {} 行顶上", row + 1)
            }
            Illegal::BadRules => Stop::BadRules.in_words(language),
            Illegal::NotAllowed => {
                say!(language, "it reaches a state that is not allowed"; "这会出现不被允许的状态")
            }
            Illegal::TooLong => {
                say!(language, "it repeats its move too often to be replayed"; "重复次数太多，无法重放")
            }
        }
    }
}

impl Barriers {
    fn in_words(self, language: Language) -> Option<String> {
        let past = self
            .end_stops
            .then(|| say!(language, "pushes a cell past an end stop"; "把某一格推过尽头"));
        let shows =
            self.forbidden.then(|| say!(language, "shows a forbidden state"; "出现被禁止的状态"));
        let leaves =
            self.allowed.then(|| say!(language, "leaves the allowed states"; "离开允许的状态"));
        past.into_iter()
            .chain(shows)
            .chain(leaves)
            .reduce(|a, b| say!(language, "{a} or {b}"; "{a}，或{b}"))
    }
}

impl Stop {
    /// As a clause.
    pub fn in_words(self, language: Language) -> String {
        match self {
            Self::Time => say!(language, "out of time budget"; "时间用完了"),
            Self::Memory => say!(language, "out of memory budget"; "内存用完了"),
            Self::Cancelled => say!(language, "interrupted"; "已中断"),
            Self::TooLarge { state_bits, is_exact, needed_bits, budget } => {
                let states = if state_bits < 40.0 {
                    format!("{:.0}", state_bits.exp2())
                } else {
                    scientific(state_bits)
                };
                let (needed, budget) = (size(needed_bits), size((budget as f64).log2()));
                let most = if is_exact {
                    say!(language, "its"; "共")
                } else {
                    say!(language, "up to"; "最多")
                };
                say!(language, "out of memory budget: {most} {states} states need about {needed}, and the budget is {budget}";
                    "内存不足：{most} {states} 种状态约需 {needed}，而上限是 {budget}")
            }
            Self::TooManyCombinations => {
                say!(language, "too many combinations to weigh"; "组合太多，无法逐一比较")
            }
            Self::Climbing { found } => {
                say!(language, "the space is too large to sweep, and climbing from the goal found {found} of the starts";
                "状态太多，无法遍历；从目标倒推只找到 {found} 个起始状态")
            }
            Self::Quick => say!(language, "no proof was asked for"; "未要求证明"),
            Self::Unconfirmed => {
                say!(language, "a solve does not confirm a generated start; please report this fault"; "生成的起始状态未通过求解复核，请报告此故障")
            }
            Self::BadRules => {
                say!(language, "automatic pictures clash, or never come to rest"; "自动图案互相冲突，或永不停止")
            }
            Self::NoEngine => {
                say!(language, "no engine fits such a lock"; "没有适用于这种锁的引擎")
            }
        }
    }
}

fn scientific(bits: f64) -> String {
    let digits = bits * LOG10_2;
    format!("{:.1}e{:.0}", 10_f64.powf(digits.fract()), digits.floor())
}

/// As `--memory` takes it.
fn size(bits: f64) -> String {
    let unit = (bits / 10.0) as usize;
    match ["", "K", "M", "G", "T", "P"].get(unit) {
        Some(&"") => format!("{:.0} bytes", bits.exp2()),
        Some(letter) => format!("{:.1}{letter}", (bits - 10.0 * unit as f64).exp2()),
        None => format!("{} bytes", scientific(bits)),
    }
}

impl Puzzle {
    /// After "it does not take".
    pub(crate) fn feature_in_words(&self, feature: Feature) -> String {
        let mut families = self.rules.chosen().map(|rule| rule.family());
        match families.find(|family| family.feature == feature) {
            Some(family) => family.called.map_or(format!("the rule {}", family.name), String::from),
            None => feature.in_words().into(),
        }
    }
}

impl Feature {
    fn in_words(self) -> &'static str {
        match self {
            Self::EdgeCosts => "edges with costs",
            Self::Links => "links",
            Self::OwnTurns => "moves of your own that turn cells",
            Self::OwnCarries => "moves of your own that carry symbols",
            Self::OwnIdles => "moves of your own",
            Self::OneWay => "one-way moves",
            Self::EndStops => "end stops",
            Self::Forbidden => "forbidden states",
            Self::BlankSwap => "swaps that need a blank",
            Self::Shapeless => "pieces that slide in millions of ways",
            Self::Pictures => "picture moves",
            Self::Allowed => "a list of allowed states",
            #[cfg(test)]
            Self::Undeclared => "an undeclared kind of move",
            _ => "one of its rules",
        }
    }
}
