// The checker of Luogu P1225: any shortest plan of swaps passes. It solves the input itself, so a
// wrong answer file is a failure of the setter's. It needs C++11 and nothing else.
//
// No message repeats a contestant's text, since judges read commands in a checker's messages.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

// In the order of testlib's exit codes.
enum Verdict { RIGHT, WRONG, MALFORMED, FAILED };

struct Ruling {
  Verdict verdict;
  std::string why;
};

// A bit a cell, in reading order.
struct Boards {
  unsigned start, goal;
};

static const std::size_t MOST_BYTES = 256 << 20, MOST_MOVES = 1 << 16;

// Without a byte order mark or a final Ctrl-Z, and with a byte for each character of UTF-16.
static std::string plain(std::string bytes) {
  const auto starts = [&](const char *mark) { return bytes.rfind(mark, 0) == 0; };
  if (starts("\xef\xbb\xbf")) {
    bytes.erase(0, 3);
  } else if (starts("\xff\xfe") || starts("\xfe\xff")) {
    const int low = starts("\xfe\xff");
    std::string narrow;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
      narrow += at + 1 < bytes.size() && !bytes[at + 1 - low] ? bytes[at + low] : '?';
    }
    bytes.swap(narrow);
  }
  if (!bytes.empty() && bytes.back() == '\x1a') bytes.pop_back();
  return bytes;
}

static bool read_text(std::FILE *file, std::string &text) {
  if (!file) return false;
  char block[4096];
  while (const std::size_t count = std::fread(block, 1, sizeof block, file)) {
    if (text.size() + count > MOST_BYTES) return false;
    text.append(block, count);
  }
  text = plain(std::move(text));
  return !std::ferror(file);
}

