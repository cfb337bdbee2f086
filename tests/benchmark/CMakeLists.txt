find_package(benchmark QUIET)
find_package(Threads QUIET)
if(NOT MSVC)
  set(gcc_style_flags ON)
endif()
footwork_optional_part("the benchmark" NEEDS benchmark_FOUND Threads_FOUND gcc_style_flags
                       PACKAGES "libbenchmark-dev and GCC or Clang")

footwork_add_program(footwork_benchmark main.cpp)
target_include_directories(footwork_benchmark PRIVATE ..)
target_compile_options(footwork_benchmark PRIVATE -O2)
target_link_libraries(footwork_benchmark PRIVATE benchmark::benchmark Threads::Threads)

# The same loops under each set of flags, whatever the build type.
function(add_kernels name)
  add_library(kernels_${name} OBJECT kernels.cpp)
  target_compile_definitions(kernels_${name} PRIVATE KERNELS=${name})
  target_compile_options(kernels_${name} PRIVATE ${ARGN})
  target_link_libraries(kernels_${name} PRIVATE footwork::footwork)
  footwork_strict_warnings(kernels_${name})
  target_link_libraries(footwork_benchmark PRIVATE kernels_${name})
endfunction()

add_kernels(optimised -O2)
# Its own namespace, or the linker would swap in the optimised copies of the inline functions.
add_kernels(unoptimised -O0 -DFOOTWORK_ISA=isa_unoptimised)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_kernels(avx2 -O2 -mavx2)
  add_kernels(avx512 -O2 -mavx512f -mavx512vl -mavx512dq -mavx512bw)
endif()

# Only that it runs. No test depends on a time.
add_test(NAME benchmark_runs COMMAND footwork_benchmark "--benchmark_filter=^(1k|replay)/" --benchmark_repetitions=1
                                     --benchmark_min_time=0.001)
