find_package(OpenGL QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(PLAYGROUND_SDL QUIET IMPORTED_TARGET sdl2>=2.24)
  # Debian 12's build of Dear ImGui, which has the backends in it.
  pkg_check_modules(PLAYGROUND_IMGUI QUIET IMPORTED_TARGET imgui>=1.86)
endif()
footwork_optional_part("the playground" NEEDS PLAYGROUND_SDL_FOUND PLAYGROUND_IMGUI_FOUND OPENGL_FOUND
                       PACKAGES libsdl2-dev libimgui-dev libstb-dev pkgconf)

footwork_add_program(playground main.cpp)
# The arena is made of the tests' analytic shapes.
target_include_directories(playground PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(playground PRIVATE PkgConfig::PLAYGROUND_IMGUI PkgConfig::PLAYGROUND_SDL OpenGL::GL)
target_compile_options(playground PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)

if(FOOTWORK_BUILD_TESTS)
  add_subdirectory(tests)
endif()
