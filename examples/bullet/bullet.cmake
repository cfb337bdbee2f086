# Shared with tests/bullet. CMake's Bullet module defines no target to link to.
find_package(Bullet QUIET)

function(footwork_use_bullet target)
  target_include_directories(${target} SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(${target} PRIVATE ${BULLET_LIBRARIES})
endfunction()
