// From text to a flat list of keys and values, through toml++.
#pragma once

#include <footwork/detail/platform.hpp>

#include <toml++/toml.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::toml {

/// The most brackets inside one another, and the most parts in a dotted key.
inline constexpr int max_nesting = 8;

/// Looks over each line before toml++ does. Its releases up to 3.4 recurse without a limit on a dotted key,
/// and assert on some misplaced brackets, malformed times of day and letters outside ASCII.
class Screen {
public:
    /// Cuts the comment off, so that it may be in any encoding. Returns what is wrong with the rest, or null.
    const char* pass(std::string& line) {
        parts_ = 1;
        const std::size_t start = line.find_first_not_of(" \t");
        if (open_.empty() && quotes_.empty() && start != std::string::npos && line[start] == '[' &&
            !starts_key(line, start + (line.compare(start, 2, "[[") == 0 ? 2 : 1))) {
            return "a table's name must follow its bracket, as in [walk]";
        }
        for (std::size_t i = 0; i < line.size(); ++i) {
            const char letter = line[i];
            if (!quotes_.empty()) {
                i = pass_in_string(line, i);
            } else if (letter == '#') {
                line.resize(i);
            } else if (letter == '"' || letter == '\'') {
                quotes_.assign(line.compare(i, 3, std::string(3, letter)) == 0 ? 3 : 1, letter);
                i += quotes_.size() - 1;
            } else if (is_time_at(line, i)) {
                i = hide_time(line, i);
            } else if (const char* fault = pass(letter)) {
                return fault;
            }
        }
        quotes_.resize(quotes_.size() == 3 ? 3 : 0); // Only three quotes go on to the next line.
        // Any letter outside ASCII that is left stands in quotes, and is no part of a valid name.
        std::replace_if(line.begin(), line.end(), outside_ascii, '?');
        return nullptr;
    }

private:
    static bool outside_ascii(char letter) {
        return static_cast<unsigned char>(letter) > '~';
    }

    static bool starts_key(const std::string& line, std::size_t from) {
        const std::size_t at = line.find_first_not_of(" \t", from);
        const char letter = at == std::string::npos ? ' ' : line[at];
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == '_' || letter == '-' || letter == '"' ||
               letter == '\'';
    }

    /// Whether this is the first colon of something like 07:30:00.
    static bool is_time_at(const std::string& line, std::size_t colon) {
        std::string shape = line[colon] == ':' && colon >= 2 ? line.substr(colon - 2, 8) : "";
        std::replace_if(
            shape.begin(), shape.end(), [](char c) { return c >= '0' && c <= '9'; }, '0');
        return shape == "00:00:00";
    }

    /// No setting takes a time of day, but a game's own table may hold one. A string of the same length
    /// stands in for it. Returns where that ends.
    static std::size_t hide_time(std::string& line, std::size_t colon) {
        const std::size_t start = line.find_last_not_of("0123456789Tt- ", colon - 1) + 1;
        const std::size_t end = std::min(line.find_first_not_of("0123456789:.+-Zz", colon), line.size());
        line.replace(start, end - start, std::string(end - start - 7, ' ') + "'hh:mm'");
        return end - 1;
    }

    /// Takes one letter, one escape or the closing quotes, and returns where that ends.
    std::size_t pass_in_string(const std::string& line, std::size_t i) {
        if (line.compare(i, quotes_.size(), quotes_) != 0) {
            return quotes_[0] == '"' && line[i] == '\\' ? i + 1 : i;
        }
        // Up to two quotes before the closing three are part of the string.
        const std::size_t end = std::min(line.find_first_not_of(quotes_[0], i), i + 5);
        i = quotes_.size() == 3 ? end - 1 : i;
        quotes_.clear();
        return i;
    }

    const char* pass(char letter) {
        if (outside_ascii(letter)) {
            return "only ASCII may stand outside comments and quotes; look for a curly quote or a special "
                   "space";
        }
        if (letter == ':') {
            return "a colon has no use here; write key = value, with a time in seconds";
        }
        if (letter == '[' || letter == '{') {
            open_ += letter == '[' ? ']' : '}';
        } else if (letter == ']' || letter == '}') {
            if (open_.empty() || open_.back() != letter) {
                return "a bracket is closed that was not opened";
            }
            open_.pop_back();
        }
        parts_ = letter == '=' || letter == ',' ? 1 : parts_ + static_cast<int>(letter == '.');
        return open_.size() > max_nesting || parts_ > max_nesting ? "nothing may be nested more than 8 deep"
                                                                  : nullptr;
    }

