footwork_add_program(plots main.cpp)
add_test(NAME "example: plots" COMMAND plots .)