// It stops when there are too many for any plan.
static std::vector<std::string> words_of(const std::string &text, const std::string &gaps) {
  std::vector<std::string> words;
  std::size_t at = text.find_first_not_of(gaps);
  while (at != std::string::npos && words.size() <= MOST_MOVES + 2) {
    const std::size_t end = text.find_first_of(gaps, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(gaps, end);
  }
  return words;
}

static bool consists_of(const std::string &word, const char *characters) {
  return word.find_first_not_of(characters) == std::string::npos;
}

// With no plus sign and no leading zero.
static bool is_number(const std::string &word) {
  const std::string digits = word.substr(word[0] == '-');
  return word == "0" || (!digits.empty() && digits[0] != '0' && consists_of(digits, "0123456789"));
}

static bool read_boards(const std::vector<std::string> &words, Boards &boards) {
  std::string cells;
  for (const std::string &word : words) {
    const bool is_row = word.size() == 4 && cells.size() % 4 == 0;
    if (!(is_row || word.size() == 1) || !consists_of(word, "01")) return false;
    cells += word;
  }
  if (cells.size() != 32) return false;
  for (int cell = 0; cell < 16; cell++) {
    boards.start |= unsigned(cells[cell] - '0') << cell;
    boards.goal |= unsigned(cells[16 + cell] - '0') << cell;
  }
  return true;
}

static bool are_neighbours(int a, int b) {
  return std::abs(a / 4 - b / 4) + std::abs(a % 4 - b % 4) == 1;
}

static unsigned swapped(unsigned board, int a, int b) {
  return ((board >> a ^ board >> b) & 1) ? board ^ (1u << a | 1u << b) : board;
}

// By breadth-first search; -1 if there is no plan.
static int fewest_swaps(const Boards &boards) {
  std::vector<int> distance(1 << 16, -1);
  std::vector<unsigned> queue(1, boards.start);
  distance[boards.start] = 0;
  for (std::size_t at = 0; at < queue.size(); at++) {
    for (int a = 0; a < 16; a++) {
      for (int b : {a + 1, a + 4}) {
        if (b >= 16 || !are_neighbours(a, b)) continue;
        const unsigned next = swapped(queue[at], a, b);
        if (distance[next] >= 0) continue;
        distance[next] = distance[queue[at]] + 1;
        queue.push_back(next);
      }
    }
  }
  return distance[boards.goal];
}

static Ruling grade(const Boards &boards, int fewest, const std::vector<std::string> &words) {
  if (words.empty() || !is_number(words[0])) {
    return {MALFORMED, "the number of moves must come first"};
  }
  const std::size_t moves = words.size() - 1;
  if (moves > MOST_MOVES + 1) return {MALFORMED, "the plan does not end"};
  for (std::size_t move = 1; move <= moves; move++) {
    if (words[move].size() != 4 || !consists_of(words[move], "1234")) {
      return {MALFORMED, "move " + std::to_string(move) + " is not four digits from 1 to 4"};
    }
  }
  const std::string length = std::to_string(moves);
  if (words[0] != length) return {WRONG, "the count is not the plan's length of " + length};
  unsigned board = boards.start;
  for (std::size_t move = 1; move <= moves; move++) {
    const std::string &word = words[move];
    const int a = 4 * (word[0] - '1') + word[1] - '1', b = 4 * (word[2] - '1') + word[3] - '1';
    if (!are_neighbours(a, b)) {
      return {WRONG, "move " + std::to_string(move) + " is illegal: its cells are not neighbours"};
    }
    board = swapped(board, a, b);
  }
  if (board != boards.goal) return {WRONG, "the plan fails: it does not end at the goal"};
  if (int(moves) > fewest) {
    return {WRONG, "the plan's length is " + length + ", but " + std::to_string(fewest) + " will do"};
  }
  return {RIGHT, "a shortest plan, of length " + length};
}

static Ruling rule(std::FILE *input_file, std::FILE *output_file, std::FILE *answer_file) {
  // A program that prints commas would fail at the judge, but a setter's files may have them.
  const std::string spaces = " \t\n\f\r", gaps = spaces + "\v,;";
  std::string input, output, answer;
  if (!read_text(input_file, input)) return {FAILED, "cannot read the input file"};
  if (!read_text(answer_file, answer)) return {FAILED, "cannot read the answer file"};
  if (!read_text(output_file, output)) return {MALFORMED, "the output is missing or too large"};
  Boards boards = {0, 0};
  if (!read_boards(words_of(input, gaps), boards)) {
    return {FAILED, "the input file is not eight rows of four digits 0 and 1"};
  }
  const int fewest = fewest_swaps(boards);
  if (fewest < 0) return {FAILED, "the input file's boards have unequal numbers of ones"};
  const std::vector<std::string> key = words_of(answer, gaps);
  const bool is_count_alone = key.size() == 1 && key[0] == std::to_string(fewest);
  const Ruling of_answer = grade(boards, fewest, key);
  if (!is_count_alone && of_answer.verdict != RIGHT) {
    return {FAILED, "in the answer file, " + of_answer.why};
  }
  return grade(boards, fewest, words_of(output, spaces));
}

static std::FILE *opened(const std::string &path) { return std::fopen(path.c_str(), "rb"); }

static std::string line_of(const Ruling &ruling) {
  static const char *const PREFIXES[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  return PREFIXES[ruling.verdict] + ruling.why + "\n";
}

static Verdict tell(const Ruling &ruling) {
  std::fputs(line_of(ruling).c_str(), stderr);
  return ruling.verdict;
}

static Verdict tell(const Ruling &ruling, const std::string &path, const std::string &report) {
  std::FILE *file = std::fopen(path.c_str(), "w");
  if (!file) return tell({FAILED, "cannot write the report"});
  const bool is_written = std::fputs(report.c_str(), file) >= 0;
  if (std::fclose(file) != 0 || !is_written) return tell({FAILED, "cannot write the report"});
  return tell(ruling);
}

#ifdef KATTIS_PROTOCOL

int main(int argc, char **argv) {
  if (argc < 4) return tell({FAILED, "usage: INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT"});
  const Ruling ruling = rule(opened(argv[1]), stdin, opened(argv[2]));
  static const int CODES[] = {42, 43, 43, FAILED};
  return CODES[tell(ruling, std::string(argv[3]) + "/judgemessage.txt", line_of(ruling))];
}

#else

static std::string xml_of(const Ruling &ruling) {
  static const char *const OUTCOMES[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  return std::string("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"") +
         OUTCOMES[ruling.verdict] + "\">" + ruling.why + "</result>\n";
}

int main(int argc, char **argv) {
  std::vector<std::string> files;
  bool is_xml = false, is_misused = false;
  for (int at = 1; at < argc; at++) {
    const std::string word = argv[at];
    if (word == "--testset" || word == "--group") {
      is_misused |= ++at == argc;
    } else if (word == "-appes" || word == "-APPES") {
      is_xml = true;
    } else {
      is_misused |= word[0] == '-';
      files.push_back(word);
    }
  }
  if (is_misused || files.size() < (is_xml ? 4u : 3u) || files.size() > 4) {
    return tell({FAILED, "usage: INPUT OUTPUT ANSWER [REPORT [-appes]]"});
  }
  const Ruling ruling = rule(opened(files[0]), opened(files[1]), opened(files[2]));
  if (files.size() == 3) return tell(ruling);
  return tell(ruling, files[3], is_xml ? xml_of(ruling) : line_of(ruling));
}

#endif
