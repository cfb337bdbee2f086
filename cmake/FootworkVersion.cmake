# Sets footwork_version from the macros in version.hpp, the only place where the version is written.
set(footwork_version_header "${CMAKE_CURRENT_LIST_DIR}/../include/footwork/core/version.hpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${footwork_version_header}")

file(STRINGS "${footwork_version_header}" footwork_version REGEX "^#define FOOTWORK_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM footwork_version REPLACE "^.* " "")
list(JOIN footwork_version "." footwork_version)
