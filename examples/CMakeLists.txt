# Each file here is a program, and a test that passes when it exits with 0.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  footwork_add_program(${name} ${source})
  add_test(NAME "example: ${name}" COMMAND ${name})
endforeach()

footwork_add_parts()
