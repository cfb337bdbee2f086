// Walks for half a second, then prints the version that it was built against.
#if defined(GAME_USES_CGLM)
#include <footwork/cglm.hpp>
#else
#include <footwork/footwork.hpp>
#endif

#include <cstdio>

int main() {
    const footwork::Vec3 velocity = footwork::input_to_velocity({0, 1}, {}, 4, footwork::axes::unreal);
    const auto dt = footwork::Duration::from_seconds(0.5);
    std::printf("footwork %d.%d.%d walked %g m\n", FOOTWORK_VERSION_MAJOR, FOOTWORK_VERSION_MINOR,
                FOOTWORK_VERSION_PATCH, footwork::integrate_position(footwork::Position{}, velocity, dt).x);
}
