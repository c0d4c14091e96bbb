cmake_minimum_required(VERSION 3.21)
project(Arithmo VERSION 0.1.0 LANGUAGES C
  DESCRIPTION "Play, learn and solve games played with numbers")

option(ARITHMO_OPENMP "Use all cores, through OpenMP" ON)
option(ARITHMO_GMP "Wythoff heaps beyond 10^18, through GMP" ON)
option(ARITHMO_PORTABLE "Leave out the AVX2 kernels" OFF)
option(ARITHMO_PROGRAM "Build the arithmo program" ${PROJECT_IS_TOP_LEVEL})
option(ARITHMO_MPI "Also build arithmo-mpi, if Open MPI is there" ON)
option(ARITHMO_WEB "Build the browser app into the program; needs clang, wasi-libc and Node" OFF)
option(ARITHMO_DEVELOP "Build the tests and benchmarks, with warnings as errors" OFF)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  set(wasm_build ON)
  set(ARITHMO_OPENMP OFF)
  set(ARITHMO_GMP OFF)
  set(ARITHMO_PROGRAM OFF)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes
  -Wno-missing-field-initializers -Wno-unknown-pragmas
  $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation> $<$<BOOL:${ARITHMO_DEVELOP}>:-Werror>)
find_package(PkgConfig)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
  src/base/*.c src/games/*.c src/solve/*.c src/search/*.c src/play/*.c)
list(FILTER library_sources EXCLUDE REGEX "natural_(gmp|plain)\\.c$")

# Makes a source file in which the function `name` returns the text of the file `input`.
function(embed name input sources)
  set(output ${PROJECT_BINARY_DIR}/embedded/${name}.c)
  add_custom_command(OUTPUT ${output} DEPENDS ${input} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${input} -DOUTPUT=${output}
      -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake VERBATIM)
  set(${sources} ${${sources}} ${output} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE lesson_files CONFIGURE_DEPENDS src/games/*.lessons)
foreach(file ${lesson_files})
  get_filename_component(game ${file} NAME_WE)
  embed(${game}_lessons ${file} library_sources)
endforeach()

add_library(arithmo STATIC ${library_sources})
target_include_directories(arithmo PUBLIC include PRIVATE src)
target_link_libraries(arithmo PRIVATE m)

if(ARITHMO_GMP)
  pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
  target_sources(arithmo PRIVATE src/games/wythoff/natural_gmp.c)
  target_compile_definitions(arithmo PRIVATE ARITHMO_GMP)
  target_link_libraries(arithmo PRIVATE PkgConfig::GMP)
else()
  target_sources(arithmo PRIVATE src/games/wythoff/natural_plain.c)
endif()
if(ARITHMO_OPENMP)
  find_package(OpenMP COMPONENTS C)
endif()
if(ARITHMO_OPENMP AND OpenMP_C_FOUND)
  target_link_libraries(arithmo PRIVATE OpenMP::OpenMP_C)
endif()
if(ARITHMO_PORTABLE)
  target_compile_definitions(arithmo PRIVATE ARITHMO_PORTABLE)
endif()

if(ARITHMO_PROGRAM)
  include(cmake/program.cmake)
endif()

if(wasm_build)
  # Exports must be in the executable's own sources: in a static library they vanish.
  add_executable(bridge src/wasm/bridge.c src/wasm/runtime.c)
  set_target_properties(bridge PROPERTIES OUTPUT_NAME arithmo SUFFIX .wasm)
  target_include_directories(bridge PRIVATE src)
  target_link_libraries(bridge PRIVATE arithmo)
endif()

if(ARITHMO_DEVELOP)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
