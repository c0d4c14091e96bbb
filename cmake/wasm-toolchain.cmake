set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Without -nostdlibinc the host's headers leak in. The engine's sets of squares need the vectors.
set(CMAKE_C_FLAGS_INIT
  "-Qunused-arguments -nostdlibinc -isystem /usr/include/wasm32-wasi -mbulk-memory -msimd128")
# With the stack first, an overrun traps instead of writing over the data.
set(CMAKE_EXE_LINKER_FLAGS_INIT
  "-mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=2097152")
