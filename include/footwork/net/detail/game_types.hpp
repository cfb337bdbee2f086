// Looking into a game's own state, input and events. Each begins with footwork's, and lists what is sent.
#pragma once

#include <footwork/character/input.hpp>
#include <footwork/character/mode_state.hpp>

#include <type_traits>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::net {

/// Whether Whole is a Part, or a plain struct that has one as its base or its first member.
template <class Whole, class Part, class = void>
inline constexpr bool begins_with = false;
template <class Whole, class Part>
inline constexpr bool begins_with<Whole, Part, decltype(void(Whole{some<Part>()}))> =
    std::is_aggregate_v<Whole>;

template <class Part, class Whole>
inline auto& leading(Whole& whole) noexcept {
    static_assert(begins_with<std::remove_const_t<Whole>, Part>,
                  "footwork: a session's state, input and events must be plain structs whose first member is "
                  "a State, an Input and an Events");
    return *reinterpret_cast<std::conditional_t<std::is_const_v<Whole>, const Part, Part>*>(&whole);
}

/// Calls `visit` on each Wanted in a value's `list_state`, at any depth.
template <class Wanted, class Value, class Visit>
void for_each_listed(Value& value, Visit&& visit) {
    if constexpr (std::is_same_v<Value, Wanted>) {
        visit(value);
    } else if constexpr (character::lists_state<Value>) {
        Value::list_state(value,
                          [&visit](auto&... parts) { (net::for_each_listed<Wanted>(parts, visit), ...); });
    }
}

/// Copies all that `list_state` names, at any depth, and so leaves a mode its settings.
template <class Field>
void take_state(Field& ours, const Field& theirs) {
    if constexpr (character::lists_state<Field>) {
        Field::list_state(ours, [&](auto&... to) {
            Field::list_state(theirs, [&](const auto&... from) { (net::take_state(to, from), ...); });
        });
    } else if constexpr (!std::is_empty_v<Field>) {
        ours = theirs;
    }
}

/// Stops walking, and keeps the buttons and the view.
inline void let_go(Input& input) noexcept {
    input.move = {};
    input.distance = 0;
    input.mode = MoveMode::world;
}

} // namespace detail::net
} // namespace FOOTWORK_ISA
} // namespace footwork
