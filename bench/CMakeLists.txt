# The baselines get every advantage that a compiler can give them.
add_executable(textbook textbook.c)
target_compile_options(textbook PRIVATE -O3 $<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:-march=native>)

foreach(name yardstick tune)
  add_executable(${name} ${name}.c)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PRIVATE arithmo m)
endforeach()
