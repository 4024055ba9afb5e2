// From a file's bytes to UTF-8 with plain line ends.
#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>
#include <type_traits>

#include "formats/text/characters.hpp"
#include "formats/text/text.hpp"

namespace gridwave::formats {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::string_view mark;
  const char* name;
};

// UTF-32LE comes before UTF-16LE, whose mark begins its own.
constexpr std::array kMarkedEncodings = {Encoding{"\xFF\xFE\0\0"sv, "UTF-32LE"}, Encoding{"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                         Encoding{"\xFF\xFE", "UTF-16LE"}, Encoding{"\xFE\xFF", "UTF-16BE"},
                                         Encoding{"\xEF\xBB\xBF", "UTF-8"}};

// ASCII, punctuation, blocks and full-width forms: what most of a typed grid is made of.
bool is_usual_unit(unsigned unit) {
  const unsigned page = unit >> 8;
  return (page == 0 && (unit >= ' ' || is_blank(char(unit)))) || page == 0x25 || page == 0x30 ||
         (unit > 0xFF00 && unit < 0xFF62);
}

// No 8-bit text has a byte 0, and hardly any has 255; UTF-16 has them in most characters.
const char* unmarked_utf16(std::string_view bytes) {
  const std::string_view sample = bytes.substr(0, 4096);
  if (bytes.size() % 2 != 0 || sample.find_first_of("\0\xFF"sv) == std::string_view::npos) return nullptr;
  std::size_t little = 0, big = 0;
  for (std::size_t at = 0; at < sample.size(); at += 2) {
    const unsigned first = byte_of(sample[at]), second = byte_of(sample[at + 1]);
    little += is_usual_unit(second << 8 | first) ? 1 : 0;
    big += is_usual_unit(first << 8 | second) ? 1 : 0;
  }
  if (4 * std::max(little, big) < sample.size()) return nullptr;
  return little >= big ? "UTF-16LE" : "UTF-16BE";
}

bool is_utf8(std::string_view bytes, const Progress& progress) {
  Pulse pulse(progress, bytes.size());
  while (!bytes.empty()) {
    const std::size_t size = is_ascii(bytes[0]) ? ascii_length(bytes.substr(0, 1 << 18)) : first_character(bytes).size;
    if (size == 0) return false;
    bytes.remove_prefix(size);
    pulse.advance(size);
  }
  return true;
}

// False, with the bytes unchanged, if they are not in that encoding.
bool convert_to_utf8(std::string& bytes, const char* encoding, const Progress& progress) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return false;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

  Pulse pulse(progress, bytes.size());
  std::string converted, piece(1 << 14, '\0');
  converted.reserve(bytes.size());
  char* from = bytes.data();
  for (std::size_t left = bytes.size(); left > 0;) {
    // A quarter of the room is taken at a time, so that the output always fits.
    const std::size_t taken = std::min(left, piece.size() / 4);
    std::size_t unread = taken, room = piece.size();
    char* to = piece.data();
    const bool stopped = iconv(converter.get(), &from, &unread, &to, &room) == std::size_t(-1);
    if (stopped && (errno != EINVAL || taken == left)) return false;
    converted.append(piece.data(), to);
    left -= taken - unread;
    pulse.advance(taken - unread);
  }
  bytes = std::move(converted);
  return true;
}

void recode(Input& input, const Progress& progress) {
  std::string& bytes = input.bytes;
  for (const Encoding& encoding : kMarkedEncodings) {
    if (!std::string_view(bytes).starts_with(encoding.mark)) continue;
    bytes.erase(0, encoding.mark.size());
    // An 8-bit Ctrl-Z may have been added to wide text.
    if (bytes.size() % 2 != 0 && bytes.back() == '\x1A') bytes.pop_back();
    if (encoding.name == "UTF-8"sv ? is_utf8(bytes, progress) : convert_to_utf8(bytes, encoding.name, progress)) return;
    input.fail("this starts as " + std::string(encoding.name) + " text, but is cut short or damaged");
  }
  if (const char* wide = unmarked_utf16(bytes); wide != nullptr && convert_to_utf8(bytes, wide, progress)) return;
  if (is_utf8(bytes, progress) || convert_to_utf8(bytes, "GB18030", progress)) return;
  if (!convert_to_utf8(bytes, "WINDOWS-1252", progress))
    input.fail("this is not text in UTF-8, UTF-16 or GBK, nor any other format that gridwave reads");
}

// CR LF, a lone CR and the CR CR LF of a file converted twice each end one line.
void unify_line_ends(std::string& bytes, const Progress& progress) {
  Pulse pulse(progress, bytes.size());
  std::size_t kept = bytes.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < bytes.size();) {
    const std::string_view rest = std::string_view(bytes).substr(at + 1);
    const std::size_t size = std::min(rest.find('\r'), rest.size());
    if (!rest.starts_with('\n') && !rest.starts_with("\r\n")) bytes[kept++] = '\n';
    std::memmove(&bytes[kept], rest.data(), size);
    kept += size;
    at += size + 1;
    pulse.advance(size + 1);
  }
  bytes.resize(kept);
}

void drop_closing_ctrl_z(std::string& bytes) {
  const std::size_t last = bytes.find_last_not_of("\x1A \t\n");
  const std::size_t found = bytes.find('\x1A', last == std::string::npos ? 0 : last);
  if (found != std::string::npos) bytes.resize(found);
}

}  // namespace

void decode(Input& input, const Progress& progress) {
  recode(input, progress);
  if (input.bytes.find('\0') != std::string::npos)
    input.fail("this is binary data, not text or any other format that gridwave reads");
  unify_line_ends(input.bytes, progress);
  drop_closing_ctrl_z(input.bytes);
}

}  // namespace gridwave::formats
