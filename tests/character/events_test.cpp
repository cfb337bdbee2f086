#include "support/fields.hpp"

#include <footwork/character/events.hpp>

#include <doctest/doctest.h>

#include <cstddef>

namespace events_test {

using namespace footwork;
using namespace support;

static_assert(sizeof(Events) == field_count<Events>(), "one bool for each event");

/// Sets events by their place in the struct, so that one missing from the library's own list is found.
Events numbered(std::size_t first, std::size_t second) {
    Events events{};
    reinterpret_cast<unsigned char*>(&events)[first] = 1;
    reinterpret_cast<unsigned char*>(&events)[second] = 1;
    return events;
}

TEST_CASE("events: comparing and gathering cover every event") {
    for (std::size_t i = 0; i < sizeof(Events); ++i) {
        CAPTURE(i);
        const std::size_t j = (i + 1) % sizeof(Events);
        const Events one = numbered(i, i);
        CHECK(one != Events{});
        CHECK(one != numbered(j, j));
        CHECK((one | numbered(i, j)) == numbered(i, j));

        Events gathered = one;
        gathered |= numbered(j, j);
        CHECK(gathered == numbered(i, j));
    }
}

} // namespace events_test
