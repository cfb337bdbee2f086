footwork_add_tests(hostile endurance_test.cpp network_test.cpp tiny_values_test.cpp)
# A day, or an hour where the sanitizers would make a day take minutes.
target_compile_definitions(hostile_tests PRIVATE FOOTWORK_HOURS=$<IF:$<BOOL:${FOOTWORK_SANITIZE}>,1,24>)

footwork_add_program(anything_in anything_in.cpp)
target_include_directories(anything_in PRIVATE ..)
add_test(NAME "anything in" COMMAND anything_in 30000)
