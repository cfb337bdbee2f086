# footwork inside a host's file: under the host's flags, after its macros and beside its libraries.

if(MSVC)
  set(lean /EHs-c- /GR- /D_HAS_EXCEPTIONS=0)
else()
  set(lean -fno-exceptions -fno-rtti -O0)
endif()

# add_guest(<name> <source>...): a program that `guests` builds and ctest runs.
add_custom_target(guests)
function(add_guest name)
  footwork_add_program(guest_${name} ${ARGN})
  target_compile_options(guest_${name} PRIVATE ${lean})
  add_dependencies(guests guest_${name})
  add_test(NAME "guest: ${name}" COMMAND guest_${name})
endfunction()

# Both files include every header, so a definition that lacks `inline` fails to link.
add_guest(cpp17 plain.cpp macros.cpp)
add_guest(cpp20 plain.cpp macros.cpp)
set_target_properties(guest_cpp17 PROPERTIES CXX_STANDARD 17)
set_target_properties(guest_cpp20 PROPERTIES CXX_STANDARD 20 EXPORT_COMPILE_COMMANDS OFF)

function(add_xlib_guest)
  find_path(FOOTWORK_XLIB_INCLUDE_DIR X11/Xlib.h)
  footwork_optional_part("the test beside Xlib" NEEDS FOOTWORK_XLIB_INCLUDE_DIR PACKAGES libx11-dev)
  add_guest(xlib system_header.cpp)
  target_include_directories(guest_xlib SYSTEM PRIVATE "${FOOTWORK_XLIB_INCLUDE_DIR}")
endfunction()

function(add_windows_guest)
  if(WIN32)
    add_guest(windows system_header.cpp)
    return()
  endif()
  find_program(FOOTWORK_MINGW NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++)
  footwork_optional_part("the test beside windows.h" NEEDS FOOTWORK_MINGW PACKAGES g++-mingw-w64-x86-64-posix)
  # -idirafter, because cglm may share its directory with this system's C library.
  set(cglm "$<TARGET_PROPERTY:footwork::footwork,INTERFACE_SYSTEM_INCLUDE_DIRECTORIES>")
  add_test(NAME "guest: windows.h under MinGW"
           COMMAND "${FOOTWORK_MINGW}" -std=c++17 ${FOOTWORK_WARNINGS} -Werror ${lean} "-I${PROJECT_SOURCE_DIR}/include"
                   -idirafter "${cglm}" "${CMAKE_CURRENT_SOURCE_DIR}/system_header.cpp" -o guest_windows.exe)
endfunction()

function(add_glm_guest)
  find_path(FOOTWORK_GLM_INCLUDE_DIR glm/glm.hpp)
  footwork_optional_part("the test beside GLM" NEEDS FOOTWORK_GLM_INCLUDE_DIR PACKAGES libglm-dev)
  add_guest(glm glm.cpp)
  target_include_directories(guest_glm SYSTEM PRIVATE "${FOOTWORK_GLM_INCLUDE_DIR}")
endfunction()

function(add_bullet_guest)
  find_path(FOOTWORK_BULLET_INCLUDE_DIR LinearMath/btVector3.h PATH_SUFFIXES bullet)
  footwork_optional_part("the test on Bullet's vectors" NEEDS FOOTWORK_BULLET_INCLUDE_DIR PACKAGES libbullet-dev)
  add_guest(bullet bullet.cpp)
  target_include_directories(guest_bullet SYSTEM PRIVATE "${FOOTWORK_BULLET_INCLUDE_DIR}")
endfunction()

add_xlib_guest()
add_windows_guest()
add_glm_guest()
add_bullet_guest()
