// footwork.hpp beside GLM, with both namespaces open and GLM's intrinsics on.
#define GLM_FORCE_INTRINSICS
#include <glm/glm.hpp>

using namespace glm;

#include "host.hpp"

using namespace footwork;

int main() {
    // Both libraries have a `length` and a `dot`, and each call must find its own.
    const bool overloads =
        host::expect(length(vec3{3, 4, 0}) == length(Vec3{0, 3, 4}), "both lengths are 5") &&
        host::expect(dot(vec3{1, 2, 3}, vec3{1, 1, 1}) == dot(Vec3{2, 0, 0}, Vec3{3, 0, 0}),
                     "both dot products are 6");
    const bool converts = host::converts(vec3{1, -2, 3.5F}) && host::converts(dvec3{1, -2, 3.5}) &&
                          host::keeps_doubles<dvec3>();
    return host::walks() && overloads && converts ? 0 : 1;
}
