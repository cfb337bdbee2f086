// Bullet's vector, which has accessors in place of members.
#include <LinearMath/btVector3.h>

#include "host.hpp"

int main() {
    return host::converts(btVector3{1, -2, 3.5F}) ? 0 : 1;
}
