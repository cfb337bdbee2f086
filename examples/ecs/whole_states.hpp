// The quick way: footwork's State is a component, and `step_all` runs straight over EnTT's storage.
#pragma once

#include <footwork/footwork.hpp>

#include <entt/entity/registry.hpp>

#include <algorithm>
#include <cstddef>

namespace whole_states {

using footwork::Events;
using footwork::Input;
using footwork::State;

/// An owning group keeps its components at the front of their storages, in the same order.
inline auto characters(entt::registry& registry) {
    return registry.group<State, Input, Events>();
}

inline void spawn(entt::registry& registry, entt::entity entity, const footwork::Position& position) {
    registry.emplace<State>(entity).position = position;
    registry.emplace<Events>(entity);
}

/// A storage is an array of pages, and only a page is contiguous.
inline void move(entt::registry& registry, const footwork::Config& config, footwork::Duration dt) {
    constexpr std::size_t page_size = ENTT_PACKED_PAGE;
    const std::size_t count = characters(registry).size();
    for (std::size_t page = 0; page * page_size < count; ++page) {
        footwork::step_all(
            config, registry.storage<State>().raw()[page], registry.storage<Input>().raw()[page],
            std::min(page_size, count - page * page_size), dt, registry.storage<Events>().raw()[page]);
    }
}

} // namespace whole_states
