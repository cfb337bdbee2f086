# Finds cglm for footwork::footwork. The source tree and the installed package share this file.

set(FOOTWORK_CGLM_REPOSITORY "https://github.com/recp/cglm.git" CACHE STRING "Where cglm is downloaded from")
set(FOOTWORK_CGLM_COMMIT "144d1e7c29b3b0c6dede7917a0476cc95248559c" CACHE STRING "The commit to download (v0.9.6)")
mark_as_advanced(FOOTWORK_CGLM_REPOSITORY FOOTWORK_CGLM_COMMIT)

# Sets `result` to the directory of an installed or downloaded cglm, or to nothing.
function(footwork_find_cglm_headers result)
  # Debian ships no CMake package for cglm, so look for the header itself.
  find_path(FOOTWORK_CGLM_INCLUDE_DIR cglm/cglm.h DOC "The directory that holds cglm/cglm.h")
  if(FOOTWORK_CGLM_INCLUDE_DIR)
    set(${result} "${FOOTWORK_CGLM_INCLUDE_DIR}" PARENT_SCOPE)
  elseif(FOOTWORK_DOWNLOAD)
    message(STATUS "footwork: cglm is not installed, downloading it from ${FOOTWORK_CGLM_REPOSITORY}")
    include(FetchContent)
    # include/ has no CMakeLists.txt, so naming it keeps cglm's own targets out of the host's build.
    FetchContent_Declare(footwork_cglm
      GIT_REPOSITORY "${FOOTWORK_CGLM_REPOSITORY}" GIT_TAG "${FOOTWORK_CGLM_COMMIT}" SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(footwork_cglm)
    set(${result} "${footwork_cglm_SOURCE_DIR}/include" PARENT_SCOPE)
  else()
    set(${result} "" PARENT_SCOPE)
  endif()
endfunction()

# Defines footwork::footwork, which is footwork::core plus cglm as a system header, if cglm can be had.
function(footwork_add_cglm_target)
  set(parent_target "")
  if(TARGET cglm_headers)
    set(parent_target cglm_headers)
    set(headers "$<TARGET_PROPERTY:cglm_headers,INTERFACE_INCLUDE_DIRECTORIES>")
  else()
    footwork_find_cglm_headers(headers)
  endif()
  if(NOT headers)
    message(STATUS "footwork: cglm is not installed and FOOTWORK_DOWNLOAD is off, so only footwork::core is defined")
    return()
  endif()

  add_library(footwork::footwork INTERFACE IMPORTED GLOBAL)
  target_link_libraries(footwork::footwork INTERFACE footwork::core ${parent_target})
  target_include_directories(footwork::footwork SYSTEM INTERFACE "${headers}")
endfunction()
