// Every header, after the platform's own with all its macros.
#if defined(_WIN32)
#include <windows.h>
#else
#include <X11/Xlib.h>
#endif

#include <footwork/cglm.hpp>

#include "host.hpp"

int main() {
    return host::walks() ? 0 : 1;
}
