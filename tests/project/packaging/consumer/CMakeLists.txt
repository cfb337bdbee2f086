# A game that takes footwork by the route that ROUTE names. See ../run.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_STANDARD 11) # footwork must raise it
enable_testing()

if(OWN_CGLM)
  add_library(cglm_headers INTERFACE)
  target_include_directories(cglm_headers INTERFACE "${OWN_CGLM}")
endif()

if(ROUTE STREQUAL "find_package")
  find_package(footwork ${WANTED} REQUIRED)
elseif(ROUTE STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(footwork GIT_REPOSITORY "${FROM}" GIT_TAG main)
  FetchContent_MakeAvailable(footwork)
else()
  add_subdirectory("${FROM}" footwork)
endif()

add_executable(game game.cpp)
if(CORE_ONLY)
  target_link_libraries(game PRIVATE footwork::core)
else()
  target_link_libraries(game PRIVATE footwork::footwork)
  target_compile_definitions(game PRIVATE GAME_USES_CGLM)
endif()
