# The baselines get every advantage that a compiler can give them.
add_executable(textbook textbook.c)
target_compile_options(textbook PRIVATE -O3 $<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:-march=native>)
