//! The causes and hints of errors. Names from the user's text come [quoted](super::quoted).

use super::phrases::{Language, counted, say};
use crate::model::Alphabet;

macro_rules! messages {
    ($language:ident; $($name:ident $({$($field:ident: $type:ty),*})? => ($($words:tt)*))*) => {
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub(crate) enum Message {
            /// One that is rare, or is the command's alone, and that no code looks into.
            English(String),
            $($name $({$($field: $type),*})?),*
        }

        impl Message {
            pub(super) fn said(&self, $language: Language) -> Option<String> {
                match self {
                    Self::English(text) => ($language == Language::English).then(|| text.clone()),
                    $(Self::$name $({$($field),*})? => Some(say!($language, $($words)*))),*
                }
            }
        }
    };
}

messages! { language;
    Misfit { engine: String, why: String } =>
        ("the {engine} engine does not fit this lock: {why}"; "引擎 {engine} 不适用于这把锁：{why}")
    UnknownSymbol { name: String, alphabet: Alphabet } =>
        ("{name} is not a symbol of this lock, which has {}", alphabet.in_words(language);
         "{name} 不是这把锁的符号，可用的是 {}", alphabet.in_words(language))
    OtherShape { found: [usize; 2], wanted: [usize; 2] } =>
        ("this has {}, but the start has {}", shape(*found, language), shape(*wanted, language);
         "这里是 {}，起始状态却是 {}", shape(*found, language), shape(*wanted, language))
    RaggedRow { row: usize, cells: usize, first: usize } =>
        ("row {row} has {}, but row 1 has {first}", counted(*cells, "cell");
         "第 {row} 行有 {cells} 格，第 1 行却有 {first} 格")
    EmptyState => ("it is empty: expected a state"; "这里是空的，请输入一个状态")
    EmptyCell => ("this cell is empty"; "这一格是空的")
    AnyInStart => ("the start cannot hold '?': only goals and forbidden patterns can";
        "起始状态不能含有“?”，只有目标和禁止的模式可以")
    WallMissing => ("the start has a wall here, and walls do not move"; "起始状态的这一格是墙，而墙不能移动")
    WallAdded => ("the start has no wall here, and walls do not move"; "起始状态的这一格不是墙，而墙不能移动")
    NoStart => ("the lock has no start"; "这把锁缺少起始状态（start）")
    NoGoal => ("the lock has no goal"; "这把锁缺少目标（goal）")
    NoMoves => ("the lock has no moves"; "这把锁没有任何操作")
    NoOrder => ("moves turn cells, but the order of the symbols is not given"; "操作会转动格子，但没有给出符号的顺序")
    SymbolTwice { name: String } => ("the symbol {name} is listed twice"; "符号 {name} 重复了")
    UnknownKey { name: String } => ("unknown key {name}"; "未知的键 {name}")
    UnknownRule { name: String } => ("unknown rule {name}"; "未知的规则 {name}")
    UnknownObjective { name: String } => ("unknown objective {name}"; "未知的优化目标 {name}")
    DuplicateKey => ("duplicate key"; "这个键重复了")
    NoCell { name: String, cells: usize } =>
        ("there is no cell {name}: the lock has {}", counted(*cells, "cell"); "没有格子 {name}：这把锁只有 {cells} 格")
    NotOneEach { key: &'static str, numbers: usize, cells: usize } =>
        ("'{key}' has {}, but the lock has {}", counted(*numbers, "number"), counted(*cells, "cell");
         "“{key}”有 {numbers} 个数，这把锁却有 {cells} 格")
    UnequalSizes { from: usize, to: usize } =>
        ("a move carries symbols from cell {from} to cell {to}, so their sizes must be equal";
         "有操作把符号从格子 {from} 移到 {to}，所以它们的符号数必须相同")
    NoHole { hole: char } => ("a pin cannot be in hole {hole}: a code counts the holes from 0 to 6";
        "锁销不能在第 {hole} 孔：代码中的孔位从 0 数到 6")
    NoHoles => ("expected a digit for each plate"; "每块滑板应有一位数字")
    SelfLink { cell: String } => ("{cell} cannot be linked to itself"; "{cell} 不能和自己联动")
    LinkTwice { cell: String } => ("this link to {cell} is given twice"; "与 {cell} 的这条联动写了两次")
    NoSign { cell: String } => ("the link to {cell} has no sign"; "与 {cell} 的联动缺少正负号")
    NoColon => ("expected ':' after the cell that is turned"; "主动格的字母后面应有“:”")
    NoLetter => ("expected a cell's letter"; "这里应是格子的字母")
    NotText { found: String } => ("expected text in quotes, found {found}"; "这里应是带引号的文本，却写成了 {found}")
    NotFlag { found: String } => ("expected true or false, found {found}"; "这里应是 true 或 false，却写成了 {found}")
    NotInRange { low: i64, high: i64, found: String } =>
        ("expected a whole number from {low} to {high}, found {found}"; "这里应是 {low} 到 {high} 之间的整数，却写成了 {found}")
    BadString { detail: String } => ("{detail}"; "文本的引号或转义有误（{detail}）")
    BadBareValue { detail: String } => ("{detail}"; "这不是数字，而文本必须加引号（{detail}）")
    Headings => ("this line looks like headings, but could be a row of the board"; "这一行像是表头，但也可能是棋盘的一行")
    SizeOrRow => ("this line looks like the size, but could be part of the state"; "这一行像是尺寸，但也可能是状态的一部分")
    MarkOrSymbol { mark: String } => ("{mark} could part rows or be a symbol"; "{mark} 可能用来分隔各行，也可能是一个符号")
    GapOrRows => ("this wider gap could part rows, or only cells"; "这个较宽的间隔可能分隔两行，也可能只分隔两格")
    TwoOrders { one: String, other: String } =>
        ("it is not clear whether {one} comes before {other}"; "无法确定 {one} 是否排在 {other} 之前")
    LookAlike { one: String, other: String } =>
        ("{one} and {other} would be two symbols, but may be meant as one"; "{one} 和 {other} 会被当作两个符号，但本意可能是同一个")
    RowsOrCells { word: String } => ("{word} could be a row or a cell"; "{word} 可能是一行，也可能是一格")
    NoSquare { cells: usize } =>
        ("one line of {} does not show the shape of the board", counted(*cells, "cell"); "一行 {cells} 格，看不出棋盘的形状")
    RowOrSquare { side: usize } =>
        ("this could be one row of {} or {side} rows of {side}", side * side;
         "这可能是一行 {} 格，也可能是 {side} 行 {side} 列", side * side)
    NoGap { blank: String } => ("the start has no empty cell: none shows {blank}"; "起始状态没有空位：没有一格是 {blank}")
    TwoGaps { blank: String, mark: String } =>
        ("both {blank} and {mark} could mark an empty cell"; "{blank} 和 {mark} 都可能表示空位")
    OnlyWalls { shown: String } =>
        ("'#' marks a wall, and every other cell shows {shown}"; "“#”表示墙，而其余每一格都是 {shown}")
    NoNumber { name: String } => ("{name} is no number, so it has no place in their order"; "{name} 不是数字，无法和其他数字一起排序")
    TileTwice { name: String } => ("the tile {name} stands twice"; "方块 {name} 出现了两次")
    TileMissing { name: String, missing: String } =>
        ("there is a tile {name}, but no tile {missing}"; "有方块 {name}，却没有方块 {missing}")
    PieceApart { name: String } => ("{name} names two pieces: its cells do not all touch"; "{name} 被用于两个棋子：它的格子没有连在一起")
    PieceBent { name: String } => ("the cells of {name} are not one straight line"; "{name} 的格子不在一条直线上")
    GoalHasMore { name: String, has: usize } =>
        ("the goal shows {name} in more cells than the start, which has {has}"; "目标中 {name} 的格数多于起始状态的 {has} 格")

    DidYouMean { word: String } => ("did you mean '{word}'?"; "是不是想写“{word}”？")
    ChooseFrom { known: String } => ("choose from: {known}"; "可选的有：{known}")
    CodesLookLike => ("codes look like 040615 A:C-;B:C+,D-"; "代码形如 040615 A:C-;B:C+,D-")
    LinksLookLike => ("links look like A:C-;B:C+,D-"; "联动形如 A:C-;B:C+,D-")
    WriteSign { cell: String } => ("write {cell}+ if it turns the same way, {cell}- if the other way";
        "同向写作 {cell}+，反向写作 {cell}-")
    PutSemicolon { cell: String } => ("put ';' before {cell}, to begin its own links"; "在 {cell} 前加“;”，另起它自己的联动")
    HolesFromOne => ("holes that count from 1 to 7 are the start of the lock 'plates'";
        "如果孔位是从 1 数到 7 的，请直接在“滑板”的起始状态中输入")
    GiveKey { key: &'static str } => ("add {key} = \"...\" to the lock file";
        "请在锁文件中加上 {key} = \"...\"")
    AddRules => ("add rules = [\"turn\"], [\"swap\"] or [\"press\"], or a [[move]]";
        "请加上 rules = [\"turn\"]、[\"swap\"] 或 [\"press\"]，或一个 [[move]]")
    AddSymbols => ("add a line such as symbols = \"0123456789\""; "请加上一行，例如 symbols = \"0123456789\"")
    DeleteLine => ("delete it, or if it is a row, put '/' between the rows in place of line breaks";
        "请删去这一行；如果它是棋盘的一行，请用“/”代替换行来分隔各行")
    PartRowsOrCells => ("put '/' between rows, or commas between cells"; "请用“/”分隔各行，或用逗号分隔各格")
    PartRows => ("put '/' between the rows, or after the only one"; "请用“/”分隔各行；如果只有一行，请在末尾加“/”")
    WriteGap { blank: String } => ("write {blank} in each empty cell"; "请在每个空位写 {blank}")
    WriteLit { alphabet: Alphabet } =>
        ("for a cell that is lit, write its symbol: this lock has {}", alphabet.in_words(language);
         "亮着的格子请写它的符号，可用的是 {}", alphabet.in_words(language))
    WriteGoal => ("if that is meant, write the goal out"; "如果本意如此，请完整写出目标")
    WriteOneWay => ("write each symbol in one way, or list them all under 'symbols'"; "同一个符号请用同一种写法，或在 symbols 中列出全部符号")
    NameEachPiece => ("give each piece a letter of its own"; "请给每个棋子各用一个字母")
    WriteAny => ("write '?' where any symbol will do"; "不限符号的格子请写“?”")
    CountFromOne => ("cells count from 1, so if yours count from 0, add 1 to each"; "格子从 1 开始编号；如果你是从 0 开始的，请给每个编号加 1")
    GiveOneEach => ("give one number a cell"; "每格应有一个数")
}

fn shape([rows, columns]: [usize; 2], language: Language) -> String {
    match rows {
        1 => say!(language, "{}", counted(columns, "cell"); "{columns} 格"),
        _ => say!(language, "{rows} rows of {columns}"; "{rows} 行 {columns} 列"),
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::English(String::new())
    }
}

impl<Text: Into<String>> From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::English(text.into())
    }
}
