// Counts the fields of a struct without being told them, so that a list of them can be shown complete.
#pragma once

#include <cstddef>
#include <type_traits>

namespace support {

/// Converts to anything but an aggregate, so that a flat list of these fills nested structs field by field.
struct AnyField {
    template <class T, class = std::enable_if_t<!std::is_aggregate_v<T>>>
    operator T() const;
};

#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
#endif

template <class T, class... Fields, class = decltype(T{Fields{}...})>
constexpr bool takes(int /*preferred*/) {
    return true;
}

#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

template <class T, class... Fields>
constexpr bool takes(...) {
    return false;
}

/// How many fields T has, counting those of the aggregates inside it one by one.
template <class T, class... Fields>
constexpr std::size_t field_count() {
    if constexpr (takes<T, AnyField, Fields...>(0)) {
        return field_count<T, AnyField, Fields...>();
    } else {
        return sizeof...(Fields);
    }
}

} // namespace support
