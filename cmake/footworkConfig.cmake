# find_package(footwork) defines footwork::core and footwork::footwork.
# find_package(footwork COMPONENTS core) defines only the first, and never looks for cglm.
if(CMAKE_VERSION VERSION_LESS 3.21)
  set(footwork_FOUND FALSE)
  set(footwork_NOT_FOUND_MESSAGE "footwork needs CMake 3.21 or later.")
  return()
endif()
cmake_policy(VERSION 3.21...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/footworkTargets.cmake")
set(footwork_core_FOUND TRUE)

if(NOT footwork_FIND_COMPONENTS)
  set(footwork_FIND_COMPONENTS footwork)
  set(footwork_FIND_REQUIRED_footwork TRUE)
endif()

if("footwork" IN_LIST footwork_FIND_COMPONENTS AND NOT TARGET footwork::footwork)
  option(FOOTWORK_DOWNLOAD "Download a pinned release of a dependency that is not installed" ON)
  include("${CMAKE_CURRENT_LIST_DIR}/FootworkCglm.cmake")
  footwork_add_cglm_target()
endif()
if(TARGET footwork::footwork)
  set(footwork_footwork_FOUND TRUE)
endif()

foreach(footwork_component IN LISTS footwork_FIND_COMPONENTS)
  if(footwork_FIND_REQUIRED_${footwork_component} AND NOT footwork_${footwork_component}_FOUND)
    set(footwork_FOUND FALSE)
    if(footwork_component STREQUAL "footwork")
      set(footwork_NOT_FOUND_MESSAGE
          "footwork::footwork needs cglm. Install it, turn FOOTWORK_DOWNLOAD on, or ask for COMPONENTS core.")
    else()
      set(footwork_NOT_FOUND_MESSAGE "There is no component ${footwork_component}, only core and footwork.")
    endif()
  endif()
endforeach()
