set(check -P "${CMAKE_CURRENT_SOURCE_DIR}/check.cmake")
add_test(NAME "layers: the headers keep the rules"
         COMMAND ${CMAKE_COMMAND} "-DHEADERS=${PROJECT_SOURCE_DIR}/include/footwork" ${check})

# Makes a sound little library, adds `line` to `header`, and expects the check to fail with `complaint`.
function(expect_complaint header line complaint)
  string(MAKE_C_IDENTIFIER "${complaint}" tree)
  set(tree "${CMAKE_CURRENT_BINARY_DIR}/${tree}")
  file(REMOVE_RECURSE "${tree}")
  file(WRITE "${tree}/core/a.hpp" "#include <cstdint>\n")
  file(WRITE "${tree}/core/b.hpp" "#include <footwork/core/a.hpp>\n")
  file(WRITE "${tree}/net/c.hpp" "")
  file(WRITE "${tree}/footwork.hpp" "#include <footwork/core/b.hpp>\n#include <footwork/net/c.hpp>\n")
  file(APPEND "${tree}/${header}" "${line}\n")

  set(name "layers: reports that ${header} ${complaint}")
  add_test(NAME "${name}" COMMAND ${CMAKE_COMMAND} "-DHEADERS=${tree}" ${check})
  set_tests_properties("${name}" PROPERTIES PASS_REGULAR_EXPRESSION "${header} ${complaint}.*CMake Error")
endfunction()

expect_complaint(core/a.hpp "#include <footwork/net/c.hpp>" "includes net/c.hpp from a later layer")
expect_complaint(core/a.hpp "#include <footwork/core/b.hpp>" "is part of a cycle")
expect_complaint(core/a.hpp "#include <vector>" "includes vector from outside")
expect_complaint(core/a.hpp "#include <cglm/cglm.h>" "includes cglm/cglm.h from outside")
expect_complaint(core/a.hpp "#undef min" "touches the macro min")
expect_complaint(core/a.hpp "__asm__()" "uses __asm")
expect_complaint(core/d.hpp "" "is left out of footwork.hpp")
expect_complaint(misc/d.hpp "" "is in no known layer")
