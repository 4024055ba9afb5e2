#include "formats/text/text.hpp"

#include <array>
#include <cstring>

#include "formats/text/characters.hpp"

namespace gridwave::formats {
namespace {

constexpr int kKeepCharacter = -1, kDropCharacter = 0;

// The ASCII character that was meant.
int plain_form(char32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E) return int(code - 0xFF01 + '!');
  if (code >= 0x2000 && code <= 0x200A) return ' ';
  switch (code) {
    case 0xA0:
    case 0x202F:
    case 0x3000: return ' ';
    case 0x85:
    case 0x2028:
    case 0x2029: return '\n';
    case U'。':
    case U'｡':
    case U'·':
    case U'・': return '.';
    case U'、': return ',';
    case U'−':
    case U'–': return '-';
    case U'‘':
    case U'’': return '\'';
    case U'“':
    case U'”': return '"';
    case U'【': return '[';
    case U'】': return ']';
    case U'×': return 'x';
    // Marks of no width: joiners, directions, a stray byte-order mark, and the choice of an emoji's style.
    case 0x200B:
    case 0x200C:
    case 0x200D:
    case 0x200E:
    case 0x200F:
    case 0x2060:
    case 0xFE0E:
    case 0xFE0F:
    case 0xFEFF: return kDropCharacter;
    default: return kKeepCharacter;
  }
}

void use_plain_forms(std::string& bytes, const Progress& progress) {
  Pulse pulse(progress, bytes.size());
  std::size_t kept = 0;
  for (std::string_view rest = bytes; !rest.empty();) {
    const Character character = first_character(rest);
    const std::size_t size = character.size > 1 ? character.size : ascii_length(rest.substr(0, 1 << 18));
    const int plain = plain_form(character.code);
    if (plain == kKeepCharacter) {
      if (&bytes[kept] != rest.data()) std::memmove(&bytes[kept], rest.data(), size);
      kept += size;
    } else if (plain != kDropCharacter) {
      bytes[kept++] = char(plain);
    }
    rest.remove_prefix(size);
    pulse.advance(size);
  }
  bytes.resize(kept);
}

// A heading is made of these words, and needs one that is not filler.
enum class HeadingRole { filler, input, output };
struct HeadingWord {
  std::string_view word;
  HeadingRole role;
};
constexpr std::array<HeadingWord, 17> kHeadingWords = {{
    {"input", HeadingRole::input},
    {"sample", HeadingRole::input},
    {"example", HeadingRole::input},
    {"输入", HeadingRole::input},
    {"样例", HeadingRole::input},
    {"示例", HeadingRole::input},
    {"輸入", HeadingRole::input},
    {"入力例", HeadingRole::input},
    {"output", HeadingRole::output},
    {"输出", HeadingRole::output},
    {"輸出", HeadingRole::output},
    {"出力例", HeadingRole::output},
    {"copy", HeadingRole::filler},
    {"expected", HeadingRole::filler},
    {"复制", HeadingRole::filler},
    {"数据", HeadingRole::filler},
    {"範例", HeadingRole::filler},
}};

const HeadingWord* heading_word(std::string_view text) {
  for (const HeadingWord& entry : kHeadingWords)
    if (starts_with_word(text, entry.word)) return &entry;
  return nullptr;
}

struct Heading {
  std::size_t size = 0;  // 0 if there is none
  bool output = false;
};

// The heading that starts a line. A number is part of it in "Sample Input 1", but is data in "Input: 1".
Heading heading_of(std::string_view line) {
  const auto past = [&](std::size_t at, std::string_view set) {
    return std::min(line.find_first_not_of(set, at), line.size());
  };
  std::size_t end = 0, at = past(0, " \t#*[(<=-");
  HeadingRole role = HeadingRole::filler;
  while (const HeadingWord* entry = heading_word(line.substr(at))) {
    role = std::max(role, entry->role);
    end = at + entry->word.size();
    const std::size_t after_number = past(past(past(end, " \t#"), "0123456789"), " \t*=-");
    if (after_number == line.size() || is_one_of(line[after_number], ":])>") || heading_word(line.substr(after_number)))
      end = past(after_number, ":])>");
    if (past(end, " \t*") == line.size()) end = line.size();
    at = past(end, " \t");
  }
  const bool inside_word = end > 0 && end < line.size() && is_letter(line[end - 1]) && is_letter(line[end]);
  if (role == HeadingRole::filler || inside_word) return {};
  return {end, role == HeadingRole::output};
}

// No heading is longer than this, so a long row is not searched.
std::string_view start_of_line(std::string_view bytes, std::size_t at) {
  const std::string_view start = bytes.substr(at, 100);
  return start.substr(0, start.find('\n'));
}

std::int64_t line_of(const Text& text, std::size_t at) {
  return 1 + std::count(text.bytes.begin(), text.bytes.begin() + std::ptrdiff_t(at), '\n');
}

void drop_input_headings(Text& text) {
  std::size_t at = 0;
  for (int dropped = 0; dropped < 8; ++dropped) {
    at = text.bytes.find_first_not_of(" \t\n", at);
    if (at == std::string::npos) return;
    const std::string_view line = start_of_line(text.bytes, at);
    const std::size_t size = line.starts_with("```") ? ascii_length(line) : heading_of(line).size;
    if (size == 0) return;
    text.note_at(line_of(text, at), "skipped the heading " + quote(trim(line.substr(0, size))));
    text.bytes.erase(at, size);
  }
}

// A sample is often pasted with its answer. Samples are short, so long text is not searched.
void drop_pasted_output(Text& text) {
  if (text.bytes.size() > 1 << 16) return;
  const std::size_t first = text.bytes.find_first_not_of(" \t\n");
  if (first == std::string::npos) return;
  for (std::size_t at = first + 1; at < text.bytes.size(); ++at) {
    if (!is_blank(text.bytes[at - 1])) continue;
    const std::string_view line = start_of_line(text.bytes, at);
    // Within a line, the signs that could decorate a heading are cells.
    if (text.bytes[at - 1] != '\n' && !heading_word(line.substr(line.starts_with('[') ? 1 : 0))) continue;
    const Heading heading = line.starts_with("```") ? Heading{3, true} : heading_of(line);
    if (!heading.output) continue;
    text.note_at(line_of(text, at), "skipped " + quote(trim(line.substr(0, heading.size))) + " and all after it");
    text.bytes.resize(at);
  }
}

}  // namespace

std::string Input::option(const std::string& key, const std::string& value) const {
  if (!from_command) return value.empty() ? "the option " + key : key + "=" + value;
  return "--" + key + (value.empty() ? "" : value.starts_with('-') ? "=" : " ") + value;
}

void Input::fail(const std::string& message, Error::Kind kind) const { throw Error(name + ": " + message, kind); }

void Input::fail_at(std::int64_t line, const std::string& message, Error::Kind kind) const {
  throw Error(name + ":" + std::to_string(line) + ": " + message, kind);
}

Text::Text(Input input, const Progress& progress) : Input(std::move(input)) {
  decode(*this, progress);
  use_plain_forms(bytes, progress);
  drop_input_headings(*this);
  drop_pasted_output(*this);
}

void Text::note_at(std::int64_t line, const std::string& message) {
  notes.push_back(name + ":" + std::to_string(line) + ": " + message);
}

Shape checked_shape(const Input& input, const std::vector<std::int64_t>& sides) {
  try {
    return sides.size() == 2 ? Shape(sides[0], sides[1]) : Shape(sides[0], sides[1], sides[2]);
  } catch (const Error& error) {
    input.fail(error.what(), error.kind());
  }
}

}  // namespace gridwave::formats
