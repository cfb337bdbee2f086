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

function(add_guest_beside name header package source)
  find_path(footwork_${name}_include_dir ${header} PATH_SUFFIXES ${name})
  footwork_optional_part("the test beside ${header}" NEEDS footwork_${name}_include_dir PACKAGES ${package})
  add_guest(${name} ${source})
  target_include_directories(guest_${name} SYSTEM PRIVATE "${footwork_${name}_include_dir}")
endfunction()

add_guest_beside(xlib X11/Xlib.h libx11-dev system_header.cpp)
add_guest_beside(glm glm/glm.hpp libglm-dev glm.cpp)
add_guest_beside(bullet LinearMath/btVector3.h libbullet-dev bullet.cpp)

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

add_windows_guest()
