// Reads a tuning file into settings structs.
#pragma once

#include <footwork/settings/detail/toml/parse.hpp>
#include <footwork/settings/detail/toml/slot.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::toml {

inline bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

/// It writes into the structs as it goes, so give it scratch copies.
class Reader {
public:
    /// With `other_tables`, a table that no struct knows is listed there, and is no error.
    Reader(Config& config, std::vector<std::string>* other_tables)
        : config_(config), other_tables_(other_tables) {
        slots_ = {slot_for(version_key, version_),
                  slot_for(preset_key, preset_),
                  slot_for(units_key, units_per_metre_),
                  slot_for(axes_key, axes_),
                  slot_for_axis("axes.forward", config.axes.forward),
                  slot_for_axis("axes.right", config.axes.right),
                  slot_for_axis("axes.up", config.axes.up),
                  slot_for(yaw_key, config.axes.yaw_turns),
                  slot_for(side_on_key, config.axes.side_on)};
        add(config);
    }

    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    template <class Settings>
    void add(Settings& settings) {
        footwork::for_each_setting(settings, [this](const Setting& setting, auto& field) {
            slots_.push_back(slot_for(setting, field));
        });
        scalings_.emplace_back([&settings](float factor) { settings = footwork::scaled(settings, factor); });
        // Unqualified, so that a struct's own overload is found.
        validations_.emplace_back([&settings] { return validate(settings); });
    }

    /// Takes the keys of a struct that nobody asked for, unless another struct has their table.
    template <class Settings>
    void allow(Settings& settings) {
        std::vector<Slot> spare;
        footwork::for_each_setting(settings, [&](const Setting& setting, auto& field) {
            spare.push_back(slot_for(setting, field));
        });
        if (keys_in(table_of(spare.front().setting.name)).empty()) {
            slots_.insert(slots_.end(), spare.begin(), spare.end());
        }
    }

    /// Returns the first error, or nothing.
    std::string read(std::string_view text) {
        const Document document{text};
        if (!document.fault.empty()) {
            return syntax_error(document);
        }
        // These say how the rest is to be read, wherever they stand.
        for (const Setting& key : {version_key, preset_key, units_key, axes_key}) {
            for (const Entry& entry : document.entries) {
                if (std::string error = entry.name == key.name ? store(entry) : ""; !error.empty()) {
                    return error;
                }
            }
        }
        config_ = named_preset(preset_);
        config_.axes = named_axes[axes_];
        for (const auto& scale : scalings_) {
            scale(units_per_metre_);
        }
        for (const Entry& entry : document.entries) {
            if (std::string error = store(entry); !error.empty()) {
                return error;
            }
        }
        for (const auto& validation : validations_) {
            if (const Validation fault = validation(); !fault.ok()) {
                return on_line(line_to_blame(fault)) + fault.field + " " + fault.reason;
            }
        }
        return {};
    }

    [[nodiscard]] float units_per_metre() const {
        return units_per_metre_;
    }

private:
    Slot* find(const std::string& name) {
        const auto slot =
            std::find_if(slots_.begin(), slots_.end(), [&](const Slot& s) { return name == s.setting.name; });
        return slot == slots_.end() ? nullptr : &*slot;
    }

    std::string store(const Entry& entry) {
        if (entry.value->is_table() && !keys_in(entry.name).empty()) {
            return {};
        }
        Slot* slot = find(entry.name);
        if (slot == nullptr) {
            return skips(entry) ? "" : on_line(entry.line) + unknown_key(entry.name);
        }
        const std::string subject = on_line(entry.line) + entry.name;
        // TOML tells "walk.speed" in quotes from walk.speed, and so allows both.
        if (slot->source != nullptr && slot->source != &entry) {
            return subject + " is already set on line " + std::to_string(slot->source->line);
        }
        slot->source = &entry;
        if (const char* reason = slot->store(*entry.value)) {
            if (entry.name == version_key.name && number_of(*entry.value).value_or(0) >= format_version + 1) {
                reason = "is that of a newer footwork";
            }
            return subject + " " + reason + (reason == wrong_value ? " " + describe(*entry.value) : "") +
                   what_it_takes(*slot);
        }
        return {};
    }

    bool skips(const Entry& entry) {
        const std::string table = entry.name.substr(0, entry.name.find('.'));
        if (!keys_in(table).empty() || find(table) != nullptr) {
            return false;
        }
        if (table == "playground") {
            return true;
        }
        const bool is_table =
            table != entry.name || entry.value->is_table() || entry.value->is_array_of_tables();
        if (other_tables_ == nullptr || !is_table) {
            return false;
        }
        if (std::count(other_tables_->begin(), other_tables_->end(), table) == 0) {
            other_tables_->push_back(table);
        }
        return true;
    }

    /// The keys and tables directly inside `table`, with commas between.
    [[nodiscard]] std::string keys_in(const std::string& table) const {
        const std::string prefix = table.empty() ? "" : table + ".";
        std::string keys;
        for (const Slot& slot : slots_) {
            if (starts_with(slot.setting.name, prefix)) {
                const std::string rest = slot.setting.name + prefix.size();
                const std::string key = ", " + rest.substr(0, rest.find('.'));
                keys += (keys + ",").find(key + ",") == std::string::npos ? key : "";
            }
        }
        return keys.empty() ? keys : keys.substr(2);
    }

    std::string unknown_key(const std::string& name) {
        std::string table = name;
        while (keys_in(table).empty()) {
            table = table_of(table);
        }
        std::string text = excerpt(name, 60) + " is not a setting. " +
                           (table.empty() ? "The file" : "[" + table + "]") + " takes " + keys_in(table);
        // A key for the whole file that is added at the end falls into the last table.
        if (const std::string key = name.substr(name.rfind('.') + 1); find(key) != nullptr) {
            text += ". Move " + key + " above the first table";
        }
        return text;
    }

    std::string syntax_error(const Document& document) {
        const std::string key = document.key_on(document.fault_line);
        const Slot* slot = find(key);
        return on_line(document.fault_line) + (key.empty() ? "" : excerpt(key, 60) + ": ") +
               excerpt(document.fault, 200) + (slot != nullptr ? what_it_takes(*slot) : "");
    }

    /// The field that breaks a rule may be one that the file leaves out. Then the cause is the other field
    /// that the reason names, or another axis, or else the change of units.
    std::size_t line_to_blame(const Validation& fault) {
        const auto line_of = [](const Slot* slot) {
            return slot != nullptr && slot->source != nullptr ? slot->source->line : 0;
        };
        std::size_t line = line_of(find(fault.field));
        for (const Slot& slot : slots_) {
            const bool named =
                std::string_view{fault.reason}.find(slot.setting.name) != std::string_view::npos;
            if (line == 0 && (named || (slot.kind == Kind::vector && starts_with(fault.field, "axes.")))) {
                line = line_of(&slot);
            }
        }
        return line != 0 ? line : line_of(find(units_key.name));
    }

    Config& config_;
    std::vector<std::string>* other_tables_;
    int version_ = format_version;
    int preset_ = 0;
    int axes_ = 0;
    float units_per_metre_ = 1;
    std::vector<Slot> slots_{};
    std::vector<std::function<void(float)>> scalings_{};
    std::vector<std::function<Validation()>> validations_{};
};

} // namespace detail::toml
} // namespace FOOTWORK_ISA
} // namespace footwork
