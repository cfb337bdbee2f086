find_package(benchmark QUIET)
find_package(Threads QUIET)
if(NOT MSVC)
  set(gcc_style_flags ON)
endif()
footwork_optional_part("the benchmark" NEEDS benchmark_FOUND Threads_FOUND gcc_style_flags
                       PACKAGES "libbenchmark-dev and GCC or Clang")

footwork_add_program(footwork_benchmark main.cpp fast_step.cpp)
target_include_directories(footwork_benchmark PRIVATE ..)
target_compile_options(footwork_benchmark PRIVATE -O2)
target_link_libraries(footwork_benchmark PRIVATE benchmark::benchmark Threads::Threads)

# The same loops under each set of flags, whatever the build type.
function(add_loops name source)
  add_library(loops_${name} OBJECT ${source})
  target_compile_definitions(loops_${name} PRIVATE NAME=${name})
  target_compile_options(loops_${name} PRIVATE ${ARGN})
  target_link_libraries(loops_${name} PRIVATE footwork::footwork)
  footwork_strict_warnings(loops_${name})
  if(NOT "${ARGN}" STREQUAL "-O2") # So that clang-tidy reads each file once.
    set_target_properties(loops_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
  target_link_libraries(footwork_benchmark PRIVATE loops_${name})
endfunction()

add_loops(optimised singly.cpp -O2)
# Its own namespace, or the linker would swap in the optimised copies of the inline functions.
add_loops(unoptimised singly.cpp -O0 -DFOOTWORK_ISA=isa_unoptimised)
add_loops(narrowest kernels.cpp -O2)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_loops(avx2 kernels.cpp -O2 -mavx2)
  add_loops(avx512 kernels.cpp -O2 -mavx512f -mavx512vl -mavx512dq -mavx512bw)
endif()

if(TARGET footwork::c)
  target_sources(footwork_benchmark PRIVATE through_c.cpp)
  target_compile_definitions(footwork_benchmark PRIVATE THROUGH_C)
  target_link_libraries(footwork_benchmark PRIVATE footwork::c)
endif()

# Only that it runs. No test depends on a time.
add_test(NAME benchmark_runs COMMAND footwork_benchmark "--benchmark_filter=(1k|replay)/" --benchmark_repetitions=1
                                     --benchmark_min_time=0.001)
