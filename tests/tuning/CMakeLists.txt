# Holds the table of settings in docs/tuning.md to the code.
footwork_add_tests(tuning table_test.cpp)
target_compile_definitions(tuning_tests PRIVATE FOOTWORK_TUNING_PAGE="${PROJECT_SOURCE_DIR}/docs/tuning.md")
