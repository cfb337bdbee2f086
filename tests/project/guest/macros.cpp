// Every header, after the names that engines and platforms define as macros. Each expands to something that
// cannot compile, so any use of the name fails, not only a use that the real macro would break.

// Only footwork is on trial, so what it includes goes first.
#include <cglm/struct.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <type_traits>

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
#define TAKEN ("this name is a macro in some hosts" is not allowed)
#define min TAKEN
#define max TAKEN
#define near TAKEN
#define far TAKEN
#define small TAKEN
#define check TAKEN
#define verify TAKEN
#define ensure TAKEN
#define PI TAKEN
#define DEG2RAD TAKEN
#define EPSILON TAKEN
#define DELTA TAKEN
#define None TAKEN
#define Status TAKEN
#define Bool TAKEN
#define Success TAKEN
#define Always TAKEN
#define linux TAKEN
#define unix TAKEN
#define signals TAKEN
#define slots TAKEN
#define emit TAKEN
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

#include <footwork/cglm.hpp>

#include "host.hpp"

bool walks_after_macros() {
    return host::walks();
}
