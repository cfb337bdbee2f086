# The scripted run, on whatever platform the tests are built for. scripts/determinism has the other builds.
if(FOOTWORK_SANITIZE)
  message(STATUS "footwork: leaving out the scripted run, which is slow under the sanitizers")
  return()
endif()
footwork_add_program(scripted_run main.cpp)
footwork_optimise(scripted_run -O1)
target_include_directories(scripted_run PRIVATE ..)
add_test(NAME "the scripted run gives the pinned hash" COMMAND scripted_run)
