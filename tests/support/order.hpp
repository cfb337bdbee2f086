// The comparison operators of a type with a total order.
#pragma once

#include "support/near.hpp"

namespace support {

/// Checks all six comparisons on a pair that is in order, and on each with itself.
template <class T>
void check_order(T low, T high) {
    const T values[] = {low, high};
    for (const int a : {0, 1}) {
        for (const int b : {0, 1}) {
            CHECK((values[a] == values[b]) == (a == b));
            CHECK((values[a] != values[b]) == (a != b));
            CHECK((values[a] < values[b]) == (a < b));
            CHECK((values[a] > values[b]) == (a > b));
            CHECK((values[a] <= values[b]) == (a <= b));
            CHECK((values[a] >= values[b]) == (a >= b));
        }
    }
}

} // namespace support