    /// The brackets that have yet to be closed.
    std::string open_{};
    /// Those that will close the present string.
    std::string quotes_{};
    int parts_ = 1;
};

/// After the byte-order mark, if there is one.
inline std::size_t start_of_text(std::string_view text) {
    return text.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0;
}

struct Entry {
    /// With its tables, such as "walk.quake.friction".
    std::string name;
    /// A table only if it is empty.
    const ::toml::node* value;
    std::size_t line;
};

class Document {
public:
    explicit Document(std::string_view text) {
        const std::string screened = screen(text);
        if (!fault.empty()) {
            return;
        }
#if TOML_EXCEPTIONS
        try {
            root_ = ::toml::parse(screened);
        } catch (const ::toml::parse_error& error) {
            refuse(error);
        }
#else
        if (::toml::parse_result parsed = ::toml::parse(screened)) {
            root_ = std::move(parsed).table();
        } else {
            refuse(parsed.error());
        }
#endif
        flatten();
    }

    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// The key that a line seems to set, for a line that could not be parsed.
    [[nodiscard]] std::string key_on(std::size_t line) const {
        const std::string& text = lines_[line - 1];
        const std::size_t end = text.find_first_of("=:");
        if (end == std::string::npos) {
            return trimmed(text);
        }
        std::string table;
        for (std::size_t i = 0; i + 1 < line; ++i) {
            const std::string header = trimmed(lines_[i]);
            if (header.size() > 2 && header.front() == '[' && header.back() == ']') {
                table = trimmed(header.substr(1, header.size() - 2)) + ".";
            }
        }
        return table + trimmed(text.substr(0, end));
    }

    /// Null if the file does not set it.
    [[nodiscard]] const Entry* find(const std::string& name) const {
        const auto entry =
            std::find_if(entries.begin(), entries.end(), [&](const Entry& e) { return e.name == name; });
        return entry == entries.end() ? nullptr : &*entry;
    }

    /// Where one of toml++'s positions is in the text. The Screen has left it one byte to a column.
    [[nodiscard]] std::size_t offset_of(::toml::source_position position) const {
        return line_starts_[position.line - 1] + position.column - 1;
    }

    /// In the order of the file.
    std::vector<Entry> entries{};
    /// Empty if the syntax is sound.
    std::string fault{};
    /// From 1.
    std::size_t fault_line = 0;

private:
    static std::string trimmed(const std::string& text) {
        const std::size_t first = text.find_first_not_of(" \t");
        return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
    }

    std::string screen(std::string_view text) {
        if (text.find('\0') != std::string_view::npos) {
            lines_.emplace_back();
            fault = "the file must be saved as UTF-8 text, not as UTF-16";
            fault_line = 1;
            return {};
        }
        Screen screen{};
        std::string screened;
        for (std::size_t start = start_of_text(text); start <= text.size();) {
            line_starts_.push_back(start);
            const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
            std::string& line = lines_.emplace_back(text.substr(start, end - start));
            if (const char* reason = screen.pass(line)) {
                fault = reason;
                fault_line = lines_.size();
                break;
            }
            screened += line + '\n';
            start = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
        }
        return screened;
    }

    void refuse(const ::toml::parse_error& error) {
        fault = error.description();
        fault_line = std::clamp<std::size_t>(error.source().begin.line, 1, lines_.size());
    }

    void flatten() {
        std::vector<Entry> tables{{"", &root_, 0}};
        while (!tables.empty()) {
            const Entry table = tables.back();
            tables.pop_back();
            for (const auto& [key, value] : *table.value->as_table()) {
                const Entry entry{table.name + std::string(key.str()), &value, key.source().begin.line};
                if (value.is_table() && !value.as_table()->empty()) {
                    tables.push_back({entry.name + ".", &value, entry.line});
                } else {
                    entries.push_back(entry);
                }
            }
        }
        std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
            return a.line != b.line ? a.line < b.line : a.name < b.name;
        });
    }

    std::vector<std::string> lines_{};
    std::vector<std::size_t> line_starts_{};
    ::toml::table root_{};
};

} // namespace detail::toml
} // namespace FOOTWORK_ISA
} // namespace footwork
