// Sends a character down each lane of a Bullet obstacle course, and prints where it ends up.
#include "capsule_sweep.hpp"
#include "course.hpp"

#include <footwork/footwork.hpp>

#include <algorithm>
#include <cstdio>

namespace {

using namespace bullet_example;

/// Holds forward for two seconds, and presses dash or jump after half a second if asked to.
void run_lane(const char* name, float lane, bool dash = false, bool jump = false) {
    Course course;
    CapsuleSweep sweep(course.world());

    footwork::Config config{};
    config.collision.foot_radius = capsule_radius;
    footwork::State state{{0, static_cast<double>(lane), 0}};
    const footwork::Duration dt = footwork::Duration::from_hertz(60);

    footwork::Events events{};
    double highest = 0;
    for (int tick = 0; tick < 120; ++tick) {
        footwork::Input input{{0, 1}};
        input.dash = dash && tick >= 30;
        input.jump = jump && tick >= 30;

        course.advance(static_cast<float>(dt.seconds())); // platforms first, then characters
        const footwork::StepResult result = footwork::step(config, state, input, dt, sweep);
        state = result.state;

        events |= result.events;
        highest = std::max(highest, state.position.z);
    }
    std::printf("%-26s %6.2f %8.2f  %s%s%s\n", name, state.position.x, highest,
                events.hit_wall ? " hit_wall" : "", events.hit_ceiling ? " hit_ceiling" : "",
                events.left_ground ? " left_ground" : "");
}

} // namespace

int main() {
    std::printf("%-26s %6s %8s   %s\n", "two seconds of", "x", "highest", "events");
    run_lane("walking over 44 degrees", lane::gentle_slope);
    run_lane("walking at 48 degrees", lane::steep_slope);
    run_lane("stairs, up and down", lane::stairs);
    run_lane("jumping under a ceiling", lane::low_ceiling, false, true);
    run_lane("dashing at a 2 cm wall", lane::thin_wall, true);
    run_lane("walking into a wedge", lane::wide_wedge);
    run_lane("dashing into a narrow one", lane::narrow_wedge, true);
    run_lane("jumping over a platform", lane::platform, false, true);
}
