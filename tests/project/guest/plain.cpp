// Every header, with cglm's vectors and one shaped like Unreal's.
#include <footwork/cglm.hpp>

#include "host.hpp"

bool walks_after_macros();

namespace {

// NOLINTBEGIN(readability-identifier-naming): the host's names
struct UpperCaseVector {
    double X;
    double Y;
    double Z;
};
// NOLINTEND(readability-identifier-naming)

bool converts_cglm_array() {
    const footwork::Vec3 ours{1, -2, 3.5F};
    vec3 expected{1, -2, 3.5F};
    vec3 written{};
    footwork::from_vec3(ours, written);
    return host::expect(footwork::to_vec3(expected) == ours, "to_vec3 reads cglm's vec3") &&
           host::expect(glm_vec3_eqv(written, expected), "from_vec3 fills cglm's vec3");
}

} // namespace

int main() {
    const bool walks = host::steps() && host::walks() && walks_after_macros();
    const bool cglm = host::converts(vec3s{{1, -2, 3.5F}}) && converts_cglm_array();
    const bool upper = host::converts(UpperCaseVector{1, -2, 3.5}) && host::keeps_doubles<UpperCaseVector>();
    return walks && cglm && upper ? 0 : 1;
}
