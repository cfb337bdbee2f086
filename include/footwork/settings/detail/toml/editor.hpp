// Changes values in the text of a tuning file, and leaves every other byte alone. It parses nothing itself:
// toml++ says where each value is, and whether a new key has landed in the right table.
#pragma once

#include <footwork/settings/detail/toml/parse.hpp>
#include <footwork/settings/detail/toml/reader.hpp>
#include <footwork/settings/detail/toml/writer.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::toml {

/// The text must be sound.
class Editor {
public:
    explicit Editor(std::string_view sound_text) : text{sound_text} {
        const std::size_t end = text.find_first_of("\r\n");
        if (end != std::string::npos) {
            line_end_ = text.substr(end, text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
        }
    }

    /// Sets each of the settings in which `wanted` differs from `present`.
    template <class Settings>
    void change(const Settings& present, const Settings& wanted) {
        std::vector<std::string> values;
        footwork::for_each_setting(present, [&](const Setting& setting, const auto& field) {
            values.push_back(spell(setting, field));
        });
        std::size_t i = 0;
        footwork::for_each_setting(wanted, [&](const Setting& setting, const auto& field) {
            this->change(setting.name, values[i++], spell(setting, field));
        });
    }

    void change(const std::string& name, const std::string& present, const std::string& wanted) {
        if (wanted == present) {
            return;
        }
        const Document document{text};
        if (const Entry* entry = document.find(name)) {
            replace(document, *entry->value, wanted);
        } else {
            add(document, name, wanted);
        }
    }

    /// Axes are one name if the file has no table of them, and they have a name.
    void change_axes(const Axes& present, const Axes& wanted) {
        const auto in_table = [](const Entry& entry) {
            return starts_with(entry.name, "axes.") || (entry.name == "axes" && entry.value->is_table());
        };
        const Document document{text};
        Axes base = present;
        if (std::none_of(document.entries.begin(), document.entries.end(), in_table)) {
            const int index = index_of(wanted);
            change(axes_key.name, spell(axes_key, index_of(present)),
                   index >= 0 ? spell(axes_key, index) : "{}");
            base = index >= 0 ? wanted : Axes{};
        }
        change_axis("axes.forward", base.forward, wanted.forward);
        change_axis("axes.right", base.right, wanted.right);
        change_axis("axes.up", base.up, wanted.up);
        change(yaw_key.name, spell(yaw_key, base.yaw_turns), spell(yaw_key, wanted.yaw_turns));
        change(side_on_key.name, spell(side_on_key, base.side_on), spell(side_on_key, wanted.side_on));
    }

    std::string text;

private:
    void replace(const Document& document, const ::toml::node& value, const std::string& spelling) {
        const std::size_t begin = document.offset_of(value.source().begin);
        text.replace(begin, document.offset_of(value.source().end) - begin, spelling);
    }

    /// One number at a time, since there may be comments between them.
    void change_axis(const std::string& name, Vec3 present, Vec3 wanted) {
        const Document document{text};
        const Entry* entry = document.find(name);
        if (entry == nullptr) {
            return change(name, spell(present), spell(wanted));
        }
        const float before[] = {present.x, present.y, present.z};
        const float after[] = {wanted.x, wanted.y, wanted.z};
        for (std::size_t i = 3; i-- > 0;) {
            if (!same_bits(before[i], after[i])) {
                replace(document, (*entry->value->as_array())[i], exact_digits(after[i]));
            }
        }
    }

    /// Keeps the insertion if the file then sets `name`.
    bool try_insert(std::size_t offset, const std::string& more, const std::string& name) {
        std::string changed = text;
        changed.insert(offset, more);
        const bool sets = Document{changed}.find(name) != nullptr;
        text = sets ? std::move(changed) : text;
        return sets;
    }

    /// On the line after `entry`, or beside it in its braces, and indented as it is. The key is as short as
    /// that place allows.
    bool try_after(const Document& document, const Entry& entry, const std::string& name,
                   const std::string& value) {
        const std::size_t end = document.offset_of(entry.value->source().end);
        const std::size_t end_of_line = std::min(text.find_first_of("\r\n", end), text.size());
        const std::size_t line = document.offset_of({static_cast<::toml::source_index>(entry.line), 1});
        const std::string new_line =
            line_end_ + text.substr(line, text.find_first_not_of(" \t", line) - line);
        for (std::size_t dot = name.size(); dot != std::string::npos;) {
            dot = name.rfind('.', dot - 1);
            const std::string pair = name.substr(dot + 1).append(" = ").append(value);
            if (try_insert(end, ", " + pair, name) || try_insert(end - 1, pair, name) ||
                try_insert(end_of_line, new_line + pair, name)) {
                return true;
            }
        }
        return false;
    }

    /// After the comments at the top, if a blank line parts them from the rest. Otherwise they are about
    /// that.
    [[nodiscard]] std::size_t end_of_title() const {
        std::size_t at = start_of_text(text);
        while (text.compare(at, 1, "#") == 0 && text.find(line_end_, at) != std::string::npos) {
            at = text.find(line_end_, at) + line_end_.size();
        }
        const bool parted = at == text.size() || text.compare(at, line_end_.size(), line_end_) == 0;
        return parted ? at : start_of_text(text);
    }

    /// With the other keys of its table, or else under a new heading. TOML forbids that for a table that
    /// dotted keys or braces have made, and then the key goes beside one of those.
    void add(const Document& document, const std::string& name, const std::string& value) {
        const std::string table = table_of(name);
        const auto try_after_last = [&](const auto& is_near) {
            return std::any_of(document.entries.rbegin(), document.entries.rend(), [&](const Entry& entry) {
                return is_near(entry.name) && try_after(document, entry, name, value);
            });
        };
        if (try_after_last(
                [&](const std::string& other) { return other == table || table_of(other) == table; })) {
            return;
        }
        const std::string line = name.substr(name.rfind('.') + 1) + " = " + value + line_end_;
        const bool ends_line = text.size() == start_of_text(text) || text.back() == line_end_.back();
        const std::string heading = (ends_line ? "" : line_end_) + line_end_ + "[" + table + "]" + line_end_;
        if (table.empty()) {
            text.insert(end_of_title(), line);
        } else if (!try_insert(text.size(), heading + line, name)) {
            try_after_last([](const std::string& /*other*/) { return true; });
        }
    }

    std::string line_end_ = "\n";
};

} // namespace detail::toml
} // namespace FOOTWORK_ISA
} // namespace footwork
