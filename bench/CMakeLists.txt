# The baselines get every advantage that a compiler can give them.
add_executable(textbook textbook.c)
target_compile_options(textbook PRIVATE -O3 $<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:-march=native>)

foreach(name yardstick tune presets games)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE arithmo_core m)
endforeach()

if(ARITHMO_PROGRAM)
  add_executable(spot_check spot_check.c ${PROJECT_SOURCE_DIR}/src/cli/cluster/alone.c)
  target_link_libraries(spot_check PRIVATE commands)
endif()
