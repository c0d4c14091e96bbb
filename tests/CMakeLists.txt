pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC support.c)
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC DATA="${CMAKE_CURRENT_SOURCE_DIR}/data/"
  $<$<BOOL:${ARITHMO_GMP}>:ARITHMO_GMP>)
target_compile_options(test_support PUBLIC -Wno-conversion -Wno-unused-parameter)
target_link_libraries(test_support PUBLIC arithmo PkgConfig::CMOCKA m)

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS kernel)
endforeach()

if(NOT ARITHMO_PROGRAM)
  return()
endif()

# The scripts named large_* are too heavy for the sanitizers, and run in the optimised build.
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.sh cli/large_*.sh)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli_${name} COMMAND bash ${script} $<TARGET_FILE:program>)
  if(name MATCHES "^large_")
    set_tests_properties(cli_${name} PROPERTIES LABELS large)
  endif()
endforeach()
