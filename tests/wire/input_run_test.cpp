#include "support/frames.hpp"
#include "support/scenarios.hpp"
#include "wire/bytes.hpp"

#include <footwork/wire/input_run.hpp>

namespace input_run_test {

using namespace footwork;
using namespace support;
using namespace bytes;

Input ahead(std::uint32_t yaw, bool dash = false, std::uint32_t aim = 0) {
    Input input{{0, 1}, Angle::from_bits(yaw << 16U), dash};
    input.aim = Angle::from_bits(aim << 16U);
    return input;
}

TEST_CASE("a run's bytes are those of the manual") {
    check_layout(InputRun<>{}, "02 00000000 00");
    check_layout(InputRun<>{258, 3, {ahead(0x4000), ahead(0x4000), ahead(0x4000)}},
                 "02 02010000 03 19 05 07 00 3a c0 1f 00");
    check_layout(
        InputRun<>{258, 4, {ahead(0x4000), ahead(0x4100), ahead(0x4202, true), ahead(0x4202, true, 0x2000)}},
        "02 02010000 04 19 05 07 00 3a c0 1f 03 88 01 94 20 e1 00 1f 1c 00 04");
}

TEST_CASE("any run comes back as its quantised inputs") {
    Random random{1};
    for (int i = 0; i < 100; ++i) {
        InputRun<> run{random.bits(), random.next() % 17};
        Input input{};
        for (Input& each : run.inputs) {
            input = random.chance(0.4F) ? random_input(random) : input;
            input.yaw += degrees(wide(random.uniform(-1, 1)) * i);
            each = input;
        }
        const auto back = decoded<InputRun<>>(encoded(run));
        CHECK(back.first == run.first);
        REQUIRE(back.count == run.count);
        for (std::size_t k = 0; k < run.count; ++k) {
            CHECK(back.inputs[k] == quantise(run.inputs[k]));
        }
    }
}

TEST_CASE("twelve inputs of a turning camera take under half the bytes of a tick and twelve inputs") {
    Random random{2};
    InputRun<> run{0, 12};
    for (int i = 0; i < 12; ++i) {
        run.inputs[i] = {{0, 1}, degrees(100 + i * 1.2 + wide(random.uniform(0, 0.05F))), i > 5};
    }
    CHECK(encoded(run).size() < (4 + 12 * 6) / 2);
}

TEST_CASE("a bad run is refused whole") {
    using Short = InputRun<Input, 2>;
    CHECK(error_in<Short>("02 02010000 03 19 05 07 00 3a c0 1f 00") == CodecError::out_of_range);
    CHECK(error_in<Short>("02 00000000 01 19 05 07 00 3a c0 1f") == CodecError::none);
    CHECK(error_in<Short>("02 00000000 01 19 05 07 00 3a c0 9f") == CodecError::out_of_range); // padding
    CHECK(error_in<Short>("02 00000000 01 19 05 07 00 3a 00 20") ==
          CodecError::out_of_range); // a stick of -128
    CHECK(error_in<Short>("02 00000000 01 1d 05 07 00 3a c0 1f") ==
          CodecError::out_of_range);                                                        // a byte to spare
    CHECK(error_in<Short>("02 00000000 01 0b 04 00 00 00 00") == CodecError::out_of_range); // 129 bytes
    std::uint8_t buffer[100];
    CHECK(encode(Short{0, 3}, buffer, sizeof buffer).error == CodecError::out_of_range);
}

/// A game's own input, of an odd number of bytes.
struct Controls {
    Input move{};
    std::uint8_t weapon = 0;
    float pitch = 0;
};

CodecResult encode(const Controls& controls, void* buffer, std::size_t capacity) {
    ByteWriter writer{buffer, capacity};
    writer.put(controls.move, controls.weapon, controls.pitch);
    return writer.result();
}

CodecResult decode(const void* data, std::size_t size, Controls& output) {
    ByteReader reader{data, size};
    reader.get(output.move, output.weapon, output.pitch);
    return reader.result();
}

TEST_CASE("a run carries a game's own input") {
    InputRun<Controls, 4> run{7, 2, {{ahead(1), 3, -0.5F}, {ahead(2, true, 9), 4, 0.25F}}};
    const auto back = decoded<InputRun<Controls, 4>>(encoded(run));
    CHECK(back.inputs[0].pitch == -0.5F);
    CHECK(back.inputs[1].move == run.inputs[1].move);
    CHECK(back.inputs[1].weapon == 4);
    CHECK(back.inputs[1].pitch == 0.25F);

    run.inputs[1].pitch = not_a_number;
    std::uint8_t buffer[100];
    CHECK(encode(run, buffer, sizeof buffer).error == CodecError::not_finite);
}

} // namespace input_run_test
